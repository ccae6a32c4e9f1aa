// One gesture's changes to the forces, gathered so that they become one edit of the text. Each
// value is written in the form that it has, and a new one in the form of its neighbours.
import * as xml from '../workspace/xml_edits';
import type { Change, XmlElement } from '../workspace/xml_edits';
import {
  asMeant,
  called,
  isGroup,
  isStatistic,
  NAME,
  NOTE,
  ownCell,
  READERS,
  REDUCED,
  textOf,
  type Column,
  type Muster,
  type Row,
} from './muster';
import { difference, SheetDraft } from './sheet_draft';
import { StatLines, type Ask, type Value } from './stat_lines';

/** What is to happen to one element. Its new siblings and children may wait on lines of statistics. */
interface Plan {
  path: string;
  attributes: Record<string, string | undefined>;
  stats: string[];
  notes: string[];
  inline: boolean;
  first: (() => string)[];
  last: (() => string)[];
  after: (() => string)[];
  removed: boolean;
}

export function statMarkup({ title, text, reduced }: Value): string {
  return xml.markup('stat', { name: title, value: text || undefined, reduced });
}

export function noteMarkup(text: string): string {
  return xml.markup('note', {}, xml.escaped(text));
}

export function reducedColumn({ key, title }: Column): Column {
  return { key: `${key} (reduced)`, title: `${title} (reduced)` };
}

function ownStatistic(row: Row): string | undefined {
  return Object.keys(row.cells).findLast((key) => isStatistic(key) && ownCell(row, key));
}

export class Draft {
  /** Why some of it could not be done, and what to look out for. */
  readonly refusals = new Set<string>();
  /** What to tell the user once it is done. */
  notice: string | undefined;
  /** How many more units and commanders there should then be. */
  gained = 0;
  /** Rows have come, gone or moved. */
  reshaped = false;
  /** More that must hold of the result. */
  readonly checks: ((after: Muster) => boolean)[] = [];
  /** The columns that it is meant to change. */
  readonly touched = new Set<string>();
  readonly lines = new StatLines();
  /** The names of new rows that are then to be selected. */
  readonly made: string[] = [];
  readonly renamed = new Map<Row, string>();
  /** The ids that words under For stand for. */
  readonly readers = new Map<string, string>();
  /** What is to follow, in the same step of the undo, once the program has read these changes. */
  sequel: ((draft: Draft) => void) | undefined;

  private readonly plans = new Map<XmlElement, Plan>();
  private readonly sheets = new Map<string, SheetDraft>();
  private readonly loose = new Map<string, Change[]>();
  private readonly lineChanges = new Map<Row, Value[]>();
  private readonly expected: { row: Row; value: Value }[] = [];

  constructor(
    readonly muster: Muster,
    /** For a second try: a profile may claim bare values that were meant for other names. */
    readonly spellsOut: boolean,
  ) {}

  plan(path: string, element: XmlElement): Plan {
    const plan = this.plans.get(element) ?? {
      path,
      attributes: {},
      stats: [],
      notes: [],
      inline: false,
      first: [],
      last: [],
      after: [],
      removed: false,
    };
    this.plans.set(element, plan);
    return plan;
  }

  /** Of a row that is an element. */
  planOf(row: Row): Plan | undefined {
    const element = row.form === 'element' ? this.muster.element(row.at) : undefined;
    return element && this.plan(this.muster.fileOf(row.at), element);
  }

  /** Sides that share a file share its draft. */
  sheetOf({ sheet: index = -1 }: Pick<Row, 'sheet'>): SheetDraft | undefined {
    const sheet = this.muster.forces.sheets[index];
    const corner = sheet?.lines[0]?.[0]?.join() ?? '';
    if (sheet && !this.sheets.has(corner)) {
      this.sheets.set(corner, new SheetDraft(this.muster, sheet));
    }
    return sheet && this.sheets.get(corner);
  }

  /** By itself, or with what it is in. */
  isRemoved(element: XmlElement | undefined): boolean {
    return (
      !!element && (this.plans.get(element)?.removed === true || this.isRemoved(element.parent))
    );
  }

