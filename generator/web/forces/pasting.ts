// What a block of cells from the clipboard does to the forces. The program cuts it up, and reads
// its headings as it does those of a spreadsheet that is imported.
import { counted } from '../shell/words';
import type { Message } from '../workspace/places';
import { markup, rootOf } from '../workspace/xml_edits';
import type { Draft } from './draft';
import { addMembers, ownValues, type Fresh } from './members';
import {
  COLOUR,
  isGroup,
  isStatistic,
  Muster,
  NAME,
  nameOf,
  ownCell,
  REDUCED,
  tidy,
  type Column,
  type Forces,
  type Row,
} from './muster';
import type { Ask, Value } from './stat_lines';

interface Pasted extends Forces {
  readonly cells: readonly (readonly string[])[];
  /** What each cell of the first row would mean as a heading. */
  readonly headings: readonly string[];
  /** Those whom its secret units are for, and whom the scenario lacks. */
  readonly roles: readonly Record<string, string>[];
  readonly messages: readonly Message[];
}

/** Where it lands. */
export interface Landing {
  /** Those selected; none if there are no forces yet. */
  readonly rows: readonly Row[];
  /** From the first that is selected to the grid's last. */
  readonly columns: readonly Column[];
  /** How many of those are selected. */
  readonly width: number;
}

const NEW_UNIT = 'New unit';
const NEW_SIDE = 'New side';
const CLIPBOARD = '.pasted.tsv';

async function read(ask: Ask, muster: Muster, text: string): Promise<Pasted> {
  const files = new Map(muster.game.files).set(CLIPBOARD, text);
  const { output, messages } = await ask(['pasted', muster.path, CLIPBOARD], files);
  if (!output) {
    throw new Error(messages[0]?.message ?? 'the program gave no answer');
  }
  return { ...(JSON.parse(output) as Pasted), messages };
}

/** The column that a heading would make: Qty is Copies. None for one of sides or formations. */
export async function columnCalled(
  ask: Ask,
  muster: Muster,
  title: string,
): Promise<Column | undefined> {
  const key = (await read(ask, muster, `Name\t"${title.replaceAll('"', '""')}"`)).headings[1] ?? '';
  if (isStatistic(key)) {
    return key === `:${COLOUR.slice(1)}` ? muster.column(COLOUR) : { key, title };
  }
  return /^(@|note$)/.test(key) ? muster.column(key) : undefined;
}

export function copied(rows: readonly (readonly string[])[]): string {
  const field = (text: string): string =>
    text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text;
  return (
    rows.map((cells) => cells.map(field).join('\t')).join('\n') + (rows.length > 1 ? '\n' : '')
  );
}

function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

function listed(parts: readonly (string | false)[]): string {
  return new Intl.ListFormat('en-GB').format(parts.filter((part) => part !== false));
}

function groupOf(muster: Muster, row: Row | undefined): Row | undefined {
  return row && (isGroup(row) ? row : muster.parentOf(row));
}

function newSide(members: readonly Fresh[]): Fresh {
  return { kind: 'side', values: [{ ...NAME, text: NEW_SIDE }], members };
}

/** For cells that come with no heading and reach beyond the grid: Column A, Column B and so on. */
function spareColumns({ forces }: Muster, count: number): Column[] {
  const made: Column[] = [];
  for (let number = 0; made.length < count; number++) {
    const title = `Column ${String.fromCharCode(65 + (number % 26)).repeat(1 + Math.floor(number / 26))}`;
    const key = `:${title.toLowerCase()}`;
    made.push(...(forces.statistics.some((column) => column.key === key) ? [] : [{ key, title }]));
  }
  return made;
}

/** Overwrites from the selected cell. A side or formation in the way is never overwritten: rows that
 * have names become units before it, and rows that have none pass over it. */
