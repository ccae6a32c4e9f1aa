// The list of the user's games, and of those to start from.
import { downloadScenario } from '../downloads/scenario';
import { button, el } from '../shell/dom';
import { ask, menuButton, openDialog, type MenuEntry } from '../shell/popups';
import { ICONS } from './icons';
import { titleOf, type Keeper } from './keeper';
import type { Library } from './library';
import { askName, chooseFiles, DAY_MS, redraw, row, when } from './parts';
import { endingOf, folderOf, freePath, renamed, stemOf } from '../workspace/paths';
import { beginnings, bundledGames, starter, type ReadyGame } from './ready_games';
import { Unreadable, type Entry } from './store';

const DAYS_KEPT = 30;

type Listed = Pick<Entry, 'id' | 'title' | 'main' | 'deleted' | 'forked' | 'source'> & {
  changed?: number;
};

/** Also shows whether the store works at all. */
export async function eraseOldGames({ store }: Library): Promise<void> {
  for (const { id, deleted } of await store.list()) {
    if (deleted !== undefined && Date.now() - deleted > DAYS_KEPT * DAY_MS) {
      await store.erase(id);
    }
  }
}

export class GamesDialog {
  private readonly own = el('div');
  private readonly said = el('p', { class: 'remark', role: 'status' });
  private readonly dialog: HTMLDialogElement;
  private entries: Listed[] | undefined;

  constructor(private readonly library: Library) {
    const { app } = library;
    const choose = (): void => chooseFiles('several', (files) => app.dropped.send(files));
    const open = row('Open a file…', 'A scenario, a zip, a spreadsheet or a roster', choose);
    const cards = (games: ReadyGame[]): HTMLElement[] => games.map((game) => this.card(game));
    this.dialog = openDialog(
      'Games',
      el('section', {}, el('h3', { class: 'label' }, 'Your games'), this.said, this.own),
      el(
        'section',
        {},
        el('h3', { class: 'label' }, 'Start a new game'),
        el('ul', { class: 'cards beginnings' }, ...cards(beginnings(app)), open),
        el('h3', { class: 'label' }, 'Or start from one of ours'),
        el('ul', { class: 'cards' }, ...cards(bundledGames(app))),
      ),
    );
    this.dialog.classList.add('games');
    const first = document.activeElement;
    void this.refresh().then(() => {
      if (document.activeElement === first) {
        this.own.querySelector<HTMLElement>('button.main')?.focus();
      }
    });
  }

  private card({ title, about, isBook, make }: ReadyGame): HTMLElement {
    return row(title, isBook ? `A book. ${about}` : about, () => {
      this.attempt(async () => {
        this.dialog.setAttribute('aria-busy', 'true');
        const game = await make();
        this.dialog.removeAttribute('aria-busy');
        if (this.dialog.open && (await this.library.mayLeave())) {
          this.dialog.close();
          this.library.look(game);
        }
      });
    });
  }

  /** What waits to be saved is listed at once, since the store may be slow to refuse. */
  private async refresh(): Promise<void> {
    this.draw();
    await this.library.flush();
    this.entries = await this.library.store.list().catch(() => []);
    this.draw();
  }

  private draw(): void {
    const unsaved = [...this.library.atRisk]
      .filter(({ state }) => state.get() === 'unsaved')
      .map(({ id, game }): Listed => ({ id, title: titleOf(game), main: game.main }));
    const stored = (this.entries ?? []).filter(({ id }) => !unsaved.some((it) => it.id === id));
    const kept = [...unsaved, ...stored.filter(({ deleted }) => deleted === undefined)];
    const deleted = stored.filter((entry) => entry.deleted !== undefined);
    const none = this.library.store.trouble.get()
      ? 'The browser’s storage cannot be read.'
      : 'None yet. A game is kept here, in this browser, as soon as you change it.';
    const parts: HTMLElement[] = [el('ul', { class: 'rows' }, ...kept.map((it) => this.row(it)))];
    if (kept.length === 0) {
      parts[0] = el('p', { class: 'none' }, this.entries ? none : 'Looking…');
    }
    if (deleted.length > 0) {
      parts.push(
        el('h3', { class: 'label' }, `Deleted, and kept for ${DAYS_KEPT} days`),
        el('ul', { class: 'rows deleted' }, ...deleted.map((it) => this.deletedRow(it))),
      );
    }
    redraw(this.own, ...parts);
  }

