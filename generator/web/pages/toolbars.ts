// The controls above the pages, which choose what is shown, and those below, which move about in it.
import type { View } from '../shell/app';
import { button, el, field, setChoices, type Choice } from '../shell/dom';
import { capital } from '../shell/words';
import type { Value } from '../workspace/signals';
import type { Desk } from './desk';
import { ALL_PLAYERS, documentsFor, GAME_MASTER, type Offers } from './offers';

const PAPERS: Choice[] = [
  { value: 'a4', label: 'A4' },
  { value: 'letter', label: 'Letter' },
  { value: 'legal', label: 'Legal' },
];

function labelled(name: string, scenario: string | undefined): string {
  return scenario === undefined ? name : `${scenario}: ${name}`;
}

export class Choices {
  readonly element: HTMLElement;

  private readonly selects = {
    document: el('select'),
    role: el('select'),
    theme: el('select'),
    paper: el('select'),
  };

  constructor(private readonly view: Value<View>) {
    const { document, role, theme, paper } = this.selects;
    this.element = el(
      'div',
      { class: 'toolbar choices' },
      field('Document', document),
      field('As seen by', role),
      field('Theme', theme),
      field('Paper', paper),
    );
    for (const [name, select] of Object.entries(this.selects)) {
      select.addEventListener('change', () => view.set({ ...view.get(), [name]: select.value }));
    }
  }

  /** What is not on offer stays in the view, to come back to. */
  show(offers: Offers): void {
    const view = this.view.get();
    const offer = (
      select: HTMLSelectElement,
      choices: Choice[],
      wish: string,
      or?: string,
    ): void => {
      const chosen = choices.some(({ value }) => value === wish) ? wish : (or ?? choices[0]?.value);
      setChoices(select, choices, chosen ?? '');
      select.disabled = choices.length === 0;
    };
    const documents = documentsFor(offers, view.role).map(({ name, title, scenario }) => {
      return { value: name, label: labelled(title, scenario) };
    });
    const roles = [
      { value: GAME_MASTER, label: 'Game master' },
      { value: ALL_PLAYERS, label: 'All players' },
      ...offers.roles.map(({ id, name, scenario }) => ({
        value: id,
        label: labelled(name, scenario),
      })),
    ];
    const themes = offers.themes.map((value) => {
      return { value, label: capital(value) };
    });
    offer(this.selects.document, documents, view.document);
    offer(this.selects.role, roles, view.role, ALL_PLAYERS);
    offer(this.selects.theme, [{ value: '', label: 'The file’s own' }, ...themes], view.theme);
    offer(this.selects.paper, PAPERS, view.paper);
  }
}

function iconButton(
  label: string,
  icon: string,
  press: () => void,
  title?: string,
): HTMLButtonElement {
  return button(label, press, { icon, bare: true, class: 'quiet', title });
}

/** A button that is disabled while it has the focus would lose the keyboard its place. */
function enable(control: HTMLElement, enabled: boolean): void {
  control.setAttribute('aria-disabled', String(!enabled));
}

function pageControls(desk: Desk): HTMLElement {
  const turn = (way: number): void => desk.turnTo(desk.inView().current + way);
  const back = iconButton('Previous page', 'M5 12.5l5-5 5 5', () => turn(-1));
  const on = iconButton('Next page', 'M5 7.5l5 5 5-5', () => turn(1));
  const number = el('input', { 'aria-label': 'Page', inputmode: 'numeric', autocomplete: 'off' });
  const count = el('span');
  const show = (): void => {
    const { current } = desk.inView();
    const pages = desk.leaves.length;
    if (document.activeElement !== number) {
      number.value = String(Math.min(current + 1, pages));
    }
    if (count.textContent !== `of ${pages}`) {
      count.textContent = `of ${pages}`;
      number.style.width = `calc(${Math.max(2, String(pages).length)}ch + 16px)`;
    }
    enable(back, current > 0);
    enable(on, current + 1 < pages);
  };
  number.addEventListener('focus', () => number.select());
  number.addEventListener('blur', show);
  number.addEventListener('change', () => {
    const page = Number.parseInt(number.value);
    if (!Number.isNaN(page)) {
      desk.turnTo(page - 1);
    }
    number.value = String(desk.inView().current + 1);
  });
  desk.moved.listen(show);
  return el('div', {}, back, on, number, count);
}

function zoomControls(desk: Desk): HTMLElement {
  const out = iconButton('Zoom out', 'M5 10h10', () => desk.stepZoom(-1));
  const into = iconButton('Zoom in', 'M5 10h10M10 5v10', () => desk.stepZoom(1));
  const select = el('select', { 'aria-label': 'Zoom' });
  select.addEventListener('change', () => {
    const { value } = select;
    desk.zoomTo(value === 'width' || value === 'page' ? value : Number(value) / 100);
  });
  desk.moved.listen(() => {
    const { zoom } = desk;
    const chosen = typeof zoom === 'number' ? Math.round(100 * zoom) : zoom;
    const shares = new Set([50, 100, 200, 400, ...(typeof chosen === 'number' ? [chosen] : [])]);
    const choices = [
      { value: 'width', label: 'Fit width' },
      { value: 'page', label: 'Whole page' },
      ...[...shares].sort((a, b) => a - b).map((n) => ({ value: String(n), label: `${n}%` })),
    ];
    setChoices(select, choices, String(chosen));
    enable(out, desk.nextZoom(-1) !== undefined);
    enable(into, desk.nextZoom(1) !== undefined);
  });
  return el('div', {}, out, select, into);
}

export function bottomBar(desk: Desk, findCursor: () => void): HTMLElement {
  const find = button('Find the cursor', findCursor, {
    icon: 'M10 5a5 5 0 100 10 5 5 0 000-10M10 2v5M10 13v5M2 10h5M13 10h5',
    class: 'quiet find',
    title: 'Show the place of the text’s cursor on these pages (Ctrl+J)',
  });
  return el('div', { class: 'moving' }, pageControls(desk), find, zoomControls(desk));
}
