// Changes to a table of units or a CSV file. The program says where the cells are; this keeps their
// separators and, where there is room, their alignment.
import type { Range } from '../workspace/places';
import {
  closest,
  elementAt,
  escaped,
  indentAt,
  lineEnd,
  lineStart,
  type Change,
  type XmlElement,
} from '../workspace/xml_edits';
import type { Column, Muster, Sheet } from './muster';

/** Text as it stands in the file, by column. */
export type Written = Map<number, string>;

/** The columns that say whom a unit is under. */
const LEVELS = ['side', 'group', 'commander'];

/** A slot is a cell with the spaces round it. Each joint is what stands before its slot. */
interface Line extends Range {
  slots: string[];
  joints: string[];
}

/** Leaves out what the two have in common at their ends. */
export function difference(from: number, before: string, after: string): Change[] {
  const [old, fresh] = [Array.from(before), Array.from(after)];
  let [head, tail] = [0, 0];
  while (head < Math.min(old.length, fresh.length) && old[head] === fresh[head]) {
    head++;
  }
  while (
    head + tail < Math.min(old.length, fresh.length) &&
    old.at(-1 - tail) === fresh.at(-1 - tail)
  ) {
    tail++;
  }
  const start = from + old.slice(0, head).join('').length;
  const to = start + old.slice(head, old.length - tail).join('').length;
  return before === after
    ? []
    : [{ from: start, to, insert: fresh.slice(head, fresh.length - tail).join('') }];
}

export class SheetDraft {
  readonly path: string;
  readonly keys: string[];
  private readonly source: string;
  private readonly lines: Line[];
  private readonly heading: Line;
  private readonly edits = new Map<number, Written>();
  private readonly added = new Map<number, Written[]>();
  private readonly removed = new Set<number>();
  private readonly dropped = new Set<number>();

  constructor(
    muster: Muster,
    private readonly sheet: Sheet,
  ) {
    const corner = sheet.lines[0]?.[0];
    this.path = corner ? muster.fileOf(corner) : '';
    this.source = muster.text(this.path) ?? '';
    this.lines = sheet.lines.map((cells) =>
      this.cut(cells.flatMap((at) => muster.stretch(at) ?? [])),
    );
    this.heading = this.lines[0] ?? this.cut([]);
    this.keys = this.heading.slots.map((_, column) => sheet.keys[column] ?? '');
  }

  write(text: string): string {
    const { typed, separator } = this.sheet;
    if (typed) {
      return escaped(text).replaceAll('|', '\\|');
    }
    return text.includes(separator) || text.includes('"')
      ? `"${text.replaceAll('"', '""')}"`
      : text;
  }

  /** With the changes so far. */
  written(line: number, column: number): string {
    return this.edits.get(line)?.get(column) ?? this.lines[line]?.slots[column]?.trim() ?? '';
  }

  /** Adds it at the right if the sheet lacks it. */
  columnFor({ key, title }: Column): number {
    if (!this.keys.includes(key)) {
      this.put(0, this.keys.push(key) - 1, this.write(title));
    }
    return this.keys.indexOf(key);
  }

  put(line: number, column: number, written: string): void {
    if (written !== this.written(line, column)) {
      this.edits.set(
        line,
        (this.edits.get(line) ?? new Map<number, string>()).set(column, written),
      );
    }
  }

  /** The cells that are a unit's own, and do not say whom it is under. */
  unitCells(line: number): Written {
    const own = [...this.keys.entries()].filter(([, key]) => !LEVELS.includes(key));
    const cells = new Map(own.map(([column]) => [column, this.written(line, column)]));
    for (const [at, column, text] of this.sheet.dittos) {
      if (at === line && cells.has(column)) {
        cells.set(column, this.write(text));
      }
    }
    return cells;
  }

  /** Under the same side and formations, which it names if the lines round it do. */
  addAfter(line: number, cells: Written): Written {
    for (const [column, key] of this.keys.entries()) {
      const name = this.written(line, column);
      const repeats = (): boolean =>
        [line - 1, line + 1].some((other) => this.written(other, column) === name) ||
        this.lines.every((_, other) => this.written(other, column) !== '');
      if ((key === 'side' || key === 'group') && name && repeats()) {
        cells.set(column, name);
      }
    }
    this.added.set(line, [...(this.added.get(line) ?? []), cells]);
    return cells;
  }

  remove(line: number): void {
    this.removed.add(line);
  }

  /** Before `changes`: a name that stood only on a removed line goes to the next of `heirs`. */
  handDown(line: number, column: number, heirs: readonly number[]): void {
    const heir = heirs.find((other) => other > line && !this.removed.has(other));
    const isDitto =
      this.sheet.dittos.some(([at, across]) => at === heir && across === column) &&
      !this.edits.get(heir ?? -1)?.has(column);
    if (this.removed.has(line) && heir !== undefined && (isDitto || !this.written(heir, column))) {
      this.put(heir, column, this.written(line, column));
    }
  }

  dropColumn(column: number): void {
    this.dropped.add(column);
  }

  /** None for a file of its own. */
  get table(): XmlElement | undefined {
    return this.sheet.typed
      ? closest(elementAt(this.source, this.heading.to - 1), 'table')
      : undefined;
  }

  /** Whether only its headings would be left. */
  get isEmptied(): boolean {
    return this.added.size === 0 && this.removed.size === this.lines.length - 1;
  }

