// The panel in which the forces are edited as a spreadsheet is.
import './forces.css';
import type { App, Findings } from '../shell/app';
import { button, el, setChoices } from '../shell/dom';
import { menuButton, openMenu } from '../shell/popups';
import { counted, sentence } from '../shell/words';
import { Actions } from './actions';
import { cellMistakes, type Mistake } from './cell_mistakes';
import { cellStory } from './cell_story';
import { Columns } from './columns';
import { GridCommands } from './grid_commands';
import { GridInput } from './grid_input';
import { GridView } from './grid_view';
import { textOf, type Row } from './muster';
import { Selection } from './selection';
import { Session } from './session';

const PAUSE_MS = 150;

const ICONS = {
  Add: 'M10 4v12M4 10h12',
  Cells: 'M3 4h14v12H3zM3 10h14M10 4v12',
  Row: 'M3 7.5h14v5H3zM5 4h10M5 16h10',
  Column: 'M7.5 3h5v14h-5zM4 5v10M16 5v10',
  source: 'M7 5l-5 5 5 5M13 5l5 5-5 5',
} as const;

class ForcesPanel {
  private readonly selection = new Selection();
  private readonly columns = new Columns();
  private readonly view = new GridView(this.selection);
  private readonly session: Session;
  private readonly actions: Actions;
  private readonly input: GridInput;
  private readonly commands: GridCommands;

  private readonly chooser = el('select', { 'aria-label': 'Which scenario' });
  private readonly book = el('div', { class: 'toolbar', hidden: true }, this.chooser);
  private readonly banner = el('div', { class: 'banner', role: 'status', hidden: true });
  private readonly story = el('p', { id: 'forces-story' });
  private readonly nextMistake = button('', () => this.goToMistake(), {
    class: 'quiet',
    title: 'Go to the next',
  });
  private readonly filled: HTMLElement;
  private readonly empty: HTMLElement;

  private mistakes: Mistake[] = [];
  private led: { row: Row | undefined; key: string | undefined; timer: number } | undefined;
  /** The scenario that the columns and the selection belong to. */
  private shownPath: string | undefined;
  private found: Findings | undefined;
  private dismiss: (() => void) | undefined;

  constructor(private readonly app: App) {
    const { selection, columns, view } = this;
    const { element, visible } = app.shell.panels.forces;
    const session = (this.session = new Session(
      app.workspace,
      (args, files) => app.engine.run({ lane: 'editing', args, files }),
      () => visible.get(),
    ));
    const actions = (this.actions = new Actions(session, selection, columns));
    const input = (this.input = new GridInput(view, selection, {
      mayEdit: () => this.mayEdit(),
      enter: (text) => actions.enter(text),
      shortcut: (keys) => commands.shortcut(keys),
      openMenu: (anchor, isHeading) => {
        openMenu(
          anchor,
          isHeading
            ? commands.columnMenu()
            : ['Cells', ...commands.cellMenu(), 'Row', ...commands.rowMenu()],
        );
      },
    }));
    const say = (words: string): void => this.say(words);
    const commands: GridCommands = new GridCommands({
      app,
      session,
      selection,
      columns,
      actions,
      input,
      say,
      redraw: () => this.update(false),
    });
    this.commands = commands;
    const status = el('div', { class: 'status' }, this.story, this.nextMistake);
    this.filled = el(
      'div',
      { class: 'filled', hidden: true },
      this.toolbar(),
      this.banner,
      view.element,
      status,
    );
    this.empty = this.emptyState();
    element.append(this.book, this.filled, this.empty);
    view.grid.setAttribute('aria-describedby', this.story.id);
    this.chooser.addEventListener('change', () => session.choose(this.chooser.value));
    this.listenToClipboard();
    this.guardTyping();

    app.workspace.opened.listen(() => {
      input.finish(false);
      this.shownPath = undefined;
    });
    app.workspace.changed.listen(() => {
      this.dismiss?.();
      element.setAttribute('aria-busy', String(session.isBusy));
    });
    app.found.listen((found) => {
      this.found = found;
      if (found.game === session.muster?.game && found.messages.length > 0) {
        this.update(false);
      }
    });
    visible.listen((isVisible) => {
      this.update(isVisible);
      void session.work();
    });
    session.changed.listen((isAnswer) => this.update(isAnswer));
    session.made.listen((made) => {
      const { active, far, isOfRows } = selection;
      if (!input.isOpen) {
        input.go({ ...active, row: made[0] ?? 0 }, { ...far, row: made.at(-1) ?? 0 });
        selection.isOfRows = isOfRows;
      }
    });
    session.told.listen(({ words, isDone }) => this.say(words, isDone));
    view.drawn.listen(() => {
      const story = session.muster
        ? cellStory(session.muster, selection, view.mistakeAt(selection.active)?.message)
        : [];
      this.story.replaceChildren(el('span', {}, ...story));
      this.leadText();
    });
  }

