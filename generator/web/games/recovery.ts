// Takes up the journals that closed or crashed tabs have left.
import { readJournals, removeJournal, replay, type Journal } from './journal';
import type { Library } from './library';
import { listed } from '../workspace/paths';

/** Gives the id that the game has now. */
async function recoverOne(library: Library, journal: Journal, mayAsk: boolean): Promise<string> {
  const { store, app } = library;
  const kept = mayAsk ? await store.load(journal.id).catch(() => false as const) : false;
  const { game, lost } = replay(journal, kept ? kept.game : undefined);
  if (kept === false && journal.revision > 0 && lost.length > 0) {
    return journal.id; // The rest of it is in the store, so it waits until that can be read.
  }
  if (lost.length > 0) {
    const words = `“${journal.title}” was closed before ${listed(lost)} could be saved. Please add that again.`;
    app.shell.notify(words, { lasting: true });
  }
  const { revision } = kept && kept.entry.writer === journal.writer ? kept.entry : journal;
  const base = { revision, game: kept ? kept.game : { main: '', files: new Map() } };
  // It saves in its writer's name: that may be a live tab, which must not find itself overtaken.
  const draft = { ...journal, game, base };
  const entry = kept === false ? undefined : await store.save(draft).catch(() => undefined);
  if (entry) {
    removeJournal(journal);
    if (entry.id !== journal.id) {
      library.tellOfFork(journal.title);
    }
    return entry.id;
  }
  const keeper = library.keep(game, journal.id, revision > 0 ? base : undefined);
  removeJournal(journal); // First, since there may not be room for both.
  keeper.change(game);
  keeper.state.set('unsaved');
  return journal.id;
}

/** Each is saved, or else held in the library as unsaved. Gives the id that `wanted` has now. */
export async function recover(library: Library, wanted: string): Promise<string> {
  let id = wanted;
  for (const journal of readJournals()) {
    const now = await recoverOne(library, journal, library.store.trouble.get() !== 'silent');
    id = journal.id === wanted ? now : id;
  }
  return id;
}