  changes(): Change[] {
    this.spellDittos();
    const all = [...this.lines.keys()];
    for (const line of [...this.removed].sort((one, other) => other - one)) {
      if (this.keys.includes('side') && this.written(line, this.keys.indexOf('side'))) {
        this.handDown(line, this.keys.indexOf('side'), all);
      }
    }
    const widths = this.widths();
    const reshaped = this.dropped.size > 0 || this.keys.length > this.heading.slots.length;
    const { source, heading } = this;
    const before = source.slice(lineStart(source, heading.from), heading.from);
    const opening = this.isFenced
      ? `${indentAt(source, heading.from)}|`
      : /^\s*$/.test(before)
        ? before
        : '';
    return this.lines.flatMap((line, index) => {
      const rest = source.slice(line.to, lineEnd(source, line.to));
      const end = line.to + (/^[\s|]*(<!--.*?-->\s*)*/.exec(rest)?.[0].length ?? 0);
      const edits = this.edits.get(index);
      const changes: Change[] = [];
      if (this.removed.has(index)) {
        const from = lineStart(source, line.from);
        const to = line.to + (/^[\s|]*/.exec(rest)?.[0].length ?? 0);
        changes.push({
          from: from - 1,
          to,
          insert: rest.includes('<!--') ? `\n${indentAt(source, heading.from + 1)}` : '',
        });
      } else if (edits ?? reshaped) {
        changes.push(
          ...difference(
            line.from,
            source.slice(line.from, line.to),
            this.joined(line, edits, widths, reshaped),
          ),
        );
      }
      const fresh = (this.added.get(index) ?? []).map((cells) => {
        return `\n${opening}${this.joined(undefined, cells, widths, true)}${this.isFenced ? '|' : ''}`;
      });
      return fresh.length > 0
        ? [...changes, { from: end, to: end, insert: fresh.join('') }]
        : changes;
    });
  }

  /** A ditto mark gives way to its words if what is above it changes. `handDown` sees to levels. */
  private spellDittos(): void {
    const adrift = this.sheet.dittos.filter(([line, column]) => {
      const isChanged = this.added.has(line - 1) || this.edits.get(line - 1)?.has(column);
      const isAdrift = this.removed.has(line - 1) || isChanged;
      return (
        isAdrift && !LEVELS.includes(this.keys[column] ?? '') && !this.edits.get(line)?.has(column)
      );
    });
    for (const [line, column, text] of adrift) {
      this.put(line, column, this.write(text));
    }
  }

  /** It has a bar at each end of a line, as in Markdown. */
  private get isFenced(): boolean {
    return this.sheet.separator === '|' && this.source[this.heading.from - 1] === '|';
  }

  private cut(cells: readonly Range[]): Line {
    const line: Line = { from: 0, to: 0, slots: [], joints: [] };
    for (let { from, to } of cells) {
      while (this.source[from - 1] === ' ') {
        from--;
      }
      while (this.source[to] === ' ') {
        to++;
      }
      line.from = line.slots.length > 0 ? line.from : from;
      line.joints.push(line.slots.length > 0 ? this.source.slice(line.to, from) : '');
      line.slots.push(this.source.slice(from, to));
      line.to = to;
    }
    return line;
  }

  /** The spaces before a value in that column, and after it. */
  private margins(column: number): [string, string] {
    const { slots } = this.heading;
    const spaced = slots.length === 1 && this.sheet.typed ? ' ' : '';
    const model = slots[column] ?? (slots.length > 1 ? slots.at(-1) : spaced) ?? '';
    return [/^ */.exec(model)?.[0] ?? '', slots[0]?.endsWith(' ') ? ' ' : spaced];
  }

  /** Of each slot, if the bars line up. The last column has no bar to say how wide it is. */
  private widths(): number[] {
    const { slots } = this.heading;
    const reach = (line: Line): number => line.slots.slice(0, slots.length - 1).join().length;
    const isAligned =
      this.lines.length === 1 ||
      this.lines.slice(1).some((line) => reach(line) === reach(this.heading));
    const fresh = [...this.edits.values(), ...[...this.added.values()].flat()];
    return this.keys.map((_, column) => {
      if (!isAligned || this.sheet.separator !== '|') {
        return 0;
      }
      if (column < slots.length - (this.isFenced ? 0 : 1)) {
        return slots[column]?.length ?? 0;
      }
      const texts = [
        ...this.lines.map((line) => line.slots[column]?.trim()),
        ...fresh.map((cells) => cells.get(column)),
      ];
      return (
        this.margins(column).join('').length +
        texts.reduce((most, text) => Math.max(most, text?.length ?? 0), 0)
      );
    });
  }

  private joined(
    line: Line | undefined,
    edits: Written | undefined,
    widths: number[],
    whole: boolean,
  ): string {
    const had = line?.slots.length ?? 0;
    const count = Math.max(
      had,
      whole ? this.keys.length : 0,
      ...[...(edits?.keys() ?? [])].map((column) => column + 1),
    );
    const columns = Array.from({ length: count }, (_, column) => column).filter(
      (column) => !this.dropped.has(column),
    );
    const parts = columns.map((column, place) => {
      const old = line?.slots[column];
      const isOpen = column === columns.at(-1) && !this.isFenced;
      const keeps = column < had - 1 ? !isOpen : count === had || this.isFenced;
      let slot = old ?? '';
      if (old === undefined || edits?.has(column) || !keeps || (place === 0 && column > 0)) {
        const [lead, trail] = [this.margins(place === 0 ? 0 : column)[0], this.margins(column)[1]];
        const width = (widths[column] ?? 0) + lead.length - this.margins(column)[0].length;
        const text = edits?.get(column) ?? slot.trim();
        slot = text || place === 0 ? lead + text + trail : lead || trail;
        slot = isOpen ? slot.trimEnd() : (text || place > 0 ? slot : lead).padEnd(width);
      }
      const joint =
        line?.joints[column] ?? (this.sheet.separator === '\n' ? ',' : this.sheet.separator);
      return (place > 0 ? joint : '') + slot;
    });
    return parts.join('');
  }
}