  private toolbar(): HTMLElement {
    const { commands } = this;
    const quiet = (icon: string): { icon: string; class: string } => ({ icon, class: 'quiet' });
    const search = el('input', {
      type: 'search',
      placeholder: 'Find',
      'aria-label': 'Find in the forces',
      enterkeyhint: 'search',
    });
    search.addEventListener('input', () => this.find(search, 0));
    search.addEventListener('keydown', ({ key }) => key === 'Enter' && this.find(search, 1));
    return el(
      'div',
      { class: 'toolbar' },
      menuButton('Add', () => commands.addMenu(), { icon: ICONS.Add }),
      menuButton('Cells', () => commands.cellMenu(), quiet(ICONS.Cells)),
      menuButton('Row', () => commands.rowMenu(), quiet(ICONS.Row)),
      menuButton('Column', () => commands.columnMenu(), quiet(ICONS.Column)),
      search,
      button('Show in the text', () => commands.showSource(), {
        ...quiet(ICONS.source),
        bare: true,
      }),
    );
  }

  private emptyState(): HTMLElement {
    const sample = ['Name Side Figures Morale', 'Guards Red 24 3+', 'Hussars Blue 12 4+'].map(
      (line, at) => {
        return el(
          'tr',
          {},
          ...line
            .split(' ')
            .map((text) => (at > 0 ? el('td', {}, text) : el('th', { class: 'label' }, text))),
        );
      },
    );
    return el(
      'div',
      { class: 'empty', hidden: true },
      el('h2', {}, 'No forces yet'),
      el(
        'p',
        {},
        'Copy your units from a spreadsheet, with their headings, and paste them here. Only Name is needed, and any other heading becomes a column.',
      ),
      el('table', { 'aria-label': 'An example' }, ...sample),
      el(
        'div',
        { class: 'actions' },
        button('Paste from a spreadsheet', () => void this.commands.paste(), { class: 'primary' }),
        button('Start with an empty side', () => this.commands.add('side')),
      ),
    );
  }

  /** A change waits on the program, so it cannot be made as the page goes. A phone may end a page
   * that is out of sight with no warning. */
  private guardTyping(): void {
    const { input, session } = this;
    const keep = (): void => {
      if (input.isAltered) {
        input.finish();
      }
    };
    document.addEventListener('visibilitychange', keep);
    addEventListener('beforeunload', (event) => {
      keep();
      if (session.hasTasks) {
        event.preventDefault();
      }
    });
  }

  /** A browser sends these to the page as a whole when nothing editable has the keyboard. */
  private listenToClipboard(): void {
    const { actions, view } = this;
    const isOurs = (pasting: boolean): boolean => {
      const isElsewhere = document.activeElement?.closest(
        'input, textarea, dialog, [contenteditable]',
      );
      return (
        document.activeElement === view.grid ||
        (pasting && this.empty.offsetParent !== null && !isElsewhere)
      );
    };
    for (const type of ['copy', 'cut', 'paste'] as const) {
      // Safari asks first whether there is anything to do.
      document.addEventListener(
        `before${type}`,
        (event) => isOurs(type === 'paste') && event.preventDefault(),
      );
      document.addEventListener(type, (event) => {
        const data = event.clipboardData;
        if (!data || !isOurs(type === 'paste')) {
          return;
        }
        event.preventDefault();
        if (type !== 'paste') {
          data.setData('text/plain', actions.copy());
        } else if (data.types.includes('text/plain')) {
          actions.paste(data.getData('text/plain'));
        } else {
          this.say('There are no cells on the clipboard. To bring in a file, drop it on the page.');
        }
        if (type === 'cut') {
          actions.clear();
        }
      });
    }
  }

  /** The text beside the grid turns to the active cell, so that each change is seen there. */
  private leadText(): void {
    const { app, view, selection, session } = this;
    const { row, column } = selection;
    if (row === this.led?.row && column?.key === this.led?.key) {
      return;
    }
    clearTimeout(this.led?.timer);
    const timer = window.setTimeout(() => {
      if (
        app.shell.panels.text.visible.get() &&
        view.element.contains(document.activeElement) &&
        !session.isBusy
      ) {
        this.commands.showSource(false);
      }
    }, PAUSE_MS);
    this.led = { row, key: column?.key, timer };
  }

  private say(words: string, canUndo = false): void {
    const action = canUndo
      ? { label: 'Undo', run: () => void this.app.workspace.undo() }
      : undefined;
    this.dismiss?.();
    this.dismiss = this.app.shell.notify(sentence(words), { action, lasting: words.length > 160 });
  }

