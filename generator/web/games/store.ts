// The games that this browser keeps, in IndexedDB. Later releases must read what is written here:
// add to the form as you like, but change the meaning of a field only with a new FORMAT.
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { Signal, Value } from '../workspace/signals';
import type { Contents, Game } from '../workspace/workspace';

export const FORMAT = 1;

export interface Entry {
  format: number;
  id: string;
  /** One more at each save. */
  revision: number;
  /** Who saved it last, and how many edits they had made by then. */
  writer: string;
  edits: number;
  main: string;
  title: string;
  /** Each with the revision at which it was last written. */
  files: { path: string; revision: number }[];
  /** Milliseconds since 1970. */
  changed: number;
  deleted?: number;
  /** It was set apart, because two tabs had changed one game. */
  forked?: boolean;
  /** The file that it was opened from, if another game had its title. */
  source?: string;
}

/** A game as it was stored at some revision. */
export interface Base {
  revision: number;
  game: Game;
}

export interface Draft extends Pick<Entry, 'id' | 'writer' | 'edits' | 'title'> {
  game: Game;
  /** What it was edited from. None if it has never been stored. */
  base: Base | undefined;
}

export type Trouble = 'full' | 'forbidden' | 'silent';

interface Schema extends DBSchema {
  games: { key: string; value: Entry };
  files: { key: [id: string, path: string]; value: Contents };
}

const STORES = ['games', 'files'] as const;
type Work<Mode extends IDBTransactionMode, T> = (
  transaction: IDBPTransaction<Schema, typeof STORES, Mode>,
) => Promise<T>;

const PATIENCE_MS = 5000;
const MOST_PATIENCE_MS = 80_000;

/** The storage works, but this game in it is damaged or is from a later release. */
export class Unreadable extends Error {}

function troubleOf(error: unknown): Trouble {
  const name = error instanceof Error ? error.name : '';
  return name === 'QuotaExceededError' ? 'full' : name === 'TimeoutError' ? 'silent' : 'forbidden';
}

function isOvertaken(stored: Entry, { base, writer }: Draft): boolean {
  return stored.format > FORMAT || (stored.revision !== base?.revision && stored.writer !== writer);
}

export class Store {
  /** Why it last failed. The library clears this, once nothing waits to be saved. */
  readonly trouble = new Value<Trouble | undefined>(undefined);
  /** It has done something that was asked of it, if only to read. */
  readonly answered = new Signal();

  private database: Promise<IDBPDatabase<Schema>> | undefined;
  private patience = PATIENCE_MS;

  /** Latest first, with those that are deleted. */
  async list(): Promise<Entry[]> {
    const entries = await this.run('readonly', (it) => it.objectStore('games').getAll());
    return entries.sort((one, other) => other.changed - one.changed);
  }

  /** Reads only the files that have been written since `known`. */
  load(id: string, known?: Base): Promise<{ entry: Entry; game: Game } | undefined> {
    return this.run('readonly', async (transaction) => {
      const entry = await transaction.objectStore('games').get(id);
      if (!entry) {
        return undefined;
      }
      if (entry.format !== FORMAT || !Array.isArray(entry.files)) {
        const isLater = entry.format > FORMAT;
        throw new Unreadable(isLater ? 'a later release of Adjutant saved it' : 'it is damaged');
      }
      const files = new Map<string, Contents>();
      for (const { path, revision } of entry.files) {
        const held = known && revision <= known.revision ? known.game.files.get(path) : undefined;
        const contents = held ?? (await transaction.objectStore('files').get([id, path]));
        if (contents === undefined) {
          throw new Unreadable(`the browser has lost its file ${path}`);
        }
        files.set(path, contents);
      }
      return { entry, game: { main: entry.main, files } };
    });
  }

