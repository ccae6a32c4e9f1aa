// The glyphs, pictures and shared drawings that the marks of one answer name.
import { transformed, union, type Box, type GroupMark, type Mark, type Pages } from './marks';

/** Pictures that are kept decoded, beside those of the latest answer. */
const SPARE_PICTURES = 12;

/** By font; a font's key changes with its contents. */
const glyphs = new Map<string, (Path2D | undefined)[]>();

const NO_OUTLINE = new Path2D();

/** The options that leave out of an answer those pictures, and the glyphs that have been seen. */
export function heldOptions(pictures: Pictures): string[] {
  const fonts = [...glyphs].map(([font, known]) => {
    const letters = Array.from({ length: Math.ceil(known.length / 4) }, (_, i) => {
      const bits = [0, 1, 2, 3].reduce((all, bit) => all | (known[4 * i + bit] ? 1 << bit : 0), 0);
      return 'abcdefghijklmnop'.charAt(bits);
    });
    return `${font}:${letters.join('')}`;
  });
  return [...pictures.keys(), ...fonts].map((held) => `--held=${held}`);
}

function keepGlyphs(fonts: Pages['fonts']): void {
  for (const [font, outlines] of Object.entries(fonts)) {
    const known = glyphs.get(font) ?? [];
    glyphs.set(font, known);
    for (const [glyph, outline] of Object.entries(outlines)) {
      known[Number(glyph)] = new Path2D(outline);
    }
  }
}

type Decoded = ImageBitmap | HTMLImageElement;

async function decode(address: string): Promise<Decoded> {
  const picture = new Image();
  picture.src = address;
  await picture.decode();
  return createImageBitmap(picture).catch(() => picture);
}

/** The latest used is last. */
export type Pictures = ReadonlyMap<string, Decoded>;

export class Stock {
  private readonly bounds = new WeakMap<readonly Mark[], Box | undefined>();

  private constructor(
    private readonly drawings: Pages['drawings'],
    readonly pictures: Pictures,
  ) {}

  /** `held` are the pictures that the program was told to leave out. */
  static async of({ fonts, drawings, pictures }: Pages, held: Pictures): Promise<Stock> {
    keepGlyphs(fonts);
    const all = new Map([...held].filter(([key]) => !(key in pictures)).slice(-SPARE_PICTURES));
    await Promise.all(
      Object.entries(pictures).map(async ([key, address]) => {
        all.set(key, held.get(key) ?? (await decode(address)));
      }),
    );
    return new Stock(drawings, all);
  }

  /** The function that gives a font's outlines. */
  outlines(font: string): (glyph: number) => Path2D {
    const known = glyphs.get(font) ?? [];
    return (glyph) => known[glyph] ?? NO_OUTLINE;
  }

  within({ marks }: GroupMark): readonly Mark[] {
    return typeof marks === 'string' ? (this.drawings[marks] ?? []) : marks;
  }

  /** A box that holds all that it paints, if it paints anything. */
  boxOf(mark: Mark): Box | undefined {
    if ('box' in mark) {
      return mark.box;
    }
    if ('line' in mark) {
      const [x, y, width, size] = mark.line;
      return [x - size, y - 1.6 * size, width + 2 * size, 2.5 * size];
    }
    const marks = this.within(mark);
    if (!this.bounds.has(marks)) {
      this.bounds.set(marks, this.boxOfAll(marks));
    }
    const inner = this.bounds.get(marks);
    return inner && transformed(inner, mark.transform);
  }

  boxOfAll(marks: readonly Mark[]): Box | undefined {
    return marks.reduce<Box | undefined>((all, mark) => union(all, this.boxOf(mark)), undefined);
  }
}
