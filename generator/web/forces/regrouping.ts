// Changes to who is under whom: moves into formations that are yet to be written, and mergers.
import type { Draft } from './draft';
import { carry, removeRows } from './members';
import { called, isGroup, nameOf, type Muster, type Row } from './muster';

/** Finds a row again when others have been added: its name, and those of all that it is in. */
export type Address = string;

export type Move = readonly [row: Address, group: Address];

function step(group: boolean, name: string, namesakesBefore: number): Address {
  return `\n${String(group)} ${namesakesBefore} ${name.toLowerCase()}`;
}

/** Of a group that is yet to be written in `outer`, where it has no namesake. */
export function freshAddress(outer: Address, name: string): Address {
  return outer + step(true, name, 0);
}

export function addressesOf(muster: Muster): Map<Row | undefined, Address> {
  const addresses = new Map<Row | undefined, Address>([[undefined, '']]);
  const taken = new Set<Address>();
  for (const row of muster.rows) {
    const at = (number: number): Address =>
      (addresses.get(muster.parentOf(row)) ?? '') + step(isGroup(row), nameOf(row), number);
    let number = 0;
    while (taken.has(at(number))) {
      number++;
    }
    taken.add(at(number));
    addresses.set(row, at(number));
  }
  return addresses;
}

/** Makes those moves once the draft's own changes are in the text. A group that they empty goes,
 * unless something may call on it. */
export function moveAfterwards(first: Draft, moves: readonly Move[]): void {
  if (moves.length === 0) {
    return;
  }
  first.sequel = (draft) => {
    const { muster } = draft;
    const rows = new Map([...addressesOf(muster)].map(([row, address]) => [address, row]));
    const targets = new Set(moves.map(([, to]) => rows.get(to)));
    const gone = new Set(
      moves.flatMap(([from, to]) => {
        const [row, group] = [rows.get(from), rows.get(to)];
        return row && group ? carry(draft, [row], group) : [];
      }),
    );
    for (const group of muster.rows.filter((row) => isGroup(row)).reverse()) {
      const members = muster.membersOf(group);
      const isWanted = targets.has(group) || group.mentions !== undefined || '@id' in group.cells;
      if (!isWanted && members.length > 0 && members.every((row) => gone.has(row))) {
        gone.add(group);
      }
    }
    removeRows(
      draft,
      muster.rows.filter((row) => gone.has(row)),
    );
  };
}

/** The side or formation beside `row` that has that name, if the two can be made one. */
export function twinOf(muster: Muster, row: Row, name: string): Row | undefined {
  const isPlain = [row, ...muster.membersOf(row)].every(({ form }) => form === 'element');
  return isGroup(row) && isPlain
    ? muster
        .membersOf(muster.parentOf(row))
        .find(
          (other) =>
            other !== row &&
            isGroup(other) &&
            other.form === 'element' &&
            nameOf(other).toLowerCase() === name.toLowerCase(),
        )
    : undefined;
}

/** What names `row` is first made to name `twin`, since some of that may be about to move. */
export function mergeInto(first: Draft, row: Row, twin: Row): void {
  const [from, to] = [first.muster.indexOf(row), first.muster.indexOf(twin)];
  first.renamed.set(row, nameOf(twin));
  first.reshaped = true;
  first.notice = `Merged ${called(row)} into ${called(twin)}.`;
  first.sequel = (draft) => {
    const { muster } = draft;
    const [group, target] = [muster.rows[from], muster.rows[to]];
    if (group && target) {
      carry(draft, muster.membersOf(group), target);
      removeRows(draft, [group]);
    }
  };
}
