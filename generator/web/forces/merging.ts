// Puts pasted sides, formations and units among those that there are, going by their names.
import type { Draft } from './draft';
import { addMembers, ownValues, type Fresh } from './members';
import {
  called,
  isGroup,
  NAME,
  nameOf,
  ownCell,
  READERS,
  readersOf,
  REDUCED,
  textOf,
  type Muster,
  type Row,
} from './muster';
import { addressesOf, freshAddress, moveAfterwards, type Address, type Move } from './regrouping';
import type { Value } from './stat_lines';

export const NEW_SIDE = 'New side';

/** An empty cell under these says nothing: the reader shares them out, or others depend on them. */
const UNCLEARED = ['@stats', '@id', REDUCED];

/** The reader gives a formation the turn or the entry that all its units share. */
const SHARED = ['@arrives', '@entry'];

/** Headings that the reader takes for formations of no particular level. */
export const TIERS = ['Formation', 'Group', 'Detachment', 'Contingent', 'Battlegroup', 'Command'];

/** The reader adds its heading to a name such as 2 or A. */
const ADDED_TIER = new RegExp(`^(${TIERS.join('|')}) | (${TIERS.join('|')})$`);

function keyOf(row: Row, name = nameOf(row)): string {
  return `${String(isGroup(row))} ${name.toLowerCase()}`;
}

function byName(rows: readonly Row[]): Map<string, Row[]> {
  const found = new Map<string, Row[]>();
  for (const row of rows) {
    const id = row.kind === 'side' ? row.cells['@id']?.text : undefined;
    for (const key of new Set([keyOf(row), keyOf(row, id)])) {
      found.set(key, [...(found.get(key) ?? []), row]);
    }
  }
  return found;
}

/** A table cannot name a formation that has no name, so its members count as the group's own. */
function namedMembers(muster: Muster, group: Row): Row[] {
  return muster
    .membersOf(group)
    .flatMap((row) => (isGroup(row) && !nameOf(row) ? namedMembers(muster, row) : [row]));
}

export class Merger {
  /** Pasted troops, each with a namesake that stands elsewhere and that nothing else goes over. */
  readonly strays = new Map<Row, Row>();
  readonly updated: Row[] = [];
  readonly added: Row[] = [];
  readonly moves: Move[] = [];
  /** The key of each value that an empty cell has cleared. */
  readonly cleared: string[] = [];

  private readonly matches = new Map<Row, Row>();
  private readonly taken = new Set<Row>();

  private readonly addresses: Map<Row | undefined, Address>;
  private readonly muster: Muster;
  /** The pasted side with no name, and where its rows go. */
  private readonly loose: { from: Row; group: Row; side: Row | undefined } | undefined;

  constructor(
    private readonly draft: Draft,
    private readonly pasted: Muster,
    private readonly selected: Row | undefined,
  ) {
    const muster = (this.muster = draft.muster);
    const group = muster.groupOf(selected) ?? muster.membersOf(undefined).at(-1);
    const from = pasted.membersOf(undefined).find((row) => !nameOf(row));
    this.addresses = addressesOf(muster);
    this.loose = group && from && { from, group, side: muster.outerRows(group).at(-1) };
    if (this.loose?.side) {
      this.match(pasted.membersOf(this.loose.from), muster.within(this.loose.side));
    }
    this.match(this.sides, muster.membersOf(undefined));
    this.findStrays();
  }

  merge(): void {
    const { loose, pasted } = this;
    if (loose) {
      const members = pasted.membersOf(loose.from);
      const hasFormation = members.some((row) => isGroup(row) && !this.matches.has(row));
      this.place(members, hasFormation ? loose.side : loose.group, this.selected);
    }
    this.place(this.sides, undefined);
    moveAfterwards(this.draft, this.moves);
  }

  /** That of the first stray, for the user to judge by. */
  get example(): string {
    const [[from, row] = []] = this.strays;
    const place = (muster: Muster, member: Row): string =>
      muster
        .outerRows(muster.parentOf(member))
        .map((group) => nameOf(group === this.loose?.from ? (this.loose.side ?? group) : group))
        .join(' of ');
    if (!from || !row) {
      return '';
    }
    const there = this.saysWhere(from)
      ? `, and the paste moves it to ${place(this.pasted, from)}`
      : '';
    return `${called(row)} is in ${place(this.muster, row)}${there}.`;
  }

  private saysWhere(member: Row): boolean {
    return this.pasted.parentOf(member) !== this.loose?.from;
  }

  private get sides(): Row[] {
    return this.pasted.membersOf(undefined).filter((row) => row !== this.loose?.from);
  }

  private match(members: readonly Row[], among: readonly Row[]): void {
    const named = byName(among);
    const namesakes = (member: Row): Row[] =>
      named.get(keyOf(member)) ??
      (member.kind === 'formation'
        ? named.get(keyOf(member, nameOf(member).replace(ADDED_TIER, '')))
        : undefined) ??
      [];
    // Namesakes go by their order only when nothing else tells them apart.
    for (const isByOrder of [false, true]) {
      for (const member of members.filter((it) => !this.matches.has(it))) {
        const rows = namesakes(member);
        const row = rows.find((it) => !this.taken.has(it) && (isByOrder || this.isIt(it, member)));
        if (row) {
          this.taken.add(row);
          this.matches.set(member, row);
          const inner = this.pasted.membersOf(member);
          // Rows that name no formation may be in any.
          const isFlat = row.kind === 'side' && !inner.some(isGroup);
          const inside = (it: Row): Row[] =>
            isFlat ? this.muster.within(it) : namedMembers(this.muster, it);
          this.match(inner, isGroup(row) ? rows.flatMap(inside) : []);
        }
      }
    }
  }

