// What can be done to the selected cells, rows and column. Each is one task, and so one undo.
import { counted } from '../shell/words';
import type { Columns } from './columns';
import type { Draft } from './draft';
import { askMerge, askSame } from './grid_dialogs';
import { makeAttribute, makeFormations } from './headings';
import {
  addMembers,
  carry,
  duplicate,
  moveBy,
  removeRows,
  removeColumn,
  renameStatistic,
} from './members';
import { TIERS } from './merging';
import { dropMentions } from './mentions';
import {
  called,
  findRow,
  isGroup,
  isStatistic,
  markRow,
  NAME,
  nameOf,
  ownCell,
  READERS,
  readersOf,
  textOf,
  tidy,
  type Column,
  type Kind,
  type Row,
  type RowMark,
} from './muster';
import { copied, fillable, learnReaders, paste } from './pasting';
import { mergeInto, twinOf } from './regrouping';
import type { Selection } from './selection';
import type { Session } from './session';
import type { Value } from './stat_lines';

/** `stem` if no row has that name, and otherwise the next such with a number. */
function freeName(stem: string, taken: Set<string>): string {
  const [, bare = stem, last = 1] = /^(.*) (\d{1,9})$/.exec(stem) ?? [];
  let name = stem;
  for (let number = Number(last) + 1; taken.has(name); number++) {
    name = `${bare} ${number}`;
  }
  taken.add(name);
  return name;
}

/** Where a new member will most likely stand, given its group and the row that is selected. */
function placeOf(rows: readonly Row[], kind: Kind, group: number, after: number): number {
  const depth = rows[group]?.depth ?? -1;
  const next = rows.findIndex(
    (row, at) => at > group && (row.depth <= depth || row.kind === 'profile'),
  );
  const end = next < 0 ? rows.length : next;
  const isPeer = (row: Row, at: number): boolean =>
    at > group && at < end && row.depth === depth + 1 && !isGroup(row);
  if (kind !== 'unit') {
    return kind === 'commander' ? group + 1 : end;
  }
  const lastUnit = rows.findLastIndex((row, at) => isPeer(row, at) && row.kind === 'unit');
  return rows[after] && isPeer(rows[after], after) ? after + 1 : lastUnit < 0 ? end : lastUnit + 1;
}

export class Actions {
  private lastCopied: string | undefined;

  constructor(
    private readonly session: Session,
    private readonly selection: Selection,
    private readonly columns: Columns,
  ) {}

  /** The indexes of the side and formations that the active row is or is in, innermost first. */
  get groups(): number[] {
    const { active, table } = this.selection;
    const found: number[] = [];
    for (let [at, depth] = [active.row, Infinity]; at >= 0 && depth > 0; at--) {
      const row = table.rows[at];
      if (
        row &&
        isGroup(row) &&
        row.depth <= (table.rows[active.row]?.depth ?? 0) - (at < active.row ? 1 : 0) &&
        row.depth < depth
      ) {
        found.push(at);
        depth = row.depth;
      }
    }
    return found;
  }

  enter(text: string): void {
    const { active, row, column } = this.selection;
    const { muster } = this.session;
    const value = column && { ...column, text: tidy(text) };
    if (value?.key === NAME.key && muster && row && twinOf(muster, row, value.text)) {
      this.renameOrMerge(value);
    } else if (value) {
      this.write([[active.row, [value]]]);
    }
  }

  /** A block keeps its names, and passes over what it only inherits. */
  clear(): void {
    const { block, rows, columns, isOfRows } = this.selection;
    if (isOfRows) {
      this.remove();
    } else if (rows.length * columns.length === 1) {
      this.enter('');
    } else {
      const cleared = columns.filter(({ key }) => key !== NAME.key || columns.length === 1);
      this.write(
        rows.map((row, at) => [
          block.top + at,
          cleared.filter(({ key }) => ownCell(row, key)).map((column) => ({ ...column, text: '' })),
        ]),
      );
    }
  }

