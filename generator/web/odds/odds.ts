// The odds panel. It reads the rules again after each edit, and asks again after each choice.
import './odds.css';
import './answer.css';
import type { Answer } from '../engine/engine';
import type { App } from '../shell/app';
import { Asker } from '../shell/asker';
import { button, el, type Child } from '../shell/dom';
import { sentence } from '../shell/words';
import type { Message } from '../workspace/places';
import type { Game } from '../workspace/workspace';
import { AnswerView, type Way } from './answer_view';
import { DiceForm } from './dice_form';
import { Memory } from './memory';
import { OddsToolbar, rulesOf, type Chosen } from './odds_toolbar';
import { comparedNames, isSame, jobOf, type Question } from './questions';
import type { Chances, Part } from './replies';
import { RuleForm } from './rule_form';
import { Settings } from './settings';
import { keyed } from './small_controls';

const TYPING_PAUSE_MS = 120;
const PIN = 'M7 2.5h6M8 2.5v5L5 12h10l-3-4.5v-5M10 12v6';

interface Reply {
  questions: readonly Question[];
  options: string;
  chances: Chances;
}

function errorOf({ messages }: Answer): Message | undefined {
  return messages.find(({ severity }) => severity === 'error');
}

class OddsPanel {
  private readonly asker: Asker;
  private readonly toolbar = new OddsToolbar({
    mode: (mode) => {
      this.choose('mode', mode);
      // A finger would raise a keyboard over the chart, and the arrow keys must stay on the bar.
      if (
        mode === 'dice' &&
        matchMedia('(pointer: fine)').matches &&
        !document.querySelector(':focus-visible')
      ) {
        this.form.querySelector<HTMLInputElement>('.dice input')?.select();
      }
    },
    rule: (key) => this.choose('rule', key),
    role: (role) => this.app.view.set({ ...this.app.view.get(), role }),
  });
  private readonly banner = el('div', { class: 'banner', role: 'status', hidden: true });
  private readonly form = el('div', { class: 'form' });
  private readonly view = new AnswerView({
    measure: (measure) => {
      this.memory.set('measure', measure);
      this.draw();
    },
    list: (from) => {
      this.from = from;
      this.inFull = undefined;
      void this.refresh().then(() => this.view.element.scrollTo(0, 0));
    },
    writeOut: (row) => {
      this.inFull = row;
      void this.refresh();
    },
  });

