// Handing files to the user.
import { zipSync, type Zippable } from 'fflate';
import type { Bytes } from '../engine/assets';
import { el } from '../shell/dom';
import type { Contents, Files } from '../workspace/workspace';

/** Anything else is plain bytes, so that no browser shows a user's XML or SVG as a page of ours. */
const TYPES: Record<string, string> = {
  pdf: 'application/pdf',
  zip: 'application/zip',
  png: 'image/png',
  csv: 'text/csv',
};

/** Long enough to answer a browser that first asks where to save. */
const KEPT_MS = 5 * 60_000;

/** Downloads a file of that name. A string is saved as UTF-8. */
export function saveFile(name: string, contents: Contents): void {
  const type = TYPES[name.replace(/.*\./, '').toLowerCase()] ?? 'application/octet-stream';
  const href = URL.createObjectURL(new Blob([contents], { type }));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** In the order given. What is compressed already is only stored. */
export function zipFiles(files: Files): Bytes {
  const entries: Zippable = {};
  for (const [path, contents] of files) {
    const bytes = typeof contents === 'string' ? new TextEncoder().encode(contents) : contents;
    entries[path] = [bytes, { level: /\.(pdf|png|jpe?g|xlsx|ods|rosz)$/i.test(path) ? 0 : 6 }];
  }
  return zipSync(entries);
}