  change(path: string, changes: Change[]): void {
    const list = this.loose.get(path) ?? [];
    this.loose.set(path, list);
    list.push(...changes);
  }

  /** False, and the reason is kept, if there is one. */
  allows(reason: string | undefined): boolean {
    if (reason !== undefined) {
      this.refusals.add(reason);
    }
    return reason === undefined;
  }

  /** The row whose way of writing statistics a new one near `index` should follow. */
  styleNear(index: number): Row | undefined {
    const { rows } = this.muster;
    const serves = (row: Row): boolean =>
      row.kind === 'unit' && row.form === 'element' && ownStatistic(row) !== undefined;
    return rows.findLast((row, at) => at <= index && serves(row)) ?? rows.find(serves);
  }

  /** How it writes them: on a line, as elements beside one another, or as elements below. */
  styleOf(row: Row | undefined): 'line' | 'beside' | 'below' {
    const cell = row && ownCell(row, ownStatistic(row) ?? '');
    const element = cell?.form === 'stat' ? this.muster.element(cell.at) : undefined;
    return !element ? 'line' : xml.startsLine(element) ? 'below' : 'beside';
  }

  /** A table's reader takes names under For, but an element needs ids. */
  meant(row: Pick<Row, 'form'>, value: Value): string {
    const isFor = value.key === READERS && row.form === 'element';
    return (isFor ? this.readers.get(value.text) : undefined) ?? asMeant(row, value);
  }

  /** Empty text clears the cell. */
  set(row: Row, typed: Value): void {
    const value = { ...typed, text: this.meant(row, typed) };
    const { key, text } = value;
    const cell = row.cells[key];
    const isSame = text ? text === textOf(row, key) && value.reduced === undefined : !cell;
    if (isSame || !this.allows(this.muster.lock(row, key))) {
      return;
    }
    if (!text && cell?.profile !== undefined) {
      this.allows(
        `That comes from the profile “${cell.profile}”. Type over it, or change it in the profile’s own row.`,
      );
    } else if (!text && key === NAME.key && row.form !== 'element') {
      this.allows(
        'A row of a table needs its name. To take the row out, choose Remove in the Row menu.',
      );
    } else {
      this.touched.add(key);
      if (key === NAME.key) {
        this.renamed.set(row, text);
      }
      if (!text && isStatistic(key) && row.cells[REDUCED]) {
        this.refusals.add(
          'The figures under Reduced go by the order of the statistics, so check them.',
        );
      }
      this.expected.push(...(text ? [{ row, value }] : []));
      if (row.form === 'element') {
        this.setInElement(row, value);
      } else {
        this.setInSheet(row, value);
      }
    }
  }

  /** By file. */
  async changes(ask: Ask): Promise<Map<string, Change[]>> {
    for (const [row, values] of this.lineChanges) {
      this.requestLine(row, values);
    }
    await this.lines.settle(ask);
    for (const sheet of this.sheets.values()) {
      const table = sheet.table;
      this.change(
        sheet.path,
        table && sheet.isEmptied ? xml.removeElement(table) : sheet.changes(),
      );
    }
    for (const [element, plan] of this.plans) {
      this.change(plan.path, this.carryOut(element, plan));
    }
    return new Map([...this.loose].filter(([, changes]) => changes.length > 0));
  }

  /** Whether the program reads the changed text as was meant. */
  isMet(after: Muster): boolean {
    const troops = ({ rows }: Muster): number => rows.filter((row) => !isGroup(row)).length;
    const bare = (text: string): string => text.replace(/[\s\p{Cf}]/gu, '');
    const hasValues = (): boolean =>
      this.expected.every(({ row, value }) => {
        const now = after.rows[this.muster.indexOf(row)];
        const mayDiffer =
          value.key === '@stats' ||
          (value.key === READERS && now?.cells[READERS] !== undefined) ||
          (row.form === 'line' && row.kind !== 'unit' && !isStatistic(value.key));
        return (
          now !== undefined && (mayDiffer || bare(textOf(now, value.key)) === bare(value.text))
        );
      });
    return (
      after.isSound &&
      troops(after) === troops(this.muster) + this.gained &&
      (this.reshaped ||
        after.rows.length !== this.muster.rows.length ||
        (hasValues() && this.keepsOthers(after))) &&
      this.checks.every((check) => check(after))
    );
  }

