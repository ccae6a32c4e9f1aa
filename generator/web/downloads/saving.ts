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

/** Text is UTF-8. Excel takes a list for Unicode only if it starts with a byte-order mark; and it
 * heeds tabs in a CSV file, or both the mark and a line of `sep=`, only in UTF-16. */
function bytesOf(path: string, contents: Contents): Bytes {
  if (typeof contents !== 'string') {
    return contents;
  }
  const isPlain = !/\P{ASCII}/u.test(contents);
  if (
    /\.csv$/i.test(path) &&
    (/^[^\n,;]*\t/.test(contents) || (!isPlain && /^"?sep=/i.test(contents)))
  ) {
    return new Uint8Array(
      Uint16Array.from(`\uFEFF${contents}`.split(''), (unit) => unit.charCodeAt(0)).buffer,
    );
  }
  const mark = !isPlain && /\.(csv|tsv|tab|txt)$/i.test(path) ? '\uFEFF' : '';
  return new TextEncoder().encode(mark + contents);
}

/** Downloads a file of that name. */
export function saveFile(name: string, contents: Contents): void {
  const type = TYPES[name.replace(/.*\./, '').toLowerCase()] ?? 'application/octet-stream';
  const href = URL.createObjectURL(new Blob([bytesOf(name, contents)], { type }));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/** In the order given. What is compressed already is only stored. */
export function zipFiles(files: Files): Bytes {
  const entries: Zippable = {};
  for (const [path, contents] of files) {
    const bytes = bytesOf(path, contents);
    entries[path] = [bytes, { level: /\.(pdf|png|jpe?g|xlsx|ods|rosz)$/i.test(path) ? 0 : 6 }];
  }
  return zipSync(entries);
}
