// What the program is asked about files: generator/cli/editor/file_commands.h.
import type { Answer } from '../engine/engine';
import type { App } from '../shell/app';
import type { Contents, Files } from '../workspace/workspace';
import { cleanPath, freePath, isLitter } from '../workspace/paths';

/** What one drop may come to, unzipped. */
export const MOST_MEBIBYTES = 128;

export type Kind =
  | 'scenario'
  | 'book'
  | 'theme'
  | 'markdown'
  | 'spreadsheet'
  | 'roster'
  | 'picture'
  | 'font'
  | 'zip'
  | 'other';

interface Identity {
  kind: Kind;
  name: string;
  /** The zip that it came from. */
  zip?: string;
  title?: string;
  /** Why it is `other`; or else a warning. */
  message?: string;
  /** The sheets that show. A CSV file has none. */
  sheets?: string[];
  only_rules?: boolean;
}

export interface Arrival extends Identity {
  path: string;
  contents: Contents;
}

export interface Needs {
  files: string[];
  missing: string[];
}

export function identifying(files: Files, flags: string[] = []): string[] {
  const limits = ['file-size', 'unzipped-size'].map((name) => `--limit=${name}=${MOST_MEBIBYTES}`);
  return ['identify', ...limits, ...flags, '--', ...files.keys()];
}

/** `answer` is to `identifying(files)`. */
export function arrivalsOf(answer: Answer, files: Files): Arrival[] {
  const found = JSON.parse(answer.output) as (Identity & { contents?: string; is_text: boolean })[];
  const arrivals = new Map<string, Arrival>();
  for (const identity of found) {
    const clean = cleanPath(identity.name);
    const held = answer.written.get(identity.contents ?? '') ?? files.get(identity.name) ?? '';
    const isEncoded = identity.is_text && typeof held !== 'string';
    if (clean && !isLitter(clean)) {
      const path = freePath(clean, arrivals);
      const contents = isEncoded ? new TextDecoder().decode(held) : held;
      arrivals.set(path, { ...identity, path, contents });
    }
  }
  return [...arrivals.values()];
}

/** One for each of `mains`; or none, if the program fails. */
export async function askNeeds(app: App, files: Files, mains: readonly string[]): Promise<Needs[]> {
  const args = ['needs', '--', ...mains];
  const answer = await app.engine.run({ lane: 'editing', args, files });
  const all = answer.status === 0 ? (JSON.parse(answer.output) as Needs[]) : [];
  return all.map(({ files, missing }) => {
    return { files: files.map(resolved), missing: missing.map(resolved) };
  });
}

/** Without the `.` and `..` that a scenario may have written. */
export function resolved(path: string): string {
  const parts: string[] = [];
  for (const part of path.split(/[\\/]/)) {
    if (part === '..') {
      parts.pop();
    } else if (part && part !== '.') {
      parts.push(part);
    }
  }
  return parts.join('/');
}
