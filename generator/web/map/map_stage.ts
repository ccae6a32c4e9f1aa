// The surface that is drawn on: the picture, the marks over it, and the mouse, pen and fingers.
import { el, svg } from '../shell/dom';
import { Signal } from '../workspace/signals';
import { Camera } from './map_camera';
import type { MapState } from './map_state';
import { between, distance, minus, type Point } from './plane';

/** Marks over the picture. Each takes places on the table, and a class of map.css. */
export interface Pen {
  lines(lines: readonly (readonly Point[])[], style: string): void;
  /** Its radius is in pixels. */
  ring(at: Point, radius: number, style: string): void;
}

/** From a press to its release. With no `move`, a drag pans the map. */
export interface Gesture {
  move?(to: Point): void;
  end(dragged: boolean): void;
  cancel?(): void;
}

export interface Tool {
  readonly hint: string;
  /** `reach` is how near the pointer must be to a thing, in the table's units. */
  press(at: Point, reach: number): Gesture;
  /** Says whether it has used the key. */
  key(event: KeyboardEvent): boolean;
  /** `pointer` is none if it is off the stage, or a finger. */
  draw(pen: Pen, pointer: Point | undefined): void;
  /** What can be done with a line that is half drawn, if one is. */
  readonly begun?: { finish(): void; stepBack(): void } | undefined;
}

