// Keeps the muster up to date, and does what the user asks in turn. A task waits for an answer about
// the very text that it will change, and the program reads the result before it is let in, so the
// user may be any number of keys ahead.
import { ChangeSet, Text } from '@codemirror/state';
import type { Message } from '../workspace/places';
import { Signal } from '../workspace/signals';
import type { Game, Workspace } from '../workspace/workspace';
import { Draft } from './draft';
import { carryNames } from './mentions';
import { findRow, Muster, nameOf, plainPath, type Forces, type Row, type RowMark } from './muster';
import type { Ask } from './stat_lines';

export interface Task {
  /** The rows that it is about, as the user saw them. */
  readonly marks?: readonly RowMark[];
  /** How the rows will look, to show until it is done. */
  readonly preview?: (rows: readonly Row[]) => readonly Row[];
  /** It may be asked again, if the text changes meanwhile. */
  readonly plan?: (draft: Draft, rows: Row[], ask: Ask) => void | Promise<void>;
  /** In place of a plan: what changes the text by other means, as undo does. */
  readonly run?: () => void;
  /** It is undone with the task before it. */
  readonly joins?: boolean;
}

interface Attempt {
  draft: Draft;
  edits: { path: string; set: ChangeSet }[];
  after: Muster | readonly Message[];
  isMet: boolean;
}

const UNMET = 'That was not changed, as the program would not read it back as it was meant';

export class Session {
  /** With true if the program has answered, and not only a task been added. */
  readonly changed = new Signal<boolean>();
  /** What came of a task, and whether it changed the text. */
  readonly told = new Signal<{ words: string; isDone: boolean }>();
  /** The indexes of rows that a task has made, once they show. */
  readonly made = new Signal<number[]>();
  /** The last that was good. */
  muster: Muster | undefined;
  /** With the previews of the tasks that wait. */
  rows: readonly Row[] = [];
  /** Why the present text gives no muster. */
  broken: { game: Game; messages: readonly Message[] } | undefined;
  /** Those of a book, one of which is shown. */
  scenarios: readonly string[] = [];

  private chosen = '';
  private seen: Game | undefined;
  private queue: Task[] = [];
  private working: Promise<void> | undefined;

  constructor(
    private readonly workspace: Workspace,
    readonly ask: Ask,
    private readonly isWatched: () => boolean,
  ) {
    workspace.opened.listen(() => {
      this.abandon('Another game was opened before the grid’s last change could be made.');
      [this.muster, this.broken, this.scenarios, this.chosen] = [undefined, undefined, [], ''];
      this.show(true);
    });
    workspace.changed.listen(() => void this.work());
  }

  get hasTasks(): boolean {
    return this.queue.length > 0;
  }

  get isBusy(): boolean {
    return this.hasTasks || this.seen !== this.workspace.game;
  }

  choose(scenario: string): void {
    this.add({
      run: () => ([this.chosen, this.seen, this.muster] = [scenario, undefined, undefined]),
    });
  }

  add(task: Task): void {
    this.queue.push(task);
    this.rows = task.preview?.(this.rows) ?? this.rows;
    this.changed.send(false);
    void this.work();
  }

  /** Resolves when nothing is left to do. */
  work(): Promise<void> {
    this.working ??= Promise.resolve().then(async () => {
      while (this.queue.length > 0 || (this.isWatched() && this.seen !== this.workspace.game)) {
        const { game } = this.workspace;
        try {
          await (this.seen === game ? this.doNext() : this.refresh(game));
        } catch (error) {
          this.seen = game;
          this.abandon(
            `That was not changed: ${error instanceof Error ? error.message : String(error)}.`,
          );
        }
        this.show(true);
      }
      this.working = undefined;
    });
    return this.working;
  }

  private abandon(words: string): void {
    if (this.queue.length > 0) {
      this.queue = [];
      this.told.send({ words, isDone: false });
    }
  }

  private show(isAnswer: boolean): void {
    this.rows = this.queue.reduce(
      (rows, task) => task.preview?.(rows) ?? rows,
      this.muster?.rows ?? [],
    );
    this.changed.send(isAnswer);
  }

  private async read(game: Game, path: string): Promise<Muster | readonly Message[]> {
    const { output, messages } = await this.ask(['forces', path], game.files);
    return output ? new Muster(game, path, JSON.parse(output) as Forces, messages) : messages;
  }

