// What lies under the pointer, and the handles by which the selected item is changed.
import { capital } from '../shell/words';
import { valueOf, type Values } from '../workspace/xml_edits';
import type { Troops } from './map_answers';
import { isPainted, isRegion, pointsOf } from './map_edits';
import type { Item, MapState } from './map_state';
import { figure, notationOf, rounded, written } from './notations';
import {
  areaOf,
  between,
  clamp,
  closed,
  distance,
  distanceTo,
  encloses,
  least,
  legs,
  loopOf,
  minus,
  ORIGIN,
  plus,
  turned,
  type Frame,
  type Point,
} from './plane';

const COMPASS = [
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
];

/** The attribute that turns each kind. */
const TURNED_BY: Record<string, string | undefined> = {
  building: 'angle',
  bridge: 'angle',
  ford: 'angle',
  label: 'angle',
  troops: 'facing',
  entry: 'heading',
};

export function capitalised(words: string): string {
  return capital(words).replaceAll('-', ' ');
}

/** A path says which of its namesakes it is. */
export function nameOf({ name, of }: Troops): string {
  return !name || of.endsWith(`/${name}`) ? of : name;
}

/** What has no name is told from its like by where it begins. */
export function titleOf(state: MapState, item: Item): string {
  const { kind, by, points } = item;
  const title = kind === 'underlay' ? 'Picture' : (state.kind(kind)?.title ?? capitalised(kind));
  const name = item.troops ? nameOf(item.troops) : item.name;
  const place = written(points.slice(0, 1), notationOf(by, state.board));
  return name ? `${title}: ${name}` : place ? `${title} at ${place}` : title;
}

/** The room that it takes. A marker is not to scale, so its size is reckoned in points on paper. */
export function frameOf(state: MapState, item: Item): Frame | undefined {
  const point = 1 / (state.map?.scale ?? 1);
  const [x, y, length, depth, angle] = item.frame ?? [...(item.points[0] ?? ORIGIN), 0, 0, 0];
  if (!item.frame && (item.outlines.length > 0 || item.points.length !== 1)) {
    return undefined;
  }
  if (item.kind === 'entry') {
    return [...plus([x, y], turned([14 * point, 0], angle)), 32 * point, 16 * point, angle];
  }
  const smallest = (length > 0 && depth > 0 ? 4 : 18) * point;
  const words = item.kind === 'label' ? 5 * Math.min(item.name.length, 30) * point : 0;
  return [x, y, Math.max(length, words, smallest), Math.max(depth, smallest), angle];
}

export function outlinesOf(state: MapState, item: Item): Point[][] {
  const frame = frameOf(state, item);
  return frame ? [loopOf(frame)] : item.outlines;
}

/** Things at a point come before lines, and those before the smallest ground that it is in. The
 * underlay is taken only once it is selected, and then before all else. */
export function itemAt(state: MapState, at: Point, reach: number): Item | undefined {
  const far = 1e3 * reach;
  return least(state.items.toReversed(), (item) => {
    const outlines = outlinesOf(state, item);
    const frame = frameOf(state, item);
    const selected = item === state.selected;
    const gap = distanceTo(at, outlines);
    const inside = (frame !== undefined || isRegion(state, item)) && encloses(outlines, at);
    if (item.kind === 'underlay') {
      return selected && inside ? -1 : Infinity;
    }
    if (frame) {
      const near = inside || gap < reach / 2;
      return !near ? Infinity : selected ? 0 : distance(at, [frame[0], frame[1]]);
    }
    if (!isRegion(state, item)) {
      return gap < reach ? far + (selected ? 0 : gap) : Infinity;
    }
    if (item.element === 'terrain' && isPainted(state, item)) {
      // The last that is written lies on top. A hill lies under the rest, and all under marked areas.
      return inside ? 2 * far + (item.kind === 'hill' ? 2 : 1) * 1e6 : Infinity;
    }
    return inside || (gap < reach && !isPainted(state, item))
      ? 2 * far + areaOf(outlines)
      : Infinity;
  });
}

export interface Turning {
  values: Values;
  frame: Frame;
}

/** The way that it points: an arrow along its length, and all else across it. */
export function pointing({ kind, frame }: Item): number {
  return (frame?.[4] ?? 0) - (kind === 'entry' ? 0 : 90);
}

