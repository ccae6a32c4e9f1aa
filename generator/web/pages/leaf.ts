// One page on the desk. It is painted in tiles, so that it is sharp at any size, and only the part
// in view takes memory.
import { el } from '../shell/dom';
import type { Place } from '../workspace/places';
import type { Game } from '../workspace/workspace';
import { changedBoxes, type Picture } from './changed_area';
import {
  overlaps,
  pixelsOf,
  transformed,
  union,
  type Box,
  type DrawnPage,
  type Matrix,
  type Page,
  type Size,
} from './marks';
import { wordsInPlace } from './page_words';
import { Painter } from './painter';
import type { Stock } from './stock';

/** In the screen's own pixels. */
const TILE = 1024;

/** What all the pages of one answer share. */
export interface Printing {
  game: Game;
  places: readonly Place[];
  stock: Stock;
}

export type Drawn = DrawnPage & Printing;

interface Tile {
  canvas: HTMLCanvasElement;
  /** What it shows. */
  drawn?: Drawn;
}

export class Leaf {
  readonly element = el('div', { class: 'leaf', role: 'group' });
  size: Size = [0, 0];
  /** On the desk, in pixels. */
  box: Box = [0, 0, 0, 0];
  /** It may be from an earlier answer, which is better to scroll to than a blank. */
  drawn: Drawn | undefined;
  fresh = false;

  private readonly words = el('div', { class: 'words' });
  private readonly tiles = new Map<string, Tile>();
  /** Of the whole page, in the tiles' pixels. */
  private pixels: Size = [0, 0];
  private plain = '';
  /** What `words` holds: the key of a drawn page, or plain words. */
  private worded = '';

  constructor(number: number) {
    this.element.setAttribute('aria-label', `Page ${number}`);
    this.element.append(this.words);
  }

  take(page: Page, printing: Printing): void {
    this.size = page.size;
    if ('marks' in page) {
      this.drawn = { ...page, ...printing };
      this.fresh = true;
    } else {
      this.plain = page.words;
      this.fresh &&= this.drawn?.game === printing.game;
    }
  }

  place(box: Box): void {
    if (box.some((length, i) => length !== this.box[i])) {
      const [left, top, width, height] = box.map((length) => `${length}px`);
      Object.assign(this.element.style, { left, top, width, height });
      this.words.style.transform = `scale(${box[2] / this.size[0]})`;
      this.box = box;
    }
  }

  /** Paints what is in `view`, which is on the desk, and lets go of what is not `near`. */
  paint(view: Box, near: Box): void {
    const { drawn } = this;
    const [left, top, width, height] = this.box;
    const density = devicePixelRatio;
    const pixels = [Math.round(width * density), Math.round(height * density)] as const;
    if (!drawn || pixels.some((length, i) => length !== this.pixels[i])) {
      this.release();
      this.pixels = pixels;
    }
    const toTiles: Matrix = [density, 0, 0, density, -left * density, -top * density];
    const [wanted, kept] = [transformed(view, toTiles), transformed(near, toTiles)];
    for (let y = 0; drawn && y < pixels[1]; y += TILE) {
      for (let x = 0; x < pixels[0]; x += TILE) {
        const box: Box = [x, y, Math.min(TILE, pixels[0] - x), Math.min(TILE, pixels[1] - y)];
        if (overlaps(box, wanted)) {
          this.paintTile(box, drawn);
        } else if (!overlaps(box, kept)) {
          this.dropTile(box.join());
        }
      }
    }
  }

  release(): void {
    for (const name of this.tiles.keys()) {
      this.dropTile(name);
    }
  }

  /** Brings its words up to date. Only a page that is near the view has each line in its place. */
  word(near: boolean): void {
    const drawn = this.fresh ? this.drawn : undefined;
    const inPlace = drawn && (near || drawn.key === this.worded);
    const wanted = inPlace ? drawn.key : drawn ? `plain ${drawn.key}` : this.plain;
    if (wanted !== this.worded) {
      const lines = drawn ? wordsInPlace(drawn) : undefined;
      this.words.replaceChildren(inPlace && lines ? lines : (lines?.textContent ?? this.plain));
      this.words.style.width = `${this.size[0]}px`;
      this.worded = wanted;
    }
  }

  private dropTile(name: string): void {
    const canvas = this.tiles.get(name)?.canvas;
    if (canvas) {
      canvas.remove();
      canvas.width = 0; // Safari is slow to take the memory back otherwise.
      this.tiles.delete(name);
    }
  }

  /** It is sized in parts of the page, so it stretches during a pinch. */
  private addTile(box: Box): Tile {
    const tile: Tile = { canvas: el('canvas', { width: box[2], height: box[3] }) };
    const [left, top, width, height] = box.map((length, i) => {
      return `${(100 * length) / (this.pixels[i % 2] ?? 1)}%`;
    });
    Object.assign(tile.canvas.style, { left, top, width, height });
    tile.canvas.addEventListener('contextrestored', () => {
      tile.drawn = undefined;
      if (this.drawn && tile.canvas.isConnected) {
        this.paintTile(box, this.drawn);
      }
    });
    this.tiles.set(box.join(), tile);
    this.element.prepend(tile.canvas);
    return tile;
  }

  private paintTile(box: Box, drawn: Drawn): void {
    const tile = this.tiles.get(box.join()) ?? this.addTile(box);
    const scale = this.pixels[0] / this.size[0];
    const matrix: Matrix = [scale, 0, 0, scale, -box[0], -box[1]];
    const whole: Box = [0, 0, box[2], box[3]];
    const before = tile.drawn?.size.join() === drawn.size.join() ? tile.drawn : undefined;
    const window = before ? changedPixels(before, drawn, matrix, whole) : whole;
    const context = window && tile.canvas.getContext('2d', { alpha: false });
    if (window && context) {
      context.save();
      context.beginPath();
      context.rect(...window);
      context.clip();
      context.fillStyle = '#fff';
      context.fillRect(...window);
      new Painter(context, drawn.stock, window).paint(drawn.marks, matrix);
      context.restore();
    }
    tile.drawn = drawn;
  }
}

/** The tiles of a page mostly change from the same state, so they share one comparison. */
const compared = new WeakMap<Picture, { with: Picture; boxes: Box[] }>();

function changedPixels(before: Drawn, after: Drawn, matrix: Matrix, tile: Box): Box | undefined {
  if (before.key === after.key) {
    return undefined;
  }
  let known = compared.get(before);
  if (known?.with !== after) {
    known = { with: after, boxes: changedBoxes(before, after) };
    compared.set(before, known);
  }
  return known.boxes.reduce<Box | undefined>((all, box) => {
    return union(all, pixelsOf(transformed(box, matrix), tile));
  }, undefined);
}
