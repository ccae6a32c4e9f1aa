// Adding, copying, moving and removing rows, and renaming and removing statistics.
import * as xml from '../workspace/xml_edits';
import type { XmlElement } from '../workspace/xml_edits';
import { noteMarkup, reducedColumn, statMarkup, type Draft } from './draft';
import { writeAt } from './mentions';
import {
  called,
  isGroup,
  isStatistic,
  NAME,
  NOTE,
  ownCell,
  READERS,
  textOf,
  type Column,
  type Kind,
  type Muster,
  type Row,
} from './muster';
import type { Written } from './sheet_draft';
import type { StatLine, Value } from './stat_lines';

/** A row that is yet to be written, with those in it. */
export interface Fresh {
  readonly kind: Kind;
  readonly values: readonly Value[];
  readonly members?: readonly Fresh[];
}

const MEMBERS = ['unit', 'commander', 'formation', 'brigade', 'table'];

function troopsIn(members: readonly Fresh[]): number {
  return members.reduce(
    (sum, { kind, members: inner = [] }) =>
      sum + troopsIn(inner) + (kind === 'unit' || kind === 'commander' ? 1 : 0),
    0,
  );
}

export function ownValues(muster: Muster, row: Row): Value[] {
  return Object.keys(row.cells).flatMap((key) => {
    const text = ownCell(row, key)?.text;
    return text === undefined ? [] : [{ key, title: muster.column(key).title, text }];
  });
}

/** Gives the markup once the lines of statistics are settled. */
function freshMarkup(
  draft: Draft,
  fresh: Fresh,
  like: Row | undefined,
  names: readonly string[],
  step: string,
): () => string {
  const members = (fresh.members ?? []).map((member) =>
    freshMarkup(draft, member, like, names, step),
  );
  const stats = fresh.values.filter(({ key }) => isStatistic(key));
  const style = draft.styleOf(like);
  let line: StatLine = { text: '', leftOut: stats };
  if (
    style === 'line' &&
    stats.length > 0 &&
    stats.every(({ text, reduced }) => text && reduced === undefined)
  ) {
    draft.lines.request(
      { text: '', like: like?.statLine, names, values: stats, spelt: draft.spellsOut },
      (made) => (line = made ?? line),
    );
  }
  return () => {
    const attributes: Record<string, string | undefined> = { id: undefined, name: undefined };
    for (const value of fresh.values.filter(({ key }) => key.startsWith('@'))) {
      attributes[value.key.slice(1)] =
        draft.meant({ form: 'element' }, value) || (value.key === NAME.key ? '' : undefined);
    }
    attributes.stats ??= line.text || undefined;
    const inside = [
      ...line.leftOut.map(statMarkup),
      ...fresh.values.filter(({ key }) => key === NOTE.key).map(({ text }) => noteMarkup(text)),
      ...members.map((member) => member()),
    ];
    const below = `${['', ...inside].join('\n').replaceAll('\n', `\n${step}`)}\n`;
    const beside = inside.length === 0 || (style === 'beside' && members.length === 0);
    return xml.markup(fresh.kind, attributes, beside ? inside.join('') : below);
  };
}

function addLine(draft: Draft, anchor: Row, { values }: Fresh): void {
  const sheet = draft.sheetOf(anchor);
  if (!sheet) {
    return;
  }
  const cells: Written = sheet.addAfter(anchor.line ?? 0, new Map());
  const put = (value: Value): void => {
    cells.set(sheet.columnFor(value), sheet.write(value.text));
    if (value.reduced !== undefined) {
      put({ ...reducedColumn(value), text: value.reduced });
    }
  };
  const inLine = values.filter(
    ({ key, text }) => text && anchor.cells[key]?.form === 'line' && ownCell(anchor, key),
  );
  values.filter((value) => value.text && !inLine.includes(value)).forEach(put);
  if (inLine.length > 0) {
    draft.lines.request(
      { text: '', like: anchor.statLine, names: anchor.names, values: inLine },
      (line) => {
        cells.set(sheet.keys.indexOf('@stats'), sheet.write(line?.text ?? ''));
        (line?.leftOut ?? inLine).forEach(put);
      },
    );
  }
}

function addSides(draft: Draft, sides: readonly Fresh[]): void {
  const { muster } = draft;
  const root = xml.rootOf(muster.text(muster.path) ?? '');
  const last = root?.children.findLast(({ name }) => name === 'side');
  if (root) {
    const like = draft.styleNear(muster.rows.length);
    const list = last ? draft.plan(muster.path, last).after : draft.plan(muster.path, root).last;
    for (const side of sides) {
      const made = freshMarkup(draft, side, like, [], xml.indentStep(root.source));
      const gap =
        root.children.length + list.length > 0 && (!last || xml.startsLine(last)) ? '\n' : '';
      list.push(() => gap + made());
    }
    draft.gained += troopsIn(sides);
  }
}

