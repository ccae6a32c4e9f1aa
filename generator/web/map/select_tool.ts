// Selecting, moving and reshaping what is on the map.
import {
  addPoint,
  canDuplicate,
  duplicate,
  isPainted,
  isSound,
  pointsOf,
  remove,
  removePoint,
  reshape,
  reshaped,
  roomFor,
  setValues,
  withPointAt,
} from './map_edits';
import {
  handlesOf,
  hasPoints,
  itemAt,
  outlinesOf,
  pointing,
  sizedTo,
  titleOf,
  turnedTo,
  type Handle,
  type Turning,
} from './map_handles';
import { ARROWS, type Gesture, type Pen, type Stage, type Tool } from './map_stage';
import type { Item, MapState } from './map_state';
import { notationOf } from './notations';
import { angleOf, distance, least, minus, ORIGIN, plus, within, type Point } from './plane';

/** The next of so many, either way round. */
function after(index: number | undefined, way: number, count: number): number {
  return ((index ?? (way > 0 ? -1 : 0)) + way + count) % count;
}

export class SelectTool implements Tool {
  /** How the selected item will be, if the drag ends now. */
  private dragged: Item | undefined;

  constructor(
    private readonly state: MapState,
    private readonly stage: Stage,
    private readonly askForLabel: () => void,
  ) {}

  get hint(): string {
    const item = this.state.selected;
    if (!item) {
      return 'Choose something to draw, or press a feature to change it. Keys: F picks the next.';
    }
    return `${titleOf(this.state, { ...item, points: [] })}. ${this.advice(item)}`;
  }

  /** Whether a press there would take hold of what is selected. */
  holds(at: Point, reach: number): boolean {
    const { state } = this;
    return (
      state.selected !== undefined &&
      (this.handleAt(at, reach) !== undefined || itemAt(state, at, 0) === state.selected)
    );
  }

  private advice(item: Item): string {
    if (item.kind === 'underlay') {
      return 'Drag it, or size it by its corner. Then choose something to draw over it.';
    }
    if (pointsOf(this.state, item).length === 0) {
      return isPainted(this.state, item)
        ? 'Paint or erase to change its hexes.'
        : 'Correct its place under Details.';
    }
    return hasPoints(this.state, item)
      ? 'Drag it, or a point; a small dot adds one. Keys: arrows move, N picks the next point.'
      : turnedTo(this.state, item, 0)
        ? 'Drag it, or turn it by the knob. Keys: arrows move, R turns, Enter labels it.'
        : 'Drag it. Keys: arrows move, Enter labels it.';
  }

  private handleAt(at: Point, reach: number): Handle | undefined {
    const { state } = this;
    const { selected } = state;
    const handles = selected ? handlesOf(state, selected, 1 / this.stage.camera.scale) : [];
    const handle = least(handles, (one) => distance(one.at, at));
    const middle = handle?.role === 'size' ? selected?.frame : undefined;
    const most =
      middle && handle ? Math.min(reach, distance(handle.at, [middle[0], middle[1]]) / 2) : reach;
    return handle && distance(handle.at, at) < most ? handle : undefined;
  }

  press(at: Point, reach: number): Gesture {
    const { state } = this;
    const { selected } = state;
    const handle = this.handleAt(at, reach);
    if (selected && handle) {
      return this.dragHandle(selected, handle, at);
    }
    const item = itemAt(state, at, reach);
    if (!item || pointsOf(state, item).length === 0) {
      return { end: (dragged) => state.select(dragged ? selected : item) };
    }
    state.select(item);
    const notation = notationOf(item.by, state.board);
    const single = item.by === 'hexside' || pointsOf(state, item).length === 1;
    const first = pointsOf(state, item)[0] ?? ORIGIN;
    return this.dragPoints(item, (to) => {
      const { step } = this.stage.camera;
      if (single && item.by.startsWith('hex')) {
        return () => [notation.snap(plus(first, minus(to, at)), step)];
      }
      return this.shifting(item, notation.shift(at, to, step));
    });
  }

  key({ key, shiftKey }: KeyboardEvent): boolean {
    const { state } = this;
    const { camera } = this.stage;
    const { selected: item, point } = state;
    const way = ARROWS[key];
    if (way && item) {
      this.nudge(item, way, shiftKey ? 10 : 1);
    } else if (way) {
      camera.pan(plus(ORIGIN, way, -40));
    } else if (key.toLowerCase() === 'f') {
      const next = after(item && state.items.indexOf(item), shiftKey ? -1 : 1, state.items.length);
      state.select(state.items[next]);
      state.selected?.points.slice(0, 1).forEach((first) => camera.bringIntoView(first));
    } else if (key === 'Enter') {
      this.askForLabel();
    } else if (!item) {
      return false;
    } else if (key === 'Escape') {
      state.select(point === undefined ? undefined : item);
    } else if (key === 'Delete' || key === 'Backspace') {
      if (point === undefined) {
        remove(state, item);
      } else {
        removePoint(state, item, point);
      }
    } else {
      return this.letter(item, key.toLowerCase(), shiftKey ? -1 : 1);
    }
    return true;
  }

