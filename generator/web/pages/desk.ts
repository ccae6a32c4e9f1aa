// The pages, one under another, to scroll and to zoom.
import { el } from '../shell/dom';
import { Signal } from '../workspace/signals';
import { Leaf, type Printing } from './leaf';
import { holds, overlaps, type Box, type Page } from './marks';

/** A number is a share of the true size. */
export type Zoom = 'width' | 'page' | number;

const PIXELS_A_POINT = 96 / 72;
const ZOOMS = [0.1, 0.25, 0.35, 0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3, 4, 6, 8];
const LARGEST_FIT = 2.5;
const [LEAST_ZOOM, MOST_ZOOM] = [0.05, 8];
const GAP = 14;
/** Leaves room for a banner. */
const FOOT = 64;
/** Firefox has no taller element. */
const TALLEST = 16e6;
/** Words and sharp pages wait for a pause in typing, scrolling or zooming. */
const PAUSE_MS = 120;
/** A page that is further from the view forgets its marks. */
const KEPT_PAGES = 40;

/** A point of a page, in points. */
export interface Spot {
  leaf: Leaf;
  x: number;
  y: number;
}

export class Desk {
  readonly element = el('div', { class: 'sheets', role: 'region', tabindex: 0 });
  /** The pages, the zoom or the part in view has changed. */
  readonly moved = new Signal();
  leaves: Leaf[] = [];
  zoom: Zoom = 'width';
  /** The share of the true size, however it was chosen. */
  factor = 1;

  private readonly stage = el('div', { class: 'stage' });
  private readonly painted = new Set<Leaf>();
  /** As last measured; a hidden panel has no size, and forgets where it was scrolled to. */
  private view: Box = [0, 0, 0, 0];
  private pause: number | undefined;
  private stretching = false;

  constructor() {
    this.element.append(this.stage);
    this.element.addEventListener('scroll', () => {
      if (this.element.clientWidth === this.view[2]) {
        this.refresh();
      }
    });
    new ResizeObserver(() => this.rearrange()).observe(this.element);
    this.followDensity();
  }

  /** The same document, so it stays where it is. */
  show(pages: readonly Page[], printing: Printing): void {
    for (const leaf of this.leaves.splice(pages.length)) {
      leaf.element.remove();
    }
    const { first } = this.inView();
    pages.forEach((page, i) => {
      const leaf = (this.leaves[i] ??= new Leaf(i + 1));
      leaf.take(page, printing);
      if (!leaf.element.parentNode) {
        this.stage.append(leaf.element);
      }
      if (!('marks' in page) && Math.abs(i - first) > KEPT_PAGES) {
        leaf.drawn = undefined;
        leaf.fresh = false;
      }
    });
    this.stretching = false;
    this.rearrange();
  }

  clear(): void {
    this.leaves = [];
    this.stage.replaceChildren();
    this.view = [0, 0, this.view[2], this.view[3]];
    this.rearrange();
  }

  /** The indexes of the first and last pages in view, and of the one that is being read. */
  inView(): { first: number; last: number; current: number } {
    const [, top, , height] = this.view;
    const [first, last] = [this.indexAt(top), this.indexAt(top + height)];
    const atEnd = top > 0 && top + height >= parseFloat(this.stage.style.height) - 2;
    const reach = Math.min(height, this.leaves[first]?.box[3] ?? 0) / 2;
    return { first, last, current: atEnd ? last : this.indexAt(top + reach) };
  }

  /** `at` is a point of the window that stays still; with one, it is a part of a gesture. */
  zoomTo(zoom: Zoom, at?: { clientX: number; clientY: number }): void {
    const { left, top } = this.element.getBoundingClientRect();
    const { current } = this.inView();
    this.zoom = typeof zoom === 'number' ? Math.min(MOST_ZOOM, Math.max(LEAST_ZOOM, zoom)) : zoom;
    this.stretching = at !== undefined;
    this.rearrange(at ? at.clientX - left : undefined, at ? at.clientY - top : undefined);
    if (zoom === 'page') {
      this.turnTo(current);
    }
  }

  /** The next of the usual sizes, if there is one. */
  nextZoom(way: 1 | -1): number | undefined {
    return way > 0
      ? ZOOMS.find((zoom) => zoom > this.factor * 1.05)
      : ZOOMS.findLast((zoom) => zoom < this.factor / 1.05);
  }

  stepZoom(way: 1 | -1): void {
    this.zoomTo(this.nextZoom(way) ?? this.zoom);
  }

  turnTo(index: number): void {
    const leaf = this.leaves[Math.max(0, Math.min(index, this.leaves.length - 1))];
    this.element.scrollTop = (leaf?.box[1] ?? 0) - GAP + 1;
    this.refresh();
  }

  /** Scrolls a box of a page into view, unless it is there. */
  bring(leaf: Leaf, [x, y, width, height]: Box): void {
    const scale = leaf.box[2] / leaf.size[0];
    const [left, top] = [leaf.box[0] + x * scale, leaf.box[1] + y * scale];
    const { view } = this;
    if (!holds(view, left, top) || !holds(view, left, top + height * scale)) {
      this.element.scrollTo(
        left - Math.max(GAP, (view[2] - width * scale) / 2),
        top - Math.max(GAP, (view[3] - height * scale) / 3),
      );
      this.refresh();
    }
  }

