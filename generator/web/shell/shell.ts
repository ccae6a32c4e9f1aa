// The frame of the page: the bar, the text on one side, and the panels on the other.
import { Value } from '../workspace/signals';
import type { Workspace } from '../workspace/workspace';
import { button, el, icon } from './dom';
import { divider } from './divider';
import { VIEW_MOD, viewNumber } from './keys';
import { counted } from './words';

const PANELS = {
  text: { title: 'Text', icon: 'M7 5l-5 5 5 5M13 5l5 5-5 5' },
  pages: { title: 'Pages', icon: 'M4.5 2.5h8l3 3v12h-11zM7.5 8h5M7.5 11h5M7.5 14h3' },
  forces: { title: 'Forces', icon: 'M2.5 5h15v10h-15zM2.5 5l15 10M17.5 5l-15 10' },
  map: { title: 'Map', icon: 'M2.5 5l5-2 5 2 5-2v12l-5 2-5-2-5 2zM7.5 3v12M12.5 5v12' },
  odds: { title: 'Odds', icon: 'M2 17h16M4 17v-4h4v4V4h4v13V9h4v8' },
  manual: {
    title: 'Manual',
    icon: 'M10 5C8 3.5 5 3.5 2 4v12c3-.5 6-.5 8 1 2-1.5 5-1.5 8-1V4c-3-.5-6-.5-8 1v12',
  },
} as const;

export type PanelName = keyof typeof PANELS;

export interface Panel {
  /** Empty, for its owner to fill. It is a column, and a container for queries of its width. */
  readonly element: HTMLElement;
  readonly visible: Value<boolean>;
}

export interface Notice {
  /** It stays until it is dismissed. */
  lasting?: boolean;
  action?: { label: string; run: () => void };
}

const NOTICE_MS = 7000;

/** What takes the keyboard when a view is asked for by its number. */
const WORKING_AREA = '[contenteditable], [role=grid], [role=application], .sheets';

export class Shell {
  /** Places in the bar: for the game's name, for whether it is saved, and for the downloads. */
  readonly slots = {
    game: el('div', { class: 'slot game' }),
    status: el('div', { class: 'slot status' }),
    actions: el('div', { class: 'slot' }),
  };
  readonly panels = {} as Record<PanelName, Panel>;

  private readonly tabs = new Map<PanelName, HTMLButtonElement>();
  private readonly notices = el('div', { class: 'notices', role: 'status' });
  private readonly narrow = matchMedia('(max-width: 860px)');
  private readonly main = el('main');
  /** The panel beside the text; and whether a narrow screen shows the text in its place. */
  private chosen: PanelName = 'pages';
  private textInFront = false;

  constructor(workspace: Workspace) {
    const tablist = el('div', { role: 'tablist', 'aria-label': 'Views' });
    for (const name of Object.keys(PANELS) as PanelName[]) {
      tablist.append(this.addPanel(name));
    }
    tablist.addEventListener('keydown', (event) => this.moveAlongTabs(event));
    const [text, ...others] = Object.values(this.panels).map(({ element }) => element);
    this.main.append(
      text ?? '',
      divider(this.main),
      el('nav', {}, tablist),
      ...others,
      this.notices,
    );
    const bar = el(
      'header',
      { class: 'bar' },
      el('h1', {}, 'Adjutant'),
      this.slots.game,
      this.slots.status,
      undoButtons(workspace),
      this.slots.actions,
    );
    document.body.append(bar, this.main);
    this.narrow.addEventListener('change', () => this.arrange());
    workspace.revealed.listen(({ focus }) => {
      if (focus) {
        this.show('text');
      }
    });
    document.addEventListener('keydown', (event) => this.press(event, workspace));
    this.arrange();
  }

  show(name: PanelName): void {
    this.textInFront = name === 'text';
    this.chosen = name === 'text' ? this.chosen : name;
    this.arrange();
  }

  /** Marks the tab of the text, which a narrow screen may not be showing. */
  showMistakes(count: number): void {
    const tab = this.tabs.get('text');
    tab?.setAttribute('aria-description', count > 0 ? counted(count, 'mistake') : '');
    tab?.querySelector('.count')?.remove();
    if (count > 0) {
      tab?.append(el('span', { class: 'count', 'aria-hidden': 'true' }, String(count)));
    }
  }