  /** Bare values go by position, so a change to one list of names might shift them all. */
  private keepsOthers(after: Muster): boolean {
    const { touched } = this;
    const keeps = (row: Row, at: number): boolean =>
      Object.entries(row.cells).every(([key, cell]) => {
        return (
          cell?.form !== 'line' ||
          touched.has(key) ||
          after.rows[at]?.cells[key]?.text === cell.text
        );
      });
    return touched.has('@stats') || touched.has('@profile') || this.muster.rows.every(keeps);
  }

  private setInElement(row: Row, value: Value): void {
    const { key, text } = value;
    const [plan, element, cell] = [
      this.planOf(row),
      this.muster.element(row.at),
      ownCell(row, key),
    ];
    const held = cell && this.muster.element(cell.at);
    if (!plan || !element) {
      return;
    }
    if (key.startsWith('@')) {
      const from = (cell && this.muster.stretch(cell.at)?.from) ?? -1;
      const spelt =
        held === element
          ? element.attributes.find((it) => it.from < from && from <= it.to)
          : undefined;
      plan.attributes[spelt?.name ?? key.slice(1)] = text || (key === NAME.key ? '' : undefined);
    } else if (cell?.form === 'line') {
      const moves = value.reduced !== undefined;
      this.changeLine(row, moves ? { ...value, text: '' } : value);
      plan.stats.push(...(moves ? [statMarkup(value)] : []));
    } else if (held && held.parent === element) {
      const inner = this.plan(plan.path, held);
      inner.removed = !text;
      if (text && key === NOTE.key) {
        this.change(plan.path, xml.setText(held, text));
      } else if (text) {
        inner.attributes = {
          value: text,
          ...(value.reduced === undefined ? {} : { reduced: value.reduced }),
        };
      }
    } else if (key === NOTE.key) {
      plan.notes.push(noteMarkup(text));
    } else {
      const style = this.styleOf(
        ownStatistic(row) ? row : this.styleNear(this.muster.indexOf(row)),
      );
      const hasNames =
        row.statLine === undefined && xml.attributeOf(element, 'stats') !== undefined;
      plan.inline = style === 'beside' && !isGroup(row);
      if (style === 'line' && !hasNames && !row.cells['@stats'] && value.reduced === undefined) {
        this.changeLine(row, value);
      } else {
        plan.stats.push(statMarkup(value));
      }
    }
  }

  private setInSheet(row: Row, value: Value): void {
    const [sheet, line, cell] = [this.sheetOf(row), row.line ?? 0, ownCell(row, value.key)];
    if (!sheet) {
      return;
    }
    if (cell?.form === 'line') {
      this.changeLine(row, value);
    } else if (
      value.key === NAME.key &&
      cell?.column !== undefined &&
      sheet.keys[cell.column] !== NAME.key
    ) {
      // A formation's name, or its commander's, may be repeated on each line under it.
      const { column } = cell;
      const old = sheet.written(line, column);
      const under = this.muster.within((isGroup(row) ? row : this.muster.parentOf(row)) ?? row);
      for (const other of [row, ...under].filter((it) => it.sheet === row.sheet)) {
        if (sheet.written(other.line ?? 0, column) === old) {
          sheet.put(other.line ?? 0, column, sheet.write(value.text));
        }
      }
    } else {
      sheet.put(line, cell?.column ?? sheet.columnFor(value), sheet.write(value.text));
    }
    if (value.reduced !== undefined) {
      sheet.put(line, sheet.columnFor(reducedColumn(value)), sheet.write(value.reduced));
    }
  }

