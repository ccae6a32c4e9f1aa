// The program, as the page sees it: a command line and some files go in, and an answer comes back.
import type { Message } from '../workspace/places';
import type { Files } from '../workspace/workspace';
import type { Bundled, Bytes } from './assets';
import { Runner } from './runner';
import { workerParts } from './worker_parts';

/** Jobs of one lane run in order, and never wait for long on those of another. */
export type Lane = 'pages' | 'check' | 'odds' | 'editing' | 'download';

export interface Progress {
  doing: string;
  done: number;
  steps: number;
}

export interface Job {
  lane: Lane;
  /** What follows `adjutant editor`. It runs in a folder that holds `files` and nothing else. */
  args: readonly string[];
  files: Files;
  /** Aborting it rejects the job at once, with the signal's reason, and stops the work. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

export interface Answer {
  /** 0 for success. If the worker died it is 1, and a message says so. */
  status: number;
  output: string;
  /** Wrong usage, and any other plain line of standard error, is a message with no place. */
  messages: Message[];
  /** The files that the command wrote, by their paths in the folder. */
  written: Map<string, Bytes>;
}

export interface Engine {
  run(job: Job): Promise<Answer>;
}

/** Each lane has a worker of its own, so a heavy rule holds up nothing else. */
export function startEngine(bundled: Promise<Bundled>): Engine {
  const parts = workerParts(bundled);
  const runners = new Map<Lane, Runner>();
  const runnerOf = (lane: Lane): Runner => {
    const runner = runners.get(lane) ?? new Runner(parts);
    runners.set(lane, runner);
    return runner;
  };
  runnerOf('pages');
  return { run: (job) => runnerOf(job.lane).run(job) };
}
