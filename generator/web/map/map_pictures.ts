// Pictures for the map: the program's drawings, and photographs made small enough to trace over.
import type { Bytes } from '../engine/assets';
import type { Contents, Files } from '../workspace/workspace';

/** Along the longer side: of a picture that is taken into the game, and of one on the screen. */
export const PRINTED_PIXELS = 3000;
const SHOWN_PIXELS = 1600;
const LIGHT_BYTES = 200_000;

/** None if the browser cannot read it. The caller revokes its `src`. */
export async function imageOf(
  contents: Contents | Blob,
  type = '',
): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  const loaded = new Promise<boolean>((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  image.alt = '';
  image.src = URL.createObjectURL(new Blob([contents], { type }));
  if (await loaded) {
    return image;
  }
  URL.revokeObjectURL(image.src);
  return undefined;
}

/** The right way up, and on white. */
export async function jpegOf(image: HTMLImageElement, pixels: number): Promise<Bytes | undefined> {
  const scale = Math.min(1, pixels / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(image.naturalWidth * scale));
  canvas.height = Math.max(1, Math.round(image.naturalHeight * scale));
  const context = canvas.getContext('2d');
  if (!context) {
    return undefined;
  }
  context.fillStyle = '#fff';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  const blob = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, 'image/jpeg', 0.85),
  );
  return blob ? new Uint8Array(await blob.arrayBuffer()) : undefined;
}

const lightCopies = new WeakMap<Bytes, Bytes>();

async function lightCopy(bytes: Bytes): Promise<Bytes> {
  if (!lightCopies.has(bytes)) {
    const image = await imageOf(bytes);
    lightCopies.set(bytes, (image && (await jpegOf(image, SHOWN_PIXELS))) ?? bytes);
    URL.revokeObjectURL(image?.src ?? '');
  }
  return lightCopies.get(bytes) ?? bytes;
}

/** The same files, with a small copy for each heavy underlay: it is read again after every stroke. */
export async function withLightUnderlays(files: Files): Promise<Files> {
  const tags = [...files.values()]
    .flatMap((text) => (typeof text === 'string' ? (text.match(/<underlay[^>]*/g) ?? []) : []))
    .join()
    .toLowerCase();
  const light = new Map(files);
  for (const [path, bytes] of files) {
    const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
    if (typeof bytes !== 'string' && bytes.length > LIGHT_BYTES && tags.includes(name)) {
      light.set(path, await lightCopy(bytes));
    }
  }
  return light;
}
