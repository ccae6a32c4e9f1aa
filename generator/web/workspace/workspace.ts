// The game in hand. Its text is all the state there is: every view reads it and edits it here, so
// they share one undo.
import { history, isolateHistory, redo, redoDepth, undo, undoDepth } from '@codemirror/commands';
import {
  type ChangeSet,
  EditorState,
  StateEffect,
  Text,
  type ChangeSpec,
  type Extension,
  type StateCommand,
  type Transaction,
} from '@codemirror/state';
import type { Bytes } from '../engine/assets';
import { renamed } from './paths';
import { rangeOf, type Place, type Range } from './places';
import { Signal } from './signals';

/** A string can be edited, and its lines end in line feeds. */
export type Contents = string | Bytes;

/** By path, with `/` between folders. */
export type Files = ReadonlyMap<string, Contents>;

/** Never changes: an edit gives a new one. */
export interface Game {
  /** The path of the scenario or book. */
  readonly main: string;
  readonly files: Files;
}

export interface Stretch extends Range {
  path: string;
}

/** The edit that followed one state of the game, if any has. It holds no text of later states, so
 * keeping an old game costs little. */
interface Sequel {
  /** With no changes, the file was replaced or removed. */
  edit?: { path: string; changes?: ChangeSet; next: Sequel };
}

interface Step {
  path: string;
  /** It is undone and redone with the step before it. */
  joins?: boolean;
  /** It is no edit but a renaming, and this is the name to go back or on to. */
  otherName?: string;
}

export class Workspace {
  /** Another game has been opened. `changed` follows. */
  readonly opened = new Signal<Game>();
  readonly changed = new Signal<Game>();
  /** Every transaction of a file's state, also one that only moves the cursor. */
  readonly applied = new Signal<{ path: string; transaction: Transaction }>();
  /** Somebody wants this shown in the text. */
  readonly revealed = new Signal<Stretch & { focus: boolean }>();
  /** What the text editor adds to each file's state. Set it before a game is opened. */
  extensions: (path: string) => Extension = () => [];

  private lastUsed = '';
  private current: Game = { main: '', files: new Map() };
  private readonly states = new Map<string, EditorState>();
  private readonly sequels = new WeakMap<Game, Sequel>();
  private sequel: Sequel = {};
  /** Each step that can be undone, and each that can be redone. */
  private done: Step[] = [];
  private undone: Step[] = [];

  get game(): Game {
    return this.current;
  }

  /** Where the cursor is, in the file that the text shows. */
  get cursor(): Stretch {
    const path = this.state(this.lastUsed) ? this.lastUsed : this.current.main;
    const head = this.state(path)?.selection.main.head ?? 0;
    return { path, from: head, to: head };
  }

  open(game: Game): void {
    this.lastUsed = '';
    this.states.clear();
    this.done = [];
    this.undone = [];
    this.arrive({ main: game.main, files: new Map(game.files) }, {});
    this.opened.send(this.current);
    this.changed.send(this.current);
  }

  /** None unless that is a file of text. */
  state(path: string): EditorState | undefined {
    const doc = this.current.files.get(path);
    if (typeof doc === 'string' && !this.states.has(path)) {
      this.states.set(path, EditorState.create({ doc, extensions: this.allExtensions(path) }));
    }
    return this.states.get(path);
  }

  /** For the text editor. `transaction` must start from the file's present state. */
  apply(path: string, transaction: Transaction): void {
    this.lastUsed = path;
    this.commit(path, transaction);
  }

  /** Changes the present text, as one step of the undo; or if it `joins`, as part of the last. */
  edit(path: string, changes: ChangeSpec, joins = false): void {
    const [state, steps] = [this.state(path), this.done.length];
    if (state) {
      this.commit(path, state.update({ changes, annotations: isolateHistory.of('full') }));
    }
    const step = this.done[steps];
    if (step) {
      step.joins = joins;
    }
  }

  /** Adds or replaces a file; with no contents, removes it. Only text in place of text is undone. */
  put(path: string, contents: Contents | undefined): void {
    const before = this.current.files.get(path);
    if (typeof before === 'string' && typeof contents === 'string') {
      this.edit(path, { from: 0, to: before.length, insert: contents });
      return;
    }
    this.states.delete(path);
    const stands = (step: Step): boolean => {
      const isRenaming = step.otherName !== undefined && contents !== undefined;
      return step.path === path ? isRenaming : before !== undefined || step.otherName !== path;
    };
    this.done = this.done.filter(stands);
    this.undone = this.undone.filter(stands);
    this.advance(path, contents);
    this.changed.send(this.current);
  }

  /** One step of the undo. The file keeps its own steps. `to` must be free. */
  rename(from: string, to: string): void {
    this.endStep(this.done.at(-1)?.path, to);
    this.undone = [];
    this.done.push({ path: from, otherName: from });
    this.move(from, to);
  }

  get canUndo(): boolean {
    return this.latest(this.done, undoDepth) !== undefined;
  }

  get canRedo(): boolean {
    return this.latest(this.undone, redoDepth) !== undefined;
  }

