// The files that the program expects to find installed, and the licences of all that the page holds.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import type { Licence } from '../engine/assets';

const HYPHENATION = '/usr/share/hyphen';
const LANGUAGES = /^hyph_(en|de|fr|cs|el|nb|nn|pl|ru|sv)[._]/;
/** These are links to the British patterns. Without any other link, the same file is chosen. */
const LINKS = /^hyph_en_(AU|ZA)\./;

function filesBelow(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile())
    .sort();
}

/** A zip that is not compressed, since the page compresses it as a whole. */
export function packedFiles(): Uint8Array {
  const files: Record<string, Uint8Array> = {};
  for (const path of [...filesBelow('fonts'), ...filesBelow('scenarios-xml')]) {
    files[path] = readFileSync(path);
  }
  for (const entry of readdirSync(HYPHENATION, { withFileTypes: true })) {
    if ((entry.isFile() ? LANGUAGES : LINKS).test(entry.name)) {
      files[`hyphen/${entry.name}`] = readFileSync(join(HYPHENATION, entry.name));
    }
  }
  return zipSync(files, { level: 0, mtime: '2000-01-01T12:00' });
}

interface Lock {
  packages: Record<string, { version?: string; dev?: boolean }>;
}

function packageLicences(): Licence[] {
  const lock = JSON.parse(readFileSync('generator/web/package-lock.json', 'utf8')) as Lock;
  return Object.entries(lock.packages)
    .filter(([folder, { dev }]) => folder !== '' && dev !== true)
    .map(([folder, { version = '' }]) => {
      const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name)) ?? 'LICENSE';
      const text = readFileSync(join(folder, file), 'utf8');
      return { name: folder.replace(/.*node_modules\//, ''), version, text };
    });
}

export function licences(compiled: string): Licence[] {
  const fonts = filesBelow('fonts').flatMap((path) => {
    const name = /LICENSE-(.*)\.txt/.exec(path)?.[1];
    return name
      ? [{ name: `The font ${name}`, version: '', text: readFileSync(path, 'utf8') }]
      : [];
  });
  return [
    { name: 'Adjutant', version: '', text: readFileSync('LICENSE', 'utf8') },
    ...(JSON.parse(readFileSync(join(compiled, 'licences.json'), 'utf8')) as Licence[]),
    ...fonts,
    ...packageLicences(),
  ];
}
