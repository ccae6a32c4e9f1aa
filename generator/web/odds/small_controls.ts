// Controls and pieces of text that the parts of the odds share.
import { button, el, type Choice } from '../shell/dom';
import { hints, sentence } from '../shell/words';
import type { Message } from '../workspace/places';

export const CROSS = 'M5 5l10 10M15 5L5 15';
export const PLUS = 'M4 10h12M10 4v12';

let serial = 0;

export function freshId(): string {
  return `odds-${++serial}`;
}

export function hintsOf(message: Message): HTMLElement[] {
  return hints(message).map((one) => el('p', { class: 'note' }, sentence(one)));
}

export interface Segments {
  element: HTMLElement;
  show: (value: string) => void;
}

/** Radio buttons, drawn as one bar. */
export function segments(
  label: string,
  choices: readonly (Choice & { note?: string })[],
  choose: (value: string) => void,
): Segments {
  const name = freshId();
  const element = el('div', { class: 'segments', role: 'radiogroup', 'aria-label': label });
  const radios = choices.map(({ value, label: words, note }) => {
    const radio = el('input', { type: 'radio', name, value });
    radio.addEventListener('change', () => choose(value));
    const small = note !== undefined && el('small', {}, ` ${note}`);
    element.append(el('label', {}, radio, el('span', {}, words, small)));
    return radio;
  });
  const show = (value: string): void => {
    for (const radio of radios) {
      radio.checked = radio.value === value;
    }
  };
  return { element, show };
}

export interface Stepper {
  element: HTMLElement;
  /** A button at its end is not `disabled`, which would throw the keyboard off it. */
  allow: (down: boolean, up: boolean) => void;
}

export function stepper(label: string, middle: HTMLElement, step: (way: 1 | -1) => void): Stepper {
  const down = button(`${label}: less`, () => step(-1), { icon: 'M4 10h12', bare: true });
  const up = button(`${label}: more`, () => step(1), { icon: PLUS, bare: true });
  return {
    element: el('div', { class: 'stepper' }, down, middle, up),
    allow: (mayFall, mayRise) => {
      down.setAttribute('aria-disabled', String(!mayFall));
      up.setAttribute('aria-disabled', String(!mayRise));
    },
  };
}

/** Replaces what `parent` holds. The keyboard stays on whatever has the same `data-key`. */
export function refill(parent: HTMLElement, ...children: (Node | false | undefined)[]): void {
  const active = document.activeElement;
  const key = active instanceof HTMLElement && parent.contains(active) && active.dataset.key;
  parent.replaceChildren(...children.filter((child) => child instanceof Node));
  if (key) {
    const heirs = [...parent.querySelectorAll<HTMLElement>('[data-key]')];
    (heirs.find(({ dataset }) => dataset.key === key) ?? heirs[0])?.focus({ preventScroll: true });
  }
}

export function keyed(key: string, element: HTMLElement): HTMLElement {
  element.dataset.key = key;
  return element;
}
