// The tools that put something new on the map: at a point, as a line or an outline, or in hexes.
import { markup } from '../workspace/xml_edits';
import type { Hex, HexBoard } from './hex_board';
import type { Kind } from './map_answers';
import {
  addFeature,
  applyStroke,
  isPainted,
  isSound,
  remove,
  roomFor,
  sketchOf,
} from './map_edits';
import { outlinesOf } from './map_handles';
import { ARROWS, type Gesture, type Pen, type Stage, type Tool } from './map_stage';
import type { MapState } from './map_state';
import { notationOf, written, type Notation } from './notations';
import {
  distance,
  filledIn,
  least,
  legs,
  minus,
  ORIGIN,
  same,
  simplified,
  turned,
  within,
  type Point,
} from './plane';
import type { SelectTool } from './select_tool';

/** In pixels: how far a line may stray from the stroke, and how long a stroke must be. */
const STRAYING = 6;
const SHORTEST_STROKE = 14;
/** In pixels: how near the table's edge a line may stop, and be taken to run off it. */
const SHORT_OF_EDGE = 14;
const MOST_FROM_A_STROKE = 40;

export interface Easel {
  readonly state: MapState;
  readonly stage: Stage;
  readonly selecting: SelectTool;
  /** Goes back to selecting. */
  readonly leave: () => void;
}

/** The arrow keys move a sight, and Space presses there. */
abstract class AimedTool implements Tool {
  abstract readonly hint: string;

  constructor(
    protected readonly easel: Easel,
    protected readonly kind: string,
    /** The attribute that it writes. */
    protected readonly by: string,
  ) {}

  protected get notation(): Notation {
    return notationOf(this.by, this.easel.state.board);
  }

  abstract press(at: Point, reach: number): Gesture;

  key({ key, shiftKey }: KeyboardEvent): boolean {
    const { stage, state, leave } = this.easel;
    const [, , width, height] = state.map?.table ?? [0, 0, 0, 0];
    const from = this.snapped(stage.pointer ?? [width / 2, height / 2]);
    const way = ARROWS[key];
    if (way) {
      stage.pointer = this.snapped(
        this.notation.next(from, way, stage.camera.step * (shiftKey ? 10 : 1)),
      );
      stage.camera.bringIntoView(stage.pointer);
    } else if (key === ' ' || key === 'Enter') {
      stage.pointer = from;
      this.press(from, 0).end(false);
    } else if (key === 'Escape') {
      leave();
    } else if (key === 'Delete' && state.selected && !isPainted(state, state.selected)) {
      remove(state, state.selected);
    } else {
      return false;
    }
    return true;
  }

  draw(pen: Pen, pointer: Point | undefined): void {
    const { state, stage } = this.easel;
    const hex = pointer && /^hex(es)?$/.test(this.by) ? state.board?.under(pointer) : undefined;
    stage.element.style.cursor = 'crosshair';
    if (state.selected) {
      pen.lines(outlinesOf(state, state.selected), 'hover');
    }
    if (hex && state.board) {
      pen.lines([state.board.outline(hex)], 'selected');
    } else if (pointer) {
      pen.ring(this.snapped(pointer), 4, 'point');
    }
  }

  protected snapped(point: Point): Point {
    const { state, stage } = this.easel;
    const room = roomFor(state, { kind: this.kind, by: this.by });
    return within(this.notation.snap(point, stage.camera.step), room);
  }
}

export class PlaceTool extends AimedTool {
  readonly hint: string;

  constructor(
    easel: Easel,
    kind: string,
    title: string,
    by: string,
    private readonly place: (point: Point, value: string) => void,
  ) {
    super(easel, kind, by);
    this.hint = `${title}: press where it goes. Keys: arrows aim, Space places.`;
  }

  press(at: Point, reach: number): Gesture {
    const { selecting } = this.easel;
    if (this.adjustable && selecting.holds(at, reach)) {
      return selecting.press(at, reach);
    }
    let point = this.snapped(at);
    return {
      move: (to) => (point = this.snapped(to)),
      end: () => this.place(point, written([point], this.notation)),
    };
  }

  override draw(pen: Pen, pointer: Point | undefined): void {
    const { selecting, stage } = this.easel;
    const over = this.adjustable && pointer && selecting.holds(pointer, 8 / stage.camera.scale);
    if (this.adjustable) {
      selecting.draw(pen, over ? pointer : undefined);
    }
    if (!over) {
      super.draw(pen, pointer);
    }
  }

  /** What has just been placed can be moved and turned without putting the tool down. */
  private get adjustable(): boolean {
    return this.kind !== 'troops' && this.easel.state.selected?.kind === this.kind;
  }
}

/** A hand that goes round something stops short of where it began, or runs past. This ends there. */
function onceRound(stroke: Point[], near: number): Point[] {
  const line = filledIn(stroke, near / 8);
  const [first = ORIGIN] = line;
  const back = least(line.slice(Math.ceil(line.length * 0.6)), (point) => distance(point, first));
  const extent = Math.max(...line.map((point) => distance(point, first)));
  return back && distance(back, first) < Math.min(near, extent / 3)
    ? [...line.slice(0, line.indexOf(back)), first]
    : stroke;
}