  private row(entry: Listed): HTMLElement {
    const { id, title, main, changed, forked, source } = entry;
    const isOpen = id === this.library.keeper.id;
    const facts = [
      main,
      changed === undefined ? 'not saved' : when(changed),
      source && `second copy, from ${source}`,
      forked && 'copy from a second tab',
      isOpen && 'open now',
    ];
    const detail = facts.filter(Boolean).join(' · ');
    const doing = (work: (keeper: Keeper) => unknown) => () => {
      this.attempt(async () => {
        const keeper = await this.library.keeperOf(id);
        if (keeper) {
          await work(keeper);
        } else {
          this.said.append(`“${title}” is no longer there.`);
        }
      });
    };
    const entries = (): MenuEntry[] => [
      { label: 'Duplicate', run: doing((keeper) => this.duplicate(keeper)) },
      { label: 'Rename the file…', run: doing((keeper) => this.rename(keeper)) },
      { label: 'Download', run: doing(({ game }) => downloadScenario(game)) },
      { label: 'Delete', run: () => this.attempt(() => this.delete(entry)) },
    ];
    const more = menuButton(`More for ${title}`, entries, {
      icon: ICONS.more,
      bare: true,
      class: 'quiet more',
    });
    const line = row(title, detail, doing(this.open.bind(this)), more);
    if (isOpen) {
      line.setAttribute('aria-current', 'true');
    }
    return line;
  }

  private deletedRow({ id, title, main, changed = 0 }: Listed): HTMLElement {
    const { store } = this.library;
    return el(
      'li',
      {},
      el(
        'div',
        { class: 'main' },
        el('strong', {}, title),
        el('small', {}, ` ${main} · ${when(changed)}`),
      ),
      button('Restore', () => this.attempt(() => store.amend(id, { deleted: undefined }))),
      button('Erase', () => this.attempt(() => this.erase(id, title)), { class: 'quiet danger' }),
    );
  }

  private attempt(work: () => Promise<unknown>): void {
    this.said.textContent = '';
    void work()
      .catch((error: unknown) => {
        const cause = error instanceof Unreadable ? error.message : 'the browser’s storage failed';
        this.said.textContent = `That could not be done: ${cause}.`;
      })
      .then(() => (this.dialog.open ? this.refresh() : undefined));
  }

  private async open(keeper: Keeper): Promise<void> {
    if (keeper === this.library.keeper) {
      this.dialog.close();
    } else if (await this.library.mayLeave()) {
      this.dialog.close();
      this.library.take(keeper);
    }
  }

  private duplicate({ game: { main, files } }: Keeper): void {
    const taken = new Map<string, unknown>(files);
    this.entries?.forEach((entry) => taken.set(entry.main, entry));
    const name = freePath(`${folderOf(main)}${stemOf(main)}-copy${endingOf(main)}`, taken);
    const copy = { main: name, files: renamed(files, main, name) };
    this.library.keep(copy).change(copy);
  }

  private async rename(keeper: Keeper): Promise<void> {
    const name = await askName(keeper.game.main, keeper.game.files);
    if (name) {
      this.library.rename(keeper, name);
    }
  }

  private async erase(id: string, title: string, why = ''): Promise<boolean> {
    const words = el('p', {}, `${why}Once “${title}” is erased, there is no way back.`);
    const asking = ask('Erase this game?', ['Erase it'], words);
    // A second press of Enter must not erase it.
    words.closest('form')?.querySelector<HTMLElement>('.actions > :last-child')?.focus();
    const isSure = (await asking) !== undefined;
    if (isSure) {
      await this.library.store.erase(id).catch(() => undefined);
    }
    return isSure;
  }

  private async delete({ id, title, changed }: Listed): Promise<void> {
    const { library } = this;
    const isSetAside =
      changed !== undefined &&
      (await library.store.amend(id, { deleted: Date.now() }).then(
        () => true,
        () => false,
      ));
    if (!isSetAside && !(await this.erase(id, title, 'The browser cannot keep it aside. '))) {
      return;
    }
    for (const keeper of [...library.atRisk].filter((keeper) => keeper.id === id)) {
      await keeper.abandon();
    }
    if (id === library.keeper.id) {
      library.look(starter(library.app));
    }
  }
}
