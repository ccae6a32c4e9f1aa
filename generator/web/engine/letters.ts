// What the page and a worker send each other.
import type { Contents } from '../workspace/workspace';
import type { Bundled } from './assets';
import type { Answer, Progress } from './engine';

export type ToWorker =
  | { kind: 'start'; module: WebAssembly.Module; bundled: Bundled }
  /** `changed` has the files that differ from the last run's: null for one that has gone. */
  | { kind: 'run'; args: readonly string[]; changed: Map<string, Contents | null> };

export type FromWorker =
  /** It holds the Web Lock of that name for as long as it lives. */
  | { kind: 'alive'; lock: string }
  | { kind: 'progress'; progress: Progress }
  | { kind: 'answer'; answer: Answer };
