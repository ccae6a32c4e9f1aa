// The line under the text that counts the mistakes, and the list that it opens.
import { counted, opening } from '../shell/words';
import { leafOf } from '../workspace/paths';
import type { App } from '../shell/app';
import { button, el, icon } from '../shell/dom';
import { everyElement } from '../workspace/xml_edits';
import { rootOf, valueOf } from '../workspace/xml_tree';
import type { Mistake, Mistakes } from './mistakes';
import { choosePeriod, lacksPeriod } from './period';
import { inBundledFile, type TextView } from './text_view';
import { fixButton, fixFor, messageWords } from './underlines';

const ICONS = {
  error: 'M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15M7.5 7.5l5 5M12.5 7.5l-5 5',
  warning: 'M10 3l8 14H2zM10 8.5v4M10 14.6v.1',
  sound: 'M4 10.5l4 4 8-9',
};

export class StatusLine {
  readonly element: HTMLElement;

  private readonly count = button('', () => this.toggle(), {
    class: 'quiet count',
    title: 'List the mistakes (Ctrl+Shift+M)',
  });
  private readonly current = el('div', { class: 'current' });
  private readonly position = el('span', { class: 'position' });
  private readonly list = el('ul', { id: 'mistakes', 'aria-label': 'Mistakes', hidden: true });
  private readonly announcement = el('span', { class: 'unseen', role: 'status' });
  private readonly tip = button(
    'Choose a period for the symbols',
    () => choosePeriod(this.app, this.text, this.app.workspace.game.main),
    {
      class: 'quiet',
      title: 'Gives counters, cards and maps the troops of their time',
    },
  );
  private wantsTip = false;
  private open = false;
  private shown: Mistake | undefined;

  constructor(
    private readonly app: App,
    private readonly mistakes: Mistakes,
    private readonly text: TextView,
  ) {
    const line = el(
      'div',
      { class: 'status-line' },
      this.count,
      this.current,
      mistakes.asker.element,
      this.position,
    );
    this.element = el('div', { class: 'under-text' }, line, this.list, this.announcement);
    this.count.setAttribute('aria-controls', this.list.id);
    this.list.addEventListener('keydown', (event) => this.moveInList(event));
    mistakes.changed.listen(() => this.refresh());
    const follow = (): void => queueMicrotask(() => this.followCursor());
    app.workspace.applied.listen(follow);
    text.path.listen(follow);
    this.refresh();
  }

  toggle(): void {
    if (this.mistakes.progress === 'stopped') {
      this.mistakes.checkSoon();
    }
    this.open = !this.open && this.mistakes.all.length > 0;
    this.refresh();
    (this.open ? this.list.querySelector('button') : this.text.view)?.focus();
  }

  /** To the next one in the order of the files, or with -1 to the one before. */
  step(way: 1 | -1): void {
    const here = { path: this.text.path.get(), from: this.text.view.state.selection.main.from };
    const order = (one: typeof here, other: typeof here): number => {
      return way * (one.path.localeCompare(other.path) || one.from - other.from);
    };
    const places = this.mistakes.all.flatMap(({ stretch }) => stretch ?? []).sort(order);
    if (places.length > 0) {
      this.app.workspace.reveal(places.find((place) => order(place, here) > 0) ?? places[0]);
    } else if (!this.open) {
      this.toggle();
    }
  }

  /** Mends the one that the line shows. */
  fix(): void {
    if (this.shown) {
      fixFor(this.app, this.shown)?.run();
    }
  }

