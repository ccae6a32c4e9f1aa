// Takes in files, however they come, and decides what becomes of each.
import type { Asker } from '../shell/asker';
import { el } from '../shell/dom';
import { ask } from '../shell/popups';
import { sentence } from '../shell/words';
import type { Contents } from '../workspace/workspace';
import { addToGame, keepFile } from './adding';
import { decoded, decodedFor } from './decoding';
import { MOST_FILES, Refusal, type Picked } from './dropping';
import { offerImport } from './importing';
import type { Library } from './library';
import { isGame, openArrivals } from './new_game';
import { pageAsker, tell } from './parts';
import { cleanPath, freePath, isLitter, leafOf, listed, namesakeOf } from '../workspace/paths';
import { arrivalsOf, askNeeds, identifying, MOST_MEBIBYTES, type Arrival } from './questions';

/** More than this many are not asked about one by one. */
const MOST_QUESTIONS = 3;
const MOST_REASONS = 12;

function named(files: readonly File[]): Promise<Picked> {
  const own = files.filter(({ webkitRelativePath }) => !isLitter(webkitRelativePath));
  return Promise.resolve(own.map((file) => [file.webkitRelativePath || file.name, file]));
}

function isUsable({ kind }: Arrival): boolean {
  return kind !== 'other' && kind !== 'zip';
}

function explain(title: string, arrivals: readonly Arrival[]): Promise<void> {
  const rows = arrivals.slice(0, MOST_REASONS).map((arrival) => {
    const reason = arrival.message ?? 'this is a zip in a zip: unpack it, and bring that in';
    const words = el('div', {}, el('strong', {}, arrival.path), el('span', {}, sentence(reason)));
    return el('li', { class: isUsable(arrival) ? 'warning' : 'error' }, words);
  });
  const more = arrivals.length - rows.length;
  return tell(
    title,
    el('ul', { class: 'said' }, ...rows, more > 0 && el('li', {}, `And ${more} more.`)),
  );
}

async function bytesOf(picked: Picked): Promise<Map<string, Contents>> {
  const size = picked.reduce((sum, [, file]) => sum + file.size, 0);
  if (picked.length > MOST_FILES || size > MOST_MEBIBYTES * 2 ** 20) {
    throw new Refusal(
      `A game can have at most ${MOST_FILES} files, of ${MOST_MEBIBYTES} MB in all.`,
    );
  }
  const files = new Map<string, Contents>();
  for (const [path, file] of picked) {
    const buffer = await file.arrayBuffer().catch(() => {
      throw new Refusal(
        `The browser could not read ${file.name}. Close it in any other program, and try again.`,
      );
    });
    files.set(freePath(cleanPath(path) || 'file', files), new Uint8Array(buffer));
  }
  return files;
}

export class Intake {
  private readonly asker: Asker;
  private queue = Promise.resolve();

  constructor(private readonly library: Library) {
    this.asker = pageAsker(library.app, 'editing', 'Reading');
  }

  /** A scenario among them opens as a new game, unless this game lacks it. */
  drop(picked: Promise<Picked>): void {
    this.enqueue(picked, (arrivals) => this.place(arrivals, true));
  }

  open(files: readonly File[]): void {
    this.drop(named(files));
  }

  /** All are for the game in hand. */
  add(files: readonly File[]): void {
    this.enqueue(named(files), (arrivals) => this.place(arrivals, false));
  }

  replace(path: string, files: readonly File[], done: () => void): void {
    this.enqueue(named(files), async ([arrival, ...others]) => {
      const { workspace } = this.library.app;
      if (!arrival || others.length > 0) {
        throw new Refusal('That zip holds several files. Unpack it, and choose one.');
      } else if (!isUsable(arrival)) {
        await explain('That file cannot be used', [arrival]);
      } else if (path === workspace.game.main && !isGame(arrival)) {
        throw new Refusal('Only a scenario or a book can take the place of the main file.');
      } else {
        await this.put(path, arrival);
        done();
      }
    });
  }

  private enqueue(picked: Promise<Picked>, work: (arrivals: Arrival[]) => Promise<void>): void {
    const arriving = this.queue.then(() => picked).then((files) => this.identify(files));
    picked.catch(() => undefined); // It is reported in its turn.
    this.queue = arriving
      .then((arrivals) => arrivals && work(arrivals))
      .catch((error: unknown) => {
        const cause = error instanceof Error ? error.message : String(error);
        const words = error instanceof Refusal ? cause : `It could not be read: ${cause}`;
        return tell('That could not be taken in', el('p', {}, words));
      });
  }

