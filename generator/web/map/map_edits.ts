// What can be done to a map. Each reads the text as it now stands, and is one step of the undo.
import type { Place } from '../workspace/places';
import {
  appendChild,
  applied,
  attributeOf,
  elementAt,
  insertAfter,
  insertBefore,
  markup,
  markupOf,
  removeElement,
  rootOf,
  setAttributes,
  valueOf,
  type Change,
  type Values,
  type XmlElement,
} from '../workspace/xml_edits';
import type { Side, StrokeAnswer, Troops } from './map_answers';
import type { Item, MapState, Written } from './map_state';
import { notationOf, rewritten, stopsIn, written } from './notations';
import {
  areaOf,
  between,
  closed,
  minus,
  ORIGIN,
  plus,
  same,
  sketchedCurve,
  within,
  type Box,
  type Point,
} from './plane';

const MOST_POINTS = 200;

/** What is known of something before it is written. */
type Fresh = Omit<Item, 'place' | 'game' | 'points'>;

export function refuse(state: MapState): void {
  state.app.shell.notify(
    'That cannot be changed here: it has gone from the text, has a mistake in its tag, or is in a file that cannot be edited.',
  );
}

export function isRegion(state: MapState, { kind }: Pick<Item, 'kind'>): boolean {
  return state.kind(kind)?.extent === 'region';
}

/** Whether it fills hexes. Such a thing is changed by painting, unless it is a single hex. */
export function isPainted(state: MapState, item: Item): boolean {
  return item.by === 'hexes' && isRegion(state, item);
}

/** Those that can be dragged. An underlay has a corner even if none is written. */
export function pointsOf(state: MapState, item: Item): Point[] {
  if (item.kind === 'underlay' && item.points.length === 0) {
    return [ORIGIN];
  }
  return isPainted(state, item) && item.points.length > 1 ? [] : item.points;
}

/** Where its points may lie: lines and outlines may run off the table. */
export function roomFor(state: MapState, { kind, by }: Pick<Item, 'kind' | 'by'>): Box {
  const [, , width, height] = state.map?.table ?? [0, 0, 0, 0];
  const margin = by === 'points' || kind === 'underlay' ? Math.max(width, height) / 2 : 0;
  return [-margin, -margin, width + 2 * margin, height + 2 * margin];
}

/** Whether the program would take those for its points. */
export function isSound(
  state: MapState,
  item: Pick<Item, 'kind' | 'by' | 'frame'>,
  points: readonly Point[],
): boolean {
  const [, , width, height] = state.map?.table ?? [0, 0, 0, 0];
  const notation = notationOf(item.by, state.board);
  const room = roomFor(state, item);
  if (item.kind === 'underlay') {
    const [, , across, down] = item.frame ?? [0, 0, width, height];
    return points.every(([x, y]) => x < width && y < height && x + across > 0 && y + down > 0);
  }
  const extent =
    item.by === 'hexes' && isRegion(state, item) ? 'point' : state.kind(item.kind)?.extent;
  const fewest = item.by === 'hexsides' ? 1 : 2;
  return (
    points.length > 0 &&
    points.length <= (item.by === 'points' ? MOST_POINTS : Infinity) &&
    points.every((point) => same(point, within(point, room))) &&
    points.every((point) => same(point, notation.read(notation.write(point)))) &&
    [0, 1].every((axis) => points.some((point) => (point[axis] ?? 0) >= 0)) &&
    points.some(([x]) => x <= width) &&
    points.some(([, y]) => y <= height) &&
    (extent !== 'line' || fewest === 1 || points.some((point) => !same(point, points[0]))) &&
    (extent !== 'region' || areaOf([closed(points)]) > 1e-4)
  );
}

export function sketchOf(points: readonly Point[], region: boolean, smooth = false): Point[] {
  const line = region && !same(points[0], points.at(-1)) ? closed(points) : [...points];
  return smooth ? sketchedCurve(line) : line;
}

