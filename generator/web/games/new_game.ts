// A new game from files that came together, of which one at least is a scenario or a book.
import { downloadStem } from '../downloads/scenario';
import { el } from '../shell/dom';
import { ask } from '../shell/popups';
import type { Contents, Game } from '../workspace/workspace';
import { useRules } from './adding';
import { openBrought } from './copies';
import { decodedFor } from './decoding';
import { titleOf, type Keeper } from './keeper';
import type { Library } from './library';
import { chooseFiles, options } from './parts';
import { folderOf, garbledOf, listed, namesakeOf, stemOf } from '../workspace/paths';
import { askNeeds, type Arrival } from './questions';

/** With more scenarios than this, none is read to find which use which. */
const MOST_READ = 40;

export function isGame({ kind }: Arrival): boolean {
  return kind === 'scenario' || kind === 'book';
}

/** The one that its zip is named after, or that no other uses; or else the user's choice. */
async function chooseMain({ app }: Library, arrivals: Arrival[]): Promise<Arrival | undefined> {
  const games = arrivals.filter(isGame);
  const titular = games.filter(({ zip, path, contents }) => {
    const stems = [stemOf(path), downloadStem({ main: path, files: new Map([[path, contents]]) })];
    return zip !== undefined && stems.includes(stemOf(zip).replace(/ ?\(\d+\)$/, ''));
  });
  if (games.length === 1 || titular.length === 1) {
    return titular[0] ?? games[0];
  }
  const files = new Map(arrivals.map(({ path, contents }) => [path, contents]));
  const paths = games.map(({ path }) => path);
  const needs = games.length > MOST_READ ? [] : await askNeeds(app, files, paths);
  const used = new Set(needs.flatMap((it, i) => it.files.filter((path) => path !== paths[i])));
  const unused = games.filter(({ path }) => !used.has(path));
  if (unused.length === 1) {
    return unused[0];
  }
  const { element, chosen } = options(
    'Open',
    (unused.length > 0 ? unused : games).map((game) => {
      return { label: game.title || stemOf(game.path), detail: game.path, game };
    }),
  );
  const advice = el('p', { class: 'advice' }, 'The others are kept among its files.');
  return (await ask('Which scenario?', ['Open'], element, advice)) && chosen()?.game;
}

interface Gathered {
  game: Game;
  leftOut: string[];
  missing: string[];
  /** Those whose names in a zip were garbled. */
  guessed: string[];
}

/** Its own folder becomes the game's. A file that is not where the scenario says is put there. */
async function gather({ app }: Library, arrivals: Arrival[], chosen: Arrival): Promise<Gathered> {
  const folder = folderOf(chosen.path);
  const main = chosen.path.slice(folder.length);
  const own = new Map<string, Arrival>([[main, chosen]]);
  for (const arrival of arrivals.filter(({ path }) => path.startsWith(folder))) {
    own.set(arrival.path.slice(folder.length), arrival);
  }
  const files = (): Map<string, Contents> => {
    return new Map([...own].map(([path, { contents }]) => [path, contents]));
  };
  const [needs] = await askNeeds(app, files(), [main]);
  const isNeeded = (path: string): boolean => needs?.files.includes(path) ?? true;
  const spare = new Map(arrivals.map((arrival) => [arrival.path, arrival]));
  needs?.files.forEach((path) => spare.delete(folder + path));
  for (const [path, { kind }] of own) {
    if ((kind === 'other' || kind === 'zip') && !isNeeded(path)) {
      own.delete(path);
    }
  }
  const gaps = needs?.missing ?? [];
  const rivals = new Map(gaps.map((gap) => [gap, gap]));
  const zipped = new Map([...spare].filter(([, { zip }]) => zip !== undefined));
  const guessed: string[] = [];
  const missing = gaps.filter((gap) => {
    const namesake = namesakeOf(gap, spare);
    const garbled = !namesake && garbledOf(gap, rivals) === gap && garbledOf(gap, zipped);
    guessed.push(...(garbled ? [gap] : []));
    const found = spare.get(garbled ? garbled : (namesake ?? ''));
    if (found) {
      own.delete(found.path.startsWith(folder) ? found.path.slice(folder.length) : '');
      own.set(gap, found);
    }
    return !found;
  });
  const taken = new Set(own.values());
  const leftOut = arrivals.filter((arrival) => !taken.has(arrival)).map(({ path }) => path);
  const game = { main, files: files() };
  for (const [path, arrival] of own) {
    game.files.set(path, await decodedFor(app, arrival, game, path));
  }
  return { game, leftOut, missing, guessed };
}

/** House rules are a scenario too, and may have been meant for the game that was in hand. */
function offerAsRules(library: Library, rules: Arrival, earlier: Keeper): void {
  const opened = library.keeper;
  const { game } = opened;
  const move = async (): Promise<void> => {
    const contents = opened.game.files.get(game.main) ?? rules.contents;
    library.take((await library.keeperOf(earlier.id).catch(() => undefined)) ?? earlier);
    useRules(library.app, { ...rules, path: game.main, contents });
    if (opened.game === game) {
      await opened.abandon();
      await library.store.erase(opened.id).catch(() => undefined);
    }
  };
  library.app.shell.notify(
    `Opened as a new game. Were these rules for “${titleOf(earlier.game)}”?`,
    {
      action: { label: 'Use them there', run: () => void move() },
    },
  );
}

export async function openArrivals(library: Library, arrivals: Arrival[]): Promise<void> {
  const { workspace, shell } = library.app;
  const chosen = await chooseMain(library, arrivals);
  const gathered = chosen && (await gather(library, arrivals, chosen));
  if (!gathered || !(await library.mayLeave())) {
    return;
  }
  const { game, leftOut, missing, guessed } = gathered;
  const earlier = library.keeper;
  const isNew = await openBrought(library, game, chosen.zip ?? chosen.path);
  if (leftOut.length > 0) {
    shell.notify(`Left out, since the scenario cannot use it: ${listed(leftOut)}.`);
  }
  if (guessed.length > 0) {
    const words = `The zip has garbled some names. Check that the right file was found for ${listed(guessed)}.`;
    shell.notify(words, { lasting: true });
  }
  if (missing.length > 0) {
    const words = `The scenario also needs ${listed(missing)}.`;
    const run = (): void => chooseFiles('several', (files) => library.app.dropped.send(files));
    const stops = [shell.notify(words, { lasting: true, action: { label: 'Choose…', run } })];
    stops.push(workspace.changed.listen(() => stops.forEach((stop) => stop())));
  } else if (
    isNew &&
    chosen.only_rules &&
    arrivals.length === 1 &&
    earlier.state.get() !== 'untouched'
  ) {
    offerAsRules(library, chosen, earlier);
  }
}