  /** If somebody else has saved the game since the draft's base, theirs stays, and the entry that
   * is returned has another id. To save a draft twice does no harm. */
  save(draft: Draft): Promise<Entry> {
    return this.run('readwrite', async (transaction) => {
      const games = transaction.objectStore('games');
      const files = transaction.objectStore('files');
      const { game, base, writer, edits, title } = draft;
      let id = draft.id;
      let stored = await games.get(id);
      while (
        stored &&
        isOvertaken(stored, id === draft.id ? draft : { ...draft, base: undefined })
      ) {
        id += `+${writer}`;
        stored = await games.get(id);
      }
      if (stored?.writer === writer && stored.edits > edits) {
        return stored;
      }
      const revision = Math.max(stored?.revision ?? 0, base?.revision ?? 0) + 1;
      const written = new Map(stored?.files.map((file) => [file.path, file.revision]));
      for (const path of written.keys()) {
        if (!game.files.has(path)) {
          await files.delete([id, path]);
        }
      }
      for (const [path, contents] of game.files) {
        const isBase = base !== undefined && (written.get(path) ?? revision) <= base.revision;
        if (!isBase || contents !== base.game.files.get(path)) {
          await files.put(contents, [id, path]);
          written.set(path, revision);
        }
      }
      const entry: Entry = {
        ...stored,
        ...{ format: FORMAT, id, revision, writer, edits, title, main: game.main },
        files: [...game.files.keys()].map((path) => ({ path, revision: written.get(path) ?? 0 })),
        changed: Date.now(),
        deleted: undefined,
        forked: id !== draft.id || stored?.forked,
      };
      await games.put(entry);
      return entry;
    });
  }

  /** Changes what is said of a game, and not the game. */
  amend(id: string, values: Partial<Pick<Entry, 'title' | 'deleted' | 'source'>>): Promise<void> {
    return this.run('readwrite', async (transaction) => {
      const entry = await transaction.objectStore('games').get(id);
      if (entry) {
        await transaction.objectStore('games').put({ ...entry, ...values });
      }
    });
  }

  async erase(id: string): Promise<void> {
    await this.run('readwrite', async (transaction) => {
      await transaction.objectStore('games').delete(id);
      await transaction.objectStore('files').delete(IDBKeyRange.bound([id], [id, []]));
    });
  }

  /** It names no version, so that it still opens a database to which a later release has added. */
  private async open(): Promise<IDBPDatabase<Schema>> {
    const database = await openDB<Schema>('adjutant', undefined, {
      upgrade: (made) => {
        made.createObjectStore('games', { keyPath: 'id' });
        made.createObjectStore('files');
      },
      blocking: () => {
        database.close();
        this.database = undefined;
      },
      terminated: () => (this.database = undefined),
    });
    return database;
  }

  private async transact<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: Work<Mode, T>,
  ): Promise<T> {
    const database = await (this.database ??= this.open());
    const transaction = database.transaction(STORES, mode, { durability: 'strict' });
    const whole = work(transaction).catch((error: unknown) => {
      // A request that failed has ended it already, and with the true cause.
      if (!transaction.error) {
        transaction.abort();
      }
      throw transaction.error ?? error;
    });
    return (await Promise.all([whole, transaction.done]))[0];
  }

  /** All or nothing. It gives up on a browser that does not answer, and waits longer next time. */
  private async run<Mode extends IDBTransactionMode, T>(
    mode: Mode,
    work: Work<Mode, T>,
  ): Promise<T> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => {
        this.patience = Math.min(2 * this.patience, MOST_PATIENCE_MS);
        reject(new DOMException('the storage does not answer', 'TimeoutError'));
      }, this.patience);
    });
    try {
      const result = await Promise.race([this.transact(mode, work), late]);
      this.answered.send();
      return result;
    } catch (error) {
      if (!(error instanceof Unreadable)) {
        this.fail(troubleOf(error));
      }
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private fail(trouble: Trouble): void {
    if (trouble !== 'full') {
      // Safari loses connections, and then only a new one helps.
      void this.database?.then((database) => database.close()).catch(() => undefined);
      this.database = undefined;
    }
    this.trouble.set(trouble);
  }
}