  /** Whether pasted troops have that row's id, or else just its values. */
  private isIt(row: Row, from: Row): boolean {
    const id = textOf(from, '@id') || textOf(from, ':id');
    const keys = Object.keys({ ...row.cells, ...from.cells });
    const isSame = (key: string): boolean =>
      (key === READERS ? readersOf(this.muster.outerRows(row)) : textOf(row, key)) ===
        this.said(from, key) ||
      (!ownCell(row, key) && !from.cells[key]) ||
      key.endsWith(' (reduced)');
    return !isGroup(row) && (id ? id === textOf(row, '@id') : keys.every(isSame));
  }

  /** What the paste had in that row's cell. */
  private said(from: Row, key: string): string {
    const givers = SHARED.includes(key) ? this.pasted.outerRows(from) : [from];
    return givers.map((row) => textOf(row, key)).find(Boolean) ?? '';
  }

  /** Two armies may each have their Militia, so other sides count only if most names are there. */
  private findStrays(): void {
    const { muster, pasted } = this;
    const isTroops = ({ kind }: Row): boolean => kind === 'unit' || kind === 'commander';
    const named = byName(muster.rows.filter(isTroops));
    const troops = pasted.rows.filter(isTroops);
    const isRevision = troops.filter((row) => named.has(keyOf(row))).length * 2 > troops.length;
    for (const isAnywhere of isRevision ? [false, true] : [false]) {
      for (const row of troops.filter((it) => !this.matches.has(it) && !this.strays.has(it))) {
        const own = pasted.outerRows(row).at(-1);
        const side = own === this.loose?.from ? this.loose?.side : own && this.matches.get(own);
        const namesake = named
          .get(keyOf(row))
          ?.find(
            (it) => !this.taken.has(it) && (isAnywhere || muster.outerRows(it).at(-1) === side),
          );
        if (namesake) {
          this.taken.add(namesake);
          this.strays.set(row, namesake);
        }
      }
    }
  }

  private place(members: readonly Row[], group: Row | undefined, after?: Row): void {
    addMembers(this.draft, group, this.settle(members, this.addresses.get(group) ?? ''), after);
  }

  /** Updates those that are there already, and gives the others. */
  private settle(members: readonly Row[], address: Address): Fresh[] {
    return members.flatMap((member): Fresh[] => {
      const stray = this.strays.get(member);
      const row = this.matches.get(member) ?? stray;
      if (row) {
        this.update(row, member);
        this.moves.push(
          ...(stray && this.saysWhere(member)
            ? [[this.addresses.get(row) ?? '', address] as const]
            : []),
        );
        return [];
      }
      const name = nameOf(member) || NEW_SIDE;
      const values = this.values(member).filter(({ key }) => key !== NAME.key);
      this.added.push(member);
      return [
        {
          kind: member.kind,
          values: [{ ...NAME, text: name }, ...values],
          members: this.settle(this.pasted.membersOf(member), freshAddress(address, name)),
        },
      ];
    });
  }

  private update(row: Row, from: Row): void {
    const { draft } = this;
    this.updated.push(row);
    const isOnUnits = (key: string): boolean =>
      SHARED.includes(key) &&
      !ownCell(row, key) &&
      this.pasted.within(from).every((it) => {
        const unit = this.matches.get(it);
        return it.kind !== 'unit' || unit?.cells[key];
      });
    // An id that is taken, as the row's own is, comes as a statistic.
    const isWanted = ({ key, text }: Value): boolean =>
      key !== NAME.key &&
      !(key === READERS && text === readersOf(this.muster.outerRows(row))) &&
      !(key === ':id' && text === row.cells['@id']?.text) &&
      !(isGroup(row) && (key === '@level' || key === READERS || isOnUnits(key)));
    const values = this.values(from).filter(isWanted);
    for (const key of SHARED.filter((it) => !isGroup(row) && !from.cells[it] && ownCell(row, it))) {
      const text = this.said(from, key);
      values.push(...(text ? [{ ...this.muster.column(key), text }] : []));
    }
    // The reader shares out a column headed Reduced among the statistics.
    const whole = ownCell(row, REDUCED)?.text;
    const figures = values.flatMap(({ reduced }) => reduced ?? []);
    for (const value of values) {
      draft.set(row, whole === undefined ? value : { ...value, reduced: undefined });
    }
    if (
      whole !== undefined &&
      figures.length > 0 &&
      whole.split(/[\s/-]+/).join() !== figures.join()
    ) {
      draft.set(row, { ...this.muster.column(REDUCED), text: figures.join(' ') });
    }
    if (isGroup(row)) {
      this.place(this.pasted.membersOf(from), row);
    } else if (from.form === 'line') {
      this.clear(row, from);
    }
  }

  private clear(row: Row, from: Row): void {
    const { muster, pasted } = this;
    for (const key of new Set(pasted.forces.sheets[from.sheet ?? -1]?.keys)) {
      const givers = SHARED.includes(key) ? pasted.outerRows(from) : [from];
      const isEmpty = !UNCLEARED.includes(key) && !givers.some(({ cells }) => cells[key]);
      if (isEmpty && ownCell(row, key)?.text && this.draft.allows(muster.lock(row, key))) {
        this.draft.set(row, { ...muster.column(key), text: '' });
        this.cleared.push(key);
      }
    }
  }

  private values(row: Row): Value[] {
    const { statistics } = this.muster.forces;
    return ownValues(this.pasted, row)
      .filter(({ key }) => row.cells[key]?.form !== 'reduced')
      .map((value) => ({
        ...value,
        title: statistics.find(({ key }) => key === value.key)?.title ?? value.title,
        reduced:
          row.cells[`${value.key} (reduced)`]?.form === 'reduced'
            ? row.cells[`${value.key} (reduced)`]?.text
            : undefined,
      }));
  }
}