  spotAt({ clientX, clientY }: { clientX: number; clientY: number }): Spot | undefined {
    const { left, top } = this.stage.getBoundingClientRect();
    const spot = this.spotNear(clientX - left, clientY - top);
    return spot && holds([0, 0, ...spot.leaf.size], spot.x, spot.y) ? spot : undefined;
  }

  private spotNear(x: number, y: number): Spot | undefined {
    const leaf = this.leaves[this.indexAt(y)];
    const scale = leaf ? leaf.box[2] / leaf.size[0] : 0;
    return leaf && scale > 0
      ? { leaf, x: (x - leaf.box[0]) / scale, y: (y - leaf.box[1]) / scale }
      : undefined;
  }

  /** A page owns the gap above it. */
  private indexAt(y: number): number {
    let low = 0;
    for (let high = this.leaves.length; high - low > 1;) {
      const middle = (low + high) >> 1;
      const box = this.leaves[middle]?.box;
      [low, high] = box && box[3] > 0 && box[1] - GAP <= y ? [middle, high] : [low, middle];
    }
    return low;
  }

  /** Lays the pages out, keeping still what is at that point of the view. */
  private rearrange(x = this.view[2] / 2, y = 0): void {
    const { clientWidth, clientHeight } = this.element;
    if (clientWidth === 0) {
      this.view = [this.view[0], this.view[1], 0, 0];
      return;
    }
    if (this.view[2] > 0 && this.leaves.length > 0 && this.painted.size > 0) {
      this.view = [this.element.scrollLeft, this.element.scrollTop, this.view[2], this.view[3]];
    }
    const [left, top] = this.view;
    const still = this.spotNear(left + x, top + y);
    const before = still?.leaf.box;
    this.layOut(clientWidth, clientHeight);
    if (still && still.leaf.box !== before) {
      const { box, size } = still.leaf;
      const scale = box[2] / size[0];
      const down = top + y === 0 ? 0 : box[1] + still.y * scale - y;
      this.element.scrollTo(box[0] + still.x * scale - x, down);
    } else if (this.element.scrollTop !== top || this.element.scrollLeft !== left) {
      this.element.scrollTo(left, top);
    }
    this.refresh();
  }

  private layOut(roomWidth: number, roomHeight: number): void {
    const sizes = this.leaves.map(({ size }) => size);
    const widest = sizes.reduce((most, [width]) => Math.max(most, width), 1);
    const tallest = sizes.reduce((most, [, height]) => Math.max(most, height), 1);
    const total = sizes.reduce((sum, [, height]) => sum + height, 1);
    const across = Math.min((roomWidth - 2 * GAP) / widest, LARGEST_FIT * PIXELS_A_POINT);
    const fits = { width: across, page: Math.min(across, (roomHeight - 2 * GAP) / tallest) };
    const asked = typeof this.zoom === 'number' ? this.zoom * PIXELS_A_POINT : fits[this.zoom];
    const scale = Math.max(Math.min(asked, TALLEST / total), 1 / widest);
    const whole = (length: number): number =>
      Math.round(length * devicePixelRatio) / devicePixelRatio;
    const stageWidth = Math.max(roomWidth, Math.floor(widest * scale + 2 * GAP));
    let top = whole(GAP);
    for (const leaf of this.leaves) {
      const [width, height] = [whole(leaf.size[0] * scale), whole(leaf.size[1] * scale)];
      leaf.place([whole((stageWidth - width) / 2), top, width, height]);
      top += height + whole(GAP);
    }
    this.factor = scale / PIXELS_A_POINT;
    this.stage.style.width = stageWidth > roomWidth ? `${stageWidth}px` : '';
    this.stage.style.height = `${top + (this.zoom === 'page' && sizes.length < 2 ? 0 : FOOT)}px`;
  }

  private refresh(): void {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.element;
    if (clientWidth === 0) {
      return;
    }
    this.view = [scrollLeft, scrollTop, clientWidth, clientHeight];
    if (!this.stretching) {
      this.paint(this.view);
    }
    clearTimeout(this.pause);
    this.pause = window.setTimeout(() => this.catchUp(), PAUSE_MS);
    this.moved.send();
  }

  /** The view, and that many times its height above and below. */
  private around(share: number): Box {
    const [x, y, width, height] = this.view;
    return [x, y - share * height, width, (1 + 2 * share) * height];
  }

  private paint(area: Box): void {
    const near = this.around(1);
    for (const leaf of this.leaves.slice(
      this.indexAt(area[1]),
      this.indexAt(area[1] + area[3]) + 1,
    )) {
      this.painted.add(leaf);
      leaf.paint(area, near);
    }
    for (const leaf of this.painted) {
      if (!leaf.element.parentNode || !overlaps(leaf.box, near)) {
        leaf.release();
        this.painted.delete(leaf);
      }
    }
  }

  private catchUp(): void {
    this.stretching = false;
    const ahead = this.around(0.5);
    this.paint(ahead);
    for (const leaf of this.leaves) {
      leaf.word(overlaps(leaf.box, ahead));
    }
  }

  /** The window may move to another screen. */
  private followDensity(): void {
    const changed = (): void => {
      this.rearrange();
      this.followDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
    });
  }
}
