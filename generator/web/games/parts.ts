// Pieces of the dialogs about games, files and downloads.
import type { Lane } from '../engine/engine';
import type { App } from '../shell/app';
import { Asker } from '../shell/asker';
import { el, type Child } from '../shell/dom';
import { ask, openDialog } from '../shell/popups';
import { hints, sentence } from '../shell/words';
import type { Message } from '../workspace/places';
import { cleanPath, endingOf, isLitter, isTaken } from '../workspace/paths';

const MOST_MESSAGES = 20;
export const DAY_MS = 86_400_000;

export function when(time: number): string {
  const date = new Date(time);
  const isOn = (day: number): boolean => new Date(day).toDateString() === date.toDateString();
  const clock = date.toLocaleTimeString('en-GB', { timeStyle: 'short' });
  if (isOn(Date.now()) || isOn(Date.now() - DAY_MS)) {
    return `${isOn(Date.now()) ? 'today' : 'yesterday'} at ${clock}`;
  }
  return date.toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

/** Shows its progress over the whole page. */
export function pageAsker(app: App, lane: Lane, doing: string): Asker {
  const asker = new Asker(app.engine, lane, doing);
  asker.element.classList.add('of-page');
  app.shell.slots.actions.parentElement?.append(asker.element);
  return asker;
}

/** `lead` may give a button for each. */
export function messageList(
  messages: readonly Message[],
  lead?: (message: Message) => Child,
): HTMLElement {
  const ordered = messages.toSorted((one, other) => one.severity.localeCompare(other.severity));
  const rows = ordered.slice(0, MOST_MESSAGES).map((message) => {
    const { severity, file, line } = message;
    const words = el(
      'div',
      {},
      el('span', {}, sentence(message.message)),
      ...hints(message).map((hint) => el('small', {}, sentence(hint))),
      line > 0 && el('small', {}, `${file}, line ${line}`),
    );
    return el('li', { class: severity }, words, lead?.(message));
  });
  const more = messages.length - rows.length;
  return el('ul', { class: 'said' }, ...rows, more > 0 && el('li', {}, `And ${more} more.`));
}

export function tell(title: string, ...body: Child[]): Promise<void> {
  const done = el('div', { class: 'actions' }, el('button', { autofocus: true }, 'OK'));
  const dialog = openDialog(title, ...body, el('form', { method: 'dialog' }, done));
  return new Promise((resolve) => dialog.addEventListener('close', () => resolve()));
}

export interface Option {
  label: string;
  detail?: string;
}

/** Radio buttons, of which the first is chosen. */
export function options<O extends Option>(
  legend: string,
  all: readonly O[],
): { element: HTMLElement; chosen: () => O | undefined } {
  const inputs = all.map((_, i) => el('input', { type: 'radio', name: legend, checked: i === 0 }));
  const rows = all.map(({ label, detail }, i) => {
    const words = el('span', {}, label, detail !== undefined && el('small', {}, ` ${detail}`));
    return el('label', {}, inputs[i], words);
  });
  return {
    element: el(
      'fieldset',
      { class: 'options' },
      el('legend', { class: 'label' }, legend),
      ...rows,
    ),
    chosen: () => all[inputs.findIndex(({ checked }) => checked)],
  };
}

/** A line of a list: a button with two lines of words, and others at its end. */
export function row(
  name: string,
  detail: string,
  press: () => void,
  ...others: Child[]
): HTMLElement {
  const main = el(
    'button',
    { type: 'button', class: 'quiet main' },
    el('strong', {}, name),
    el('small', {}, ` ${detail}`),
  );
  main.addEventListener('click', press);
  return el('li', {}, main, ...others);
}

/** Draws again, and leaves the keyboard in the same place as nearly as it can. */
export function redraw(parent: HTMLElement, ...children: Node[]): void {
  const buttons = (): HTMLElement[] => [...parent.querySelectorAll('button')];
  const at = buttons().findIndex((button) => button === document.activeElement);
  parent.replaceChildren(...children);
  if (at >= 0) {
    (buttons()[at] ?? buttons().at(-1) ?? parent.closest('dialog'))?.focus();
  }
}

function faultOfName(path: string, others: ReadonlyMap<string, unknown>): string {
  if (!path || isLitter(path)) {
    return 'A name must not be empty, or start with a full stop.';
  }
  if (/[<>:"|?*]/.test(path) || path.length > 200) {
    return 'A name must be short, and have none of < > : " | ? *';
  }
  return isTaken(path, others) ? 'The game has a file of that name already.' : '';
}

/** A new path for `path`, with the same ending unless another is typed. If it is not among
 * `files`, it is a suggestion for a new one. */
export async function askName(
  path: string,
  files: ReadonlyMap<string, unknown>,
): Promise<string | undefined> {
  const others = new Map([...files].filter(([other]) => other !== path));
  const input = el('input', { value: path, spellcheck: 'false', autocapitalize: 'off' });
  const typed = (): string => {
    const clean = cleanPath(input.value);
    return clean && !/\.[a-z]\w*$/i.test(clean) ? clean + endingOf(path) : clean;
  };
  const fault = el('p', { class: 'advice fault', role: 'alert' });
  input.addEventListener('input', () => {
    fault.textContent = faultOfName(typed(), others);
    input.setCustomValidity(fault.textContent);
  });
  // The browser's own bubble would cover the buttons.
  input.addEventListener('invalid', (event) => event.preventDefault());
  const label = el('label', { class: 'field wide' }, el('span', {}, 'File name'), input);
  const isNew = !files.has(path);
  const advice = isNew
    ? 'End it with .md for prose, .csv for a list, or .xml for rules or a theme.'
    : `Wherever the text names ${path}, that changes too.`;
  const [title, yes] = isNew ? ['New file', 'Make it'] : ['Rename the file', 'Rename'];
  const answer = ask(title, [yes], label, fault, el('p', { class: 'advice' }, advice));
  input.setSelectionRange(0, path.length - endingOf(path).length);
  return (await answer) && (isNew || typed() !== path) ? typed() : undefined;
}

/** For a tablet, which cannot drop. It accepts any ending: an iPad greys out those it does not know. */
export function chooseFiles(
  what: 'one' | 'several' | 'folder',
  chosen: (files: File[]) => void,
): void {
  document.getElementById('chooser')?.remove();
  const input = el('input', { id: 'chooser', type: 'file', hidden: true });
  input.multiple = what !== 'one';
  input.webkitdirectory = what === 'folder';
  input.addEventListener('change', () => {
    input.remove();
    chosen([...(input.files ?? [])]);
  });
  document.body.append(input);
  input.click();
}