/** Units go after `after`, or else after the group's last. With no group, they are sides. */
export function addMembers(
  draft: Draft,
  group: Row | undefined,
  members: readonly Fresh[],
  after?: Row,
): void {
  const { muster } = draft;
  draft.reshaped ||= members.length > 0;
  if (!group) {
    addSides(draft, members);
    return;
  }
  const present = muster.membersOf(group).filter((row) => muster.rowLock(row) === undefined);
  const lastUnit = present.findLast(({ kind }) => kind === 'unit');
  const anchor = after && present.includes(after) && !isGroup(after) ? after : lastUnit;
  const lineAnchor = anchor ?? group;
  const like = draft.styleNear(muster.indexOf(lineAnchor));
  const step = xml.indentStep(muster.text(muster.fileOf(group.at)) ?? '');
  for (const member of draft.allows(muster.rowLock(group)) ? members : []) {
    const plan = draft.planOf(group);
    if (member.kind === 'unit' && lineAnchor.sheet !== undefined) {
      addLine(draft, lineAnchor, member);
    } else if (plan) {
      const list =
        member.kind === 'commander'
          ? plan.first
          : member.kind === 'unit' && anchor
            ? draft.planOf(anchor)?.after
            : plan.last;
      const names = anchor && !anchor.cells['@profile'] ? anchor.names : namesIn(muster, group);
      list?.push(
        freshMarkup(
          draft,
          member,
          like,
          member.values.some(({ key }) => key === '@profile') && anchor ? anchor.names : names,
          step,
        ),
      );
    } else {
      draft.allows(
        `${called(group)} is written in a table, so give it a ${member.kind} in the text.`,
      );
      continue;
    }
    draft.gained += troopsIn([member]);
  }
}

/** The names for bare values that hold there, as far as a row with no profile shows them. */
function namesIn(muster: Muster, group: Row): readonly string[] {
  return (muster.membersOf(group).find((row) => !row.cells['@profile']) ?? group).names;
}

/** Without its id, which must stay the only one. */
export function duplicate(draft: Draft, row: Row, after: Row, name: string): void {
  const { muster } = draft;
  const [element, sheet] = [
    row.form === 'element' ? muster.element(row.at) : undefined,
    draft.sheetOf(row),
  ];
  const isUnit = row.kind === 'unit' || (row.kind === 'commander' && element);
  if (
    !draft.allows(
      muster.rowLock(row) ?? (isUnit ? undefined : 'Only units can be duplicated here.'),
    )
  ) {
    return;
  }
  const isBeside =
    muster.parentOf(after) === muster.parentOf(row) &&
    after.sheet === row.sheet &&
    after.kind === row.kind;
  if (element) {
    const copy = withAttributes(xml.markupOf(element), { id: undefined, name });
    draft.planOf(isBeside ? after : row)?.after.push(() => copy);
  } else if (sheet) {
    const cells = sheet.unitCells(row.line ?? 0).set(sheet.columnFor(NAME), sheet.write(name));
    cells.delete(sheet.keys.indexOf('@id'));
    sheet.addAfter((isBeside ? after : row).line ?? 0, cells);
  }
  draft.gained++;
  draft.reshaped = true;
}

function removeFromSheet(draft: Draft, row: Row, all: readonly Row[]): void {
  const { muster } = draft;
  const sheet = draft.sheetOf(row);
  const column = row.cells[NAME.key]?.column ?? -1;
  if (row.kind !== 'commander' || sheet?.keys[column] === NAME.key) {
    for (const inner of all.filter((other) => other.sheet === row.sheet)) {
      sheet?.remove(inner.line ?? 0);
    }
    return;
  }
  const name = sheet?.written(row.line ?? 0, column);
  for (const other of muster.within(muster.parentOf(row) ?? row)) {
    if (other.sheet === row.sheet && sheet?.written(other.line ?? 0, column) === name) {
      sheet?.put(other.line ?? 0, column, '');
    }
  }
  for (const { key } of ownValues(muster, row)) {
    sheet?.put(row.line ?? 0, row.cells[key]?.column ?? column, '');
  }
}