export const ARROWS: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Stage {
  readonly camera = new Camera();
  /** The pointer, the view or a tool's own state has changed. */
  readonly stirred = new Signal();
  readonly element = el('div', {
    class: 'stage',
    tabindex: 0,
    role: 'application',
    'aria-label': 'Drawing surface',
    'aria-describedby': 'map-hint',
  });
  tool: Tool | undefined;
  /** Under the mouse, or where the arrow keys have led. */
  pointer: Point | undefined;

  private readonly paper = el('div', { class: 'paper' });
  /** It lies exactly over the table. */
  private readonly table = el('div', { class: 'table' });
  private readonly marks = svg('svg', { class: 'marks', 'aria-hidden': 'true' });
  private readonly touches = new Map<number, Point>();
  private held: { gesture: Gesture; start: Point; slack: number; dragged: boolean } | undefined;
  private frame = 0;

  constructor(private readonly state: MapState) {
    const { element } = this;
    element.append(this.paper, this.table, this.marks);
    element.addEventListener('pointerdown', (event) => this.down(event));
    element.addEventListener('pointermove', (event) => this.move(event));
    element.addEventListener('pointerup', (event) => this.up(event));
    element.addEventListener('pointercancel', (event) => this.up(event));
    element.addEventListener('pointerleave', () => {
      this.pointer = undefined;
      this.stir();
    });
    // Or the press would take the focus back from a field that a tool has given it to.
    element.addEventListener('mousedown', (event) => event.preventDefault());
    // The other buttons drag the map, whatever the tool; and a finger may rest on it.
    element.addEventListener('contextmenu', (event) => event.preventDefault());
    // Or Chromium takes a quick stroke for a fling, and the next tap for the end of it.
    element.addEventListener('touchmove', (event) => event.preventDefault(), { passive: false });
    element.addEventListener('wheel', (event) => this.wheel(event), { passive: false });
    element.addEventListener('keydown', (event) => this.key(event));
    new ResizeObserver(() => this.paint()).observe(element);
    state.changed.listen(() => this.paint());
  }

  /** Paints again at the next frame. */
  stir(): void {
    this.frame ||= requestAnimationFrame(() => this.paint());
    this.stirred.send();
  }

  zoom(factor: number, about?: Point): void {
    this.camera.zoom(factor, about);
    this.stir();
  }

  fit(): void {
    this.camera.fitInTurn(this.state.map?.paper ?? [0, 0, 0, 0]);
    this.stir();
  }

  private pixelOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  private letGo(): void {
    this.held?.gesture.cancel?.();
    this.held = undefined;
  }

  private down(event: PointerEvent): void {
    if (event.button > 2) {
      return;
    }
    const start = this.pixelOf(event);
    const finger = event.pointerType === 'touch';
    this.element.focus({ preventScroll: true });
    this.element.setPointerCapture(event.pointerId);
    this.touches.set(event.pointerId, start);
    this.letGo();
    if (this.touches.size === 1 && event.button === 0 && this.tool && !this.state.broken) {
      const reach = (finger ? 18 : 8) / this.camera.scale;
      const gesture = this.tool.press(this.camera.toTable(start), reach);
      this.held = { gesture, start, slack: finger ? 9 : 3, dragged: false };
    }
    this.stir();
  }

  private move(event: PointerEvent): void {
    const { camera, held, touches } = this;
    const pixel = this.pixelOf(event);
    const before = touches.get(event.pointerId);
    const other = [...touches].find(([id]) => id !== event.pointerId)?.[1];
    if (held && distance(pixel, held.start) > held.slack) {
      held.dragged = true;
    }
    if (before && (held?.dragged ?? true)) {
      touches.set(event.pointerId, pixel);
      if (other) {
        camera.pan(minus(between(pixel, other), between(before, other)));
        camera.zoom(distance(pixel, other) / (distance(before, other) || 1), between(pixel, other));
      } else if (held?.gesture.move) {
        held.gesture.move(camera.toTable(pixel));
      } else {
        camera.pan(minus(pixel, before));
      }
    }
    this.pointer = camera.toTable(pixel);
    this.stir();
  }

  private up(event: PointerEvent): void {
    const { held } = this;
    if (this.touches.delete(event.pointerId) && event.type === 'pointerup') {
      this.held = undefined;
      held?.gesture.end(held.dragged);
    }
    this.letGo();
    this.stir();
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a touchpad comes as small turns with Ctrl.
    const turn = Math.max(-150, Math.min(pixels * (event.ctrlKey ? 5 : 1), 150));
    this.zoom(Math.exp(-turn / 500), this.pixelOf(event));
  }

  private key(event: KeyboardEvent): void {
    const own: Record<string, (() => void) | undefined> = {
      '+': () => this.zoom(1.5),
      '=': () => this.zoom(1.5),
      '-': () => this.zoom(1 / 1.5),
      '0': () => this.fit(),
      Escape: this.held && (() => this.letGo()),
    };
    if (event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    own[event.key]?.();
    if (own[event.key] ?? (!this.state.broken && this.tool?.key(event))) {
      event.preventDefault();
      this.stir();
    }
  }

  private paint(): void {
    const { camera, element, state } = this;
    const { map, picture } = state;
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    if (!map || !state.app.shell.panels.map.visible.get() || element.clientWidth === 0) {
      return;
    }
    camera.look(map.table, [element.clientWidth, element.clientHeight]);
    for (const [{ style }, [x, y, width, height]] of [
      [this.paper, map.paper],
      [this.table, map.table],
    ] as const) {
      [style.left, style.top] = camera.toScreen([x, y]).map((value) => `${value}px`) as [
        string,
        string,
      ];
      style.width = `${width * camera.scale}px`;
      style.height = `${height * camera.scale}px`;
    }
    if (picture && this.paper.firstChild !== picture) {
      this.paper.replaceChildren(picture);
    }
    const marks: SVGElement[] = [];
    const pen: Pen = {
      lines(lines, style) {
        const pixels = (point: Point): string =>
          camera
            .toScreen(point)
            .map((value) => value.toFixed(1))
            .join(' ');
        const d = lines
          .flatMap((line) => (line.length > 0 ? `M${line.map(pixels).join('L')}` : []))
          .join('');
        marks.push(svg('path', { d, class: 'halo' }), svg('path', { d, class: style }));
      },
      ring(at, r, style) {
        const [cx, cy] = camera.toScreen(at);
        marks.push(svg('circle', { cx, cy, r, class: style }));
      },
    };
    for (const { lines, filled } of state.sketches) {
      pen.lines(lines, filled ? 'wash' : 'sketch');
    }
    for (const { outlines } of state.items.filter((item) => item.ahead)) {
      pen.lines(outlines, 'sketch');
    }
    this.tool?.draw(pen, this.pointer);
    this.marks.replaceChildren(...marks);
  }
}