/** How it will look with those points. */
export function reshaped(state: MapState, item: Item, points: Point[]): Item {
  const before = pointsOf(state, item);
  const shift = minus(points[0] ?? ORIGIN, before[0] ?? ORIGIN);
  const whole =
    points.length === before.length &&
    before.every((point, i) => same(plus(point, shift), points[i]));
  const outlines = whole
    ? item.outlines.map((line) => line.map((point) => plus(point, shift)))
    : [sketchOf(points, isRegion(state, item), item.smooth && item.by === 'points')];
  const [x, y, ...rest] = item.frame ?? [0, 0, 0, 0, 0];
  const frame = item.frame && ([...plus([x, y], shift), ...rest] as const);
  return { ...item, points, outlines, frame, ahead: true };
}

/** False if the result would be a mistake, and then nothing changes. */
export function reshape(
  state: MapState,
  item: Item,
  change: (points: Point[]) => Point[],
): boolean {
  const notation = notationOf(item.by, state.board);
  const found = state.stops(item);
  const before = found ? found.stops.map(({ point }) => point) : pointsOf(state, item);
  const points = change(before);
  if (!isSound(state, item, points)) {
    return false;
  }
  const changes = found && rewritten(found.stops, points, notation);
  if (changes?.length === 0) {
    return true;
  }
  Object.assign(item, reshaped(state, item, points));
  if (found && changes) {
    state.edit(found.path, changes);
  } else {
    setValues(state, state.written(item), { [item.by]: written(points, notation) });
  }
  return true;
}

/** The two ends of a loop are one point. */
export function withPointAt(points: readonly Point[], index: number, to: Point): Point[] {
  const ends = [0, points.length - 1];
  const loops = points.length > 3 && same(points[0], points.at(-1)) && ends.includes(index);
  return points.map((point, i) => (i === index || (loops && ends.includes(i)) ? to : point));
}

/** After the point in hand, or else after the first. */
export function addPoint(state: MapState, item: Item, step: number): void {
  const last = item.points.length - 1;
  const at = Math.min(state.point ?? 0, isRegion(state, item) ? last : Math.max(0, last - 1));
  const [from = ORIGIN, to = item.points[0] ?? ORIGIN] = item.points.slice(at);
  const middle = notationOf(item.by, state.board).snap(between(from, to), step);
  const fresh = !same(middle, from) && !same(middle, to);
  if (fresh && reshape(state, item, (points) => points.toSpliced(at + 1, 0, middle))) {
    state.select(item, at + 1);
  } else {
    state.app.shell.notify('There is no room for another point there.');
  }
}

export function removePoint(state: MapState, item: Item, index: number): void {
  if (reshape(state, item, (points) => points.toSpliced(index, 1))) {
    state.select(item, Math.max(0, index - 1));
  } else {
    state.app.shell.notify('It cannot do without that point. The Delete button removes all of it.');
  }
}

export function setValues(state: MapState, target: Written | undefined, values: Values): void {
  if (target) {
    state.edit(target.path, setAttributes(target.element, values));
  } else {
    refuse(state);
  }
}

/** Gives it an id from its name, unless it has one. `use` says what that changes in `target`. */
function withId(
  state: MapState,
  { name, place }: Side | Troops,
  target: Written | undefined,
  use: (id: string, element: XmlElement) => Change[],
): boolean {
  const { answer, app } = state;
  const own = answer && state.written({ place, game: answer.game });
  if (!own || !target) {
    refuse(state);
    return false;
  }
  const words = name.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const stem = words.match(/[a-z][a-z\d]*/g)?.join('_') ?? own.element.name;
  const isTaken = (id: string): boolean => {
    const pattern = new RegExp(`\\b(id|name)\\s*=\\s*["']${id}["']`, 'gi');
    const texts = [...app.workspace.game.files.values()].filter((text) => typeof text === 'string');
    const uses = texts.flatMap((text) => [...text.matchAll(pattern)]);
    return uses.length > 1 || uses.some(([, attribute]) => attribute === 'id');
  };
  const known = valueOf(own.element, 'id');
  let id = known ?? stem;
  for (let number = 2; !known && isTaken(id); number++) {
    id = `${stem}_${number}`;
  }
  const naming = known ? [] : setAttributes(own.element, { id });
  const together = own.path === target.path;
  state.edit(own.path, together ? [] : naming);
  state.edit(target.path, [...(together ? naming : []), ...use(id, target.element)]);
  return true;
}