/** With all that is in them. Returns all that go. */
export function removeRows(draft: Draft, rows: readonly Row[]): Row[] {
  const { muster } = draft;
  const gone = new Set<Row>();
  for (const row of rows) {
    if (!gone.has(row) && draft.allows(muster.rowLock(row))) {
      const all = [row, ...muster.within(row)];
      const plan = draft.planOf(row);
      all.forEach((inner) => gone.add(inner));
      if (plan) {
        plan.removed = true;
      } else {
        removeFromSheet(draft, row, all);
      }
    }
  }
  for (const row of muster.rows.filter((other) => other.form === 'cell' && !gone.has(other))) {
    const heirs = muster
      .within((isGroup(row) ? row : muster.parentOf(row)) ?? row)
      .filter((heir) => heir.kind === 'unit' && !gone.has(heir));
    if (heirs.length > 0) {
      draft.sheetOf(row)?.handDown(
        row.line ?? 0,
        row.cells[NAME.key]?.column ?? 0,
        heirs.map(({ line = 0 }) => line),
      );
    } else {
      gone.add(row);
    }
  }
  draft.gained -= [...gone].filter((row) => !isGroup(row)).length;
  draft.reshaped = true;
  return [...gone];
}

/** It with the comments directly over it and beside it, which are about it. */
function withRemarks(element: XmlElement): { from: number; to: number } {
  const [above] = xml.insertBefore(element, '');
  const [below] = xml.insertAfter(element, '');
  const { source } = element;
  const from = xml.startsLine(element) && above ? above.from : element.from;
  return {
    from: from + source.slice(from, element.to).search(/\S/),
    to: below?.from ?? element.to,
  };
}

/** Changes places with its neighbour in its formation. */
export function moveBy(draft: Draft, row: Row, step: 1 | -1): void {
  const { muster } = draft;
  const element = row.form === 'element' ? muster.element(row.at) : undefined;
  const peers = element?.parent?.children.filter(({ name }) =>
    MEMBERS.includes(element.name) ? MEMBERS.includes(name) : name === element.name,
  );
  const other = element && peers?.[peers.indexOf(element) + step];
  const [sheet, next] = [draft.sheetOf(row), muster.rows[muster.indexOf(row) + step]];
  draft.reshaped = true;
  if (!draft.allows(muster.rowLock(row))) {
    return;
  }
  if (element && other) {
    const [one, two] = [withRemarks(element), withRemarks(other)];
    const text = ({ from, to }: typeof one): string => element.source.slice(from, to);
    draft.change(muster.fileOf(row.at), [
      { ...one, insert: text(two) },
      { ...two, insert: text(one) },
    ]);
  } else if (
    sheet &&
    row.kind === 'unit' &&
    next?.kind === 'unit' &&
    next.sheet === row.sheet &&
    muster.parentOf(next) === muster.parentOf(row)
  ) {
    const [mine, theirs] = [sheet.unitCells(row.line ?? 0), sheet.unitCells(next.line ?? 0)];
    mine.forEach((written, column) => sheet.put(next.line ?? 0, column, written));
    theirs.forEach((written, column) => sheet.put(row.line ?? 0, column, written));
  } else {
    draft.allows(
      `${called(row)} can go no further ${step < 0 ? 'up' : 'down'} here. “Move to” takes a unit to another formation.`,
    );
  }
}

/** The For that `row` must be given to be as secret in `group` as it is now, if it needs one. */
function keptReaders(draft: Draft, row: Row, group: Row): string | undefined {
  const { muster } = draft;
  const ids = (it: Row): string[] => textOf(it, READERS).split(/[\s,]+/);
  const keepers = (it: Row): Row[] => muster.outerRows(it).filter((one) => textOf(one, READERS));
  const covers = (one: Row, other: Row): boolean => ids(one).every((id) => ids(other).includes(id));
  const typed = (it: Row): string => {
    const element = it.form === 'element' ? muster.element(it.at) : undefined;
    const range = element && xml.attributeOf(element, 'for')?.value;
    return range ? xml.unescaped(element.source.slice(range.from, range.to)) : textOf(it, READERS);
  };
  const lost = keepers(row).filter(
    (it) => it === row || !keepers(group).some((other) => covers(other, it)),
  );
  const kept = lost.find((it) => lost.every((other) => covers(it, other))) ?? lost[0];
  if (!kept) {
    return undefined;
  }
  const wider = lost.find((other) => !covers(kept, other));
  if (wider) {
    draft.refusals.add(
      `${called(wider)} no longer hides what has left it. That is now for “${typed(kept)}”, so check its For.`,
    );
  } else if (kept !== row) {
    draft.refusals.add(`What left ${called(kept)} is still secret, for “${typed(kept)}”.`);
  }
  return kept === row ? undefined : typed(kept);
}