  draw(pen: Pen, pointer: Point | undefined): void {
    const { state } = this;
    const pixel = 1 / this.stage.camera.scale;
    const item = this.dragged ?? state.selected;
    const under = pointer && !this.dragged ? itemAt(state, pointer, 8 * pixel) : undefined;
    this.stage.element.style.cursor = (under ?? this.dragged) ? 'pointer' : 'grab';
    if (under && under !== state.selected) {
      pen.lines(outlinesOf(state, under), 'hover');
    }
    if (!item) {
      return;
    }
    pen.lines(outlinesOf(state, item), 'selected');
    for (const { role, at, index } of handlesOf(state, item, pixel)) {
      if (role === 'turn') {
        pen.lines([[item.points[0] ?? at, at]], 'stalk');
      }
      const inHand = role === 'point' && index === state.point;
      pen.ring(at, role === 'add' ? 3.5 : 5.5, inHand ? 'point in-hand' : role);
    }
  }

  private letter(item: Item, key: string, way: number): boolean {
    const { state } = this;
    const { camera } = this.stage;
    const count = item.points.length;
    if (key === 'n' && hasPoints(state, item) && count > 0) {
      const next = after(state.point, way, count);
      state.select(item, next);
      camera.bringIntoView(item.points[next] ?? ORIGIN);
    } else if (key === 'a' && hasPoints(state, item)) {
      addPoint(state, item, camera.step);
    } else if (key === 'd' && canDuplicate(state, item)) {
      duplicate(state, item, camera.step);
    } else if (key === 'r') {
      this.turn(item, turnedTo(state, item, pointing(item) + 15 * way));
    } else {
      return false;
    }
    return true;
  }

  /** A thing at one point stops at the table's edge. */
  private shifting(item: Item, by: Point): (points: Point[]) => Point[] {
    const stops = item.by === 'at' && item.kind !== 'underlay';
    const room = roomFor(this.state, item);
    return (points) =>
      points.map((point) => (stops ? within(plus(point, by), room) : plus(point, by)));
  }

  private nudge(item: Item, way: Point, times: number): void {
    const { state } = this;
    const { camera } = this.stage;
    const { point } = state;
    const whole = point === undefined && item.by === 'hexsides';
    const notation = notationOf(whole ? 'hex' : item.by, state.board);
    if (pointsOf(state, item).length > 0) {
      reshape(state, item, (points) => {
        const first = points[point ?? 0] ?? ORIGIN;
        const from = whole ? notation.snap(first, 1) : first;
        const to = notation.next(from, way, times * camera.step);
        camera.bringIntoView(to);
        return point === undefined
          ? this.shifting(item, minus(to, from))(points)
          : withPointAt(points, point, to);
      });
    }
  }

  private turn(item: Item, turning: Turning | undefined): void {
    if (turning) {
      item.frame = turning.frame;
      setValues(this.state, this.state.written(item), turning.values);
    }
  }

  /** `changeFor` gives what a pointer there does to the points. The last sound change is made. */
  private dragPoints(
    item: Item,
    changeFor: (to: Point) => (points: Point[]) => Point[],
    tapped?: Point,
  ): Gesture {
    const { state } = this;
    let change = tapped && changeFor(tapped);
    return {
      move: (to) => {
        const tried = changeFor(to);
        const points = tried(pointsOf(state, item));
        if (isSound(state, item, points)) {
          change = tried;
          this.dragged = reshaped(state, item, points);
        }
      },
      end: () => {
        this.dragged = undefined;
        if (change) {
          reshape(state, item, change);
        }
      },
      cancel: () => (this.dragged = undefined),
    };
  }

  private dragHandle(item: Item, { role, at, index }: Handle, pressed: Point): Gesture {
    const { state } = this;
    const { camera } = this.stage;
    const held = (to: Point): Point => plus(at, minus(to, pressed));
    if (role === 'point' || role === 'add') {
      state.select(item, index);
      const changeFor = (to: Point) => (points: Point[]) => {
        const point = notationOf(item.by, state.board).snap(
          within(held(to), roomFor(state, item)),
          camera.step,
        );
        return role === 'add'
          ? points.toSpliced(index, 0, point)
          : withPointAt(points, index, point);
      };
      return this.dragPoints(item, changeFor, role === 'add' ? pressed : undefined);
    }
    let turning: Turning | undefined;
    return {
      move: (to) => {
        turning =
          role === 'turn'
            ? turnedTo(state, item, angleOf(minus(to, item.points[0] ?? ORIGIN)))
            : sizedTo(state, item, held(to), camera.step);
        this.dragged = { ...item, frame: turning?.frame };
      },
      end: () => {
        this.dragged = undefined;
        this.turn(item, turning);
      },
      cancel: () => (this.dragged = undefined),
    };
  }
}
