// The games that one can start from.
import type { App } from '../shell/app';
import type { Contents, Game } from '../workspace/workspace';
import { rootOf } from '../workspace/xml_tree';
import { rootValue } from './keeper';
import { askNeeds } from './questions';

const FOLDER = 'scenarios-xml/';
const STARTER = 'starter/starter.xml';

export interface ReadyGame {
  title: string;
  about: string;
  isBook?: boolean;
  make: () => Promise<Game>;
}

function single(main: string, text: Contents): Game {
  return { main, files: new Map([[main, text]]) };
}

function bundledFile({ bundled }: App, path: string): Contents {
  const bytes = bundled.get(FOLDER + path) ?? '';
  return bytes && /\.(xml|md|csv)$/.test(path) ? new TextDecoder().decode(bytes) : bytes;
}

export function starter(app: App): Game {
  return single('starter.xml', bundledFile(app, STARTER));
}

function emptyScenario(): Game {
  return single('scenario.xml', '<scenario format="1" title="New scenario">\n\n</scenario>\n');
}

/** A ready game again, from the paths of its files alone. The first is the scenario's. */
export function readyGame(app: App, paths: readonly string[]): Game {
  const [main = ''] = paths;
  if (!app.bundled.has(FOLDER + main)) {
    return main === emptyScenario().main ? emptyScenario() : starter(app);
  }
  return { main, files: new Map(paths.map((path) => [path, bundledFile(app, path)])) };
}

export function beginnings(app: App): ReadyGame[] {
  return [
    {
      title: 'Empty scenario',
      about: 'A blank page. The tutorial starts here.',
      make: () => Promise.resolve(emptyScenario()),
    },
    {
      title: 'Starter',
      about: 'A chart, a rule and two sides, to change',
      make: () => Promise.resolve(starter(app)),
    },
  ];
}

/** Books come last. */
export function bundledGames(app: App): ReadyGame[] {
  const paths = [...app.bundled.keys()]
    .filter((path) => path.startsWith(FOLDER))
    .map((path) => path.slice(FOLDER.length));
  const all = readyGame(app, [STARTER, ...paths]).files;
  const games = paths
    .filter((path) => /^[^/]+\.xml$/.test(path))
    .map((main) => {
      const text = all.get(main);
      return {
        title: rootValue(text, 'title'),
        about: rootValue(text, 'subtitle'),
        isBook: typeof text === 'string' && rootOf(text)?.name === 'book',
        make: async () => {
          const [needs] = await askNeeds(app, all, [main]);
          return readyGame(app, [main, ...(needs?.files ?? [])]);
        },
      };
    });
  return games.sort((one, other) => Number(one.isBook) - Number(other.isBook));
}
