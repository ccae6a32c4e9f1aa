// What a heading means, and turning a column of statistics into what its new heading means.
import { counted } from '../shell/words';
import type { Draft } from './draft';
import { addMembers, dropName, ownValues } from './members';
import {
  asMeant,
  COLOUR,
  isGroup,
  isStatistic,
  Muster,
  NAME,
  nameOf,
  ownCell,
  type Column,
  type Row,
} from './muster';
import { copied, readPasted } from './pasting';
import { addressesOf, freshAddress, moveAfterwards, type Move } from './regrouping';
import type { Ask } from './stat_lines';

export interface Meaning {
  /** The column that it would make: Qty is Copies. None if it says whom a unit is under. */
  readonly column: Column | undefined;
  /** It is a statistic, though it has a name such as Secret. */
  readonly seemsSecret: boolean;
  /** Over `sample`, it could make formations. */
  readonly groups: boolean;
}

export async function meaningOf(
  ask: Ask,
  muster: Muster,
  title: string,
  sample?: string,
): Promise<Meaning> {
  const read = (lines: string[][]): ReturnType<typeof readPasted> =>
    readPasted(ask, muster, copied(lines));
  const { headings, seemsSecret } = await read([[NAME.title, title]]);
  const key = headings[1] === `:${COLOUR.slice(1)}` ? COLOUR : (headings[1] ?? '');
  const lines = [
    [title, NAME.title],
    [sample ?? '', '1'],
  ];
  return {
    column: isStatistic(key)
      ? { key, title }
      : /^(@|note$)/.test(key)
        ? muster.column(key)
        : undefined,
    seemsSecret,
    groups: sample !== undefined && (await read(lines)).headings[0] === 'group',
  };
}

/** A table or a CSV file gets the new heading. Returns the other rows that have a value. */
function takeColumn(draft: Draft, old: Column, title: string): Row[] {
  const { muster } = draft;
  draft.touched.add(old.key);
  dropName(draft, old);
  return muster.rows.filter((row) => {
    const cell = ownCell(row, old.key);
    const sheet = muster.rowLock(row) === undefined ? draft.sheetOf(row) : undefined;
    if (sheet && cell?.column !== undefined && cell.form !== 'line') {
      sheet.put(0, cell.column, sheet.write(title));
      return false;
    }
    draft.set(row, { ...old, text: '' });
    return cell !== undefined;
  });
}

/** Figs becomes Figures. */
export function makeAttribute(draft: Draft, old: Column, to: Column): void {
  const { muster } = draft;
  const others = new Set(takeColumn(draft, old, to.title));
  for (const row of muster.rows) {
    const cell = ownCell(row, old.key);
    const value = { ...to, text: cell?.text ?? '' };
    if (others.has(row)) {
      // No value may be lost for want of a place.
      draft.checks.push(() => !value.text || muster.lock(row, to.key) === undefined);
      draft.set(row, value);
    } else if (cell?.column !== undefined && asMeant(row, value) !== cell.text) {
      draft.sheetOf(row)?.put(row.line ?? 0, cell.column, asMeant(row, value));
    }
  }
}

/** The program groups them as it would the rows of a spreadsheet, each called by its index. */
export async function makeFormations(
  draft: Draft,
  ask: Ask,
  old: Column,
  title: string,
): Promise<void> {
  const { muster } = draft;
  const valued = takeColumn(draft, old, title);
  const groups = new Set(valued.map((row) => muster.parentOf(row)));
  const lines = muster.rows.flatMap((row, at) => {
    const group = muster.parentOf(row);
    return row.kind === 'unit' && group && groups.has(group)
      ? [[`g${muster.indexOf(group)}`, ownCell(row, old.key)?.text ?? '', `u${at}`]]
      : [];
  });
  const read = await readPasted(ask, muster, copied([['Side', title, NAME.title], ...lines]));
  const tree = new Muster(muster.game, '', read, []);
  const addresses = addressesOf(muster);
  const rowFor = (row: Row | undefined): Row | undefined =>
    row && muster.rows[Number(nameOf(row).slice(1))];
  const moves: Move[] = [];
  const formations = tree.rows.filter(({ kind }) => kind === 'formation');
  for (const formation of formations) {
    const group = rowFor(tree.parentOf(formation));
    const address = freshAddress(addresses.get(group) ?? '', nameOf(formation));
    if (![...addresses.values()].includes(address)) {
      addMembers(draft, group, [{ kind: 'formation', values: ownValues(tree, formation) }]);
    }
    for (const unit of tree.membersOf(formation)) {
      moves.push([addresses.get(rowFor(unit)) ?? '', address]);
    }
  }
  moveAfterwards(draft, moves);
  draft.reshaped = true;
  draft.checks.push(
    () => !valued.some((row) => isGroup(row) || row.kind === 'profile'),
    ({ rows }) => !rows.some(({ cells }) => `:${title.toLowerCase()}` in cells),
  );
  draft.notice = `Made ${formations.length > 0 ? counted(formations.length, 'formation') : 'formations'} from ${old.title}.`;
}
