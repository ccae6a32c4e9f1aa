// The text that has been typed and is not yet in the store, noted at each keystroke.
import type { Contents, Game } from '../workspace/workspace';
import { noteKeys, readNote, removeNote, writeNote } from './notes';
import type { Draft } from './store';

const PREFIX = 'journal:';

export interface Journal extends Pick<Draft, 'id' | 'writer' | 'edits' | 'title'> {
  /** That of its base, or 0. */
  revision: number;
  main: string;
  /** One with no text is as in the store, or is no text. */
  files: { path: string; text?: string }[];
}

/** `touched` has the files that may differ from those in the store. Whether it was written. */
export function writeJournal(draft: Draft, touched: ReadonlySet<string>): boolean {
  const { id, writer, edits, title, game, base } = draft;
  const files = [...game.files].map(([path, contents]) => {
    const isNoted = !base || path === game.main || touched.has(path);
    return { path, text: isNoted && typeof contents === 'string' ? contents : undefined };
  });
  const revision = base?.revision ?? 0;
  const journal: Journal = { id, writer, edits, title, revision, main: game.main, files };
  return writeNote(PREFIX + writer, journal);
}

/** Leaves it if its writer, which may be another tab, has since made more than `edits`. */
export function removeJournal({ writer, edits }: Pick<Draft, 'writer' | 'edits'>): void {
  const journal = readNote(PREFIX + writer) as Journal | undefined;
  if (journal && journal.edits <= edits) {
    removeNote(PREFIX + writer);
  }
}

export function readJournals(): Journal[] {
  return (noteKeys() ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => readNote(key) as Journal | undefined)
    .filter((journal): journal is Journal => Array.isArray(journal?.files));
}

/** The game as it was when the journal was written, and the files that neither of them has. */
export function replay(journal: Journal, stored?: Game): { game: Game; lost: string[] } {
  const files = new Map<string, Contents>();
  const lost: string[] = [];
  for (const { path, text } of journal.files) {
    const contents = text ?? stored?.files.get(path);
    if (contents === undefined) {
      lost.push(path);
    } else {
      files.set(path, contents);
    }
  }
  return { game: { main: journal.main, files }, lost };
}