  /** The latest edit, in whichever file and from whichever view. */
  undo(): boolean {
    const step = this.latest(this.done, undoDepth);
    const isDone = this.take(step, this.done, this.undone, undo);
    if (isDone && step?.joins) {
      this.undo();
    }
    return isDone;
  }

  redo(): boolean {
    const isDone = this.take(this.latest(this.undone, redoDepth), this.undone, this.done, redo);
    if (isDone && this.latest(this.undone, redoDepth)?.joins) {
      this.redo();
    }
    return isDone;
  }

  /** Where a place that the program found in `game` now is. None if its file has gone. */
  locate(place: Place, game: Game = this.current): Stretch | undefined {
    const path = place.file.replace(/^(\.\/)+/, '');
    const text = game.files.get(path);
    if (typeof text !== 'string') {
      return undefined;
    }
    let { from, to } = rangeOf(docOf(game, path, text), place);
    for (let at = this.sequels.get(game); at !== this.sequel;) {
      const step = at?.edit;
      if (!step || (step.path === path && !step.changes)) {
        return undefined;
      }
      if (step.path === path && step.changes) {
        from = step.changes.mapPos(from, 1);
        to = Math.max(from, step.changes.mapPos(to, -1));
      }
      at = step.next;
    }
    return { path, from, to };
  }

  /** Selects it in the text. With `focus` the keyboard goes there, and so does a narrow screen. */
  reveal(stretch: Stretch | undefined, focus = true): void {
    if (stretch) {
      this.revealed.send({ ...stretch, focus });
    }
  }

  private commit(path: string, transaction: Transaction): void {
    const { startState, state } = transaction;
    this.states.set(path, state);
    if (transaction.isUserEvent('undo')) {
      moveLast(path, this.done, this.undone);
    } else if (transaction.isUserEvent('redo')) {
      moveLast(path, this.undone, this.done);
    } else if (transaction.docChanged) {
      this.undone = [];
      if (undoDepth(state) !== undoDepth(startState) || this.done.at(-1)?.path !== path) {
        this.endStep(this.done.at(-1)?.path, path);
        this.done.push({ path });
      }
    }
    if (transaction.docChanged) {
      this.advance(path, state.doc.toString(), transaction.changes);
    }
    this.applied.send({ path, transaction });
    if (transaction.docChanged) {
      this.changed.send(this.current);
    }
  }

  /** Typing that goes on after an edit of another file must not join the step before it. */
  private endStep(last: string | undefined, next: string): void {
    const state = last === undefined || last === next ? undefined : this.states.get(last);
    if (last !== undefined && state) {
      this.commit(last, state.update({ annotations: isolateHistory.of('full') }));
    }
  }

  private latest(steps: Step[], depth: (state: EditorState) => number): Step | undefined {
    return steps.findLast(({ path, otherName }) => {
      const state = this.states.get(path);
      return otherName !== undefined || (state !== undefined && depth(state) > 0);
    });
  }

  /** Undoes or redoes it, which takes it from one list to the other. */
  private take(step: Step | undefined, from: Step[], to: Step[], run: StateCommand): boolean {
    if (!step) {
      return false;
    }
    const { path, otherName } = step;
    if (otherName === undefined) {
      const state = this.state(path);
      return !!state && run({ state, dispatch: (transaction) => this.commit(path, transaction) });
    }
    step.otherName = path;
    to.push(...from.splice(from.indexOf(step), 1));
    this.move(path, otherName);
    return true;
  }

  private allExtensions(path: string): Extension {
    return [history({ minDepth: 1000 }), this.extensions(path)];
  }

  private move(from: string, to: string): void {
    const { main, files } = this.current;
    const state = this.states.get(from);
    for (const step of [...this.done, ...this.undone].filter(({ path }) => path === from)) {
      step.path = to;
    }
    this.sequel.edit = { path: from, next: {} };
    const game = { main: main === from ? to : main, files: renamed(files, from, to) };
    this.arrive(game, this.sequel.edit.next);
    this.states.delete(from);
    if (state) {
      const effects = StateEffect.reconfigure.of(this.allExtensions(to));
      this.states.set(to, state.update({ effects, annotations: isolateHistory.of('full') }).state);
    }
    this.changed.send(this.current);
  }

  private advance(path: string, contents: Contents | undefined, changes?: ChangeSet): void {
    const files = new Map(this.current.files);
    if (contents === undefined) {
      files.delete(path);
    } else {
      files.set(path, contents);
    }
    this.sequel.edit = { path, changes, next: {} };
    this.arrive({ main: this.current.main, files }, this.sequel.edit.next);
  }

  private arrive(game: Game, sequel: Sequel): void {
    this.current = game;
    this.sequel = sequel;
    this.sequels.set(game, sequel);
  }
}

function moveLast(path: string, from: Step[], to: Step[]): void {
  const index = from.findLastIndex((step) => step.path === path && step.otherName === undefined);
  to.push(...(index < 0 ? [{ path }] : from.splice(index, 1)));
}

const docs = new WeakMap<Game, Map<string, Text>>();

function docOf(game: Game, path: string, text: string): Text {
  const known = docs.get(game) ?? new Map<string, Text>();
  const doc = known.get(path) ?? Text.of(text.split('\n'));
  docs.set(game, known.set(path, doc));
  return doc;
}