function pasteCells(
  draft: Draft,
  lines: readonly (readonly string[])[],
  { rows, columns }: Landing,
  headed?: readonly Column[],
): void {
  const { muster } = draft;
  const width = lines.reduce(
    (most, line) => Math.max(most, line.findLastIndex((text) => text !== '') + 1),
    0,
  );
  const spare = spareColumns(muster, width - (headed ?? columns).length);
  const at = [...(headed ?? columns), ...spare];
  const named = at.findIndex((column) => column.key === NAME.key);
  const fresh: Fresh[] = [];
  let [index, written] = [rows[0] ? muster.indexOf(rows[0]) : muster.rows.length, 0];
  let last = rows[0];
  for (const [number, line] of lines.entries()) {
    const values = line.flatMap((text, column) =>
      at[column] ? [{ ...at[column], text: tidy(text) }] : [],
    );
    const fits = (row: Row): boolean =>
      row.kind === 'unit' ||
      row.kind === 'commander' ||
      (row.kind === 'profile' && rows[0]?.kind === 'profile') ||
      (named < 0
        ? number === 0 || line.every((text) => !text)
        : isSameName(nameOf(row), line[named] ?? '') || (lines.length === 1 && line.length === 1));
    let row = fresh.length > 0 ? undefined : muster.rows[index];
    while (row && !fits(row) && isGroup(row) && (named < 0 || row === rows[0])) {
      [last, row] = [row, muster.rows[++index]];
      row = named < 0 ? row : undefined;
    }
    if (row && fits(row)) {
      for (const value of values.filter(({ key, text }) => text || ownCell(row, key)?.text)) {
        draft.set(row, value);
      }
      [last, index, written] = [row, index + 1, written + 1];
    } else if (values.some(({ text }) => text)) {
      const name = values.find(({ key }) => key === NAME.key)?.text;
      const rest = values.filter(
        ({ key, text }) =>
          text &&
          key !== NAME.key &&
          (!key.startsWith('@') || key.slice(1) in muster.forces.attributes.unit),
      );
      fresh.push({ kind: 'unit', values: [{ ...NAME, text: name ? name : NEW_UNIT }, ...rest] });
    }
  }
  const group = groupOf(muster, last);
  if (fresh.length > 0) {
    addMembers(draft, group, group ? fresh : [newSide(fresh)], last);
  }
  if (lines.length > 1 || (lines[0]?.length ?? 0) > 1 || fresh.length > 0) {
    draft.notice = `Pasted ${listed([written > 0 && `over ${counted(written, 'row')}`, draft.gained > 0 && counted(draft.gained, 'new unit')])}.`;
  }
  if (spare.length > 0) {
    draft.refusals.add(
      `What had no column is under ${listed(spare.map(({ title }) => title))}, which the Column menu can rename.`,
    );
  }
}

/** Puts pasted sides, formations and units among those that there are, going by their names. */
class Merger {
  private readonly taken = new Set<Row>();
  updated = 0;

  constructor(
    private readonly draft: Draft,
    private readonly pasted: Muster,
  ) {}

  /** `deep` also looks in the group's formations, for rows that name none. */
  merge(members: readonly Row[], group: Row | undefined, after?: Row, deep?: Row): void {
    const { muster } = this.draft;
    const byName = new Map<string, Row[]>();
    const keyOf = (row: Row, name: string): string =>
      `${String(isGroup(row))} ${name.toLowerCase()}`;
    for (const row of deep ? muster.within(deep) : muster.membersOf(group)) {
      for (const name of [
        nameOf(row),
        ...(row.kind === 'side' ? [row.cells['@id']?.text ?? ''] : []),
      ]) {
        byName.set(keyOf(row, name), [...(byName.get(keyOf(row, name)) ?? []), row]);
      }
    }
    const fresh: Fresh[] = [];
    for (const member of members) {
      const match = byName.get(keyOf(member, nameOf(member)))?.find((row) => !this.taken.has(row));
      if (match) {
        this.update(match, member);
      } else {
        fresh.push(this.fresh(member));
      }
    }
    addMembers(
      this.draft,
      fresh.some(({ kind }) => kind === 'formation') && deep ? deep : group,
      fresh,
      after,
    );
  }

  fresh(row: Row): Fresh {
    const values = this.values(row);
    const named = values.some(({ key }) => key === NAME.key) ? [] : [{ ...NAME, text: NEW_SIDE }];
    return {
      kind: row.kind,
      values: [...named, ...values],
      members: this.pasted.membersOf(row).map((member) => this.fresh(member)),
    };
  }

  private update(row: Row, from: Row): void {
    this.taken.add(row);
    this.updated += isGroup(row) ? 0 : 1;
    // An id that is taken, as the row's own is, comes as a statistic.
    const isWanted = ({ key, text }: Value): boolean =>
      key !== NAME.key &&
      !(key === ':id' && text === row.cells['@id']?.text) &&
      !(isGroup(row) && (key === '@level' || key === '@for'));
    const values = this.values(from).filter(isWanted);
    // The reader shares out a column headed Reduced among the statistics.
    const whole = ownCell(row, REDUCED)?.text;
    const figures = values.flatMap(({ reduced }) => reduced ?? []);
    for (const value of values) {
      this.draft.set(row, whole === undefined ? value : { ...value, reduced: undefined });
    }
    if (
      whole !== undefined &&
      figures.length > 0 &&
      whole.split(/[\s/-]+/).join() !== figures.join()
    ) {
      this.draft.set(row, { ...this.draft.muster.column(REDUCED), text: figures.join(' ') });
    }
    if (isGroup(row)) {
      const members = this.pasted.membersOf(from);
      this.merge(
        members,
        row,
        undefined,
        row.kind === 'side' && !members.some(isGroup) ? row : undefined,
      );
    }
  }