  /** From the first unit that is selected; or into one row, from the unit above. */
  fillDown(): void {
    const { block, rows, columns, table } = this.selection;
    const filled = new Set(fillable(rows));
    const [first] = filled;
    const from =
      rows.length > 1
        ? first
        : table.rows.slice(0, block.top).findLast(({ kind }) => kind === first?.kind);
    const values = from
      ? columns.map((column) => ({ ...column, text: textOf(from, column.key) }))
      : [];
    const fills = (row: Row): boolean => row !== from && filled.has(row) && row.kind === from?.kind;
    this.write(
      rows.map((row, at) => [
        block.top + at,
        fills(row) ? values.filter(({ key, text }) => text || ownCell(row, key)?.text) : [],
      ]),
    );
  }

  /** As a spreadsheet takes it. */
  copy(): string {
    const { rows, columns } = this.selection;
    this.lastCopied = copied(rows.map((row) => columns.map(({ key }) => textOf(row, key))));
    return this.lastCopied;
  }

  /** With headings, sides and formations, so that it can be pasted back however it is sorted. */
  copyAll(): string {
    const { rows, columns: all } = this.selection.table;
    const path: Row[] = [];
    const units = rows.flatMap((row) => {
      path.splice(row.depth, Infinity, row);
      const [side = '', ...formations] = path.slice(0, -1).map(nameOf);
      return row.kind === 'unit' && nameOf(row)
        ? [
            {
              row,
              side,
              formations: formations.filter(Boolean),
              readers: readersOf(path.toReversed()),
            },
          ]
        : [];
    });
    const columns = all.filter(
      ({ key }) =>
        [NAME.key, READERS].includes(key) ||
        units.some(({ row }) => row.cells[key]) ||
        !rows.some((row) => row.cells[key]),
    );
    const depth = units.reduce((most, { formations }) => Math.max(most, formations.length), 0);
    const tiers = TIERS.filter((tier) => !all.some(({ key }) => key === `:${tier.toLowerCase()}`));
    tiers.splice(depth);
    // A column of bare numbers would be read as a statistic.
    const cell = (tier: string, name = '-'): string => name.replace(/^\d+$/, `${tier} $&`);
    return copied([
      ['Side', ...tiers, ...columns.map(({ title }) => title)],
      ...units.map(({ row, side, formations, readers }) => [
        side,
        ...tiers.map((tier, at) => cell(tier, formations[at])),
        ...columns.map(({ key }) => (key === READERS ? readers : textOf(row, key))),
      ]),
    ]);
  }

  paste(text: string): void {
    const { block, table } = this.selection;
    const columns = table.columns.slice(block.left);
    const width = block.right - block.left + 1;
    const isOwn = text.replaceAll('\r', '') === this.lastCopied;
    // A plan may be made twice.
    let answer: Promise<boolean | undefined> | undefined;
    const areSame = (facts: string): Promise<boolean | undefined> => (answer ??= askSame(facts));
    this.session.add({
      marks: this.marks(),
      plan: (draft, rows, ask) => paste(draft, ask, text, { rows, columns, width, isOwn, areSame }),
    });
  }

  /** With no group, a side. Gives the index of the new row, which shows at once. */
  add(kind: Kind, group = -1): number {
    const { active, table } = this.selection;
    const text = freeName(`New ${kind}`, new Set(table.rows.map(nameOf)));
    const marks = group < 0 ? [] : [group, active.row].map((at) => markRow(table.rows, at));
    const parent = table.rows[group];
    const at = parent?.at ?? ([0, 0, 0, 0, 0] as const);
    const cells = { [NAME.key]: { at, text, form: 'attribute' } } as const;
    const row: Row = {
      kind,
      depth: parent ? parent.depth + 1 : 0,
      at,
      form: 'awaited',
      names: [],
      cells,
    };
    const place = (rows: readonly Row[]): number => {
      const [within = -1, after = -1] = marks.map((mark) => findRow(rows, mark));
      return placeOf(rows, kind, within, after);
    };
    this.session.add({
      marks,
      preview: (rows) => rows.toSpliced(place(rows), 0, row),
      plan: (draft, [within, after]) =>
        addMembers(draft, within, [{ kind, values: [{ ...NAME, text }] }], after),
    });
    return place(table.rows);
  }

  duplicate(): void {
    this.withRows((draft, rows) => {
      const taken = new Set(draft.muster.rows.map(nameOf));
      for (const row of rows) {
        const name = nameOf(row) && freeName(nameOf(row), taken);
        duplicate(draft, row, rows.at(-1) ?? row, name);
        draft.made.push(...(name ? [name] : []));
      }
    });
  }

