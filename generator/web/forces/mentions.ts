// What calls a side, formation or unit by name follows it when it is renamed, merged or removed.
import { counted } from '../shell/words';
import * as xml from '../workspace/xml_edits';
import type { Draft } from './draft';
import { called, type At, type Mention, type Muster, type Row } from './muster';

const ID = { key: '@id', title: 'Id' };

/** Those that mean the row itself, and not something in it. */
function namings(row: Row | undefined): Mention[] {
  return row?.mentions?.filter(({ name, whole }) => name && whole) ?? [];
}

export function writeAt(draft: Draft, at: At, text: string): void {
  const { muster } = draft;
  const stretch = muster.stretch(at);
  if (!stretch) {
    draft.allows(`It is also named in ${muster.fileOf(at)}, which cannot be changed here.`);
    return;
  }
  const { path, from, to } = stretch;
  const element = path.endsWith('.xml') || path === muster.path ? muster.element(at) : undefined;
  const quote = element?.attributes.find((it) => it.from < from && from < it.to)?.quote;
  draft.change(path, [{ from, to, insert: element ? xml.escaped(text, quote) : text }]);
}

function startsIn(muster: Muster, at: At, outer: At): boolean {
  const [inner, round] = [muster.stretch(at), muster.stretch(outer)];
  return !!inner && inner.path === round?.path && round.from <= inner.from && inner.from < round.to;
}

/** By id, which each of them is given if it has none. Returns what that overwrites. */
function callById(draft: Draft, rows: readonly Row[]): At[] {
  return rows.flatMap((row) => {
    if (row.id === undefined || (!row.cells[ID.key] && draft.muster.lock(row, ID.key))) {
      draft.allows(`The text no longer tells ${called(row)} from another, so check it.`);
      return [];
    }
    const { id } = row;
    const wholes = namings(row).flatMap(({ whole }) => (whole ? [whole] : []));
    draft.set(row, { ...ID, text: id });
    wholes.forEach((whole) => writeAt(draft, whole, id));
    return wholes;
  });
}

/** `tried` is how a first try read. A name that was lost there, as one that two share is, gives way
 * to an id. */
export function carryNames(draft: Draft, tried: Muster | undefined): void {
  const { muster, renamed } = draft;
  const lostIn = (after: Muster | undefined): Row[] =>
    renamed.size > 0 && !draft.reshaped && after?.rows.length === muster.rows.length
      ? muster.rows.filter((row, at) => namings(after.rows[at]).length < namings(row).length)
      : [];
  const overwritten = callById(draft, lostIn(tried));
  // Sides that share a file each read all of it.
  const done = new Set<string>();
  for (const [row, text] of renamed) {
    for (const { name, cell } of row.mentions ?? []) {
      const sheet = cell && draft.sheetOf({ sheet: cell[0] });
      if (!name || done.has(name.join()) || overwritten.some((at) => startsIn(muster, name, at))) {
        continue;
      }
      if (cell && sheet) {
        sheet.put(cell[1], cell[2], sheet.write(text));
      } else {
        writeAt(draft, name, text);
      }
      done.add(name.join());
    }
  }
  if (!tried) {
    draft.checks.push((after) => lostIn(after).length === 0);
  }
  const count = [...renamed.keys()].flatMap(namings).length;
  if (count > 0) {
    draft.notice =
      `${draft.notice ?? ''} Renamed it in ${counted(count, 'other place')} too.`.trim();
  }
}

/** Takes rows that are going off the maps, and gives what to say of that. */
export function dropMentions(draft: Draft, gone: readonly Row[]): string {
  const { muster } = draft;
  let dropped = 0;
  for (const row of gone) {
    for (const { whole, places } of row.mentions ?? []) {
      const element = whole && muster.element(whole);
      if (whole && element && places) {
        draft.plan(muster.fileOf(whole), element).removed = true;
        dropped++;
      } else if (whole && !draft.isRemoved(element)) {
        draft.allows(`The text still names ${called(row)}, so see the list of mistakes.`);
      }
    }
  }
  return dropped > 0 ? ` Took ${counted(dropped, 'position')} off the map too.` : '';
}
