// Making elements. Strings only ever become text, so nothing that a user wrote can become markup.

export type Child = Node | string | false | undefined;

/** `true` sets an attribute with no value; `false` and `undefined` leave it out. */
export type Attributes = Record<string, string | number | boolean | undefined>;

function fill<E extends Element>(element: E, attributes: Attributes, children: Child[]): E {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? '' : String(value));
    }
  }
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function el<K extends keyof HTMLElementTagNameMap>(
  name: K,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  return fill(document.createElement(name), attributes, children);
}

export function svg<K extends keyof SVGElementTagNameMap>(
  name: K,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[K] {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', name), attributes, children);
}

/** A line drawing: `path` is on a square of 20. */
export function icon(path: string): SVGSVGElement {
  const frame = { class: 'icon', viewBox: '0 0 20 20', 'aria-hidden': 'true' };
  return svg('svg', frame, svg('path', { d: path }));
}

export interface ButtonStyle {
  icon?: string;
  /** Show only the icon. */
  bare?: boolean;
  /** `primary`, `quiet` or `danger`, and any of the caller's own. */
  class?: string;
  title?: string;
}

export function button(
  label: string,
  press: () => void,
  style: ButtonStyle = {},
): HTMLButtonElement {
  const element = el(
    'button',
    {
      type: 'button',
      class: style.class,
      title: style.title ?? (style.bare && label),
      'aria-label': style.bare && label,
    },
    style.icon !== undefined && icon(style.icon),
    !style.bare && el('span', {}, label),
  );
  element.addEventListener('click', () => press());
  return element;
}

/** A control with its label above it. */
export function field(label: string, control: HTMLElement): HTMLLabelElement {
  return el('label', { class: 'field' }, el('span', {}, label), control);
}

export interface Choice {
  value: string;
  label: string;
}

/** Leaves the element alone if it has those already, so that an open list stays open. */
export function setChoices(
  select: HTMLSelectElement,
  choices: readonly Choice[],
  chosen: string,
): void {
  const same =
    select.options.length === choices.length &&
    choices.every(({ value, label }, i) => {
      return select.options[i]?.value === value && select.options[i].textContent === label;
    });
  if (!same) {
    select.replaceChildren(...choices.map(({ value, label }) => el('option', { value }, label)));
  }
  select.value = chosen;
}
