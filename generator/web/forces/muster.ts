// The forces of one state of the game, as the program gives them: rows of cells, each of which
// knows how and where it is written.
import { capital } from '../shell/words';
import type { Message } from '../workspace/places';
import type { Game, Stretch } from '../workspace/workspace';
import { elementAt, rootOf, type XmlElement } from '../workspace/xml_edits';

/** The file is an index into the answer's `files`. */
export type At = readonly [
  file: number,
  line: number,
  column: number,
  endLine: number,
  endColumn: number,
];

export type Kind = 'side' | 'formation' | 'unit' | 'commander' | 'profile';

export interface Cell {
  readonly at: At;
  /** Empty for a blank to write in. */
  readonly text: string;
  /** `line` is a line of statistics, `prose` a note with markup, and `reduced` only ever pasted. */
  readonly form: 'attribute' | 'stat' | 'line' | 'cell' | 'note' | 'prose' | 'reduced';
  /** The profile that it is inherited from. */
  readonly profile?: string;
  /** Its column, if it is in a sheet. */
  readonly column?: number;
}

/** Where the text calls a row by its name. */
export interface Mention {
  /** None if it is by id. */
  readonly name?: At;
  /** With the path before it. None for an outer part of a path, or for a cell. */
  readonly whole?: At;
  readonly cell?: readonly [sheet: number, line: number, column: number];
  /** It puts the row on a map. */
  readonly places: boolean;
}

export interface Row {
  readonly kind: Kind;
  readonly depth: number;
  readonly at: At;
  /** An element; a line of a sheet; a cell on a unit's line; in a workbook or a roster; or shown
   * before it is written. */
  readonly form: 'element' | 'line' | 'cell' | 'fixed' | 'awaited';
  readonly sheet?: number;
  readonly line?: number;
  readonly statLine?: string;
  /** What the bare values of that line stand for. */
  readonly names: readonly string[];
  /** By key: `@type` for an attribute, `:move` for a statistic, or `note`. */
  readonly cells: Readonly<Record<string, Cell | undefined>>;
  readonly mentions?: readonly Mention[];
  /** If it has mentions: its id, or one that is free. */
  readonly id?: string;
  readonly colour?: string;
  readonly totals?: readonly [units: number, figures: number, points: number];
}

/** A table of units in the scenario, or a CSV file. Its first line has the headings. */
export interface Sheet {
  readonly typed: boolean;
  readonly separator: string;
  /** As for a cell; or `side`, `group` or `commander`. */
  readonly keys: readonly string[];
  readonly lines: readonly (readonly At[])[];
  /** What each ditto mark stands for. */
  readonly dittos: readonly (readonly [line: number, column: number, text: string])[];
}

export interface Column {
  readonly key: string;
  readonly title: string;
}

export interface Forces {
  readonly rows: readonly Row[];
  readonly statistics: readonly (Column & { named: readonly At[] })[];
  /** The help for each attribute that each kind may have. */
  readonly attributes: Readonly<Record<Kind, Readonly<Record<string, string | undefined>>>>;
  readonly sheets: readonly Sheet[];
  readonly files: readonly string[];
  /** Those of a book. */
  readonly scenarios: readonly string[];
}

export const NAME: Column = { key: '@name', title: 'Name' };
/** Of a side or formation. */
export const COLOUR = '@colour';
export const REDUCED = '@reduced';
export const READERS = '@for';
export const NOTE: Column = { key: 'note', title: 'Note' };

export function isStatistic(key: string): boolean {
  return key.startsWith(':');
}

export function attributeColumn(key: string): Column {
  return { key, title: capital(key.slice(1)) };
}

export function isGroup({ kind }: Row): boolean {
  return kind === 'side' || kind === 'formation';
}

export function nameOf({ kind, cells }: Row): string {
  return ((kind === 'profile' ? undefined : cells['@name']) ?? cells['@id'])?.text ?? '';
}

