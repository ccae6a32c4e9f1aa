// The head of the odds: rules or dice, which rule, and whose view.
import { el, icon, setChoices, type Choice } from '../shell/dom';
import type { Part, Rule } from './replies';
import { segments } from './small_controls';

export interface Chosen {
  key: string;
  part: Part;
  rule: Rule;
}

export function rulesOf(parts: readonly Part[]): Chosen[] {
  return parts.flatMap((part) => {
    return part.rules.map((rule) => ({ key: `${part.name}/${rule.id}`, part, rule }));
  });
}

function readersOf(parts: readonly Part[], role: string): Choice[] {
  const names = new Map([
    ['gm', 'Game master'],
    ['players', 'All players'],
  ]);
  for (const { id, name } of parts.flatMap(({ roles }) => roles)) {
    names.set(id, names.get(id) ?? name);
  }
  names.set(role, names.get(role) ?? role);
  return [...names].map(([value, label]) => ({ value, label }));
}

export interface ToolbarChoices {
  mode: (mode: string) => void;
  rule: (key: string) => void;
  role: (id: string) => void;
}

export class OddsToolbar {
  readonly element: HTMLElement;

  private readonly rules = el('select', { class: 'rules', 'aria-label': 'Rule' });
  private readonly roles = el('select', { 'aria-label': 'Seen by', title: 'Seen by' });
  private readonly reader = el(
    'div',
    { class: 'reader', hidden: true },
    icon('M1.5 10C6 3 14 3 18.5 10 14 17 6 17 1.5 10zM10 7.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z'),
    this.roles,
  );
  private readonly modes;
  private listed = '';

  constructor(choose: ToolbarChoices) {
    const modes = [
      { value: 'rules', label: 'Rules' },
      { value: 'dice', label: 'Dice' },
    ];
    this.modes = segments('Odds of', modes, choose.mode);
    this.rules.addEventListener('change', () => choose.rule(this.rules.value));
    this.roles.addEventListener('change', () => choose.role(this.roles.value));
    this.element = el('div', { class: 'toolbar' }, this.modes.element, this.rules, this.reader);
  }

  get readerName(): string {
    return this.roles.selectedOptions[0]?.textContent ?? '';
  }

  show(parts: readonly Part[], isDice: boolean, chosen: Chosen | undefined, role: string): void {
    this.modes.show(isDice ? 'dice' : 'rules');
    const all = rulesOf(parts);
    const listed = JSON.stringify(all.map(({ key, part, rule }) => [key, part.title, rule.title]));
    if (listed !== this.listed) {
      this.listed = listed;
      const groups = parts.flatMap<HTMLElement>((part) => {
        const options = rulesOf([part]).map(({ key, rule }) => {
          return el('option', { value: key }, rule.title);
        });
        const isGrouped = parts.length > 1 && options.length > 0;
        return isGrouped ? [el('optgroup', { label: part.title }, ...options)] : options;
      });
      this.rules.replaceChildren(...groups);
    }
    this.rules.value = chosen?.key ?? '';
    this.rules.hidden = isDice || !chosen;
    setChoices(this.roles, readersOf(parts, role), role);
    this.reader.hidden = role === 'gm' && !parts.some(({ secrets }) => secrets);
    this.reader.classList.toggle('player', role !== 'gm');
  }
}