/** Of the markup of one element. */
function withAttributes(markup: string, attributes: Record<string, string | undefined>): string {
  return xml
    .setAttributes(xml.rootOf(markup) as XmlElement, attributes)
    .reduceRight((so, { from, to, insert }) => so.slice(0, from) + insert + so.slice(to), markup);
}

/** Writes them again in another side or formation. Returns those that are then to be removed. */
export function carry(draft: Draft, rows: readonly Row[], group: Row): Row[] {
  const { muster } = draft;
  const target = draft.planOf(group);
  const moved = rows.filter((row) => {
    const isCarried = rows.some((other) => isGroup(other) && muster.within(other).includes(row));
    const canGo = row.form === 'element' ? target : row.kind === 'unit';
    const fault =
      row === group || muster.within(row).includes(group) || row.depth === 0
        ? `${called(row)} cannot go inside ${called(group)}.`
        : canGo
          ? undefined
          : `${called(row)} and ${called(group)} are not written in the same way, so move it in the text.`;
    return (
      !isCarried &&
      muster.parentOf(row) !== group &&
      draft.allows(muster.rowLock(row) ?? muster.rowLock(group) ?? fault)
    );
  });
  const isBare = (row: Row): boolean =>
    row.statLine !== undefined && row.names.join() !== namesIn(muster, group).join();
  for (const row of moved) {
    const element = row.form === 'element' ? muster.element(row.at) : undefined;
    const values = ownValues(muster, row);
    const readers = keptReaders(draft, row, group);
    if (element) {
      let copy = withAttributes(xml.markupOf(element), readers ? { for: readers } : {});
      (row.kind === 'commander' ? target?.first : target?.last)?.push(() => copy);
      draft.gained += [row, ...muster.within(row)].filter((inner) => !isGroup(inner)).length;
      const inLine = values.filter(({ key }) => row.cells[key]?.form === 'line');
      if (isBare(row) && inLine.length > 0) {
        // Its bare values would stand for other names there, or for none.
        draft.lines.request({ text: '', like: undefined, names: [], values: inLine }, (line) => {
          copy = line?.leftOut.length === 0 ? withAttributes(copy, { stats: line.text }) : copy;
        });
      }
    } else {
      const secret = readers ? [{ ...muster.column(READERS), text: readers }] : [];
      const others = values.filter(({ key }) => !readers || key !== READERS);
      addMembers(draft, group, [{ kind: row.kind, values: [...others, ...secret] }]);
    }
  }
  return moved;
}

/** Takes it out of each `stats` that only gives names for bare values. */
export function dropName(draft: Draft, { key, title }: Column): void {
  const { muster } = draft;
  const valued = new Set(
    muster.rows.filter((row) => row.statLine !== undefined).map((row) => muster.element(row.at)),
  );
  draft.lines.dropped = title;
  for (const at of muster.forces.statistics.find((column) => column.key === key)?.named ?? []) {
    const [stretch, element] = [muster.stretch(at), muster.element(at)];
    const list =
      element && !valued.has(element) ? xml.attributeOf(element, 'stats')?.value : undefined;
    if (stretch && element && list && list.from <= stretch.from && stretch.to <= list.to) {
      const before = element.source.slice(list.from, stretch.from);
      const after = element.source.slice(stretch.to, list.to).replace(/^[\s,;/\p{Pd}]+/u, '');
      const rest = after ? before + after : before.replace(/[\s,;/\p{Pd}]+$/u, '');
      draft.plan(stretch.path, element).attributes.stats = xml.unescaped(rest) || undefined;
    }
  }
}

export function removeColumn(draft: Draft, column: Column): void {
  draft.touched.add(column.key);
  if (isStatistic(column.key)) {
    dropName(draft, column);
  }
  for (const row of draft.muster.rows) {
    const cell = ownCell(row, column.key);
    if (
      cell?.column !== undefined &&
      cell.form !== 'line' &&
      draft.muster.rowLock(row) === undefined
    ) {
      draft.sheetOf(row)?.dropColumn(cell.column);
    } else if (cell) {
      draft.set(row, { key: column.key, title: column.title, text: '' });
    }
  }
}

/** Wherever its name is written: in units, profiles, lists of names and headings. */
export function renameStatistic(draft: Draft, { key }: Column, to: Column): void {
  const { muster } = draft;
  const done = new Set<string>();
  draft.touched.add(key);
  for (const at of muster.forces.statistics.find((column) => column.key === key)?.named ?? []) {
    if (!done.has(at.join())) {
      writeAt(draft, at, to.title);
      done.add(at.join());
    }
  }
  draft.checks.push((after) =>
    muster.rows.every((row, index) => {
      const cell = row.cells[key];
      return !cell || after.rows[index]?.cells[to.key]?.text === cell.text;
    }),
  );
}