export function setSide(state: MapState, target: Written | undefined, side: Side): void {
  if (side.id) {
    setValues(state, target, { side: side.id });
  } else {
    withId(state, side, target, (id, element) => setAttributes(element, { side: id }));
  }
}

export function addTroops(state: MapState, troops: Troops, by: string, value: string): void {
  const facts = { element: 'troops', kind: 'troops', name: troops.name, by, outlines: [], troops };
  const written = (of: string): string => markup('troops', { of, [by]: value });
  if (troops.of) {
    addFeature(state, facts, written(troops.of));
  } else if (
    withId(state, troops, state.writtenMap(), (id, map) => appendChild(map, written(id)))
  ) {
    takeUpChild(state, facts);
  }
}

function placeOfName(file: string, text: string, from: number, name: string): Place {
  const lines = text.slice(0, from).split('\n');
  const column = Array.from(lines.at(-1) ?? '').length + 1;
  const line = lines.length;
  return { file, line, column, end_line: line, end_column: column + name.length };
}

/** Selects the element that an edit has just put at `offset`. */
function takeUp(state: MapState, path: string, offset: number, facts: Fresh): Item | undefined {
  const { game } = state.app.workspace;
  const text = game.files.get(path);
  const element = typeof text === 'string' ? elementAt(text, offset) : undefined;
  if (!element) {
    return undefined;
  }
  const place = placeOfName(path, element.source, element.from + 1, element.name);
  const item: Item = { ...facts, place, game, points: [], ahead: true };
  item.points = state.stops(item)?.stops.map(({ point }) => point) ?? [];
  state.items.push(item);
  state.select(item);
  return item;
}

/** Counts from the end of the map. */
function takeUpChild(state: MapState, facts: Fresh, index = -1): Item | undefined {
  const map = state.writtenMap();
  const added = map?.element.children.at(index);
  return map && added && takeUp(state, map.path, added.from, facts);
}

/** Last in the map, or else `before` that, in one step with `others`, which are changes within it. */
export function addFeature(
  state: MapState,
  facts: Fresh,
  written: string,
  others: readonly Change[] = [],
  before?: XmlElement,
): Item | undefined {
  const map = state.writtenMap();
  if (!map) {
    refuse(state);
    return undefined;
  }
  const kept = ({ from, to }: XmlElement): boolean => {
    return !others.some((change) => change.from <= from && change.to >= to);
  };
  const later = map.element.children.filter((child) => before && child.from >= before.from);
  const adding = before ? insertBefore(before, written) : appendChild(map.element, written);
  state.edit(map.path, [...others, ...adding]);
  return takeUpChild(state, facts, -1 - later.filter(kept).length);
}

/** The map, and what the program's answer changes within it. None, with a word, if it cannot. */
function repainting(
  state: MapState,
  { changed }: StrokeAnswer,
): { map: Written; targets: (Written | undefined)[]; changes: Change[] } | undefined {
  const { game } = state.app.workspace;
  const map = state.writtenMap();
  const targets = changed.map(({ place }) => state.written({ place, game }));
  if (!map || targets.some((target) => target?.path !== map.path)) {
    refuse(state);
    return undefined;
  }
  const changes = changed.flatMap(({ hexes }, i) => {
    const element = targets[i]?.element;
    const value =
      element && (attributeOf(element, 'hexes') ?? attributeOf(element, 'hexsides'))?.value;
    return value && hexes ? [{ ...value, insert: hexes }] : element ? removeElement(element) : [];
  });
  return { map, targets, changes };
}

