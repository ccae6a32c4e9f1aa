// The ways of writing where a feature is. Each place is a word or two, which can be changed
// without touching what stands between them.
import type { Range } from '../workspace/places';
import type { Change } from '../workspace/xml_edits';
import type { HexBoard } from './hex_board';
import { between, minus, plus, same, type Point } from './plane';

export interface Notation {
  /** Finds the words. An entity is matched too, so that its figures are passed over. */
  readonly pattern: RegExp;
  /** What joins the two words of a place; none if it has one. */
  readonly joint?: string;
  /** What joins one place to the next. */
  readonly gap: string;
  read(words: readonly string[]): Point | undefined;
  /** Of the nearest place. It lies the same way round as `like`, where that matters. */
  write(point: Point, like?: readonly string[]): string[];
  /** The place that a pointer there means, when lengths are rounded to `step`. */
  snap(point: Point, step: number): Point;
  /** How far a whole feature goes, when it is dragged from one point to another. */
  shift(from: Point, to: Point, step: number): Point;
  /** Where an arrow key leads. */
  next(from: Point, way: Point, step: number): Point;
}

export function figure(value: number): string {
  return String(Number(value.toFixed(3)));
}

export function rounded(value: number, step: number): number {
  return Math.round(value / step) * step;
}

export const measured: Notation = {
  pattern: /&#?\w+;|[-+−–]?(?:\d+\.?\d*|\.\d+)/g,
  joint: ',',
  gap: ' ',
  read([x, y]) {
    const number = (word = ''): number => Number(word.replace(/[−–]/, '-'));
    return [number(x), number(y)];
  },
  write: (point) => point.map(figure),
  snap: ([x, y], step) => [rounded(x, step), rounded(y, step)],
  shift: (from, to, step) => measured.snap(minus(to, from), step),
  next: (from, way, step) => plus(from, way, step),
};

function byHex(board: HexBoard): Notation {
  const snap = (point: Point): Point => board.nearest(point).centre;
  return {
    pattern: /&#?\w+;|\d+/g,
    gap: ' ',
    read: ([address = '']) => board.centre(address),
    write: (point) => [board.nearest(point).address],
    snap,
    shift: (from, to) => minus(snap(to), snap(from)),
    next(from, [across, down]) {
      // It aims between the centres of a row's high and low hexes, and so keeps to the row.
      const [x, y] = snap(from);
      return snap([x + across * 0.87, Math.ceil(y) - 0.25 + down]);
    },
  };
}

function byHexside(board: HexBoard): Notation {
  const centres = (words: readonly string[]): Point[] => {
    return words.flatMap((word) => {
      const centre = board.centre(word);
      return centre ? [centre] : [];
    });
  };
  const snap = (point: Point): Point => {
    const [one, other] = board.side(point);
    return between(one.centre, other.centre);
  };
  return {
    ...byHex(board),
    joint: '/',
    gap: '..',
    read(words) {
      const [one, other] = centres(words);
      return one && other && between(one, other);
    },
    write(point, like = []) {
      const [one, other] = centres(like);
      return board.side(point, one && other && minus(other, one)).map(({ address }) => address);
    },
    snap,
    next: (from, way) => snap(plus(from, way, 0.45)),
  };
}

/** For the attribute of that name. */
export function notationOf(attribute: string, board: HexBoard | undefined): Notation {
  if (!board || !attribute.startsWith('hex')) {
    return measured;
  }
  return attribute.startsWith('hexside') ? byHexside(board) : byHex(board);
}

/** A place as it stands in the text. */
export interface Stop extends Range {
  point: Point;
  words: (Range & { text: string })[];
}

/** None, if any of them cannot be read. */
export function stopsIn(text: string, { from, to }: Range, notation: Notation): Stop[] {
  const all = [...text.slice(from, to).matchAll(notation.pattern)]
    .filter(([word]) => !word.startsWith('&'))
    .map(({ 0: word, index }) => ({
      text: word,
      from: from + index,
      to: from + index + word.length,
    }));
  const size = notation.joint ? 2 : 1;
  const stops: Stop[] = [];
  for (let i = 0; i < all.length; i += size) {
    const words = all.slice(i, i + size);
    const point = words.length === size && notation.read(words.map((word) => word.text));
    if (!point) {
      return [];
    }
    stops.push({ point, words, from: words[0]?.from ?? from, to: words.at(-1)?.to ?? to });
  }
  return stops;
}

export function written(points: readonly Point[], notation: Notation): string {
  return points.map((point) => notation.write(point).join(notation.joint)).join(notation.gap);
}

/** Changes only the words that differ. `points` has as many as `stops`, or one more or fewer. */
export function rewritten(
  stops: readonly Stop[],
  points: readonly Point[],
  notation: Notation,
): Change[] {
  const wordsAt = (point: Point, like: Stop): string[] => {
    return notation.write(
      point,
      like.words.map(({ text }) => text),
    );
  };
  if (points.length === stops.length) {
    return stops.flatMap((stop, i) => {
      const before = wordsAt(stop.point, stop);
      const after = wordsAt(points[i] ?? stop.point, stop);
      return stop.words.flatMap(({ from, to }, j) => {
        return after[j] === before[j] ? [] : [{ from, to, insert: after[j] ?? '' }];
      });
    });
  }
  const differs = stops.findIndex(({ point }, i) => !same(point, points[i]));
  const at = differs < 0 ? stops.length : differs;
  const [before, stop, after, added] = [stops[at - 1], stops[at], stops[at + 1], points[at]];
  if (points.length > stops.length && before && added) {
    const insert = notation.gap + wordsAt(added, before).join(notation.joint);
    return [{ from: before.to, to: before.to, insert }];
  }
  if (stop && after) {
    return [{ from: stop.from, to: after.from, insert: '' }];
  }
  return stop && before ? [{ from: before.to, to: stop.to, insert: '' }] : [];
}
