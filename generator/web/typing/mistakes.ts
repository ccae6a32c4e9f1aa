// The mistakes in the game as it now stands: at once from the preview, and all of them from a whole
// check when typing pauses.
import { Text } from '@codemirror/state';
import { viewOptions, type App, type Findings } from '../shell/app';
import { Asker } from '../shell/asker';
import { rangeOf, type Message } from '../workspace/places';
import { Signal } from '../workspace/signals';
import type { Game, Stretch } from '../workspace/workspace';

const PAUSE_MS = 600;

export interface Mistake {
  readonly message: Message;
  /** None if it has no place, or one in a file that cannot be edited. */
  readonly stretch: Stretch | undefined;
}

const texts = new WeakMap<Findings, Map<string, Text>>();

/** What stood at the message's place when it was found; none if that is in no file of text. */
function wordsFound(findings: Findings, message: Message): string | undefined {
  const path = message.file.replace(/^(\.\/)+/, '');
  const contents = findings.game.files.get(path);
  if (message.line < 1 || typeof contents !== 'string') {
    return undefined;
  }
  const known = texts.get(findings) ?? new Map<string, Text>();
  const text = known.get(path) ?? Text.of(contents.split('\n'));
  texts.set(findings, known.set(path, text));
  const { from, to } = rangeOf(text, message);
  return contents.slice(from, to);
}

function keyOf({ message, stretch }: Mistake): string {
  const place = stretch ? [stretch.path, stretch.from] : [message.file, message.line];
  return JSON.stringify([...place, message.message]);
}

export class Mistakes {
  readonly changed = new Signal();
  readonly asker: Asker;
  /** Errors first. */
  all: readonly Mistake[] = [];
  /** Whether a whole check has come to its end since the game was opened; or the user stopped it. */
  progress: 'unchecked' | 'checked' | 'stopped' = 'unchecked';

  private quick: Findings | undefined;
  private whole: Findings | undefined;
  /** What only the whole check finds. It stays until the next, so that it does not flicker. */
  private deep: Findings | undefined;
  private readonly ages = new WeakMap<Game, number>();
  private age = 0;
  private ageAtOpening = 0;
  private timer: number | undefined;

  constructor(private readonly app: App) {
    const { workspace, shell, view, found } = app;
    this.asker = new Asker(app.engine, 'check', 'Checking', () => {
      this.progress = 'stopped';
      this.changed.send();
    });
    this.changed.listen(() => {
      shell.showMistakes(this.all.filter(({ message }) => message.severity === 'error').length);
    });
    workspace.opened.listen(() => {
      this.quick = this.whole = this.deep = undefined;
      this.progress = 'unchecked';
      this.ageAtOpening = this.age;
    });
    workspace.changed.listen((game) => {
      this.ages.set(game, ++this.age);
      this.checkSoon();
      // Not in the midst of the text's own transactions.
      queueMicrotask(() => this.gather());
    });
    let options = viewOptions(view.get()).join();
    view.listen((now) => {
      if (options !== (options = viewOptions(now).join())) {
        this.checkSoon();
      }
    });
    found.listen((findings) => {
      if (
        this.ageOf(findings) > this.ageAtOpening &&
        this.ageOf(findings) >= this.ageOf(this.quick)
      ) {
        this.quick = findings;
        this.gather();
      }
    });
  }

  checkSoon(): void {
    this.asker.cancel();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.check(), PAUSE_MS);
  }

  private ageOf(findings: Findings | undefined): number {
    return (findings && this.ages.get(findings.game)) ?? 0;
  }

  private async check(): Promise<void> {
    const { game } = this.app.workspace;
    const args = ['check', ...viewOptions(this.app.view.get()), '--', game.main];
    const answer = await this.asker.ask(args, game.files);
    if (answer) {
      this.progress = 'checked';
      this.whole = this.deep = { game, messages: answer.messages };
      this.gather();
      if (answer.status === 0) {
        this.app.passed.send(game);
      }
    }
  }

  /** Leaves out each one whose words have been changed since it was found. */
  private locate(findings: Findings): Mistake[] {
    const { workspace } = this.app;
    return findings.messages.flatMap((message) => {
      const then = wordsFound(findings, message);
      const stretch = then === undefined ? undefined : workspace.locate(message, findings.game);
      const now = stretch && workspace.state(stretch.path)?.sliceDoc(stretch.from, stretch.to);
      return now === then ? { message, stretch } : [];
    });
  }

  private gather(): void {
    const { quick, whole } = this;
    if (quick && quick.game === whole?.game) {
      const soon = new Set(quick.messages.map((message) => keyOf({ message, stretch: undefined })));
      const messages = whole.messages.filter(
        (message) => !soon.has(keyOf({ message, stretch: undefined })),
      );
      this.deep = { game: whole.game, messages };
    }
    const sources =
      this.ageOf(quick) > this.ageOf(whole)
        ? [quick, this.deep]
        : [whole, quick?.game === whole?.game ? quick : undefined];
    const mistakes = new Map(
      sources.flatMap((one) => (one ? this.locate(one) : [])).map((one) => [keyOf(one), one]),
    );
    const rank = ({ message }: Mistake): number => Number(message.severity === 'warning');
    this.all = [...mistakes.values()].sort((one, other) => {
      return (
        rank(one) - rank(other) ||
        one.message.file.localeCompare(other.message.file) ||
        (one.stretch?.from ?? 0) - (other.stretch?.from ?? 0)
      );
    });
    this.changed.send();
  }
}
