// A page's words as unseen text over its picture, to read aloud, search and copy.
import { el } from '../shell/dom';
import type { Picture } from './changed_area';
import {
  combined,
  GLYPH_UNITS,
  holds,
  transformed,
  type Mark,
  type Matrix,
  type TextMark,
} from './marks';

/** Of the unseen text, before it is scaled; as in pages.css. */
const TYPE = 20;

interface Run {
  mark: TextMark;
  /** From the start of its baseline to the page. */
  matrix: Matrix;
}

function runsOf({ marks, stock }: Picture): Run[] {
  const runs: Run[] = [];
  const visit = (within: readonly Mark[], matrix: Matrix): void => {
    for (const mark of within) {
      if ('words' in mark) {
        runs.push({ mark, matrix: combined([1, 0, 0, 1, mark.line[0], mark.line[1]], matrix) });
      } else if ('marks' in mark) {
        visit(stock.within(mark), combined(mark.transform, matrix));
      }
    }
  };
  visit(marks, [1, 0, 0, 1, 0, 0]);
  return runs;
}

interface Line {
  /** Of its runs, from left to right. */
  words: string[];
  width: number;
  size: number;
  matrix: Matrix;
}

/** Runs that touch are joined, so that a change of font does not part a word or a phrase. */
function linesOf(runs: readonly Run[]): Line[] {
  const lines: Line[] = [];
  for (const { mark, matrix } of runs) {
    const [, , width, size] = mark.line;
    const last = lines.at(-1);
    const end = last && combined([1, 0, 0, 1, last.width, 0], last.matrix);
    if (last && end && Math.hypot(end[4] - matrix[4], end[5] - matrix[5]) < 1) {
      last.words.push(mark.words);
      last.width += width;
    } else {
      lines.push({ words: [mark.words], width, size, matrix });
    }
  }
  return lines;
}

const LEFTWARDS = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u;

/** Each word that reads leftwards is a run, so a row of them is reversed, with what lies between. */
function inReadingOrder(runs: readonly string[]): string {
  const ordered: string[] = [];
  let row: { start: number; end: number } | undefined;
  for (const run of runs) {
    if (LEFTWARDS.test(run)) {
      row ??= { start: ordered.length, end: ordered.length };
      ordered.splice(row.start, 0, run, ...ordered.splice(row.end).reverse());
      row.end = ordered.length;
    } else {
      row = /\p{L}/u.test(run) ? undefined : row;
      ordered.push(run);
    }
  }
  return ordered.join('');
}

let ruler: CanvasRenderingContext2D | null | undefined;

/** Each line in its place, in points. */
export function wordsInPlace(picture: Picture): DocumentFragment {
  ruler ??= el('canvas').getContext('2d');
  const fragment = document.createDocumentFragment();
  if (ruler) {
    ruler.font = `${TYPE}px sans-serif`;
  }
  for (const { words: runs, width, size, matrix } of linesOf(runsOf(picture))) {
    const words = inReadingOrder(runs);
    const natural = Math.max(ruler?.measureText(words).width ?? 0, 1);
    const placed = combined([width / natural, 0, 0, size / TYPE, 0, -0.85 * size], matrix);
    const span = el('span', {}, `${words} `);
    span.style.transform = `matrix(${placed.join()})`;
    fragment.append(span);
  }
  return fragment;
}

/** The words of the run at a point, and about how many of its characters come before that. */
export function wordsAt(picture: Picture, x: number, y: number): [string, number] | undefined {
  for (const { mark, matrix } of runsOf(picture)) {
    const [, , width, size] = mark.line;
    if (holds(transformed([0, -size, width, 1.25 * size], matrix), x, y)) {
      const along = new DOMMatrix([...matrix]).inverse().transformPoint({ x, y }).x / size;
      const passed = mark.glyphs.filter((at, i) => i % 3 === 1 && at / GLYPH_UNITS <= along).length;
      return [mark.words, ((passed - 0.5) / (mark.glyphs.length / 3)) * mark.words.length];
    }
  }
  return undefined;
}