export class LineTool extends AimedTool {
  private points: Point[] = [];
  private stroke: Point[] = [];
  private lastPress: Point | undefined;
  /** The keys aim exactly, and a hand does not. */
  private byHand = false;

  constructor(
    easel: Easel,
    private readonly facts: Kind,
    by: string,
  ) {
    super(easel, facts.kind, by);
  }

  get hint(): string {
    return this.points.length > 0
      ? 'Press the next point, or Done. Keys: Enter or a double click ends it, Backspace goes back.'
      : `${this.facts.title}: draw it in one stroke, or press point by point. Keys: arrows aim, Space adds a point.`;
  }

  get begun(): Tool['begun'] {
    const { points } = this;
    return points.length > 0
      ? { finish: () => this.end(), stepBack: () => points.pop() }
      : undefined;
  }

  press(at: Point, reach: number): Gesture {
    const stroke = (this.stroke = [at]);
    this.byHand = reach > 0;
    return {
      move: (to) => stroke.push(to),
      end: () => {
        this.stroke = [];
        const shortest = SHORTEST_STROKE / this.easel.stage.camera.scale;
        if (stroke.some((point) => distance(point, at) > shortest)) {
          this.takeStroke(stroke, reach);
        } else {
          this.takePoint(at, reach);
        }
      },
      cancel: () => (this.stroke = []),
    };
  }

  override key(event: KeyboardEvent): boolean {
    if (this.points.length > 0 && event.key === 'Enter') {
      this.end();
    } else if (this.points.length > 0 && event.key === 'Escape') {
      this.points = [];
    } else if (event.key === 'Backspace' || event.key === 'Delete') {
      if (this.points.length > 0) {
        this.points.pop();
      } else {
        return event.key === 'Backspace' || super.key(event);
      }
    } else {
      return super.key(event);
    }
    return true;
  }

  override draw(pen: Pen, pointer: Point | undefined): void {
    const { points, stroke } = this;
    const next = pointer && stroke.length < 2 ? [this.snapped(pointer)] : [];
    const line = [...points, ...next.filter((point) => !same(point, points.at(-1)))];
    pen.lines([points.length > 0 ? this.sketch(line) : [], stroke], 'sketch');
    super.draw(pen, stroke.length > 1 ? undefined : pointer);
    points.forEach((point) => pen.ring(point, 4, 'point in-hand'));
  }

  private sketch(points: readonly Point[]): Point[] {
    return sketchOf(
      points,
      this.facts.extent === 'region',
      this.facts.smooth && this.by === 'points',
    );
  }

  /** An end that makes for the table's edge, and nearly reaches it, is meant to. */
  private runOff(): void {
    const { points, easel } = this;
    const [, , width, height] = easel.state.map?.table ?? [0, 0, 0, 0];
    const near = Math.min(SHORT_OF_EDGE / easel.stage.camera.scale, Math.max(width, height) / 36);
    const reached = (end: Point, before: Point): Point => {
      const along = (axis: 0 | 1, far: number): number => {
        const heading = (end[axis] - before[axis]) / distance(end, before);
        const edge = heading > 0 ? far : 0;
        const gap = (edge - end[axis]) * Math.sign(heading);
        return Math.abs(heading) > 0.3 && gap > 0 && gap <= near ? edge : end[axis];
      };
      return [along(0, width), along(1, height)];
    };
    const [first, second] = points;
    const [before, last] = points.slice(-2);
    if (first && second && before && last && !same(first, last)) {
      points[0] = reached(first, second);
      points[points.length - 1] = reached(last, before);
    }
  }

  /** A point that is all but on the table's edge is meant to be. */
  private landed(point: Point, reach: number): Point {
    const [, , width, height] = this.easel.state.map?.table ?? [0, 0, 0, 0];
    const onEdge = (value: number, end: number): number => {
      return (
        [0, end].find((edge) => this.by === 'points' && Math.abs(edge - value) < reach / 2) ?? value
      );
    };
    return this.snapped([onEdge(point[0], width), onEdge(point[1], height)]);
  }

  private takePoint(at: Point, reach: number): void {
    const { points, lastPress } = this;
    const [first] = points;
    const point = this.landed(at, reach);
    this.lastPress = at;
    if (
      first &&
      (same(point, points.at(-1)) || (lastPress && distance(at, lastPress) < reach / 2))
    ) {
      if (points.length > 1 || this.by === 'hexsides') {
        this.end();
      }
    } else if (first && points.length > 2 && (same(point, first) || distance(at, first) < reach)) {
      points.push(...(this.facts.extent === 'region' ? [] : [first]));
      this.end();
    } else {
      points.push(point);
    }
  }

