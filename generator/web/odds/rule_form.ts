// A control for each input of a rule.
import { button, el } from '../shell/dom';
import { capital } from '../shell/words';
import type { ListedInput, Modifier, ModifiersInput, Option, Solution } from './replies';
import type { Settings } from './settings';
import { freshId, segments, stepper } from './small_controls';

const MOST_SEGMENTS = 4;
const MOST_LETTERS_IN_SEGMENTS = 26;

interface Control {
  element: HTMLElement;
  /** Brings it up to date with the settings. */
  show: () => void;
}

function optionText({ label, note }: Option): string {
  return note === undefined ? capital(label) : `${label} ${note}`;
}

function list(settings: Settings, input: ListedInput): Control {
  const element = el('select', { 'aria-label': input.label });
  element.addEventListener('change', () => settings.choose(input, element.value));
  let listed: Option | undefined;
  const show = (): void => {
    const options = settings.options(input);
    if (options[0] !== listed) {
      listed = options[0];
      element.replaceChildren();
      let group: HTMLOptGroupElement | undefined;
      for (const option of options) {
        if (option.side && option.side !== group?.label) {
          group = element.appendChild(el('optgroup', { label: option.side }));
        }
        (group ?? element).append(el('option', { value: option.value }, optionText(option)));
      }
    }
    element.value = settings.value(input);
  };
  return { element, show };
}

/** For more numbers than a list can hold. */
function box(settings: Settings, input: ListedInput): Control {
  const allowed = input.options.map(({ value, last }) => (last ? `${value} to ${last}` : value));
  const unsigned = allowed.every((text) => /^\d/.test(text));
  const element = el('input', {
    'aria-label': input.label,
    inputmode: unsigned && 'numeric',
    autocomplete: 'off',
    title: allowed.join(', '),
  });
  const typed = (): string => element.value.trim().replace(/^[−–]/, '-').replace(/^\+|,/g, '');
  const show = (): void => {
    if (typed() !== settings.value(input)) {
      element.value = settings.value(input);
    }
    element.removeAttribute('aria-invalid');
    element.setCustomValidity('');
  };
  element.addEventListener('input', () => {
    if (!settings.choose(input, typed())) {
      element.setAttribute('aria-invalid', 'true');
      element.setCustomValidity(`${input.label} can be ${element.title}.`);
    }
  });
  element.addEventListener('keydown', (event) => {
    if (event.key === 'Enter') {
      element.reportValidity();
    } else if (event.key === 'ArrowUp' || event.key === 'ArrowDown') {
      event.preventDefault();
      step(settings, input, event.key === 'ArrowUp' ? 1 : -1);
    }
  });
  element.addEventListener('blur', show);
  return { element, show };
}

function step(settings: Settings, input: ListedInput, way: 1 | -1): void {
  settings.choose(input, settings.neighbour(input, way) ?? '');
}

function stepped(settings: Settings, input: ListedInput, middle: Control): Control {
  const { element, allow } = stepper(input.label, middle.element, (way) => {
    step(settings, input, way);
  });
  const show = (): void => {
    middle.show();
    allow(settings.neighbour(input, -1) !== undefined, settings.neighbour(input, 1) !== undefined);
  };
  return { element, show };
}

function listedControl(settings: Settings, input: ListedInput): Control {
  const { options } = input;
  const letters = options.reduce((sum, { label, note }) => sum + (note ?? label).length, 0);
  if (options.some(({ last }) => last !== undefined)) {
    return stepped(settings, input, box(settings, input));
  }
  if (!input.bearer && options.length <= MOST_SEGMENTS && letters <= MOST_LETTERS_IN_SEGMENTS) {
    const choices = options.map((option) => ({ ...option, label: capital(option.label) }));
    const bar = segments(input.label, choices, (value) => settings.choose(input, value));
    return { element: bar.element, show: () => bar.show(settings.value(input)) };
  }
  const chooser = list(settings, input);
  return input.kind === 'numbers' ? stepped(settings, input, chooser) : chooser;
}

