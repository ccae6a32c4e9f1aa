// Keeps one game saved. It goes on trying after the user has turned to another.
import { Signal, Value } from '../workspace/signals';
import type { Game } from '../workspace/workspace';
import { rootOf, valueOf } from '../workspace/xml_tree';
import { removeJournal, writeJournal } from './journal';
import { stemOf } from '../workspace/paths';
import type { Base, Draft, Store } from './store';

/** `untouched` is a ready game that has only been looked at; `deleted` is another tab's doing. */
export type Keeping = 'untouched' | 'saving' | 'saved' | 'unsaved' | 'deleted';

const SAVE_MS = 250;
const RETRY_MS = 3000;

function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (n) => n.toString(36)).join('');
}

/** An attribute of a file's outermost element, on one line. */
export function rootValue(contents: unknown, name: string): string {
  const root = typeof contents === 'string' ? rootOf(contents) : undefined;
  return ((root && valueOf(root, name)) ?? '').replace(/\s+/g, ' ').trim();
}

/** How the program reads the titles that hold an entity such as `&eacute;`. */
export const readTitles = new Map<string, string>();

export function titleOf({ main, files }: Game): string {
  const written = rootValue(files.get(main), 'title');
  return readTitles.get(written) ?? (written || stemOf(main));
}

export class Keeper {
  readonly state: Value<Keeping>;
  /** Another tab saved first, so this one now keeps a copy. */
  readonly forked = new Signal();
  /** Whether the journal has all that the store lacks. */
  isJournalled = false;

  private readonly writer = freshId();
  private edits = 0;
  private readonly touched = new Set<string>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private saving: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    public game: Game,
    public id = freshId(),
    public base?: Base,
  ) {
    this.state = new Value<Keeping>(base ? 'saved' : 'untouched');
  }

  /** Whether closing the page now could lose work. */
  get isAtRisk(): boolean {
    return this.state.get() === 'saving' || this.state.get() === 'unsaved';
  }

  change(game: Game): void {
    for (const [path, contents] of game.files) {
      if (contents !== this.base?.game.files.get(path)) {
        this.touched.add(path);
      }
    }
    this.game = game;
    this.edits++;
    this.note();
    this.state.set(this.state.get() === 'unsaved' ? 'unsaved' : 'saving');
    this.timer ??= setTimeout(() => void this.flush(), this.isJournalled ? SAVE_MS : 0);
  }

  /** Takes what another tab has saved as its own. */
  follow(base: Base): void {
    this.base = base;
    this.game = base.game;
    this.state.set('saved');
  }

  /** Saves now what there is to save, and tells whether all is safe. */
  async flush(): Promise<boolean> {
    while (this.isAtRisk) {
      await (this.saving ??= this.save().finally(() => (this.saving = undefined)));
      if (this.state.get() === 'unsaved') {
        return false;
      }
    }
    return true;
  }

  /** Gives up what is not saved. */
  async abandon(): Promise<void> {
    await this.saving;
    this.stopTimer();
    removeJournal(this.draft());
    this.state.set('deleted');
  }

  private draft(): Draft {
    const { id, writer, edits, game, base } = this;
    return { id, writer, edits, game, base, title: titleOf(game) };
  }

  private note(): void {
    const isText = (path: string): boolean => typeof (this.game.files.get(path) ?? '') === 'string';
    this.isJournalled = writeJournal(this.draft(), this.touched) && [...this.touched].every(isText);
  }

  private stopTimer(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private async save(): Promise<void> {
    this.stopTimer();
    const draft = this.draft();
    const entry = await this.store.save(draft).catch(() => undefined);
    this.stopTimer();
    if (!entry) {
      this.timer = setTimeout(() => void this.flush(), RETRY_MS);
      this.state.set('unsaved');
      return;
    }
    this.id = entry.id;
    this.base = { revision: entry.revision, game: draft.game };
    if (draft.edits === this.edits) {
      this.touched.clear();
      removeJournal(draft);
    } else {
      this.note();
    }
    this.state.set(draft.edits === this.edits ? 'saved' : 'saving');
    if (entry.id !== draft.id) {
      this.forked.send();
    }
  }
}