  private takeStroke(stroke: Point[], reach: number): void {
    const { state, stage } = this.easel;
    if (state.board && this.by !== 'points' && this.points.length === 0) {
      this.takeHexes(state.board, stroke);
      return;
    }
    const begun = this.points.length > 0;
    const line = this.facts.extent === 'region' && !begun ? onceRound(stroke, 3 * reach) : stroke;
    let few = line;
    for (let pixels = STRAYING; few === line || few.length > MOST_FROM_A_STROKE; pixels *= 1.5) {
      few = simplified(line, pixels / stage.camera.scale);
    }
    const all = [...this.points, ...few.map((point) => this.landed(point, reach))];
    this.points = all.filter((point, i) => !same(point, all[i - 1]));
    const [first = ORIGIN] = this.points;
    if (
      !begun &&
      this.points.length > 3 &&
      distance(first, this.points.at(-1) ?? first) < 2 * reach
    ) {
      this.points.splice(-1, 1, ...(this.facts.extent === 'region' ? [] : [first]));
    }
    const last = this.points.at(-1) ?? first;
    if (
      !begun &&
      this.facts.extent === 'region' &&
      this.points.length > 4 &&
      distance(first, last) < reach
    ) {
      this.points.pop();
    }
    if (!begun) {
      this.end();
      this.points = [];
    }
  }

  private takeHexes(board: HexBoard, stroke: Point[]): void {
    const { state } = this.easel;
    const way = this.by === 'hexes' ? board.wayAlong(stroke) : [];
    const line = this.by === 'hexes' ? way.map(({ centre }) => centre) : board.cornersAlong(stroke);
    const places = this.by === 'hexes' ? way.map((hex) => [hex]) : board.sidesBetween(line);
    if (line.length < 2 || places.length === 0) {
      this.takePoint(stroke[0] ?? ORIGIN, 0);
      return;
    }
    const hexes = places.map((place) => place.map(({ address }) => address).join('/')).join(' ');
    state.stroke([`--as=${this.by}`], hexes, { lines: [line], filled: false }, (answer) => {
      applyStroke(state, answer, this.kind, this.by);
    });
  }

  /** The hex on the left of a hexside comes first, so that a cliff falls to the right. */
  private value(): string {
    const { board } = this.easel.state;
    if (this.by !== 'hexsides' || !board) {
      return written(this.points, this.notation);
    }
    const ways = legs(this.points).map(([from, to]) => turned(minus(to, from), 90));
    const sides = this.points.map((point, i) => board.side(point, ways[i] ?? ways.at(-1)));
    return sides.map(([left, right]) => `${left.address}/${right.address}`).join('..');
  }

  private end(): void {
    const { state } = this.easel;
    const { kind, by, points } = this;
    if (!isSound(state, { kind, by }, points)) {
      const needs =
        this.facts.extent === 'region' ? 'must go round some ground' : 'needs two points or more';
      state.app.shell.notify(`It ${needs} on the map.`);
      return;
    }
    if (this.byHand && by === 'points' && this.facts.extent === 'line') {
      this.runOff();
    }
    const facts = {
      element: kind,
      kind,
      name: '',
      by,
      outlines: [this.sketch(points)],
      smooth: this.facts.smooth,
    };
    if (addFeature(state, facts, markup(kind, { [by]: this.value() }))) {
      this.points = [];
    }
  }
}

export class PaintTool extends AimedTool {
  readonly hint: string;
  private hexes = new Set<Hex>();

  /** With no kind it erases: marked areas if one was selected, and otherwise terrain. */
  constructor(
    easel: Easel,
    private readonly facts?: Kind,
  ) {
    super(
      easel,
      facts?.kind ?? (easel.state.selected?.kind === 'area' ? 'area' : 'clear'),
      'hexes',
    );
    const erased = this.kind === 'area' ? 'marked areas' : 'terrain';
    this.hint = `${facts?.title ?? `Erase ${erased}`}: press or drag over hexes. Keys: arrows aim, Space presses.`;
  }

  press(at: Point): Gesture {
    const { state } = this.easel;
    const hexes = (this.hexes = new Set<Hex>());
    let last = at;
    const move = (to: Point): void => {
      state.board?.hexesAlong([last, to]).forEach((hex) => hexes.add(hex));
      last = to;
    };
    const cancel = (): void => void (this.hexes = new Set());
    const end = (): void => {
      const options = [`--as=${this.facts ? 'paint' : 'erase'}`, `--kind=${this.kind}`];
      const addresses = [...hexes].map(({ address }) => address).join(' ');
      if (addresses) {
        state.stroke(options, addresses, { lines: this.outlines(), filled: true }, (answer) => {
          applyStroke(state, answer, this.kind, this.by);
        });
      }
      cancel();
    };
    move(at);
    return { move, end, cancel };
  }

  override draw(pen: Pen, pointer: Point | undefined): void {
    pen.lines(this.outlines(), 'wash');
    super.draw(pen, pointer);
  }

  private outlines(): Point[][] {
    return [...this.hexes].map((hex) => this.easel.state.board?.outline(hex) ?? []);
  }
}