  private async refresh(game: Game): Promise<void> {
    const opening = this.workspace.opened.listen(() => (isGone = true));
    let isGone = false as boolean;
    let read = await this.read(game, game.main).finally(opening);
    if (read instanceof Muster) {
      const scenarios = read.forces.scenarios.map(plainPath);
      const path = scenarios.includes(this.chosen) ? this.chosen : scenarios[0];
      read = path === undefined ? read : await this.read(game, path);
      this.scenarios = scenarios;
    }
    if (isGone) {
      return;
    }
    this.seen = game;
    if (read instanceof Muster && read.isSound) {
      [this.muster, this.broken] = [read, undefined];
    } else {
      this.broken = { game, messages: read instanceof Muster ? read.messages : read };
      this.muster ??= read instanceof Muster ? read : undefined;
    }
  }

  /** Has the program read what the task would make of the text. */
  private async attempt(task: Task, muster: Muster, failed?: Attempt): Promise<Attempt> {
    const draft = new Draft(muster, failed !== undefined);
    const rows = (task.marks ?? []).flatMap(
      (mark) => muster.rows[findRow(muster.rows, mark) ?? -1] ?? [],
    );
    if (
      draft.allows(
        rows.length < (task.marks?.length ?? 0)
          ? 'That was not changed, as its row has gone from the text.'
          : undefined,
      )
    ) {
      await task.plan?.(draft, rows, this.ask);
      carryNames(draft, failed?.after instanceof Muster ? failed.after : undefined);
    }
    const files = new Map(muster.game.files);
    const edits = [...(await draft.changes(this.ask))].map(([path, changes]) => {
      const doc = Text.of((muster.text(path) ?? '').split('\n'));
      const set = ChangeSet.of(changes, doc.length);
      files.set(path, set.apply(doc).toString());
      return { path, set };
    });
    const after =
      edits.length > 0 ? await this.read({ ...muster.game, files }, muster.path) : muster;
    return {
      draft,
      edits,
      after,
      isMet: after instanceof Muster && (edits.length === 0 || draft.isMet(after)),
    };
  }

  private async doNext(): Promise<void> {
    const [task] = this.queue;
    const { muster } = this;
    if (task?.run) {
      this.queue.shift();
      task.run();
      return;
    }
    if (!task || this.broken || muster?.game !== this.workspace.game) {
      this.abandon('That was not changed. Mend the mistake in the text first.');
      return;
    }
    const first = await this.attempt(task, muster);
    const { draft, edits, after, isMet } = first.isMet
      ? first
      : await this.attempt(task, muster, first);
    if (this.workspace.game !== muster.game || this.queue[0] !== task) {
      return;
    }
    this.queue.shift();
    if (!(after instanceof Muster) || !isMet) {
      const old = new Set(muster.messages.map(({ message }) => message));
      const cause = (after instanceof Muster ? after.messages : after).find(
        ({ message }) => !old.has(message),
      );
      const reasons =
        draft.refusals.size > 0 ? [...draft.refusals].join(' ') : 'Change it in the text.';
      this.told.send({
        words: `${UNMET}${cause ? ` (${cause.message})` : ''}. ${reasons}`,
        isDone: false,
      });
      return;
    }
    for (const [at, { path, set }] of edits.entries()) {
      this.workspace.edit(path, set, at > 0 || task.joins);
    }
    this.seen = this.workspace.game;
    this.muster = new Muster(this.seen, muster.path, after.forces, after.messages);
    const made = after.rows.flatMap((row, at) => (draft.made.includes(nameOf(row)) ? [at] : []));
    if (made.length > 0 && this.queue.length === 0) {
      this.show(true);
      this.made.send(made);
    }
    const isDone = edits.length > 0 || task.joins === true;
    if (draft.sequel) {
      const plan = (next: Draft): void => {
        next.notice = draft.notice;
        draft.refusals.forEach((reason) => next.refusals.add(reason));
        draft.sequel?.(next);
      };
      this.queue.unshift({ plan, joins: isDone });
      return;
    }
    const notice =
      draft.notice !== undefined && !isDone
        ? draft.refusals.size > 0
          ? undefined
          : 'Nothing needed changing.'
        : draft.notice;
    const words = [notice ?? [], [...draft.refusals].slice(0, 4)].flat().join(' ');
    if (words) {
      this.told.send({ words, isDone });
    }
  }
}
