// Opens the editor where it was left, and notes where that is.
import type { App, View } from '../shell/app';
import type { PanelName } from '../shell/shell';
import type { Keeper } from './keeper';
import type { Library } from './library';
import { noteKeys, readNote, writeNote } from './notes';
import { readyGame, starter } from './ready_games';
import { recover } from './recovery';
import { Unreadable } from './store';

const KEY = 'last';
/** Starts in a row that did not last, after which the game is left shut. */
const MOST_FALSE_STARTS = 2;
const LASTED_MS = 5000;
const ASK_AGAIN_MS = 1000;
const PAPERS: readonly unknown[] = ['a4', 'letter', 'legal'] satisfies View['paper'][];

interface Last {
  id: string;
  /** The paths of a ready game that has only been looked at. */
  ready?: string[];
  view: View;
  panel: PanelName;
  falseStarts: number;
}

function write(last: Partial<Last>): void {
  writeNote(KEY, last, 'sessionStorage');
  writeNote(KEY, last);
}

function keepNoting(library: Library, falseStarts: number): () => void {
  const { view, shell } = library.app;
  const note = (): void => {
    const { id, game, state } = library.keeper;
    const names = Object.keys(shell.panels) as PanelName[];
    const panel = names.findLast((name) => shell.panels[name].visible.get());
    const ready = state.get() === 'untouched' ? [...game.files.keys()] : undefined;
    write({ id, ready, view: view.get(), panel, falseStarts });
  };
  library.changed.listen(note);
  view.listen(note);
  for (const { visible } of Object.values(shell.panels)) {
    visible.listen(note);
  }
  const lasted = (): void => {
    if (falseStarts > 0) {
      falseStarts = 0;
      note();
    }
  };
  setTimeout(lasted, LASTED_MS);
  addEventListener('pagehide', lasted);
  return note;
}

function restoreView({ view, shell }: App, last: Partial<Last>): void {
  const known = Object.entries(last.view ?? {}).filter(([name, value]) => {
    return name === 'paper' ? PAPERS.includes(value) : typeof value === 'string';
  });
  view.set({ ...view.get(), ...Object.fromEntries(known) });
  if (last.panel && Object.hasOwn(shell.panels, last.panel)) {
    shell.show(last.panel);
  }
}

/** `later` if the store has not answered. */
async function find(library: Library, id: string): Promise<Keeper | 'later' | undefined> {
  try {
    const entries = id ? undefined : await library.store.list();
    return await library.keeperOf(entries?.find(({ deleted }) => !deleted)?.id ?? id);
  } catch (error) {
    if (error instanceof Unreadable) {
      const words = `The last game cannot be opened: ${error.message}.`;
      library.app.shell.notify(words, { lasting: true });
    }
    return library.store.trouble.get() === 'silent' ? 'later' : undefined;
  }
}

/** Opens the game once the store answers, unless the user has begun on another. */
async function waitFor(library: Library, id: string): Promise<void> {
  const standIn = library.keeper;
  const isIdle = (): boolean => library.keeper === standIn && standIn.state.get() === 'untouched';
  let found: Awaited<ReturnType<typeof find>> = 'later';
  while (found === 'later' && isIdle()) {
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
    found = await find(library, id);
  }
  const keeper = found && isIdle() ? await find(library, await recover(library, id)) : undefined;
  if (keeper && keeper !== 'later' && isIdle()) {
    library.take(keeper);
  }
}

function leaveShut(library: Library, showGames: () => void): void {
  library.app.shell.notify(
    'The page stopped twice while opening your last game, so that is left shut. You can open or download it under Games.',
    { lasting: true, action: { label: 'Show my games', run: showGames } },
  );
}

/** Tells whether this is a first visit, which waits for no storage. */
export async function resume(library: Library, showGames: () => void): Promise<boolean> {
  const { app } = library;
  const last: Partial<Last> = readNote(KEY, 'sessionStorage') ?? readNote(KEY) ?? {};
  const isFirst = last.id === undefined && noteKeys()?.length === 0;
  const falseStarts = last.falseStarts ?? 0;
  const isShut = falseStarts >= MOST_FALSE_STARTS;
  write({ ...last, falseStarts: falseStarts + 1 });
  const id = await recover(library, last.id ?? '');
  const found = isFirst || isShut || last.ready ? undefined : await find(library, id);
  if (found && found !== 'later') {
    library.take(found);
  } else {
    library.look(Array.isArray(last.ready) && !isShut ? readyGame(app, last.ready) : starter(app));
  }
  if (isShut) {
    leaveShut(library, showGames);
  } else {
    restoreView(app, last);
  }
  const isWaiting = found === 'later';
  const note = keepNoting(library, isWaiting || isShut ? 0 : falseStarts + 1);
  if (isWaiting) {
    write(last);
    void waitFor(library, id);
  } else {
    note();
  }
  return last.id === undefined && !found;
}
