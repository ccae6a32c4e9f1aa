// The pages beside the text: asks the program for them, and keeps the last good ones.
import './pages.css';
import type { Answer } from '../engine/engine';
import { viewOptions, type App, type View } from '../shell/app';
import { Asker } from '../shell/asker';
import { button, el } from '../shell/dom';
import { opening } from '../shell/words';
import type { Message } from '../workspace/places';
import type { Game } from '../workspace/workspace';
import { Desk } from './desk';
import type { Pages } from './marks';
import { documentsFor, type Offers } from './offers';
import { Pointing } from './pointing';
import { heldOptions, Stock, type Pictures } from './stock';
import { bottomBar, Choices } from './toolbars';
import { zoomByHand } from './zooming';

/** Every question lays out the whole document. If that is slow, more pages are drawn each time. */
const SLOW_MS = 400;
const SPARE_PAGES = { quick: 1, slow: 12 };
/** What is nearest to the cursor is worth a word if it is more lines away. */
const NEAR_LINES = 3;

const NO_OFFERS: Offers = { documents: [], roles: [], themes: [] };

interface Reply {
  /** None if the program died. */
  pages?: Pages;
  mistake?: Message;
  messages: Message[];
}

function replyOf({ status, output, messages }: Answer): Reply {
  const pages = output.endsWith('}\n') ? (JSON.parse(output) as Pages) : undefined;
  const mistake = messages.find(({ severity }) => severity === 'error');
  return { pages, messages, mistake: status === 0 && pages ? undefined : (mistake ?? failure()) };
}

function failure(message = 'the pages could not be made'): Message {
  return { file: '', line: 0, column: 0, end_line: 0, end_column: 0, severity: 'error', message };
}

class Preview {
  private readonly desk = new Desk();
  private readonly banner = el('div', { class: 'banner', hidden: true });
  private readonly empty = el('div', { class: 'empty', hidden: true });
  private readonly choices: Choices;
  private readonly pointing: Pointing;
  private readonly asker: Asker;
  private readonly bar: HTMLElement;

  private offers = NO_OFFERS;
  private pictures: Pictures = new Map();
  /** The latest state of this game that gave pages. */
  private good: Game | undefined;
  /** What is on the desk. */
  private shown: { name: string; view: View; game: Game } | undefined;
  /** What the latest question was about. */
  private asked: { game: Game; view: View } | undefined;
  /** Counts questions, so that one that has been overtaken does no more. */
  private turn = 0;
  private resting = true;
  private slow = false;
  private cursorFile: string | undefined;

  constructor(private readonly app: App) {
    const { workspace, view, engine, shell } = app;
    const { element, visible } = shell.panels.pages;
    const { desk } = this;
    this.choices = new Choices(view);
    this.pointing = new Pointing(app, desk);
    this.asker = new Asker(engine, 'pages', 'Making the pages', () => this.stopped());
    this.bar = bottomBar(desk, () => this.findCursor());
    zoomByHand(desk);
    const over = el(
      'div',
      { class: 'over' },
      this.pointing.element,
      this.asker.element,
      this.banner,
    );
    const room = el('div', { class: 'desk' }, desk.element, this.empty, over);
    element.append(this.choices.element, room, this.bar);
    this.forget();

    workspace.opened.listen(() => this.forget());
    workspace.changed.listen(() => this.update());
    workspace.applied.listen(({ path }) => (this.cursorFile = path));
    visible.listen(() => this.update());
    // No pages are made while they are out of sight.
    app.passed.listen((game) => (this.good = visible.get() ? this.good : game));
    view.listen(() => this.changeView());
    desk.moved.listen(() => this.fill());
    document.addEventListener('keydown', (event) => {
      const command = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
      if (command && event.key.toLowerCase() === 'j' && !document.querySelector('dialog[open]')) {
        event.preventDefault();
        this.findCursor();
      }
    });
  }

  private forget(): void {
    this.cancel();
    this.offers = { ...NO_OFFERS, themes: this.offers.themes };
    this.good = this.cursorFile = undefined;
    this.pictures = new Map();
    this.banner.hidden = true;
    this.clear();
    this.choices.show(this.offers);
  }

  private cancel(): void {
    this.turn++;
    this.asker.cancel();
    this.asked = undefined;
    this.resting = false;
  }

  private clear(heading?: string, ...words: (Node | string)[]): void {
    this.shown = undefined;
    this.desk.clear();
    this.empty.replaceChildren(el('h2', {}, heading), ...words);
    this.empty.hidden = heading === undefined;
    this.desk.element.tabIndex = -1;
    this.desk.element.setAttribute('aria-label', 'No pages');
    this.bar.inert = true;
  }

