// Which columns the grid has, in what order, and how wide.
import { NAME, NOTE, textOf, type Column, type Muster, type Row } from './muster';

export interface Measured extends Column {
  /** In pixels. */
  readonly width: number;
  /** Its values are centred, as in a printed roster. */
  readonly isShort: boolean;
}

/** These stand before the statistics, and other attributes after them. */
export const LEADING = ['@type', '@figures', '@points', '@copies'];

export class Columns {
  private shown: readonly Column[] = [];
  /** Those that the user has added or emptied, of which the text says nothing. */
  private readonly kept = new Map<string, Column>();

  keep({ key, title }: Column): void {
    this.kept.set(key, { key, title });
  }

  drop({ key }: Column): void {
    this.kept.delete(key);
  }

  forget(): void {
    this.shown = [];
    this.kept.clear();
  }

  /** One that was there before stays in its place, whichever unit now names it first. */
  of(muster: Muster): readonly Column[] {
    const used = new Set(muster.rows.flatMap(({ cells }) => Object.keys(cells)));
    const keys = new Set([
      NAME.key,
      ...LEADING.filter((key) => used.has(key) || this.kept.has(key)),
      ...muster.forces.statistics.map(({ key }) => key),
      ...[...this.kept.keys()].filter((key) => key.startsWith(':')),
      ...[...used, ...this.kept.keys()].filter((key) => key.startsWith('@')),
      ...(used.has(NOTE.key) || this.kept.has(NOTE.key) ? [NOTE.key] : []),
    ]);
    const order = this.shown.map(({ key }) => key).filter((key) => keys.has(key));
    let before = '';
    for (const key of keys) {
      if (!order.includes(key)) {
        order.splice(order.indexOf(before) + 1, 0, key);
      }
      before = key;
    }
    this.shown = order.map(
      (key) => (used.has(key) ? undefined : this.kept.get(key)) ?? muster.column(key),
    );
    return this.shown;
  }
}

const INDENT = 14;
const SHORT = 7;
const WIDEST = 260;
const ruler = document.createElement('canvas').getContext('2d');

function widthOf(text: string, font: string): number {
  if (ruler) {
    ruler.font = font;
  }
  return Math.ceil(ruler?.measureText(text).width ?? text.length * 8);
}

/** The fonts and margins here are those of forces.css. */
export function measure(column: Column, rows: readonly Row[]): Measured {
  const { key, title } = column;
  const isName = key === NAME.key;
  const extra = ({ depth, kind }: Row): number =>
    isName ? depth * INDENT + (kind === 'unit' ? 0 : 44) : 0;
  const guess = (row: Row): number => textOf(row, key).length * 7 + extra(row);
  const longest = rows
    .map((row) => ({ row, guessed: guess(row) }))
    .sort((one, other) => other.guessed - one.guessed)
    .slice(0, 8)
    .map(({ row }) => row);
  const widths = longest.map(
    (row) => widthOf(textOf(row, key), '15px "Adjutant Sans"') + extra(row),
  );
  const heading = widthOf(title.toUpperCase(), '700 11.5px "Adjutant Figures"') + title.length;
  return {
    key,
    title,
    width: Math.min(WIDEST, Math.max(isName ? 150 : 34, heading, ...widths)) + 20,
    isShort:
      !isName && key !== NOTE.key && longest.every((row) => textOf(row, key).length <= SHORT),
  };
}
