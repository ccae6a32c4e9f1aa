// The boxes for expressions, each with the program's reading of it or its mistakes.
import { button, el } from '../shell/dom';
import { sentence } from '../shell/words';
import type { Message } from '../workspace/places';
import type { Memory } from './memory';
import type { Solution } from './replies';
import { CROSS, freshId, hintsOf, PLUS } from './small_controls';

/** As many as the chart has colours. */
const MOST_BOXES = 6;

const EXAMPLES = {
  '4d6kh3': 'The best three of four dice',
  '3d6 >= 11': 'Whether three dice make 11',
  '2d20kh1': 'The better of two d20',
  '10d6cs>=5': 'How many of ten dice show 5 or 6',
  'd6!': 'A die that is rolled again on a 6',
  'd6 + 1 > d6': 'Whether a die with +1 beats another',
};

interface Box {
  element: HTMLElement;
  input: HTMLInputElement;
  remove: HTMLElement;
  said: HTMLElement;
}

/** The expression, with the part that a message is about marked. */
function pointer(expression: string, { column, end_column }: Message): HTMLElement {
  const letters = Array.from(expression.normalize());
  const part = (from: number, to?: number): string => letters.slice(from, to).join('');
  const marked = el('mark', {}, part(column - 1, end_column - 1) || ' ');
  return el('code', {}, part(0, column - 1), marked, part(end_column - 1));
}

function remark(expression: string, message: Message): HTMLElement {
  return el(
    'div',
    { class: message.severity },
    message.line > 0 && pointer(expression, message),
    el('p', {}, sentence(message.message)),
    ...hintsOf(message),
  );
}

/** The rest are shown with the answer: they are about the game's text, or the work. */
export function isAboutExpression(solution: Solution, { file }: Message): boolean {
  return file === '' && !solution.past_limit;
}

export class DiceForm {
  readonly element: HTMLElement;

  private readonly list = el('div');
  private readonly more = button('Compare with another', () => this.add('').input.focus(), {
    icon: PLUS,
    class: 'quiet another',
  });
  private boxes: Box[] = [];
  /** An example goes into the box that last had the keyboard. */
  private latest: Box | undefined;

  constructor(
    private readonly memory: Memory,
    private readonly changed: () => void,
    openManual: () => void,
  ) {
    const examples = Object.entries(EXAMPLES).map(([expression, title]) => {
      return button(expression, () => this.fill(expression), { title });
    });
    this.element = el(
      'div',
      { class: 'inputs dice' },
      this.list,
      el('div', { class: 'examples', role: 'group', 'aria-label': 'Examples' }, ...examples),
      el('div', { class: 'foot' }, this.more, button('Notation', openManual, { class: 'quiet' })),
      el('p', { class: 'note' }, 'The game’s own dice, values, tables and rules work here too.'),
    );
    for (const text of (memory.get('dice') ?? '2d6').split('\n').slice(0, MOST_BOXES)) {
      this.add(text);
    }
  }

  get expressions(): string[] {
    return this.filled().map(({ input }) => input.value.trim());
  }

  /** One for each of the `expressions`; or none. */
  show(solutions: readonly Solution[]): void {
    const filled = this.filled();
    for (const box of this.boxes) {
      const solution = solutions[filled.indexOf(box)];
      const messages = solution?.messages.filter((one) => isAboutExpression(solution, one)) ?? [];
      const isWrong = messages.some(({ severity }) => severity === 'error');
      box.input.setAttribute('aria-invalid', String(isWrong));
      box.said.replaceChildren(
        ...(solution?.reading ? [el('p', { class: 'note' }, sentence(solution.reading))] : []),
        ...messages.map((message) => remark(box.input.value.trim(), message)),
      );
    }
  }

  private filled(): Box[] {
    return this.boxes.filter(({ input }) => input.value.trim() !== '');
  }

  private add(text: string): Box {
    const said = el('div', { class: 'said', id: freshId(), 'aria-live': 'polite' });
    const input = el('input', {
      value: text,
      placeholder: 'Such as 4d6kh3',
      'aria-describedby': said.id,
      autocapitalize: 'off',
      autocomplete: 'off',
      autocorrect: 'off',
      spellcheck: 'false',
      enterkeyhint: 'done',
    });
    const remove = button('Remove', () => this.remove(box), {
      icon: CROSS,
      bare: true,
      class: 'quiet',
    });
    const element = el('div', {}, el('div', { class: 'expression' }, input, remove), said);
    const box = { element, input, remove, said };
    input.addEventListener('input', () => this.keep());
    input.addEventListener('focus', () => (this.latest = box));
    input.addEventListener('keydown', (event) => {
      if (event.key === 'Enter' && matchMedia('(pointer: coarse)').matches) {
        input.blur(); // which puts a phone's keyboard away
      }
    });
    this.boxes.push(box);
    this.list.append(element);
    this.number();
    return box;
  }

  private remove(box: Box): void {
    this.boxes = this.boxes.filter((other) => other !== box);
    this.latest = undefined;
    box.element.remove();
    this.number();
    this.more.focus();
    this.keep();
  }

  private fill(expression: string): void {
    const box = this.latest ?? this.boxes.at(-1);
    if (box) {
      box.input.value = expression;
      this.keep();
    }
  }

  private number(): void {
    this.more.hidden = this.boxes.length >= MOST_BOXES;
    this.boxes.forEach(({ input, remove }, i) => {
      const name = i > 0 ? `Expression ${i + 1}` : 'Expression';
      input.setAttribute('aria-label', name);
      remove.setAttribute('aria-label', `Remove ${name.toLowerCase()}`);
      remove.hidden = this.boxes.length === 1;
    });
  }

  private keep(): void {
    this.memory.set('dice', this.boxes.map(({ input }) => input.value).join('\n'));
    this.changed();
  }
}
