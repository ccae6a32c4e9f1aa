// The names of a game's files.
import type { Contents, Files } from './workspace';

export function leafOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

/** With its closing slash, if there is one. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

/** With its dot. */
export function endingOf(path: string): string {
  return /(?<=.)\.[^.]*$/.exec(leafOf(path))?.[0] ?? '';
}

export function stemOf(path: string): string {
  return leafOf(path).slice(0, leafOf(path).length - endingOf(path).length);
}

/** A path that stays inside the game's folder, and that the program can be given as an operand. */
export function cleanPath(path: string): string {
  return path
    .normalize()
    .replace(/^[a-z]:[\\/]/i, '')
    .split(/[\\/]/)
    .map((part) => part.replace(/[\p{Cc}\s]+/gu, ' ').trim())
    .filter((part) => !/^\.{0,2}$/.test(part))
    .join('/');
}

/** What a system leaves in a folder of its own accord, and hidden files, which no game may read. */
export function isLitter(path: string): boolean {
  return /(^|\/)(\.|~\$|__MACOSX\/|Thumbs\.db$|desktop\.ini$)/i.test(path);
}

/** Whether a file could not be added there, on a system that ignores letter case. */
export function isTaken(path: string, files: ReadonlyMap<string, unknown>): boolean {
  const wanted = `${path.toLowerCase()}/`;
  return [...files.keys()].some((other) => {
    const held = `${other.toLowerCase()}/`;
    return held.startsWith(wanted) || wanted.startsWith(held);
  });
}

/** `path`, or else the like of `army-2.csv`. */
export function freePath(path: string, files: ReadonlyMap<string, unknown>): string {
  const inFile = [...files.keys()].some((other) => {
    return path.toLowerCase().startsWith(`${other.toLowerCase()}/`);
  });
  const folder = inFile ? '' : folderOf(path);
  let free = folder + leafOf(path);
  for (let count = 2; isTaken(free, files); count++) {
    free = `${folder}${stemOf(path)}-${count}${endingOf(path)}`;
  }
  return free;
}

/** With one file under another name, in the same order. */
export function renamed(files: Files, from: string, to: string): Map<string, Contents> {
  return new Map([...files].map(([path, contents]) => [path === from ? to : path, contents]));
}

/** For a sentence: `a, b and 3 more`. */
export function listed(names: readonly string[]): string {
  const shown = names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names;
  return new Intl.ListFormat('en-GB').format(shown);
}

/** The one of `files` that has the same name in any letter case, and the most of its folders. */
export function namesakeOf(path: string, files: ReadonlyMap<string, unknown>): string | undefined {
  const parts = path.normalize().toLowerCase().split('/');
  for (let first = 0; first < parts.length; first++) {
    const ending = `/${parts.slice(first).join('/')}`;
    const found = [...files.keys()].find((other) => `/${other.toLowerCase()}`.endsWith(ending));
    if (found !== undefined) {
      return found;
    }
  }
  return undefined;
}

/** A zip from Windows does not say which code page its names are in, so each letter beyond ASCII
 * may have come out as one or two others. This is the only one of `files` that `path` could be. */
export function garbledOf(path: string, files: ReadonlyMap<string, unknown>): string | undefined {
  const isPlain = (letter: string): boolean => letter < '\x80';
  const letters = (name: string): string[] => Array.from(name.normalize());
  const fits = (other: string, width: number): boolean => {
    const held = letters(leafOf(other));
    const isLike = letters(leafOf(path)).every((letter) => {
      const [first = ''] = held.splice(0, isPlain(letter) ? 1 : width);
      return isPlain(letter) ? first.toLowerCase() === letter.toLowerCase() : !isPlain(first);
    });
    return isLike && held.length === 0;
  };
  const found = [...files.keys()].filter((other) => fits(other, 1) || fits(other, 2));
  return found.length === 1 ? found[0] : undefined;
}