  private memory = new Memory('');
  private dice: DiceForm | undefined;
  private ruleForm: { description: string; form: RuleForm } | undefined;
  /** The latest text to be read, and the latest that was sound. */
  private tried: Game | undefined;
  private sound: { game: Game; role: string; parts: Part[] } | undefined;
  /** A later text than that, which passed its check while the odds were out of sight. */
  private passed: Game | undefined;
  private reply: Reply | undefined;
  private pinned: Question | undefined;
  private readonly ways = new Map<string, Way>();
  private from: number | undefined;
  private inFull: number | undefined;
  private role: string;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly app: App) {
    const { element, visible } = app.shell.panels.odds;
    this.role = app.view.get().role;
    this.asker = new Asker(app.engine, 'odds', 'Working out the odds', () => this.stopped());
    const body = el('div', { class: 'halves' }, this.form, this.view.element);
    element.append(this.toolbar.element, this.banner, body, this.asker.element);
    app.workspace.opened.listen(({ main }) => {
      this.memory = new Memory(main);
      this.dice = this.sound = this.passed = undefined;
      this.ways.clear();
      this.forget();
    });
    app.workspace.changed.listen(() => this.refreshSoon());
    app.view.listen(({ role }) => {
      if (role !== this.role) {
        this.role = role;
        this.forget();
        void this.refresh();
      }
    });
    visible.listen(() => void this.refresh());
    app.passed.listen((game) => (this.passed = visible.get() ? this.passed : game));
  }

  private get isDice(): boolean {
    return this.memory.get('mode') === 'dice';
  }

  /** At first it is one of the scenario's own rules, with inputs to try. */
  private get chosen(): Chosen | undefined {
    const all = rulesOf(this.sound?.parts ?? []);
    const wanted = this.memory.get('rule');
    const open = all.filter(({ rule }) => rule.inputs.length > 0);
    return (
      all.find(({ key }) => key === wanted) ??
      open.find(({ rule }) => rule.place.file === this.sound?.game.main) ??
      open[0] ??
      all[0]
    );
  }

  /** Nothing stays in sight of another game, or of what another reader may see. */
  private forget(): void {
    this.tried = this.reply = this.pinned = this.ruleForm = this.from = this.inFull = undefined;
    this.form.replaceChildren();
    this.view.clear();
  }

  private choose(name: string, value: string): void {
    this.memory.set(name, value);
    this.reply = undefined;
    this.view.clear();
    this.changed();
  }

  private changed(): void {
    this.from = this.inFull = undefined;
    this.ruleForm?.form.show();
    void this.refresh();
  }

  private refreshSoon(): void {
    this.asker.cancel();
    this.setBusy(true);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.refresh(), TYPING_PAUSE_MS);
  }

  private setBusy(busy: boolean): void {
    this.view.element.setAttribute('aria-busy', String(busy));
  }

  private async refresh(): Promise<void> {
    clearTimeout(this.timer);
    this.asker.cancel();
    const { game } = this.app.workspace;
    if (!this.app.shell.panels.odds.visible.get() || !game.main) {
      return;
    }
    this.setBusy(true);
    if (this.tried !== game && !(await this.read(game))) {
      return;
    }
    const questions = this.showForm();
    if (questions.length === 0) {
      this.reply = undefined;
      this.sayNothingAsked();
    } else if (!(await this.ask(questions))) {
      return;
    }
    this.setBusy(false);
  }

  /** False if it was cancelled. */
  private async read(game: Game): Promise<boolean> {
    const { role } = this;
    const describe = async (text: Game): Promise<Answer | undefined> => {
      const args = ['rule-forms', `--as=${role}`, '--', text.main];
      const answer = await this.asker.ask(args, text.files);
      if (answer?.status === 0) {
        this.sound = { game: text, role, parts: JSON.parse(answer.output) as Part[] };
        this.passed = undefined;
      }
      return answer;
    };
    const answer = await describe(game);
    const earlier = this.passed ?? (this.sound?.role === role ? undefined : this.sound?.game);
    if (!answer || (earlier && !(await describe(earlier)))) {
      return false;
    }
    this.sound = this.sound?.role === role ? this.sound : undefined;
    this.tried = game;
    this.showMistake(answer.status === 0 ? undefined : errorOf(answer), game);
    return true;
  }

  private showMistake(mistake: Message | undefined, game: Game): void {
    this.banner.hidden = !mistake;
    if (mistake) {
      const again = (): void => {
        this.tried = undefined;
        this.changed();
      };
      const words = this.sound
        ? 'The text has a mistake, so this uses the game as it was before.'
        : 'The text has a mistake. Until it is mended, only plain dice work.';
      this.banner.replaceChildren(
        el('p', {}, mistake.file ? words : sentence(mistake.message)),
        mistake.file
          ? button('Show it', () => this.reveal(mistake, game))
          : button('Try again', again),
      );
    }
  }

  private reveal(message: Message, game: Game | undefined): void {
    const { workspace } = this.app;
    workspace.reveal(workspace.locate(message, game));
  }

  /** Gives the questions that the form now puts. */
  private showForm(): Question[] {
    const { chosen, isDice } = this;
    this.toolbar.show(this.sound?.parts ?? [], isDice, chosen, this.role);
    const question = (key: string, title: string, ...args: string[]): Question => {
      const part = chosen?.part.name ? [`--part=${chosen.part.name}`] : [];
      const way = this.ways.get(key) ?? 'exact';
      return { key, title, game: this.sound?.game, args: [...args, ...part], way };
    };
    if (isDice) {
      const manual = (): void => this.app.manual.send('dice#notation');
      this.dice ??= new DiceForm(this.memory, () => this.changed(), manual);
      this.place(this.dice.element);
      return this.dice.expressions.map((text) => question(text, text, `--dice=${text}`));
    }
    if (!chosen) {
      this.place(undefined);
      return [];
    }
    const { key, rule } = chosen;
    const description = JSON.stringify([key, rule.inputs]);
    if (description !== this.ruleForm?.description) {
      const settings = new Settings(rule, key, this.memory, () => this.changed());
      this.ruleForm = { description, form: new RuleForm(settings) };
    }
    const { form } = this.ruleForm;
    this.place(rule.inputs.length > 0 ? form.element : undefined);
    const present = question(key, rule.title, `--rule=${rule.id}`, ...form.settings.args());
    return this.pinned && !isSame(this.pinned, present) ? [this.pinned, present] : [present];
  }

  private place(inputs: HTMLElement | undefined): void {
    this.form.hidden = !inputs;
    if (inputs && inputs.parentElement !== this.form) {
      this.form.replaceChildren(inputs);
      this.form.scrollTo(0, 0);
    }
  }

  /** False if it was cancelled. */
  private async ask(questions: readonly Question[]): Promise<boolean> {
    const { args, files } = jobOf(questions);
    const more = [
      `--as=${this.role}`,
      ...(this.from === undefined ? [] : [`--from=${this.from}`]),
      ...(this.inFull === undefined ? [] : [`--in-full=${this.inFull}`]),
    ];
    const options = [questions.length, ...more].join();
    const known = this.reply;
    if (
      known?.options !== options ||
      !questions.every((one, i) => isSame(one, known.questions[i]))
    ) {
      const answer = await this.asker.ask([...args, ...more], files);
      if (!answer) {
        return false;
      }
      if (answer.status !== 0) {
        this.sayUnanswered('No answer', sentence(errorOf(answer)?.message ?? 'the program failed'));
        return true;
      }
      this.reply = { questions, options, chances: JSON.parse(answer.output) as Chances };
    }
    this.draw();
    return true;
  }

  private redo(keys: readonly string[], way: Way): void {
    keys.forEach((key) => this.ways.set(key, way));
    this.changed();
  }

  private draw(): void {
    if (!this.reply) {
      return;
    }
    const { questions, chances } = this.reply;
    const { isDice } = this;
    const isCompared = !isDice && questions.length > 1;
    const names = isCompared ? comparedNames(questions, chances.answers) : [];
    const answers = chances.answers.map((solution, i) => {
      const { key = '', title = '', way = 'exact', game } = questions[i] ?? {};
      const isPinned = isCompared && i === 0;
      return {
        solution,
        isDice,
        way,
        name: names[i] ?? title,
        colour: isCompared ? 1 - i : i,
        redo: isPinned ? undefined : (other: Way) => this.redo([key], other),
        reveal: (message: Message) => this.reveal(message, game),
      };
    });
    if (isDice) {
      this.dice?.show(chances.answers);
    } else {
      this.ruleForm?.form.showTotals(chances.answers.at(-1));
    }
    // On a phone the form takes the room that a rule's outcomes leave, since their number is fixed.
    const isFixed = chances.chart?.numeric === false && !isCompared && !chances.answers[0]?.plan;
    this.form.style.setProperty('--outcomes', isFixed ? `${chances.chart?.rows.length}` : null);
    const kept = this.memory.get('measure');
    this.view.show({
      answers,
      chart: chances.chart,
      measure: kept === 'at_least' || kept === 'at_most' ? kept : 'exactly',
      isListed: this.from !== undefined && chances.chart?.numeric === true,
      lead: this.heading(this.reply),
    });
  }

  private heading({ questions, chances }: Reply): Child[] {
    const present = questions.at(-1);
    const solution = chances.answers.at(-1);
    const reader =
      this.role !== 'gm' && el('p', { class: 'label' }, `Seen by ${this.toolbar.readerName}`);
    if (this.isDice) {
      return [reader];
    }
    const toggle = (): void => {
      this.pinned = this.pinned ? undefined : present;
      this.changed();
    };
    const title = 'Keep this answer, to compare it with the next';
    const pin = this.pinned
      ? button('Unpin', toggle, { icon: PIN, class: 'pinned' })
      : solution?.method && button('Pin', toggle, { icon: PIN, title });
    const counted = solution?.counted ?? '';
    const isSaid = present?.title.toLowerCase().startsWith(counted.toLowerCase());
    const name = el('h2', {}, present?.title, !isSaid && el('small', {}, ` ${counted}`));
    const waiting = 'Now change an input, the rule or the text, to compare.';
    return [
      el('header', {}, el('div', {}, reader, name), pin && keyed('pin', pin)),
      this.pinned && questions.length === 1 && el('p', { class: 'note' }, waiting),
    ];
  }

  private sayNothingAsked(): void {
    const dice = button('Try some dice', () => this.choose('mode', 'dice'), { class: 'primary' });
    if (this.isDice) {
      this.dice?.show([]);
      this.view.say('Type some dice', 'Their odds appear as you type. Or choose an example.');
    } else if (!this.sound) {
      this.view.say('No odds yet', 'The rules appear here once the text can be read.', dice);
    } else if (this.role !== 'gm' && this.sound.parts.some(({ secrets }) => secrets)) {
      this.view.say('No rules to show', 'This reader may not see the odds of any rule.', dice);
    } else {
      const manual = button('How to write a rule', () => this.app.manual.send('rules'));
      this.view.say('No rules yet', 'Each rule in the text gets its odds here.', dice, manual);
    }
  }

  private stopped(): void {
    this.sayUnanswered('Stopped', 'An estimate plays it thousands of times, which may be quicker.');
    this.setBusy(false);
    this.view.element.querySelector<HTMLElement>('.empty button')?.focus();
  }

  private sayUnanswered(heading: string, words: string): void {
    const keys = this.isDice ? (this.dice?.expressions ?? []) : [this.chosen?.key ?? ''];
    const unpin = (): void => {
      this.pinned = undefined;
      this.changed();
    };
    this.reply = undefined;
    this.dice?.show([]);
    this.ruleForm?.form.showTotals(undefined);
    this.view.say(
      heading,
      words,
      button('Try again', () => this.changed(), { class: 'primary' }),
      button('Estimate it', () => this.redo(keys, 'estimate')),
      ...(this.pinned && !this.isDice ? [button('Unpin', unpin)] : []),
    );
  }
}

export function installOdds(app: App): void {
  new OddsPanel(app);
}
