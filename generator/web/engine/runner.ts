// One lane: its jobs, and the worker that runs them in order.
import type { Contents, Files } from '../workspace/workspace';
import { causeOf, failure } from './answers';
import type { Answer, Job } from './engine';
import type { FromWorker, ToWorker } from './letters';
import type { WorkerParts } from './worker_parts';

/**
 * A page opened from a file has no shared memory, so a busy worker cannot be told to stop, only
 * ended. A cancelled job has this long to finish first, which is about what a new worker costs.
 */
const GRACE_MS = 150;

interface Order {
  job: Job;
  answer: (answer: Answer) => void;
  tried?: boolean;
}

export class Runner {
  private readonly waiting: Order[] = [];
  private running: Order | undefined;
  private grace: ReturnType<typeof setTimeout> | undefined;
  private parts: WorkerParts | undefined;
  private fault: string | undefined;
  private worker: Worker | undefined;
  /** The files that the worker has. */
  private sent: Files = new Map();

  constructor(parts: Promise<WorkerParts>) {
    void parts
      .then((ready) => {
        this.parts = ready;
        this.hire(ready);
      })
      .catch((error: unknown) => void (this.fault = causeOf(error)))
      .then(() => this.next());
  }

  run(job: Job): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const { signal } = job;
      signal?.throwIfAborted();
      const cancel = (): void => {
        reject(signal?.reason as Error);
        if (this.running === order) {
          this.grace = setTimeout(() => this.replaceWorker(), GRACE_MS);
        } else {
          this.waiting.splice(this.waiting.indexOf(order), 1);
        }
      };
      const order: Order = {
        job,
        answer: (answer) => {
          signal?.removeEventListener('abort', cancel);
          resolve(answer);
        },
      };
      signal?.addEventListener('abort', cancel, { once: true });
      this.waiting.push(order);
      this.next();
    });
  }

  private next(): void {
    if (this.running || (!this.parts && this.fault === undefined)) {
      return;
    }
    this.running = this.waiting.shift();
    if (!this.running) {
      return;
    }
    try {
      if (!this.parts) {
        throw new Error(this.fault);
      }
      const { args, files } = this.running.job;
      const worker = this.worker ?? this.hire(this.parts);
      worker.postMessage({ kind: 'run', args, changed: this.changes(files) } satisfies ToWorker);
    } catch (error) {
      this.died(causeOf(error));
    }
  }

  private changes(files: Files): Map<string, Contents | null> {
    const changed = new Map<string, Contents | null>();
    for (const path of new Set([...this.sent.keys(), ...files.keys()])) {
      if (files.get(path) !== this.sent.get(path)) {
        changed.set(path, files.get(path) ?? null);
      }
    }
    this.sent = new Map(files);
    return changed;
  }

  private hire({ script, module, bundled }: WorkerParts): Worker {
    const worker = (this.worker = new Worker(script));
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if (data.kind === 'answer') {
        this.finish(data.answer);
      } else if (data.kind === 'alive') {
        navigator.locks.request(data.lock, () => this.vanished(worker)).catch(() => undefined);
      } else if (!this.running?.job.signal?.aborted) {
        this.running?.job.onProgress?.(data.progress);
      }
    };
    worker.onerror = (event) => {
      event.preventDefault();
      this.died(event.message || 'its worker could not start');
    };
    worker.onmessageerror = () => this.died('its answer was lost');
    worker.postMessage({ kind: 'start', module, bundled } satisfies ToWorker);
    return worker;
  }

  private dismiss(): void {
    if (this.worker) {
      this.worker.onmessage = this.worker.onerror = this.worker.onmessageerror = null;
      this.worker.terminate();
    }
    this.worker = undefined;
    this.sent = new Map();
  }

  /** The next job starts another, so a worker that cannot start is not tried for ever. */
  private died(cause: string): void {
    this.dismiss();
    this.finish(failure(cause));
  }

  /** The job may have had no part in it, so it gets one more try. */
  private vanished(worker: Worker): void {
    const order = this.running;
    if (worker !== this.worker) {
      return;
    }
    if (order && !order.tried && !order.job.signal?.aborted) {
      order.tried = true;
      this.waiting.unshift(order);
      this.running = undefined;
    }
    this.died('the browser ended it');
  }

  private replaceWorker(): void {
    this.died('it was cancelled');
    if (this.parts && !this.worker) {
      this.hire(this.parts);
    }
  }

  private finish(answer: Answer): void {
    clearTimeout(this.grace);
    this.running?.answer(answer);
    this.running = undefined;
    this.next();
  }
}