  private refresh(): void {
    const { all, progress } = this.mistakes;
    const errors = all.filter(({ message }) => message.severity === 'error').length;
    const counts = Object.entries({ mistake: errors, warning: all.length - errors })
      .filter(([, count]) => count > 0)
      .map(([noun, count]) => counted(count, noun));
    const calm = { checked: 'No mistakes', unchecked: 'Not yet checked', stopped: 'Check again' };
    const words = counts.join(', ') || calm[progress];
    const kind = all[0]?.message.severity ?? (progress === 'checked' ? 'sound' : undefined);
    if (this.count.textContent !== words) {
      this.count.replaceChildren(...(kind ? [icon(ICONS[kind])] : []), el('span', {}, words));
      this.count.dataset.kind = kind ?? '';
      this.announcement.textContent = kind ? words : '';
    }
    const { main, files } = this.app.workspace.game;
    const text = files.get(main);
    this.wantsTip = kind === 'sound' && typeof text === 'string' && lacksPeriod(text);
    this.open &&= all.length > 0;
    this.count.setAttribute('aria-expanded', String(this.open));
    const focused = [...this.list.children].findIndex((row) =>
      row.contains(document.activeElement),
    );
    this.list.hidden = !this.open;
    this.list.replaceChildren(...(this.open ? all.map((mistake) => this.row(mistake)) : []));
    if (focused >= 0) {
      (this.list.children[focused]?.querySelector('button') ?? this.text.view).focus();
    }
    this.followCursor();
  }

  private followCursor(): void {
    const { doc, selection } = this.text.view.state;
    const { head } = selection.main;
    const line = doc.lineAt(head);
    this.position.textContent = `Line ${line.number}`;
    const within = (from: number, to: number): Mistake | undefined => {
      return this.mistakes.all.find(({ stretch }) => {
        return stretch?.path === this.text.path.get() && stretch.from <= to && from <= stretch.to;
      });
    };
    const mistake = within(head, head) ?? within(line.from, line.to) ?? this.mistakes.all[0];
    const shown = this.open ? undefined : mistake;
    const same = shown === this.shown;
    this.shown = mistake;
    if (!mistake && this.wantsTip) {
      // Putting it in again would take the focus from it.
      if (!this.tip.isConnected) {
        this.current.replaceChildren(this.tip);
      }
    } else if (!same || !shown) {
      const words =
        shown && button(opening(shown.message.message), () => this.go(shown), { class: 'quiet' });
      this.current.replaceChildren(words ?? '', fixButton(this.app, shown) ?? '');
    }
  }

  private placeOf({ message, stretch }: Mistake): string {
    const { workspace } = this.app;
    const doc = stretch && workspace.state(stretch.path)?.doc;
    const line = doc ? doc.lineAt(stretch.from).number : message.line;
    const alone = stretch?.path === workspace.game.main;
    const file = alone ? '' : leafOf(message.file);
    return [file, line > 0 ? `${file ? 'line' : 'Line'} ${line}` : ''].filter(Boolean).join(', ');
  }

  private row(mistake: Mistake): HTMLElement {
    const { message } = mistake;
    const go = el(
      'button',
      { type: 'button', class: 'quiet', 'data-kind': message.severity },
      icon(ICONS[message.severity]),
      el('span', { class: 'unseen' }, message.severity === 'error' ? 'Mistake: ' : 'Warning: '),
      messageWords(message),
      el('span', { class: 'place' }, this.placeOf(mistake)),
    );
    go.addEventListener('click', () => this.go(mistake));
    return el('li', {}, go, fixButton(this.app, mistake));
  }

  /** For a file that cannot be edited here, it goes to where that is named. */
  private go({ message, stretch }: Mistake): void {
    const { workspace, shell } = this.app;
    const { main, files } = workspace.game;
    const name = leafOf(message.file);
    if (stretch ?? typeof files.get(message.file) === 'string') {
      workspace.reveal(stretch ?? { path: message.file, from: 0, to: 0 });
    } else if (name !== '') {
      const naming = everyElement(rootOf(workspace.state(main)?.doc.toString() ?? '')).find(
        (element) => {
          return leafOf(valueOf(element, 'file') ?? valueOf(element, 'source') ?? '') === name;
        },
      );
      workspace.reveal(
        naming && { path: main, from: naming.from, to: naming.inside?.from ?? naming.to },
      );
      shell.notify(
        files.has(message.file)
          ? `That is in ${name}, which is not a file of text. Mend it there, and drop it in again.`
          : inBundledFile(name),
      );
    } else if (!this.open) {
      this.toggle();
    }
  }

  private moveInList(event: KeyboardEvent): void {
    const row = document.activeElement?.closest('li');
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const next =
        event.key === 'ArrowDown' ? row?.nextElementSibling : row?.previousElementSibling;
      next?.querySelector('button')?.focus();
    } else if (event.key === 'Escape') {
      this.toggle();
    }
  }
}