  private values(row: Row): Value[] {
    const { statistics } = this.draft.muster.forces;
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

function pasteUnits(draft: Draft, pasted: Pasted, [selected]: readonly Row[]): void {
  const { muster } = draft;
  const tree = new Muster(muster.game, CLIPBOARD, pasted, []);
  const merger = new Merger(draft, tree);
  const sides = tree.membersOf(undefined);
  const group = groupOf(muster, selected) ?? muster.membersOf(undefined).at(-1);
  const side =
    group &&
    muster.rows.findLast((row, index) => row.kind === 'side' && index <= muster.indexOf(group));
  const unnamed = group && sides.find((row) => !nameOf(row));
  if (unnamed) {
    merger.merge(tree.membersOf(unnamed), group, selected, side);
  }
  merger.merge(
    sides.filter((row) => row !== unnamed),
    undefined,
  );
  const root = rootOf(muster.text(muster.path) ?? '');
  if (root) {
    draft
      .plan(muster.path, root)
      .last.push(...pasted.roles.map((role) => () => markup('role', role)));
  }
  const known = new Set(muster.forces.statistics.map(({ key }) => key));
  const columns = pasted.statistics
    .filter(({ key }) => !known.has(key) && key !== ':id' && !key.endsWith(' (reduced)'))
    .map(({ title }) => title);
  const warnings = pasted.messages.filter(({ severity }) => severity === 'warning');
  draft.notice = [
    `Pasted ${listed([draft.gained > 0 && counted(draft.gained, 'new unit'), merger.updated > 0 && `over ${counted(merger.updated, 'unit')} of the same name`, pasted.roles.length > 0 && counted(pasted.roles.length, 'new role')])}.`,
    ...(columns.length > 0
      ? [`New ${columns.length > 1 ? 'columns' : 'column'}: ${listed(columns)}.`]
      : []),
  ].join(' ');
  for (const { line, message } of warnings.slice(0, 3)) {
    draft.refusals.add(`Line ${line} of the paste: ${message}.`);
  }
  if (warnings.length > 3) {
    draft.refusals.add(`There were ${counted(warnings.length - 3, 'more such warning')}.`);
  }
}

export async function paste(draft: Draft, ask: Ask, text: string, landing: Landing): Promise<void> {
  const { muster } = draft;
  const pasted = await read(ask, muster, text.trim() ? text : `${text} `);
  const { cells, headings } = pasted;
  const isColumn = (key: string): boolean =>
    muster.rows.some((row) => row.cells[key]) ||
    landing.columns.some((column) => column.key === key);
  const [first = [], ...others] = cells;
  const isWords = others.length > 0 && first.every((cell) => /^\D+$/.test(cell));
  const isOverFigures = first.some(
    (_, at) => at > 0 && others.every((line) => /\d/.test(line[at] ?? '')),
  );
  const mayBeHeadings =
    headings.length === first.length && headings.every((key) => /^([@:]|note$)/.test(key));
  if (pasted.rows.length > 0) {
    pasteUnits(draft, pasted, landing.rows);
  } else if (headings.length > 1 && headings.includes(NAME.key)) {
    draft.allows(
      'Those are headings with no units under them. Copy the rows too, each with its name.',
    );
  } else if (
    isWords &&
    isOverFigures &&
    !isColumn(headings[0] ?? '') &&
    landing.columns[0]?.key === NAME.key
  ) {
    // The names are under a heading of the user's own, such as Regiment.
    pasteUnits(
      draft,
      await read(
        ask,
        muster,
        copied([[NAME.title, ...first.slice(1)], ...others].map((line) => line.map(tidy))),
      ),
      landing.rows,
    );
    draft.notice = `${draft.notice ?? ''} “${first[0] ?? ''}” was taken for the heading of the names.`;
  } else if (
    others.length > 0 &&
    mayBeHeadings &&
    (isWords ? headings.some(isColumn) : headings.every(isColumn))
  ) {
    const columns = headings.map((key, at) =>
      isStatistic(key) ? { key, title: cells[0]?.[at] ?? '' } : muster.column(key),
    );
    pasteCells(draft, cells.slice(1), landing, columns);
  } else if (
    cells.length === 1 &&
    cells[0]?.length === 1 &&
    landing.rows.length * landing.width > 1
  ) {
    const value = tidy(cells[0][0] ?? '');
    for (const row of landing.rows.filter((it) => !isGroup(it))) {
      landing.columns
        .slice(0, landing.width)
        .forEach((column) => draft.set(row, { ...column, text: value }));
    }
  } else {
    pasteCells(draft, cells, landing);
  }
}
