// What each part of the editor is given.
import type { Bundled } from '../engine/assets';
import type { Engine } from '../engine/engine';
import type { Message } from '../workspace/places';
import type { Signal, Value } from '../workspace/signals';
import type { Game, Workspace } from '../workspace/workspace';
import type { Shell } from './shell';

/** How the game is looked at and downloaded. An empty theme is the file's own. */
export interface View {
  readonly theme: string;
  readonly paper: 'a4' | 'letter' | 'legal';
  /** A role's id, `players` for what all may see, or `gm`. */
  readonly role: string;
  /** The name of the document in the preview, such as `reference`. */
  readonly document: string;
}

/** What the program said of one state of the game. */
export interface Findings {
  readonly game: Game;
  readonly messages: readonly Message[];
}

export interface App {
  readonly workspace: Workspace;
  readonly engine: Engine;
  readonly bundled: Bundled;
  readonly shell: Shell;
  readonly view: Value<View>;
  /** From the preview, which is sooner than a whole check. */
  readonly found: Signal<Findings>;
  /** A whole check has found no error in the game as it now stands. */
  readonly passed: Signal<Game>;
  /** Opens the manual at a page, such as `maps` or `maps#troops`. */
  readonly manual: Signal<string>;
  /** Takes in files that the user has dropped or chosen. */
  readonly dropped: Signal<readonly File[]>;
}

/** The options of `build` and `check` that give that view. */
export function viewOptions({ theme, paper }: View): string[] {
  return ['--paper', paper, ...(theme ? ['--theme', theme] : [])];
}