/** What would lie off a smaller board is cut back in the same step. */
export function resizeBoard(state: MapState, name: 'columns' | 'rows', value: string): void {
  const last = state.map?.board?.hexes.at(-1)?.[0] ?? '';
  const size = { columns: last.slice(0, 2), rows: last.slice(2) };
  if (!/^\d\d?$/.test(value) || +value < 1 || +value >= +size[name]) {
    setValues(state, state.writtenMap(), { [name]: value });
    return;
  }
  size[name] = value.padStart(2, '0');
  state.stroke(['--as=crop'], size.columns + size.rows, { lines: [], filled: false }, (answer) => {
    const found = repainting(state, answer);
    if (found) {
      const { map, changes, targets } = found;
      state.edit(map.path, [...setAttributes(map.element, { [name]: value }), ...changes]);
      if (targets.length > 0) {
        state.app.shell.notify('What lay off the smaller board is cut away. Undo brings it back.');
      }
    }
  });
}

/** Writes what the program made of a stroke. `by` takes what is added, in a new element. */
export function applyStroke(state: MapState, answer: StrokeAnswer, kind: string, by: string): void {
  const { game } = state.app.workspace;
  const { added, before } = answer;
  const found = repainting(state, answer);
  if (!found) {
    return;
  }
  const { map, targets, changes } = found;
  const element = state.kind(kind)?.terrain ? 'terrain' : kind;
  const values = { kind: element === kind ? undefined : kind, [by]: added };
  if (added) {
    const next = before && state.written({ place: before, game });
    addFeature(
      state,
      { element, kind, name: '', by, outlines: [] },
      markup(element, values),
      changes,
      next?.path === map.path ? next.element : undefined,
    );
  } else {
    const grown = state.items.find((item) => {
      const own = item.kind === kind && state.written(item);
      return own && targets.some((target) => target?.element.from === own.element.from);
    });
    state.edit(map.path, changes);
    state.select(grown && state.written(grown) && grown);
  }
}

/** A unit with a place of its own stays in its force, and only leaves the map. */
export function remove(state: MapState, item: Item): void {
  const found = state.written(item);
  if (!found) {
    refuse(state);
    return;
  }
  if (item.value && !attributeOf(found.element, item.by)) {
    state.app.shell.notify('Its hex is one of its statistics: clear that in Forces.');
    return;
  }
  const { element, path } = found;
  state.items = state.items.filter((other) => other !== item);
  state.select(undefined);
  state.edit(
    path,
    item.value
      ? setAttributes(element, { [item.by]: undefined, facing: undefined })
      : removeElement(element),
  );
}

export function removeMap(state: MapState): void {
  const found = state.writtenMap();
  if (found) {
    state.edit(found.path, removeElement(found.element));
    state.choose(Math.max(0, (state.answer?.chosen ?? 0) - 1));
    state.app.shell.notify('The map is deleted. Undo brings it back.');
  } else {
    refuse(state);
  }
}

export function canDuplicate(state: MapState, item: Item): boolean {
  return item.kind !== 'troops' && item.kind !== 'underlay' && pointsOf(state, item).length > 0;
}

/** The copy stands a little aside, and has no id. */
export function duplicate(state: MapState, item: Item, step: number): void {
  const found = state.written(item);
  const copy = found && rootOf(markupOf(found.element));
  const value = copy && attributeOf(copy, item.by)?.value;
  if (!found || !copy || !value) {
    refuse(state);
    return;
  }
  const notation = notationOf(item.by, state.board);
  const stops = stopsIn(copy.source, value, notation);
  const aside = item.by.startsWith('hex') ? ([0, 1] as const) : ([4 * step, 4 * step] as const);
  const moved = (times: number): Point[] => stops.map(({ point }) => plus(point, aside, times));
  const points = [moved(1), moved(-1)].find((tried) => isSound(state, item, tried)) ?? moved(0);
  const changes = [
    ...rewritten(stops, points, notation),
    ...setAttributes(copy, { id: undefined }),
  ];
  state.edit(found.path, insertAfter(found.element, applied(copy.source, changes)));
  const original = state.written(item)?.element;
  const added = original?.parent?.children.find(({ from }) => from > original.from);
  if (added) {
    takeUp(state, found.path, added.from, reshaped(state, item, points));
  }
}
