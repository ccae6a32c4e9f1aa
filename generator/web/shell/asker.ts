// Puts one question at a time to the program, and shows that it is at work.
import type { Answer, Engine, Lane, Progress } from '../engine/engine';
import type { Files } from '../workspace/workspace';
import { button, el } from './dom';

const QUIET_MS = 500;

export class Asker {
  /** Put it in the panel. It shows once a question has taken half a second, and can stop it. */
  readonly element: HTMLElement;

  private readonly words = el('span');
  private readonly bar = el('progress', { 'aria-label': 'Progress' });
  private controller: AbortController | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly lane: Lane,
    private readonly doing: string,
    /** The user has pressed Stop. */
    stopped?: () => void,
  ) {
    const stop = button('Stop', () => {
      this.cancel();
      stopped?.();
    });
    this.element = el('div', { class: 'working', hidden: true }, this.bar, this.words, stop);
  }

  /** Cancels the question before. Gives no answer if this one is cancelled in its turn. */
  async ask(args: readonly string[], files: Files): Promise<Answer | undefined> {
    this.controller?.abort();
    const controller = (this.controller = new AbortController());
    const started = performance.now();
    let progress: Progress | undefined;
    const timer = setInterval(() => this.show(performance.now() - started, progress), QUIET_MS);
    try {
      const { signal } = controller;
      const onProgress = (latest: Progress): void => void (progress = latest);
      const answer = await this.engine.run({ lane: this.lane, args, files, signal, onProgress });
      return signal.aborted ? undefined : answer;
    } catch (error) {
      if (controller.signal.aborted) {
        return undefined;
      }
      throw error;
    } finally {
      clearInterval(timer);
      if (controller === this.controller) {
        this.element.hidden = true;
      }
    }
  }

  cancel(): void {
    this.controller?.abort();
  }

  private show(milliseconds: number, progress: Progress | undefined): void {
    if (progress && progress.steps > 1) {
      this.bar.value = progress.done / progress.steps;
    } else {
      this.bar.removeAttribute('value');
    }
    const seconds = Math.floor(milliseconds / 1000);
    this.words.textContent = `${this.doing}…${seconds > 1 ? ` ${seconds} s` : ''}`;
    this.element.hidden = false;
  }
}