  /** None if the user stops it. */
  private async identify(picked: Picked): Promise<Arrival[] | undefined> {
    const files = await bytesOf(picked);
    if (files.size === 0) {
      throw new Refusal('There is no file in it.');
    }
    const answer = await this.asker.ask(identifying(files), files);
    if (answer && answer.status !== 0) {
      throw new Refusal(sentence(answer.messages[0]?.message ?? 'it could not be read'));
    }
    const arrivals = answer && arrivalsOf(answer, files);
    if (arrivals?.length === 0) {
      throw new Refusal('It has only hidden files, which a scenario may not read.');
    }
    return arrivals;
  }

  private async place(arrivals: Arrival[], mayOpen: boolean): Promise<void> {
    const { app } = this.library;
    const { game } = app.workspace;
    const [needs] = await askNeeds(app, game.files, [game.main]);
    const usable = new Map(arrivals.filter(isUsable).map((arrival) => [arrival.path, arrival]));
    const fillings = (needs?.missing ?? []).flatMap((gap) => {
      const arrival = usable.get(namesakeOf(gap, usable) ?? '');
      return arrival ? [{ gap, arrival }] : [];
    });
    const rest = [...usable.values()].filter(
      (it) => !fillings.some(({ arrival }) => arrival === it),
    );
    if (mayOpen && rest.some(isGame)) {
      await openArrivals(this.library, arrivals);
    } else {
      for (const { gap, arrival } of fillings) {
        await this.put(gap, arrival);
      }
      if (fillings.length > 0) {
        app.shell.notify(`Added ${listed(fillings.map(({ gap }) => gap))}, which the game names.`);
      }
      await this.addAll(rest);
      const refused = arrivals.filter((arrival) => !isUsable(arrival));
      if (refused.length > 0) {
        await explain(
          `${refused.length > 1 ? 'These files' : 'That file'} cannot be used`,
          refused,
        );
      }
    }
    const doubtful = [...usable.values()].filter(({ message }) => message !== undefined);
    if (doubtful.length > 0) {
      await explain('Check the accents, or save it as UTF-8 and drop it again', doubtful);
    }
  }

  private async put(path: string, arrival: Arrival): Promise<void> {
    const { app } = this.library;
    app.workspace.put(path, await decodedFor(app, arrival, app.workspace.game, path));
  }

  private async addAll(arrivals: Arrival[]): Promise<void> {
    const { app } = this.library;
    if (arrivals.length <= MOST_QUESTIONS) {
      for (const arrival of arrivals) {
        await this.addOne(arrival);
      }
      return;
    }
    const names = el('p', {}, `${listed(arrivals.map(({ path }) => path))}.`);
    const advice = el(
      'p',
      {},
      'There is no scenario among them. The game in hand can then name them.',
    );
    if (await ask(`Add ${arrivals.length} files to this game?`, ['Add them'], names, advice)) {
      const paths: string[] = [];
      for (const arrival of arrivals) {
        paths.push(keepFile(app, arrival.path, await decoded(app, arrival)));
      }
      app.shell.notify(
        `Added ${listed(paths)} to the game’s files. They print nowhere until the text names them.`,
      );
    }
  }

  private async addOne(arrival: Arrival): Promise<void> {
    const { workspace, shell } = this.library.app;
    const { main, files } = workspace.game;
    const old = namesakeOf(arrival.path, files);
    const before = files.get(old ?? '');
    if (old && old !== main) {
      const words = el(
        'p',
        {},
        `The game has ${old} already. If you replace it, any changes that you have made to it here go too.`,
      );
      const answer = await ask('Replace the file?', ['Replace it', 'Keep both'], words);
      if (answer === 'Replace it') {
        const { keeper } = this.library;
        const run = (): void => {
          if (keeper === this.library.keeper) {
            workspace.put(old, before);
          }
        };
        await this.put(old, arrival);
        shell.notify(`Replaced ${old}.`, { action: { label: 'Undo', run } });
      }
      if (answer !== 'Keep both') {
        return;
      }
    }
    const isList = arrival.kind === 'spreadsheet' || arrival.kind === 'roster';
    const single = { ...arrival, path: leafOf(arrival.path) };
    await (isList ? offerImport(this.library, single) : addToGame(this.library.app, single));
  }
}
