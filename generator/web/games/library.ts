// Which game is in hand, and the keeping of it and of any that could not be saved.
import { downloadScenario } from '../downloads/scenario';
import type { App } from '../shell/app';
import { el } from '../shell/dom';
import { ask } from '../shell/popups';
import { renamed } from '../workspace/paths';
import { Signal } from '../workspace/signals';
import type { Game, Workspace } from '../workspace/workspace';
import { Keeper, titleOf } from './keeper';
import { renameFile } from './mentions';
import { Store } from './store';

const FOLLOW_MS = 1000;

/** Changes only the stretch that differs, so that the cursor stays where it is. */
function replaceText(workspace: Workspace, path: string, before: string, after: string): void {
  const most = Math.min(before.length, after.length);
  let from = 0;
  let tail = 0;
  while (from < most && before[from] === after[from]) {
    from++;
  }
  while (from + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) {
    tail++;
  }
  const insert = after.slice(from, after.length - tail);
  workspace.edit(path, { from, to: before.length - tail, insert });
}

export class Library {
  readonly store = new Store();
  /** Another game is in hand, or some game's keeping has changed. */
  readonly changed = new Signal();
  /** Those that the store does not have all of, in hand or not. */
  readonly atRisk = new Set<Keeper>();
  keeper: Keeper;

  /** The workspace is being changed from here, and not by the user. */
  private isArranging = false;
  private isFollowing = false;

  constructor(readonly app: App) {
    const { workspace } = app;
    this.keeper = new Keeper(this.store, workspace.game);
    workspace.opened.listen((game) => {
      if (!this.isArranging) {
        this.keeper = this.keep(game);
        this.keeper.change(game);
      }
    });
    workspace.changed.listen((game) => {
      if (!this.isArranging && game !== this.keeper.game) {
        this.keeper.change(game);
      }
    });
    this.store.answered.listen(() => this.review());
    // Pages opened from a file may have no channel between them, so each looks for itself.
    setInterval(() => void this.follow(), FOLLOW_MS);
    addEventListener('focus', () => void this.follow());
    document.addEventListener('visibilitychange', () => {
      void this.flush();
      void this.follow();
    });
    addEventListener('beforeunload', (event) => {
      const unsafe = (it: Keeper): boolean => it.state.get() === 'unsaved' || !it.isJournalled;
      if ([...this.atRisk].some(unsafe)) {
        event.preventDefault();
      }
      void this.flush();
    });
  }

  /** A keeper, which does nothing until it is told of a change. */
  keep(game: Game, id?: string, base?: Keeper['base']): Keeper {
    const keeper = new Keeper(this.store, game, id, base);
    keeper.state.listen(() => {
      this.atRisk[keeper.isAtRisk ? 'add' : 'delete'](keeper);
      if (keeper.state.get() === 'saved') {
        this.review();
      }
      this.changed.send();
    });
    keeper.forked.listen(() => {
      this.tellOfFork(titleOf(keeper.game));
      this.changed.send();
    });
    return keeper;
  }

  tellOfFork(title: string): void {
    this.app.shell.notify(
      `“${title}” was also changed in another tab. Both are kept: this tab’s is now a copy, listed under Games.`,
      { lasting: true },
    );
  }

  /** None if there is no such game. Throws if it cannot be read. */
  async keeperOf(id: string): Promise<Keeper | undefined> {
    const held = [this.keeper, ...this.atRisk].find((keeper) => keeper.id === id);
    const kept = held ? undefined : await this.store.load(id);
    const base = kept && { revision: kept.entry.revision, game: kept.game };
    return held ?? (base && this.keep(base.game, id, base));
  }

  /** Puts it in hand, with no question asked. */
  take(keeper: Keeper): void {
    this.keeper = keeper;
    this.arrange(() => this.app.workspace.open(keeper.game));
    this.changed.send();
  }

  /** Opens a game that joins the list only once it is changed. */
  look(game: Game): void {
    this.take(this.keep(game));
  }

  /** Gives a game's main file that name. */
  rename(keeper: Keeper, name: string): void {
    const { main, files } = keeper.game;
    if (keeper === this.keeper) {
      renameFile(this.app.workspace, main, name);
    } else {
      keeper.change({ main: name, files: renamed(files, main, name) });
    }
  }

  async flush(): Promise<void> {
    await Promise.all([...this.atRisk].map((keeper) => keeper.flush()));
  }

  /** Asks first, if the game in hand cannot be saved. */
  async mayLeave(): Promise<boolean> {
    const { keeper } = this;
    if (keeper.state.get() !== 'unsaved' && (await keeper.flush())) {
      return true;
    }
    const answer = await ask(
      'This game is not saved',
      ['Download it and go on', 'Go on without'],
      el(
        'p',
        {},
        `The browser has not kept your changes to “${titleOf(keeper.game)}”. It stays under Games until you close this tab.`,
      ),
    );
    if (answer === 'Download it and go on') {
      downloadScenario(keeper.game);
    }
    return answer !== undefined;
  }

  private review(): void {
    if (![...this.atRisk].some(({ state }) => state.get() === 'unsaved')) {
      this.store.trouble.set(undefined);
    }
  }

  private arrange(work: () => void): void {
    this.isArranging = true;
    try {
      work();
    } finally {
      this.isArranging = false;
    }
  }

  /** With nothing of its own to save, a tab takes what another has saved. This is also how it
   * learns that the store works again. */
  private async follow(): Promise<void> {
    const { keeper } = this;
    const { base, game } = keeper;
    const isWorthAsking = base ?? this.store.trouble.get();
    if (!isWorthAsking || keeper.isAtRisk || this.isFollowing || document.hidden) {
      return;
    }
    this.isFollowing = true;
    const kept = await this.store.load(keeper.id, base).catch(() => 'unknown' as const);
    this.isFollowing = false;
    const isStill = keeper === this.keeper && keeper.game === game && keeper.base === base;
    if (!base || kept === 'unknown' || !isStill || this.atRisk.has(keeper)) {
      return;
    }
    if (!kept || kept.entry.deleted !== undefined) {
      keeper.state.set('deleted');
      return;
    }
    if (kept.entry.revision !== base.revision) {
      this.arrange(() => this.become(kept.game));
    }
    keeper.follow({ revision: kept.entry.revision, game: this.app.workspace.game });
  }

  private become(game: Game): void {
    const { workspace } = this.app;
    const { main, files } = workspace.game;
    if (main !== game.main) {
      workspace.open(game);
      return;
    }
    for (const path of new Set([...files.keys(), ...game.files.keys()])) {
      const [before, after] = [files.get(path), game.files.get(path)];
      if (before === after) {
        continue;
      }
      if (typeof before === 'string' && typeof after === 'string') {
        replaceText(workspace, path, before, after);
      } else {
        workspace.put(path, after);
      }
    }
  }
}
