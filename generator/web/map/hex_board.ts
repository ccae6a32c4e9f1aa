// Finding hexes under the pointer. The program has said where each is, and what it is called.
import type { BoardFacts } from './map_answers';
import {
  between,
  closed,
  distance,
  dot,
  filledIn,
  least,
  legs,
  minus,
  ORIGIN,
  plus,
  same,
  turned,
  type Point,
} from './plane';

export interface Hex {
  address: string;
  centre: Point;
}

const SAMPLING = 0.1;
/** A little more than a hexside's length. */
const NEXT_CORNER = 0.6;

export class HexBoard {
  private readonly hexes: Hex[];
  private readonly centres: Map<string, Point>;

  constructor(private readonly facts: BoardFacts) {
    this.hexes = facts.hexes.map(([address, centre]) => ({ address, centre }));
    this.centres = new Map(facts.hexes);
  }

  centre(address: string): Point | undefined {
    return this.centres.get(address.padStart(4, '0'));
  }

  nearest(point: Point, except?: Hex): Hex {
    const found = least(this.hexes, (hex) => {
      return hex === except
        ? Infinity
        : (hex.centre[0] - point[0]) ** 2 + (hex.centre[1] - point[1]) ** 2;
    });
    return found ?? { address: '', centre: ORIGIN };
  }

  /** None off the board. */
  under(point: Point): Hex | undefined {
    const hex = this.nearest(point);
    return distance(hex.centre, point) < 0.58 ? hex : undefined;
  }

  outline({ centre }: Hex): Point[] {
    return closed(this.facts.corners.map((corner) => plus(centre, corner)));
  }

  /** The two hexes of the nearest hexside, in the order that is closer to `toward`. */
  side(point: Point, toward: Point = [0.01, 1]): [Hex, Hex] {
    const one = this.nearest(point);
    const other = this.nearest(point, one);
    return dot(minus(other.centre, one.centre), toward) < 0 ? [other, one] : [one, other];
  }

  /** Each that a stroke passes over, in order. */
  hexesAlong(stroke: readonly Point[]): Hex[] {
    const hexes = filledIn(stroke, SAMPLING).flatMap((point) => this.under(point) ?? []);
    return hexes.filter((hex, i) => hex !== hexes[i - 1]);
  }

  /** The hexes of a line drawn by hand, less any whose corner it only clipped. */
  wayAlong(stroke: readonly Point[]): Hex[] {
    const way: Hex[] = [];
    for (const hex of this.hexesAlong(stroke)) {
      while (distance(way.at(-2)?.centre ?? [Infinity, 0], hex.centre) < 1.01) {
        way.pop();
      }
      way.push(...(way.at(-1) === hex ? [] : [hex]));
    }
    return way;
  }

  /** The corners that a line drawn by hand goes through, less any that it turned back from. */
  cornersAlong(stroke: readonly Point[]): Point[] {
    const corners: Point[] = [];
    for (const point of filledIn(stroke, SAMPLING / 2)) {
      const hex = this.under(point);
      const outline = hex ? this.outline(hex) : [];
      const goal = least(outline, (at) => distance(at, point));
      // Across the middle of a hex the nearest corner leaps, and the line must go round.
      while (goal && !same(goal, corners.at(-1))) {
        const last = corners.at(-1) ?? goal;
        const beside = outline.filter((at) => distance(at, last) < NEXT_CORNER);
        const corner = least(beside, (at) => distance(at, goal) + distance(at, point) / 9) ?? goal;
        if (same(corner, corners.at(-2))) {
          corners.pop();
        } else {
          corners.push(corner);
        }
      }
    }
    return corners;
  }

  /** The hexsides between those corners, each with the hex on the line's left first. The edge of
   * the board is no hexside. */
  sidesBetween(corners: readonly Point[]): [Hex, Hex][] {
    return legs(corners).flatMap(([from, to]) => {
      const side = this.side(between(from, to), turned(minus(to, from), 90));
      return same(between(side[0].centre, side[1].centre), between(from, to)) ? [side] : [];
    });
  }
}