  remove(): void {
    this.withRows((draft, rows) => {
      const gone = removeRows(draft, rows);
      const units = gone.filter(({ kind }) => kind === 'unit').length;
      const [only] = rows.length === 1 ? rows : [];
      const held = only && isGroup(only) && units > 0 ? `, with its ${counted(units, 'unit')}` : '';
      draft.notice = `Removed ${only ? called(only) : counted(rows.length, 'row')}${held}.${dropMentions(draft, gone)}`;
    });
  }

  move(step: 1 | -1): void {
    this.withRows((draft, [row, ...others]) => {
      if (
        row &&
        draft.allows(
          others.length > 0
            ? 'Rows go up and down one at a time. “Move to” takes several.'
            : undefined,
        )
      ) {
        moveBy(draft, row, step);
      }
    });
  }

  moveTo(group: RowMark): void {
    this.session.add({
      marks: [group, ...this.marks()],
      plan: (draft, [target, ...rows]) => {
        removeRows(draft, target ? carry(draft, rows, target) : []);
      },
    });
  }

  removeColumn(column: Column): void {
    this.columns.drop(column);
    this.session.add({
      plan: (draft) => {
        removeColumn(draft, column);
        draft.notice = draft.muster.rows.some((row) => row.cells[column.key])
          ? `Removed the column ${column.title}.`
          : undefined;
      },
    });
  }

  renameColumn(column: Column, to: Column): void {
    this.columns.drop(column);
    if (!this.selection.table.rows.some((row) => row.cells[column.key])) {
      this.columns.keep(to);
    }
    const rename = isStatistic(to.key) ? renameStatistic : makeAttribute;
    this.session.add({ plan: (draft) => rename(draft, column, to) });
  }

  groupBy(column: Column, heading: string): void {
    this.columns.drop(column);
    this.session.add({ plan: (draft, _, ask) => makeFormations(draft, ask, column, heading) });
  }

  private renameOrMerge(name: Value): void {
    let answer: Promise<boolean | undefined> | undefined;
    this.session.add({
      marks: [markRow(this.selection.table.rows, this.selection.active.row)],
      plan: async (draft, [row]) => {
        const twin = row && twinOf(draft.muster, row, name.text);
        const merges = row && twin ? await (answer ??= askMerge(row, twin)) : false;
        if (row && twin && merges) {
          mergeInto(draft, row, twin);
        } else if (row && merges === false) {
          draft.set(row, name);
        }
      },
    });
  }

  private marks(): RowMark[] {
    const { block, rows, table } = this.selection;
    return rows.map((_, at) => markRow(table.rows, block.top + at));
  }

  private withRows(plan: (draft: Draft, rows: Row[]) => void): void {
    this.session.add({ marks: this.marks(), plan });
  }

  /** The values for each row, by its index. They show at once. */
  private write(lines: readonly (readonly [number, readonly Value[]])[]): void {
    const marks = lines.map(([index]) => markRow(this.selection.table.rows, index));
    const valuesAt = (at: number): readonly Value[] => lines[at]?.[1] ?? [];
    for (const value of lines.flatMap(([, values]) => values).filter(({ text }) => !text)) {
      this.columns.keep(value);
    }
    const preview = (rows: readonly Row[]): Row[] => {
      const shown = [...rows];
      for (const [at, mark] of marks.entries()) {
        const index = findRow(rows, mark) ?? -1;
        const row = rows[index];
        if (row) {
          const cells = valuesAt(at).map(
            ({ key, text }) =>
              [key, text ? { at: row.at, form: 'cell' as const, text } : undefined] as const,
          );
          shown[index] = { ...row, cells: { ...row.cells, ...Object.fromEntries(cells) } };
        }
      }
      return shown;
    };
    this.session.add({
      marks,
      preview,
      plan: async (draft, rows, ask) => {
        const readers = rows.flatMap((row, at) =>
          valuesAt(at).flatMap(({ key, text }) =>
            key === READERS && draft.muster.lock(row, key) === undefined ? [text] : [],
          ),
        );
        await learnReaders(draft, ask, readers);
        rows.forEach((row, at) => valuesAt(at).forEach((value) => draft.set(row, value)));
      },
    });
  }
}