/** To five degrees, and readily to a point of the compass. None if it cannot be turned. */
export function turnedTo(state: MapState, item: Item, direction: number): Turning | undefined {
  const attribute = TURNED_BY[item.kind];
  if (!item.frame || !attribute || item.by === 'hexside') {
    return undefined;
  }
  const north = attribute === 'angle' ? 0 : (state.map?.north ?? 0);
  const exact = direction + 90 - north;
  const snapped = rounded(exact, Math.abs(exact - rounded(exact, 45)) < 5 ? 45 : 5);
  const degrees = ((snapped % 360) + 360) % 360;
  const value =
    attribute === 'angle'
      ? degrees - (degrees > 180 ? 360 : 0)
      : (COMPASS[degrees / 45] ?? degrees);
  const by = degrees + north - 90 - pointing(item);
  const [x, y, length, depth, angle] = item.frame;
  const pivot = item.points[0] ?? [x, y];
  const middle = plus(pivot, turned(minus([x, y], pivot), by));
  return { values: { [attribute]: value }, frame: [...middle, length, depth, angle + by] };
}

/** A building grows about its middle; the underlay from its corner, and it keeps its shape. */
export function sizedTo(
  state: MapState,
  item: Item,
  corner: Point,
  step: number,
): Turning | undefined {
  if (!item.frame || !state.map) {
    return undefined;
  }
  const [x, y, length, depth, angle] = item.frame;
  const most = Math.max(state.map.table[2], state.map.table[3]);
  if (item.kind === 'building') {
    const [across = step, down = step] = turned(minus(corner, [x, y]), -angle).map((half) => {
      return clamp(rounded(2 * half, step), step, most);
    });
    return {
      values: { size: `${figure(across)},${figure(down)}` },
      frame: [x, y, across, down, angle],
    };
  }
  const fixed = item.points[0] ?? ORIGIN;
  const reaching = Math.max(0, -fixed[0], (-fixed[1] * length) / depth) + 4 * step;
  const across = clamp(rounded(turned(minus(corner, fixed), -angle)[0], step), reaching, 5 * most);
  const down = (across * depth) / length;
  const element = state.written(item)?.element;
  const alone = Number.isFinite(Number(element && valueOf(element, 'size')));
  return {
    values: { size: alone ? figure(across) : `${figure(across)},${figure(down)}` },
    frame: [...plus(fixed, turned([across, down], angle), 0.5), across, down, angle],
  };
}

export interface Handle {
  role: 'point' | 'add' | 'turn' | 'size';
  at: Point;
  /** Of the point, or of the one that would be added. */
  index: number;
}

export function hasPoints(state: MapState, item: Item): boolean {
  return (
    state.kind(item.kind)?.extent !== 'point' && item.kind !== 'underlay' && !isPainted(state, item)
  );
}

/** `pixel` is the size of one, in the table's units. */
export function handlesOf(state: MapState, item: Item, pixel: number): Handle[] {
  const points = pointsOf(state, item);
  if (hasPoints(state, item)) {
    const adders = legs(isRegion(state, item) ? closed(points) : points).flatMap(
      ([from, to], i): Handle[] => {
        const middle = between(from, to);
        const curve = item.smooth && item.by === 'points' ? item.outlines.flat() : [];
        const at =
          least(
            curve,
            (point) =>
              distance(point, middle) + 2 * Math.abs(distance(point, from) - distance(point, to)),
          ) ?? middle;
        const room = Math.max(30 * pixel, item.by === 'points' ? 0 : 1.1);
        return distance(from, to) > room ? [{ role: 'add', at, index: i + 1 }] : [];
      },
    );
    return [...points.map((at, index): Handle => ({ role: 'point', at, index })), ...adders];
  }
  const [pivot] = points;
  const frame = frameOf(state, item);
  const handles: Handle[] = [];
  if (pivot && frame && turnedTo(state, item, 0)) {
    const edge = item.kind === 'troops' ? 0 : item.kind === 'entry' ? frame[2] : frame[3] / 2;
    const at = plus(pivot, turned([edge + 26 * pixel, 0], pointing(item)));
    handles.push({ role: 'turn', at, index: 0 });
  }
  if (item.frame && (item.kind === 'building' || item.kind === 'underlay')) {
    handles.push({ role: 'size', at: loopOf(item.frame)[2] ?? ORIGIN, index: 0 });
  }
  return handles;
}
