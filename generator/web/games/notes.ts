// Small records in web storage, which is written at once and so outlives a crash. It may be full,
// forbidden or missing: then nothing is noted, and nothing throws.
import { FORMAT } from './store';

const PREFIX = 'adjutant:';

/** `sessionStorage` is one tab's own. */
export type Area = 'localStorage' | 'sessionStorage';

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** Whether it was written. */
export function writeNote(key: string, note: object, area: Area = 'localStorage'): boolean {
  const written = attempt(() => {
    window[area].setItem(PREFIX + key, JSON.stringify({ ...note, format: FORMAT }));
    return true;
  });
  return written ?? false;
}

/** None if it is damaged, or from a later release. */
export function readNote(key: string, area: Area = 'localStorage'): object | undefined {
  return attempt(() => {
    const note = JSON.parse(window[area].getItem(PREFIX + key) ?? '') as { format?: number };
    return note.format === FORMAT ? note : undefined;
  });
}

export function removeNote(key: string): void {
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/** None at all if the notes cannot be read. */
export function noteKeys(): string[] | undefined {
  return attempt(() => {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  });
}
