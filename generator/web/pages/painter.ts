// Marks onto a canvas.
import {
  combined,
  GLYPH_UNITS,
  overlaps,
  pixelsOf,
  transformed,
  type Box,
  type Gradient,
  type GroupMark,
  type Mark,
  type Matrix,
  type ShapeMark,
  type TextMark,
} from './marks';
import type { Stock } from './stock';

const CAPS = ['butt', 'round', 'square'] as const;
const JOINS = ['miter', 'round', 'bevel'] as const;

/** In pixels. A thinner line would fade from sight. */
const THINNEST = 0.6;
/** A picture that is enlarged so many times shows its pixels, as in a PDF: it may be a QR code. */
const BLOCKY = 4;

function scaleOf([a, b, c, d]: Matrix): number {
  return Math.max(Math.hypot(a, b), Math.hypot(c, d));
}

/** Paints what touches `window`, which is in the pixels of the canvas. */
export class Painter {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly stock: Stock,
    private readonly window: Box,
  ) {
    context.imageSmoothingQuality = 'high';
  }

  paint(marks: readonly Mark[], matrix: Matrix): void {
    for (const mark of marks) {
      const own = this.stock.boxOf(mark);
      const box = own && transformed(own, matrix);
      if (!box || !overlaps([box[0] - 1, box[1] - 1, box[2] + 2, box[3] + 2], this.window)) {
        continue;
      }
      if ('glyphs' in mark) {
        this.text(mark, matrix);
      } else if ('path' in mark) {
        this.shape(mark, matrix, box);
      } else if ('picture' in mark) {
        this.picture(mark.picture, mark.box, matrix);
      } else if (mark.opacity === undefined) {
        this.group(mark, matrix);
      } else {
        this.apart(box, matrix, mark.opacity, (layer, moved) => layer.group(mark, moved));
      }
    }
  }

  private text({ font, fill, line, glyphs }: TextMark, matrix: Matrix): void {
    const { context } = this;
    const unit = line[3] / GLYPH_UNITS;
    const [a, b, c, d, e, f] = combined([unit, 0, 0, unit, line[0], line[1]], matrix);
    const outline = this.stock.outlines(font);
    context.fillStyle = fill;
    for (let i = 0; i < glyphs.length; i += 3) {
      const x = glyphs[i + 1] ?? 0;
      const y = glyphs[i + 2] ?? 0;
      context.setTransform(a, b, c, d, a * x + c * y + e, b * x + d * y + f);
      context.fill(outline(glyphs[i] ?? 0));
    }
  }

  private shape(mark: ShapeMark, matrix: Matrix, box: Box): void {
    const { context } = this;
    const { fill, stroke } = mark;
    const path = new Path2D(mark.path);
    if (typeof fill === 'string') {
      context.setTransform(...matrix);
      context.fillStyle = fill;
      context.fill(path, mark.rule);
    } else if (fill) {
      this.shade(path, fill, matrix, mark.rule);
    }
    if (typeof stroke === 'string') {
      this.stroke(path, mark, stroke, matrix);
    } else if (stroke) {
      // A gradient's transform would bend the pen, so the line is a mask for it.
      this.apart(box, matrix, 1, (layer, moved) => {
        const cover = new Path2D();
        cover.rect(...mark.box);
        layer.stroke(path, mark, '#000', moved);
        layer.context.globalCompositeOperation = 'source-in';
        layer.shade(cover, stroke, moved);
      });
    }
  }

  private stroke(path: Path2D, { pen, dashes }: ShapeMark, colour: string, matrix: Matrix): void {
    const { context } = this;
    const [width, cap, join, mitreLimit, offset] = pen ?? [1, 0, 0, 10, 0];
    context.setTransform(...matrix);
    context.strokeStyle = colour;
    context.lineWidth = Math.max(width, THINNEST / scaleOf(matrix));
    context.lineCap = CAPS[cap] ?? 'butt';
    context.lineJoin = JOINS[join] ?? 'miter';
    context.miterLimit = mitreLimit;
    context.setLineDash(dashes ?? []);
    context.lineDashOffset = offset;
    context.stroke(path);
  }

  private shade(path: Path2D, gradient: Gradient, matrix: Matrix, rule?: CanvasFillRule): void {
    const { context } = this;
    const [x1, y1, x2, y2, radius] = gradient.ends;
    const ink =
      radius > 0
        ? context.createRadialGradient(x1, y1, 0, x2, y2, radius)
        : context.createLinearGradient(x1, y1, x2, y2);
    for (const [offset, colour] of gradient.stops) {
      ink.addColorStop(offset, colour);
    }
    const within = new Path2D();
    within.addPath(path, new DOMMatrix([...gradient.transform]).inverse());
    context.setTransform(...combined(gradient.transform, matrix));
    context.fillStyle = ink;
    context.fill(within, rule);
  }

  private picture(key: string, box: Box, matrix: Matrix): void {
    const picture = this.stock.pictures.get(key);
    if (picture) {
      this.context.setTransform(...matrix);
      this.context.imageSmoothingEnabled = box[2] * scaleOf(matrix) < BLOCKY * picture.width;
      this.context.drawImage(picture, ...box);
    }
  }

  private group(mark: GroupMark, matrix: Matrix): void {
    const { context } = this;
    const inner = combined(mark.transform, matrix);
    if (mark.clip === undefined) {
      this.paint(this.stock.within(mark), inner);
      return;
    }
    context.save();
    context.setTransform(...inner);
    context.clip(new Path2D(mark.clip), mark.rule);
    this.paint(this.stock.within(mark), inner);
    context.restore();
  }

  /** Paints on a clear canvas that covers `box`, and lays that on this one. */
  private apart(
    box: Box,
    matrix: Matrix,
    opacity: number,
    paint: (layer: Painter, matrix: Matrix) => void,
  ): void {
    const pixels = pixelsOf(box, this.window);
    if (!pixels) {
      return;
    }
    const [x, y, width, height] = pixels;
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const layer = canvas.getContext('2d');
    if (layer) {
      const moved = combined(matrix, [1, 0, 0, 1, -x, -y]);
      paint(new Painter(layer, this.stock, [0, 0, width, height]), moved);
      this.context.resetTransform();
      this.context.globalAlpha = opacity;
      this.context.drawImage(canvas, x, y);
      this.context.globalAlpha = 1;
    }
    canvas.width = 0;
  }
}
