// Geometry for pointing at a map. Angles are in degrees, clockwise from left-to-right.

export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

/** A box that is turned about its middle. */
export type Frame = readonly [x: number, y: number, length: number, depth: number, angle: number];

export const ORIGIN: Point = [0, 0];

export function plus([x, y]: Point, [dx, dy]: Point, times = 1): Point {
  return [x + dx * times, y + dy * times];
}

export function minus(a: Point, b: Point): Point {
  return plus(a, b, -1);
}

export function between(a: Point, b: Point, share = 0.5): Point {
  return plus(a, minus(b, a), share);
}

export function dot(a: Point, b: Point): number {
  return a[0] * b[0] + a[1] * b[1];
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function same(a: Point | undefined, b: Point | undefined): boolean {
  return a !== undefined && b !== undefined && distance(a, b) < 1e-3;
}

export function turned([x, y]: Point, angle: number): Point {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  return [x * cos - y * sin, x * sin + y * cos];
}

export function angleOf([x, y]: Point): number {
  return (Math.atan2(y, x) * 180) / Math.PI;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(value, most));
}

export function within([x, y]: Point, [left, top, width, height]: Box): Point {
  return [clamp(x, left, left + width), clamp(y, top, top + height)];
}

export function least<T>(items: Iterable<T>, measure: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bound = Infinity;
  for (const item of items) {
    const value = measure(item);
    if (value < bound) {
      [best, bound] = [item, value];
    }
  }
  return best;
}

/** Each point with the next. */
export function legs(line: readonly Point[]): [Point, Point][] {
  return line.slice(1).map((to, i) => [line[i] ?? to, to]);
}

export function closed(line: readonly Point[]): Point[] {
  return [...line, ...line.slice(0, 1)];
}

export function loopOf([x, y, length, depth, angle]: Frame): Point[] {
  const corner = (across: number, down: number): Point => {
    return plus([x, y], turned([across * length, down * depth], angle), 0.5);
  };
  return closed([corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)]);
}

function distanceToLeg(point: Point, from: Point, to: Point): number {
  const along = minus(to, from);
  const share = dot(minus(point, from), along) / (dot(along, along) || 1);
  return distance(point, between(from, to, clamp(share, 0, 1)));
}

export function distanceTo(point: Point, lines: readonly (readonly Point[])[]): number {
  return lines
    .flatMap(legs)
    .reduce((bound, [from, to]) => Math.min(bound, distanceToLeg(point, from, to)), Infinity);
}

/** A loop within a loop is a hole. */
export function encloses(loops: readonly (readonly Point[])[], [x, y]: Point): boolean {
  const crossings = loops.flatMap(legs).filter(([[ax, ay], [bx, by]]) => {
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  });
  return crossings.length % 2 === 1;
}

export function areaOf(loops: readonly (readonly Point[])[]): number {
  return (
    Math.abs(loops.flatMap(legs).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0)) / 2
  );
}

/** Only the points that keep the line within `tolerance` of itself (Douglas and Peucker). */
export function simplified(line: readonly Point[], tolerance: number): Point[] {
  const [first, last] = [line[0], line.at(-1)];
  if (!first || !last || line.length < 3) {
    return [...line];
  }
  const far = least(line, (point) => -distanceToLeg(point, first, last)) ?? first;
  if (distanceToLeg(far, first, last) <= tolerance) {
    return [first, last];
  }
  const at = line.indexOf(far);
  const before = simplified(line.slice(0, at + 1), tolerance);
  return [...before.slice(0, -1), ...simplified(line.slice(at), tolerance)];
}

/** With more points along each leg, no further apart than `spacing`. */
export function filledIn(line: readonly Point[], spacing: number): Point[] {
  const rest = legs(line).flatMap(([from, to]) => {
    const length = Math.ceil(distance(from, to) / spacing);
    return Array.from({ length }, (_, i) => between(from, to, (i + 1) / length));
  });
  return [...line.slice(0, 1), ...rest];
}

/** A sketch of a curve through the points, to show until the program has drawn the real one. */
export function sketchedCurve(line: readonly Point[]): Point[] {
  const loops = line.length > 3 && same(line[0], line.at(-1));
  const rest = legs(line).flatMap(([from, to], i) => {
    const reach = distance(from, to) / 3;
    const lead = (at: Point, ahead: Point, behind: Point): Point => {
      return plus(at, minus(ahead, behind), reach / (distance(ahead, behind) || 1));
    };
    const one = lead(from, to, line[i - 1] ?? (loops ? line.at(-2) : from) ?? from);
    const two = lead(to, from, line[i + 2] ?? (loops ? line[1] : to) ?? to);
    return Array.from({ length: 8 }, (_, step) => {
      const t = (step + 1) / 8;
      const middle = between(one, two, t);
      const [a, b] = [
        between(between(from, one, t), middle, t),
        between(middle, between(two, to, t), t),
      ];
      return between(a, b, t);
    });
  });
  return [...line.slice(0, 1), ...rest];
}
