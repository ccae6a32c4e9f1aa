// Which part of the map is on the screen. It is fixed to the table, and not to the picture, so
// nothing moves when a title is added or the key grows.
import { clamp, minus, ORIGIN, plus, within, type Box, type Point } from './plane';

/** Round the table when it is fitted, in pixels: for its border, and above it for a title. */
const BESIDE = 26;
const ABOVE = 56;
const LEAST_ABOVE = 38;
const CLOSEST = 12;
const STEPS = [0.01, 0.02, 0.05, 0.1, 0.25, 0.5, 1, 2, 5, 10, 20, 50, 100, 500, 1000];

export class Camera {
  /** Pixels to a unit of the table. */
  scale = 1;
  private origin: Point = ORIGIN;
  private table: Box = [0, 0, 1, 1];
  private size: Point = [1, 1];
  private fitted = true;

  /** What places are rounded to: finer as it zooms in. */
  get step(): number {
    return STEPS.find((step) => step * this.scale >= 3.5) ?? 1;
  }

  get middle(): Point {
    return plus(ORIGIN, this.size, 0.5);
  }

  toScreen(point: Point): Point {
    return plus(this.origin, point, this.scale);
  }

  toTable(pixel: Point): Point {
    return plus(ORIGIN, minus(pixel, this.origin), 1 / this.scale);
  }

  look(table: Box, size: Point): void {
    const other = table.some((value, i) => value !== this.table[i]);
    this.table = table;
    this.size = size;
    if (this.fitted || other) {
      this.fit();
    }
  }

  fit(): void {
    this.scale = this.fittingScale();
    const spare = minus(this.size, [this.table[2] * this.scale, this.table[3] * this.scale]);
    this.origin = [spare[0] / 2 + BESIDE / 4, clamp(spare[1] - BESIDE / 2, LEAST_ABOVE, ABOVE)];
    this.fitted = true;
  }

  /** Fits the table; or, if it is fitted already and the key is cut off, the whole sheet. */
  fitInTurn([x, y, width, height]: Box): void {
    const beyond = minus(this.toScreen([x + width, y + height]), this.size);
    if (this.fitted && Math.max(...beyond) > BESIDE / 2) {
      const [across, down] = minus(this.size, [BESIDE / 2, BESIDE / 2]);
      this.scale = Math.min(across / width, down / height);
      this.origin = plus(this.middle, [x + width / 2, y + height / 2], -this.scale);
      this.fitted = false;
    } else {
      this.fit();
    }
  }

  /** The table cannot be pushed right out of sight. */
  pan(by: Point): void {
    const [width, height] = [this.table[2] * this.scale, this.table[3] * this.scale];
    const room: Box = [
      BESIDE - width,
      -1.5 * height,
      this.size[0] + width - 2 * BESIDE,
      this.size[1] + 1.5 * height - BESIDE,
    ];
    this.origin = within(plus(this.origin, by), room);
    this.fitted = false;
  }

  zoom(factor: number, about: Point = this.middle): void {
    const held = this.toTable(about);
    const fitting = this.fittingScale();
    this.scale = clamp(this.scale * factor, fitting / 2, fitting * CLOSEST);
    this.pan(minus(about, this.toScreen(held)));
  }

  bringIntoView(point: Point): void {
    const pixel = this.toScreen(point);
    const seen = within(pixel, [12, 12, this.size[0] - 24, this.size[1] - 24]);
    if (seen.some((value, i) => value !== pixel[i])) {
      this.pan(minus(seen, pixel));
    }
  }

  private fittingScale(): number {
    const across = (this.size[0] - 2 * BESIDE - this.size[0] / 40) / this.table[2];
    const down = (this.size[1] - LEAST_ABOVE - BESIDE / 2) / this.table[3];
    return Math.max(Math.min(across, down), 40 / Math.max(this.table[2], this.table[3]));
  }
}