/** For a sentence. A unit may have a blank for its name. */
export function called(row: Row): string {
  return nameOf(row) || `a nameless ${row.kind}`;
}

export function textOf(row: Row, key: string): string {
  return key === NAME.key ? nameOf(row) : (row.cells[key]?.text ?? '');
}

/** Not if it is inherited. */
export function ownCell(row: Row, key: string): Cell | undefined {
  const cell = row.cells[key];
  return cell?.profile === undefined ? cell : undefined;
}

/** The innermost For among a row and those that it is in, given innermost first. */
export function readersOf(rows: readonly Row[]): string {
  return rows.map((row) => textOf(row, READERS)).find(Boolean) ?? '';
}

/** On one line, as the reader would have it. */
export function tidy(text: string): string {
  return text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

/** What is typed as it would be in a spreadsheet, as the scenario must have it: a decimal comma, or
 * yes or no for a secret. */
export function asMeant(
  { form }: Pick<Row, 'form'>,
  { key, text }: { key: string; text: string },
): string {
  if (key === READERS) {
    return /^(yes|y|x|true|ja|oui)$/i.test(text)
      ? 'gm'
      : text.replace(/^(no|n|false|nein|non)$/i, '');
  }
  const isDecimal = form === 'element' && ['@points', '@frontage', '@depth'].includes(key);
  return isDecimal ? text.replace(/^(\d+),(?=\d\d?(\D|$))/, '$1.') : text;
}

export function plainPath(file: string): string {
  return file.replace(/^(\.\/)+/, '');
}

/** The program counts characters with their accents composed, and no byte-order mark. */
function unitsBefore(line: string, column: number): number {
  if (!/[\u0300-\uffff]/.test(line)) {
    return column - 1;
  }
  let left = column - 1;
  for (const { 0: letter, index } of line.matchAll(/\P{M}\p{M}*/gu)) {
    if (letter !== '\ufeff' || index > 0) {
      if (left <= 0) {
        return index;
      }
      left -= Array.from(letter.normalize()).length;
    }
  }
  return line.length;
}

function isSound(element: XmlElement | undefined): boolean {
  return element !== undefined && element.sound && element.children.every(isSound);
}

export class Muster {
  readonly rows: readonly Row[];
  private readonly parents = new Map<Row, Row | undefined>();
  private readonly indexes = new Map<Row, number>();
  private readonly lines = new Map<string, { text: string; from: number }[]>();

  constructor(
    readonly game: Game,
    /** The scenario, which is not the game's main file if that is a book. */
    readonly path: string,
    readonly forces: Forces,
    readonly messages: readonly Message[],
  ) {
    this.rows = forces.rows;
    const open: Row[] = [];
    for (const [index, row] of this.rows.entries()) {
      open[row.depth] = row;
      this.parents.set(row, open[row.depth - 1]);
      this.indexes.set(row, index);
    }
  }

  /** False if a tag is unfinished or unclosed, so that what holds what is a guess. */
  get isSound(): boolean {
    return isSound(rootOf(this.text(this.path) ?? ''));
  }

  text(path: string): string | undefined {
    const contents = this.game.files.get(path);
    return typeof contents === 'string' ? contents : undefined;
  }

  fileOf(at: At): string {
    return plainPath(this.forces.files[at[0]] ?? '');
  }

  /** None unless it is in a file that can be edited. */
  stretch(at: At): Stretch | undefined {
    const path = this.fileOf(at);
    let lines = this.lines.get(path);
    if (!lines) {
      let next = 0;
      lines = (this.text(path)?.split('\n') ?? []).map((text) => {
        return { text, from: (next += text.length + 1) - text.length - 1 };
      });
      this.lines.set(path, lines);
    }
    const [first, last] = [lines[at[1] - 1], lines[at[3] - 1]];
    return (
      first &&
      last && {
        path,
        from: first.from + unitsBefore(first.text, at[2]),
        to: last.from + unitsBefore(last.text, at[4]),
      }
    );
  }

  element(at: At): XmlElement | undefined {
    const stretch = this.stretch(at);
    return stretch && elementAt(this.text(stretch.path) ?? '', stretch.from);
  }

  indexOf(row: Row): number {
    return this.indexes.get(row) ?? -1;
  }

  parentOf(row: Row): Row | undefined {
    return this.parents.get(row);
  }

  /** Itself, if it is a side or formation. */
  groupOf(row: Row | undefined): Row | undefined {
    return row && (isGroup(row) ? row : this.parentOf(row));
  }

  /** It and all that it is in, innermost first. */
  outerRows(row: Row | undefined): Row[] {
    return row ? [row, ...this.outerRows(this.parentOf(row))] : [];
  }

  /** At any depth. */
  within(group: Row): Row[] {
    const first = this.indexOf(group) + 1;
    let end = first;
    while ((this.rows[end]?.depth ?? 0) > group.depth) {
      end++;
    }
    return this.rows.slice(first, end);
  }

  /** What stands directly in it; or with none, the sides. */
  membersOf(group: Row | undefined): Row[] {
    return group
      ? this.within(group).filter(({ depth }) => depth === group.depth + 1)
      : this.rows.filter(({ kind }) => kind === 'side');
  }

  column(key: string): Column {
    const statistic = this.forces.statistics.find((column) => column.key === key);
    return statistic ?? (key === NOTE.key ? NOTE : attributeColumn(key));
  }

  /** Why nothing in the row can be changed here, and what to do. */
  rowLock(row: Row): string | undefined {
    const file = this.fileOf(row.at).replace(/\[[^\]]*\]$/, '');
    if (row.form === 'awaited' || (row.form !== 'fixed' && this.text(file) !== undefined)) {
      return undefined;
    }
    const leaf = file.slice(file.lastIndexOf('/') + 1);
    return row.form === 'element'
      ? `This is in ${leaf}, which comes with adjutant and cannot be changed. Type over a unit’s value to give it its own.`
      : `This is read from ${leaf}, which cannot be changed here. Change it in the program that made it and drop it in again; or copy its rows to a new side.`;
  }

  /** Why that cell cannot be changed here. */
  lock(row: Row, key: string): string | undefined {
    const whole = this.rowLock(row);
    if (whole !== undefined) {
      return whole;
    }
    if (row.kind === 'profile' && (key === NAME.key || key === '@id')) {
      return 'Units call a profile by this name, so change it in the text.';
    }
    if (key.startsWith('@') && !(key.slice(1) in this.forces.attributes[row.kind])) {
      return `A ${row.kind} has no “${key.slice(1)}”.`;
    }
    if (key === COLOUR && row.form !== 'element') {
      return `This ${row.kind} is part of a table. For a colour, write one of the same name in the text.`;
    }
    if (row.form === 'cell' && key !== NAME.key) {
      return `This ${row.kind} is only a name on a unit’s row. Give it a row of its own in the text.`;
    }
    return ownCell(row, key)?.form === 'prose'
      ? 'This note has more than plain words in it, so change it in the text.'
      : undefined;
  }
}

/** A row as the user saw it, by which to find it again once the text has changed. */
export interface RowMark {
  readonly index: number;
  readonly name: string;
  /** How many rows there were. */
  readonly among: number;
}

export function markRow(rows: readonly Row[], index: number): RowMark {
  const row = rows[index];
  return { index, name: row ? nameOf(row) : '', among: rows.length };
}

/** The nearest of that name; or else, if no row has come or gone, the one in its place. */
export function findRow(rows: readonly Row[], { index, name, among }: RowMark): number | undefined {
  for (let away = 0; away <= Math.max(index, rows.length); away++) {
    for (const at of [index + away, index - away]) {
      const row = rows[at];
      if (row && nameOf(row) === name) {
        return at;
      }
    }
  }
  return among === rows.length && index in rows ? index : undefined;
}