  /** Says something briefly, and returns the function that takes it away. */
  notify(words: string, { lasting, action }: Notice = {}): () => void {
    const dismiss = (): void => notice.remove();
    const notice = el(
      'div',
      { class: 'notice' },
      el('p', {}, words),
      action &&
        button(action.label, () => {
          dismiss();
          action.run();
        }),
      button('Dismiss', dismiss, { icon: 'M5 5l10 10M15 5L5 15', bare: true, class: 'quiet' }),
    );
    this.notices.append(notice);
    if (!lasting) {
      setTimeout(dismiss, NOTICE_MS);
    }
    return dismiss;
  }

  private addPanel(name: PanelName): HTMLButtonElement {
    const { title, icon: drawing } = PANELS[name];
    const tab = el(
      'button',
      {
        role: 'tab',
        id: `tab-${name}`,
        'aria-controls': name,
        title: `${title} (${VIEW_MOD}${this.tabs.size + 1})`,
      },
      icon(drawing),
      el('span', {}, title),
    );
    tab.addEventListener('click', () => this.show(name));
    const attributes = { id: name, class: 'panel', role: 'tabpanel', 'aria-label': title };
    this.panels[name] = { element: el('section', attributes), visible: new Value(false) };
    this.tabs.set(name, tab);
    return tab;
  }

  private arrange(): void {
    const front = this.narrow.matches && this.textInFront ? 'text' : this.chosen;
    for (const [name, tab] of this.tabs) {
      const beside = name === 'text' && !this.narrow.matches;
      tab.hidden = beside;
      tab.tabIndex = name === front ? 0 : -1;
      tab.setAttribute('aria-selected', String(name === front));
      this.panels[name].element.hidden = name !== front && !beside;
    }
    for (const { element, visible } of Object.values(this.panels)) {
      visible.set(!element.hidden);
    }
  }

  private moveAlongTabs(event: KeyboardEvent): void {
    const tabs = [...this.tabs.values()].filter((tab) => !tab.hidden);
    const at = tabs.findIndex((tab) => tab === document.activeElement);
    const targets: Record<string, number> = {
      ArrowLeft: at - 1,
      ArrowRight: (at + 1) % tabs.length,
      Home: 0,
      End: -1,
    };
    const index = targets[event.key];
    if (index !== undefined) {
      event.preventDefault();
      tabs.at(index)?.focus();
      tabs.at(index)?.click();
    }
  }

  private press(event: KeyboardEvent, workspace: Workspace): void {
    if (event.defaultPrevented || document.querySelector('dialog[open]')) {
      return;
    }
    const command = event.ctrlKey || event.metaKey;
    const key = event.key.toLowerCase();
    const name = [...this.tabs.keys()][(viewNumber(event) ?? 0) - 1];
    if (name) {
      event.preventDefault();
      this.show(name);
      this.tabs.get(name)?.focus();
      this.panels[name].element.querySelector<HTMLElement>(WORKING_AREA)?.focus();
    } else if (
      command &&
      !event.altKey &&
      (key === 'z' || key === 'y') &&
      !isTyping(event.target)
    ) {
      event.preventDefault();
      if (key === 'y' || event.shiftKey) {
        workspace.redo();
      } else {
        workspace.undo();
      }
    }
  }
}

/** A box of text has an undo of its own. */
function isTyping(target: EventTarget | null): boolean {
  return (
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && target.selectionStart !== null)
  );
}

function undoButtons(workspace: Workspace): HTMLElement {
  const style = { bare: true, class: 'quiet' };
  const undo = button('Undo', () => workspace.undo(), {
    ...style,
    icon: 'M7 4L3 8l4 4M3 8h9.5a4 4 0 010 8H9',
  });
  const redo = button('Redo', () => workspace.redo(), {
    ...style,
    icon: 'M13 4l4 4-4 4M17 8H7.5a4 4 0 000 8H11',
  });
  workspace.changed.listen(() => {
    undo.disabled = !workspace.canUndo;
    redo.disabled = !workspace.canRedo;
  });
  return el('div', { class: 'slot' }, undo, redo);
}