  /** What the new reader may not see goes at once, without waiting for what they may. */
  private changeView(): void {
    const allowed = documentsFor(this.offers, this.app.view.get().role);
    this.cancel();
    if (this.shown && !allowed.some(({ name }) => name === this.shown?.name)) {
      this.clear();
    }
    this.choices.show(this.offers);
    this.update();
  }

  private update(): void {
    const { game } = this.app.workspace;
    const view = this.app.view.get();
    if (game === this.asked?.game && view === this.asked.view) {
      return;
    }
    this.cancel();
    if (this.app.shell.panels.pages.visible.get() && game.main) {
      this.asked = { game, view };
      this.work(() => this.showLatest(game));
    }
  }

  /** Does one thing at a time. `job` gives false if it was cancelled. */
  private work(job: () => Promise<boolean>): void {
    const turn = ++this.turn;
    this.resting = false;
    this.desk.element.setAttribute('aria-busy', 'true');
    job().then(
      (done) => {
        if (done && turn === this.turn) {
          this.resting = true;
          this.rest();
        }
      },
      (error: unknown) => {
        if (turn === this.turn) {
          this.desk.element.setAttribute('aria-busy', 'false');
          this.report(failure(`the pages could not be shown (${String(error)})`));
        }
      },
    );
  }

  private rest(): void {
    const { first, last } = this.desk.inView();
    if (this.desk.leaves.slice(first, last + 1).every(({ fresh }) => fresh)) {
      this.desk.element.setAttribute('aria-busy', 'false');
      performance.clearMarks('pages-painted');
      performance.mark('pages-painted');
    }
    this.fill();
  }

  /** Asks for pages that have come into view. While the file is broken, it is the last good ones. */
  private fill(): void {
    const { good } = this;
    const { first, last } = this.desk.inView();
    const lacking = this.desk.leaves.slice(first, last + 2).some(({ fresh }) => !fresh);
    if (this.resting && lacking && good) {
      this.work(() => this.showGood(good));
    }
  }

  private async showLatest(game: Game): Promise<boolean> {
    const reply = await this.ask(game, this.slow ? SPARE_PAGES.slow : SPARE_PAGES.quick);
    if (!reply) {
      return false;
    }
    this.app.found.send({ game, messages: reply.messages });
    if (!reply.mistake) {
      this.banner.hidden = true;
      return true;
    }
    const { good } = this;
    const wanted = this.shown?.view === this.app.view.get() && this.shown.game === good;
    if (good && good !== game && !wanted) {
      this.report(reply.mistake, game);
      if (!(await this.showGood(good))) {
        return false;
      }
    } else if (!wanted) {
      this.clearForMistake();
    }
    this.report(reply.mistake, game);
    return true;
  }

  private async showGood(game: Game): Promise<boolean> {
    const reply = await this.ask(game, SPARE_PAGES.slow);
    if (reply?.mistake) {
      this.clearForMistake();
      if (this.banner.hidden) {
        this.report(reply.mistake, game);
      }
    }
    return reply !== undefined;
  }

  private clearForMistake(): void {
    this.clear('No pages yet', el('p', {}, 'They will appear once the mistake below is mended.'));
  }

  /** Shows the pages, if there is no mistake. Gives nothing if it was cancelled. */
  private async ask(game: Game, spare: number, more: string[] = []): Promise<Reply | undefined> {
    const { turn, pictures } = this;
    const view = this.app.view.get();
    const stays = this.shown && [this.shown.view.document, this.shown.name].includes(view.document);
    const { first, last } = stays ? this.desk.inView() : { first: 0, last: 1 };
    const from = Math.max(0, first - spare);
    const started = performance.now();
    const args = [
      ...['pages', `--only=${view.document}`, `--as=${view.role}`, ...viewOptions(view)],
      ...[`--from=${from + 1}`, `--count=${last + 1 + spare - from}`, ...more],
      ...heldOptions(pictures),
      ...['--', game.main],
    ];
    const answer = await this.asker.ask(args, game.files);
    if (!answer || turn !== this.turn) {
      return undefined;
    }
    const reply = replyOf(answer);
    const { pages } = reply;
    const stock = pages && !reply.mistake ? await Stock.of(pages, pictures) : undefined;
    if (turn !== this.turn) {
      return undefined;
    }
    if (pages) {
      const { documents, roles, themes } = pages;
      const known = stock !== undefined || documents.length > 0;
      this.offers = known ? { documents, roles, themes } : { ...this.offers, themes };
      this.choices.show(this.offers);
    }
    if (pages && stock) {
      this.slow = performance.now() - started > SLOW_MS;
      this.show(pages, stock, game, view);
    }
    return reply;
  }

