// A worker's script: it keeps the game's files, and runs each command line that the page sends.
import { causeOf, failure } from './answers';
import type { Bytes } from './assets';
import type { Answer } from './engine';
import { Instance } from './instance';
import type { FromWorker, ToWorker } from './letters';

type Run = Extract<ToWorker, { kind: 'run' }>;

const files = new Map<string, Bytes>();
let create: () => Promise<Instance>;
let instance: Promise<Instance> | undefined;

function send(letter: FromWorker, transfer: Transferable[] = []): void {
  postMessage(letter, { transfer });
}

function renew(): Promise<Instance> {
  instance = create();
  // The job that waits for it reports the failure.
  instance.catch(() => undefined);
  return instance;
}

async function answerTo({ args, changed }: Run): Promise<Answer> {
  for (const [path, contents] of changed) {
    if (contents === null) {
      files.delete(path);
    } else {
      files.set(path, typeof contents === 'string' ? new TextEncoder().encode(contents) : contents);
    }
  }
  try {
    const ready = await (instance ?? renew());
    const answer = ready.run(args, files);
    instance = ready.isLarge ? undefined : instance;
    return answer;
  } catch (error) {
    instance = undefined;
    return failure(causeOf(error));
  }
}

/** A worker that the browser ends raises no event, but its locks are let go. */
function holdLock(): Promise<void> {
  const lock = `adjutant-worker-${Math.random()}`;
  return new Promise((resolve) => {
    const held = (): Promise<never> => {
      send({ kind: 'alive', lock });
      resolve();
      return new Promise(() => undefined);
    };
    // Some pages may have no locks, and do without.
    Promise.resolve()
      .then(() => navigator.locks.request(lock, held))
      .catch(() => resolve());
  });
}

const announced = holdLock();

async function receive(letter: ToWorker): Promise<void> {
  if (letter.kind === 'start') {
    const { module, bundled } = letter;
    create = () =>
      Instance.start(module, bundled, (progress) => send({ kind: 'progress', progress }));
    void renew();
  } else {
    await announced;
    const answer = await answerTo(letter);
    send(
      { kind: 'answer', answer },
      [...answer.written.values()].map((bytes) => bytes.buffer),
    );
  }
}

// What is thrown here reaches the page as the worker's death.
addEventListener(
  'message',
  ({ data }: MessageEvent<ToWorker>) => void receive(data).catch(reportError),
);
addEventListener('messageerror', () => reportError(new Error('its worker could not read the job')));
