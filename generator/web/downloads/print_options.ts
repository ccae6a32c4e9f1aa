// The options of `build` that matter on the way to a printer. They last until the page is closed.
import { el, field, setChoices } from '../shell/dom';

interface PrintOption {
  label: string;
  flag: string;
  /** By the flag's value. The first leaves the flag out. */
  choices: Record<string, string>;
}

const OPTIONS: PrintOption[] = [
  {
    label: 'Ink',
    flag: '--ink',
    choices: { '': 'Full colour', saver: 'Ink saver, with no fills' },
  },
  {
    label: 'Booklet',
    flag: '--impose',
    choices: { '': 'Pages in reading order', saddle: 'Laid out to fold and staple' },
  },
  {
    label: 'Card backs',
    flag: '--backs',
    choices: {
      '': 'As the scenario says',
      none: 'No backs',
      long: 'Two-sided, turned on the long edge',
      short: 'Two-sided, turned on the short edge',
      fold: 'Beside the fronts, to fold and glue',
    },
  },
  {
    label: 'Kind of PDF',
    flag: '--pdf',
    choices: { '': 'Ordinary', 'x-1a': 'PDF/X-1a, for a print shop' },
  },
];

export class PrintOptions {
  private readonly chosen = new Map<PrintOption, string>();

  get flags(): string[] {
    return [...this.chosen].flatMap(([{ flag }, value]) => [flag, value]);
  }

  /** Empty if none is changed. */
  get summary(): string {
    return [...this.chosen].map(([{ choices }, value]) => choices[value]).join('; ');
  }

  /** Controls that change them at once. */
  controls(): HTMLElement {
    const fields = OPTIONS.map((option) => {
      const select = el('select');
      const choices = Object.entries(option.choices).map(([value, label]) => ({ value, label }));
      setChoices(select, choices, this.chosen.get(option) ?? '');
      select.addEventListener('change', () => {
        this.chosen.delete(option);
        if (select.value) {
          this.chosen.set(option, select.value);
        }
      });
      return field(option.label, select);
    });
    return el('div', { class: 'print-options' }, ...fields);
  }
}