  private show(pages: Pages, stock: Stock, game: Game, view: View): void {
    const offered = pages.documents.find(({ name }) => name === pages.shown);
    this.good = game;
    this.pictures = stock.pictures;
    if (!offered) {
      this.showNothing(pages.documents.length > 0);
      return;
    }
    if (offered.name !== this.shown?.name) {
      this.clear();
    }
    const restyled = this.shown && viewOptions(view).join() !== viewOptions(this.shown.view).join();
    for (const leaf of restyled ? this.desk.leaves : []) {
      leaf.fresh = false;
    }
    this.shown = { name: offered.name, view, game };
    this.bar.inert = false;
    this.desk.element.tabIndex = 0;
    this.desk.element.setAttribute('aria-label', offered.title);
    this.desk.show(pages.pages, { game, places: pages.places, stock });
  }

  private showNothing(forOthers: boolean): void {
    if (forOthers) {
      const words = 'Every document so far is kept for somebody else. Choose another reader above.';
      this.clear('Nothing for this reader', el('p', {}, words));
      return;
    }
    this.clear(
      'Nothing to print yet',
      el(
        'p',
        {},
        'Add a rule, a chart, a side with units or a map, and its pages appear here as you type.',
      ),
      button('Read the tutorial', () => this.app.manual.send('tutorial')),
    );
  }

  private report(mistake: Message, game?: Game): void {
    const { workspace } = this.app;
    const place = (): ReturnType<typeof workspace.locate> => workspace.locate(mistake, game);
    const file = mistake.file === game?.main ? '' : ` of ${mistake.file}`;
    const where = mistake.line > 0 ? `Line ${mistake.line}${file}: ` : '';
    const words = where ? mistake.message : opening(mistake.message);
    const lead = this.shown && el('strong', {}, 'These are the last good pages. ');
    const action = place()
      ? button('Go to the mistake', () => workspace.reveal(place()))
      : button('Try again', () => this.retry());
    this.banner.replaceChildren(el('p', {}, lead, where + words), action);
    this.banner.hidden = false;
  }

  private stopped(): void {
    this.turn++;
    this.desk.element.setAttribute('aria-busy', 'false');
    if (this.shown?.view !== this.app.view.get()) {
      this.clear();
    }
    const words = this.shown ? 'Stopped, so these pages may be out of date.' : 'Stopped.';
    this.banner.replaceChildren(
      el('p', {}, words),
      button('Try again', () => this.retry()),
    );
    this.banner.hidden = false;
  }

  private retry(): void {
    this.banner.hidden = true;
    this.cancel();
    this.update();
  }

  private findCursor(): void {
    const { workspace, shell } = this.app;
    const { game } = workspace;
    const path = this.cursorFile ?? game.main;
    const state = workspace.state(path);
    if (!state) {
      return;
    }
    const { head } = state.selection.main;
    const line = state.doc.lineAt(head);
    const column = Array.from(state.sliceDoc(line.from, head)).length + 1;
    shell.show('pages');
    this.work(async () => {
      const where = [`--find=${path}`, `--line=${line.number}`, `--column=${column}`];
      const reply = await this.ask(game, SPARE_PAGES.slow, where);
      if (!reply) {
        return false;
      }
      this.app.found.send({ game, messages: reply.messages });
      this.banner.hidden = true;
      if (reply.mistake) {
        this.report(reply.mistake, game);
        return true;
      }
      return this.showFound(game, reply.pages?.found, line.number);
    });
  }

  private async showFound(game: Game, found: Pages['found'], line: number): Promise<boolean> {
    const { shell } = this.app;
    const leaf = found && this.desk.leaves[found.page - 1];
    if (!found || !leaf) {
      shell.notify('Nothing in this document comes from that file.');
      return true;
    }
    if (!leaf.fresh) {
      this.desk.turnTo(found.page - 1);
      if (!(await this.showGood(game))) {
        return false;
      }
    }
    this.pointing.point(leaf, found);
    if (line < found.line - NEAR_LINES || line > found.end_line + NEAR_LINES) {
      shell.notify(`The nearest thing in this document comes from line ${found.line}.`);
    }
    return true;
  }
}

export function installPages(app: App): void {
  new Preview(app);
}