  private changeLine(row: Row, value: Value): void {
    this.lineChanges.set(row, [...(this.lineChanges.get(row) ?? []), value]);
  }

  private requestLine(row: Row, values: Value[]): void {
    const [plan, sheet] = [this.planOf(row), this.sheetOf(row)];
    const range = plan && xml.attributeOf(this.muster.element(row.at) as XmlElement, 'stats');
    const typed = range && this.muster.text(plan.path)?.slice(range.value.from, range.value.to);
    // As it is typed, to keep its line breaks; unless it has entities that only the program knows.
    const text = (typed?.includes('\n') && !typed.includes('&') ? typed : row.statLine) ?? '';
    // The program reads an entity that it does not know as a question mark.
    if (typed !== undefined && text.split('?').length > xml.unescaped(typed).split('?').length) {
      this.allows(`Mend the line of statistics of ${called(row)} first, in the text.`);
      return;
    }
    const like = this.styleNear(this.muster.indexOf(row) - 1)?.statLine;
    this.lines.request(
      { text, like, names: row.names, values, spelt: this.spellsOut && '@profile' in row.cells },
      (line) => {
        if (!line) {
          this.allows(
            `Mend the line of statistics of ${called(row)} first: it is in the column Stats.`,
          );
        } else if (sheet) {
          sheet.put(row.line ?? 0, sheet.keys.indexOf('@stats'), sheet.write(line.text));
          for (const value of line.leftOut) {
            sheet.put(row.line ?? 0, sheet.columnFor(value), sheet.write(value.text));
          }
        } else if (plan) {
          if (range && typed !== undefined && line.text.includes('\n')) {
            const written = xml
              .escaped(line.text, range.quote)
              .replaceAll('&#10;', '\n')
              .replaceAll('&#9;', '\t');
            this.change(plan.path, difference(range.value.from, typed, written));
          } else {
            plan.attributes.stats = line.text || undefined;
          }
          plan.stats.push(...line.leftOut.map(statMarkup));
        }
      },
    );
  }

  private carryOut(element: XmlElement, plan: Plan): Change[] {
    const made = (parts: (() => string)[]): string[] => parts.map((part) => part());
    const changes = plan.after.length > 0 ? xml.insertAfter(element, made(plan.after)) : [];
    if (plan.removed) {
      return [...(this.isEmptied(element.parent) ? [] : xml.removeElement(element)), ...changes];
    }
    changes.unshift(...xml.setAttributes(element, plan.attributes));
    const { children, inside } = element;
    if (inside && this.isEmptied(element)) {
      return [...changes, { from: inside.from - 1, to: element.to - 1, insert: '/' }];
    }
    const holdsMembers = ['side', 'formation', 'brigade'].includes(element.name);
    const lastStat = children.findLast(({ name }) => name === 'stat');
    const top = [
      ...plan.stats,
      ...(lastStat || holdsMembers ? plan.notes : []),
      ...made(plan.first),
    ];
    const bottom = [...(lastStat || holdsMembers ? [] : plan.notes), ...made(plan.last)];
    if (!children[0]) {
      bottom.unshift(...top);
    } else if (top.length > 0) {
      changes.push(
        ...(lastStat ? xml.insertAfter(lastStat, top) : xml.insertBefore(children[0], top)),
      );
    }
    return bottom.length > 0
      ? [...changes, ...xml.appendChild(element, bottom, plan.inline)]
      : changes;
  }

  /** Whether a unit loses all that it holds, and so can end with `/>`. */
  private isEmptied(element: XmlElement | undefined): boolean {
    const plan = element && this.plans.get(element);
    if (!element?.inside || !plan || !['unit', 'commander', 'profile'].includes(element.name)) {
      return false;
    }
    return (
      element.children.length > 0 &&
      plan.stats.length + plan.notes.length === 0 &&
      element.children.every((child) => this.plans.get(child)?.removed) &&
      !element.source.slice(element.inside.from, element.inside.to).includes('<!--')
    );
  }
}
