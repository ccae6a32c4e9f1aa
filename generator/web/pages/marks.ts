// What `editor pages` prints. Lengths are in points, from the top left.
import type { Place } from '../workspace/places';
import type { Offers } from './offers';

export type Box = readonly [x: number, y: number, width: number, height: number];
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

/** To the em, in outlines and in the places of glyphs. */
export const GLYPH_UNITS = 2000;

export interface Gradient {
  /** With a radius it is radial, from its focus to its centre. */
  ends: readonly [x1: number, y1: number, x2: number, y2: number, radius: number];
  transform: Matrix;
  stops: (readonly [offset: number, colour: string])[];
}

export interface TextMark {
  words: string;
  font: string;
  fill: string;
  /** `y` is the baseline. */
  line: readonly [x: number, y: number, width: number, size: number];
  /** Each glyph's number, x and y. */
  glyphs: number[];
}

export interface ShapeMark {
  path: string;
  box: Box;
  fill?: string | Gradient;
  rule?: CanvasFillRule;
  stroke?: string | Gradient;
  pen?: readonly [width: number, cap: number, join: number, mitreLimit: number, offset: number];
  dashes?: number[];
}

export interface PictureMark {
  picture: string;
  box: Box;
}

export interface GroupMark {
  transform: Matrix;
  clip?: string;
  rule?: CanvasFillRule;
  opacity?: number;
  /** Or the key of a shared drawing. */
  marks: Mark[] | string;
}

export type Mark = TextMark | ShapeMark | PictureMark | GroupMark;

/** A box, and which of the answer's `places` made it. */
export type Hotspot = readonly [...Box, place: number];

export type Size = readonly [width: number, height: number];

export interface DrawnPage {
  size: Size;
  marks: Mark[];
  /** The same for pages that look the same. */
  key: string;
  hotspots: Hotspot[];
}

export type Page = DrawnPage | { size: Size; words: string };

export interface Pages extends Offers {
  /** The document that was chosen; none if the reader gets none. */
  shown?: string;
  /** With `--find`. Its page counts from 1. */
  found?: Place & { page: number };
  /** None after an error. */
  pages: Page[];
  places: Place[];
  /** By key, the outline of each glyph that is not `--held`. */
  fonts: Record<string, Record<number, string>>;
  /** By key, a `data:` address; empty for one that is `--held`. */
  pictures: Record<string, string>;
  drawings: Record<string, Mark[]>;
}

/** `inner`, and then `outer`. */
export function combined(inner: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  return [
    inner[0] * a + inner[1] * c,
    inner[0] * b + inner[1] * d,
    inner[2] * a + inner[3] * c,
    inner[2] * b + inner[3] * d,
    inner[4] * a + inner[5] * c + e,
    inner[4] * b + inner[5] * d + f,
  ];
}

/** The upright box that holds the transformed one. */
export function transformed([x, y, width, height]: Box, [a, b, c, d, e, f]: Matrix): Box {
  return [
    a * x + c * y + e + Math.min(0, a * width) + Math.min(0, c * height),
    b * x + d * y + f + Math.min(0, b * width) + Math.min(0, d * height),
    Math.abs(a * width) + Math.abs(c * height),
    Math.abs(b * width) + Math.abs(d * height),
  ];
}

export function overlaps(a: Box, b: Box): boolean {
  return a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
}

export function holds(box: Box | Hotspot, x: number, y: number): boolean {
  return x >= box[0] && x <= box[0] + box[2] && y >= box[1] && y <= box[1] + box[3];
}

export function union(a: Box | undefined, b: Box | undefined): Box | undefined {
  if (!a || !b) {
    return a ?? b;
  }
  const [x, y] = [Math.min(a[0], b[0]), Math.min(a[1], b[1])];
  return [x, y, Math.max(a[0] + a[2], b[0] + b[2]) - x, Math.max(a[1] + a[3], b[1] + b[3]) - y];
}

/** The whole pixels of `room` that `box` touches, with one to spare; or none. */
export function pixelsOf(box: Box, room: Box): Box | undefined {
  const x = Math.max(room[0], Math.floor(box[0]) - 1);
  const y = Math.max(room[1], Math.floor(box[1]) - 1);
  const width = Math.min(room[0] + room[2], Math.ceil(box[0] + box[2]) + 1) - x;
  const height = Math.min(room[1] + room[3], Math.ceil(box[1] + box[3]) + 1) - y;
  return width > 0 && height > 0 ? [x, y, width, height] : undefined;
}