  private mayEdit(): boolean {
    const { row, column } = this.selection;
    const { muster, broken } = this.session;
    const reason = broken
      ? 'Mend the mistake in the text first.'
      : row && column && muster?.lock(row, column.key);
    if (reason !== undefined) {
      this.say(reason);
    }
    return reason === undefined;
  }

  /** From `skip` rows below the active one, and round again. */
  private find(search: HTMLInputElement, skip: number): void {
    const { active, table } = this.selection;
    const fold = (text: string): string =>
      text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
    const wanted = fold(search.value.trim());
    search.removeAttribute('aria-invalid');
    for (let step = 0; wanted && step < table.rows.length; step++) {
      const at = (active.row + skip + step) % table.rows.length;
      const row = table.rows[at];
      const column = table.columns.findIndex(
        ({ key }) => row && fold(textOf(row, key)).includes(wanted),
      );
      if (column >= 0) {
        this.input.go({ row: at, column });
        return;
      }
    }
    search.setAttribute('aria-invalid', String(wanted !== ''));
  }

  private goToMistake(): void {
    const { active, table } = this.selection;
    const spots = this.mistakes.map(({ row, key }) => ({
      row,
      column: table.columns.findIndex((it) => it.key === key),
    }));
    const at = spots.findLastIndex(
      ({ row, column }) => row === active.row && column === active.column,
    );
    this.input.go(spots[(at + 1) % spots.length] ?? active);
    this.input.focus();
  }

  private update(isAnswer: boolean): void {
    const { session, selection, found, nextMistake } = this;
    const { element, visible } = this.app.shell.panels.forces;
    const { muster, rows, scenarios, broken } = session;
    element.setAttribute('aria-busy', String(session.isBusy));
    if (!visible.get()) {
      return;
    }
    if (this.shownPath !== muster?.path) {
      this.shownPath = muster?.path;
      this.columns.forget();
      selection.carryTo({ rows: [], columns: [] }, false);
      this.view.element.scrollTo(0, 0);
    }
    const wasEmpty = !this.empty.hidden;
    this.filled.hidden = rows.length === 0;
    this.empty.hidden = rows.length > 0 || !muster || broken !== undefined;
    this.filled.classList.toggle('broken', broken !== undefined);
    this.book.hidden = scenarios.length < 2;
    setChoices(
      this.chooser,
      scenarios.map((path) => ({ value: path, label: path })),
      muster?.path ?? this.chooser.value,
    );
    this.updateBanner();

    const messages = [
      ...(muster?.messages ?? []),
      ...(found?.game === muster?.game ? (found?.messages ?? []) : []),
    ];
    const distinct = new Map(messages.map((it) => [`${it.line} ${it.column} ${it.message}`, it]));
    this.mistakes =
      muster && rows.length === muster.rows.length
        ? cellMistakes(muster, [...distinct.values()])
        : [];
    const errors = this.mistakes.filter(({ message }) => message.severity === 'error').length;
    nextMistake.hidden = this.mistakes.length === 0;
    nextMistake.className = `quiet ${errors > 0 ? 'error' : 'warning'}`;
    nextMistake.textContent =
      errors > 0 ? counted(errors, 'mistake') : counted(this.mistakes.length, 'warning');

    const before = selection.active.row;
    if (!selection.carryTo({ rows, columns: muster ? this.columns.of(muster) : [] }, isAnswer)) {
      this.input.orphan();
    }
    this.view.fill(this.mistakes, (row) => muster?.rowLock(row) !== undefined);
    if (selection.active.row !== before && element.contains(document.activeElement)) {
      this.view.bringIntoSight(selection.active);
    }
    if (
      wasEmpty &&
      rows.length > 0 &&
      !document.activeElement?.closest('[contenteditable], dialog')
    ) {
      this.input.focus();
    }
  }

  private updateBanner(): void {
    const { session, banner, app } = this;
    const { broken } = session;
    const first = broken?.messages.find(({ severity }) => severity === 'error');
    banner.hidden = !broken;
    (this.filled.hidden ? this.filled : this.view.element).before(banner);
    if (broken) {
      const lead = this.filled.hidden
        ? 'The forces cannot be read.'
        : 'These are the forces as they last were.';
      const show =
        first &&
        button('Show me', () => app.workspace.reveal(app.workspace.locate(first, broken.game)));
      banner.replaceChildren(
        el('p', {}, `${lead} ${sentence(first?.message ?? 'a tag in the text is not finished')}`),
        show ?? '',
      );
    }
  }
}

export function installForces(app: App): void {
  new ForcesPanel(app);
}
