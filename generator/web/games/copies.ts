// Opening a game from outside, which may be one that is kept here already.
import type { Contents, Game } from '../workspace/workspace';
import { titleOf } from './keeper';
import type { Library } from './library';
import { when } from './parts';

function isSameFile(one: Contents | undefined, other: Contents | undefined): boolean {
  return typeof one === 'object' && typeof other === 'object'
    ? one.length === other.length && one.every((byte, i) => byte === other[i])
    : one === other;
}

/** The main file may have been downloaded under another name. */
function isSame(one: Game, other: Game): boolean {
  return (
    one.files.size === other.files.size &&
    [...one.files].every(([path, contents]) => {
      return isSameFile(contents, other.files.get(path === one.main ? other.main : path));
    })
  );
}

/** `source` is the file that it came in. Whether no kept game has its title. */
export async function openBrought(library: Library, game: Game, source: string): Promise<boolean> {
  const { store, app } = library;
  const entries = store.trouble.get() ? [] : await store.list().catch(() => []);
  const title = titleOf(game);
  const namesakes = entries.filter((it) => it.title === title && it.deleted === undefined);
  for (const { id } of namesakes) {
    const keeper = await library.keeperOf(id).catch(() => undefined);
    if (keeper && isSame(game, keeper.game)) {
      if (keeper !== library.keeper) {
        library.take(keeper);
      }
      app.shell.notify(`${source} is the same as your “${title}”, so no second copy was made.`);
      return false;
    }
  }
  app.workspace.open(game);
  const [latest] = namesakes;
  if (!latest) {
    return true;
  }
  const goBack = async (): Promise<void> => {
    const keeper = await library.keeperOf(latest.id).catch(() => undefined);
    if (keeper && (await library.mayLeave())) {
      library.take(keeper);
    }
  };
  const words = `This is a second copy of “${title}”. It differs from yours of ${when(latest.changed)}, which is kept too.`;
  const action = { label: 'Open that one', run: () => void goBack() };
  const stops = [app.shell.notify(words, { lasting: true, action })];
  stops.push(app.workspace.opened.listen(() => stops.forEach((stop) => stop())));
  const { keeper } = library;
  await keeper.flush();
  await store.amend(keeper.id, { source }).catch(() => undefined);
  return false;
}