function listedRow(settings: Settings, input: ListedInput): Control {
  const { element, show } = listedControl(settings, input);
  const label = el('span', { 'aria-hidden': 'true' }, input.label);
  return { element: el('div', { class: 'input' }, label, element), show };
}

function modifierRow(
  settings: Settings,
  input: ModifiersInput,
  modifier: Modifier,
  isAlternative: boolean,
): Control {
  const count = (): number => settings.counts(input).get(modifier) ?? 0;
  const tick = el('input', { type: 'checkbox' });
  tick.addEventListener('change', () => settings.apply(input, modifier, tick.checked ? 1 : 0));
  const times = el('span', { 'aria-live': 'polite' });
  const counter = stepper(modifier.label, times, (way) => {
    settings.apply(input, modifier, Math.max(0, Math.min(count() + way, modifier.times)));
  });
  const words = el('span', {}, isAlternative && el('i', {}, 'or '), modifier.label);
  const label = el('label', {}, tick, el('b', {}, modifier.amount), ' ', words);
  const show = (): void => {
    const applied = count();
    tick.checked = applied > 0;
    times.textContent = `×${applied}`;
    counter.allow(applied > 0, applied < modifier.times);
  };
  const element = el('div', { class: 'modifier' }, label, modifier.times > 1 && counter.element);
  return { element, show };
}

function limitsText({ least, most }: ModifiersInput): string | undefined {
  const limits = [least && `below ${least}`, most && `above ${most}`].filter(Boolean);
  return limits.length > 0 ? `The total is never ${limits.join(' or ')}.` : undefined;
}

/** A group stands together where its first member does, as in print. */
function modifierList(settings: Settings, input: ModifiersInput, total: HTMLElement): Control {
  const groups = new Map<string | Modifier, Modifier[]>();
  for (const modifier of input.modifiers) {
    const key = modifier.group ?? modifier;
    groups.set(key, [...(groups.get(key) ?? []), modifier]);
  }
  const rows = [...groups.values()].flatMap((group) => {
    return group.map((modifier, i) => modifierRow(settings, input, modifier, i > 0));
  });
  const id = freshId();
  const clear = button('Clear', () => settings.clear(input), { class: 'quiet' });
  const limits = limitsText(input);
  const element = el(
    'div',
    { class: 'modifiers', role: 'group', 'aria-labelledby': id },
    el('div', { class: 'heading' }, el('span', { id }, input.label), clear, 'Total', total),
    ...rows.map((row) => row.element),
    limits !== undefined && el('p', { class: 'note' }, limits),
  );
  const show = (): void => {
    clear.setAttribute('aria-disabled', String(settings.counts(input).size === 0));
    rows.forEach((row) => row.show());
  };
  return { element, show };
}

export class RuleForm {
  readonly element = el('div', { class: 'inputs' });

  private readonly controls: Control[];
  private readonly totals = new Map<string, HTMLElement>();

  /** The lists of modifiers are long, so they come after the other inputs. */
  constructor(readonly settings: Settings) {
    const { inputs } = settings.rule;
    const listed = inputs.filter((input) => input.kind !== 'modifiers');
    this.controls = listed.map((input) => listedRow(settings, input));
    for (const input of inputs.filter((other) => other.kind === 'modifiers')) {
      const total = el('output', { 'aria-label': `${input.label}: total` });
      this.totals.set(input.id, total);
      this.controls.push(modifierList(settings, input, total));
    }
    this.element.append(...this.controls.map((control) => control.element));
    this.show();
  }

  show(): void {
    this.controls.forEach((control) => control.show());
  }

  /** They are the program's, so there are none without its answer. */
  showTotals(solution: Solution | undefined): void {
    for (const [id, total] of this.totals) {
      total.textContent = solution?.inputs?.find((input) => input.id === id)?.value ?? '–';
    }
  }
}
