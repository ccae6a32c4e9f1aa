// An answer: what it is of, its statistics, its chart, best play, and how far it can be trusted.
import { button, el, type Child } from '../shell/dom';
import { sentence } from '../shell/words';
import type { Message } from '../workspace/places';
import { barChart, exactly, MEASURES, swatch, type Series } from './bar_chart';
import { isAboutExpression } from './dice_form';
import type { Chart, Measure, PlanTable, Solution } from './replies';
import { hintsOf, keyed, refill, segments } from './small_controls';

/** A question with its answer, and what can be done about it. */
export interface Answered extends Series {
  solution: Solution;
  isDice: boolean;
  way: Way;
  /** None for a pinned answer, which stays as it was asked. */
  redo?: (way: Way) => void;
  reveal: (message: Message) => void;
}

/** Exactly; the same, with more time; or by playing it many times. */
export type Way = 'exact' | 'patient' | 'estimate';

export interface Requests {
  measure: (measure: Measure) => void;
  /** The results one by one from there; or summed up. */
  list: (from: number | undefined) => void;
  writeOut: (row: number) => void;
}

export interface Shown {
  answers: readonly Answered[];
  chart: Chart | undefined;
  measure: Measure;
  isListed: boolean;
  /** It stands above the chart. */
  lead: readonly Child[];
}

/** More characters of statistics than this would not fit across a phone in large type. */
const MOST_LARGE_FIGURES = 22;

const METHODS = {
  exact: 'Worked out exactly, then rounded. Choose a row for fractions.',
  bounded: 'Bounded: not fractions, but every digit shown is proven.',
};

function methodNote(solved: readonly Answered[], method: keyof typeof METHODS): Child {
  const names = solved.filter(({ solution }) => solution.method === method).map(({ name }) => name);
  const which = names.length < solved.length && el('b', {}, `${names.join(', ')} — `);
  return names.length > 0 && el('p', { class: 'note' }, which, METHODS[method]);
}

function planTable({ always, headings, keys, cells }: PlanTable): HTMLElement {
  if (headings.length === 0) {
    return el('p', { class: 'always' }, always);
  }
  const body = el('tbody');
  for (let start = 0; start < cells.length; start += headings.length) {
    const row = cells.slice(start, start + headings.length);
    const line = row.map((text, i) =>
      el(i < keys ? 'th' : 'td', { scope: i < keys && 'row' }, text),
    );
    body.append(el('tr', {}, ...line));
  }
  const head = el('tr', {}, ...headings.map((text) => el('th', { scope: 'col' }, text)));
  const table = el('table', { 'aria-label': 'Best play' }, el('thead', {}, head), body);
  return el('div', { class: 'scrolls', tabindex: 0, role: 'group', 'aria-label': 'Plan' }, table);
}

function plan({ plan: best }: Solution): Child {
  const notes = el('p', { class: 'note' }, best?.notes.join(' '));
  const heading = el('h3', { class: 'label' }, 'Best play');
  return best && el('div', { class: 'plan' }, heading, ...best.tables.map(planTable), notes);
}

function trouble({ solution, name, way, redo, reveal }: Answered, message: Message): HTMLElement {
  const isError = message.severity === 'error';
  const isLimit = solution.past_limit && isError && way !== 'estimate';
  const isSlow = isError && way === 'exact' && /limit of \d+ seconds/.test(message.message);
  const buttons = [
    isLimit && redo && button('Estimate it', () => redo('estimate'), { class: 'primary' }),
    isError && way === 'estimate' && redo && button('Work it out exactly', () => redo('exact')),
    isSlow && redo && button('Allow more time', () => redo('patient')),
    message.file !== '' && button('Show in the text', () => reveal(message)),
  ].filter((one) => one instanceof HTMLElement);
  return el(
    'div',
    { class: `trouble ${message.severity}`, role: 'alert' },
    el('p', {}, !redo && `${name}: `, sentence(message.message)),
    ...hintsOf(message),
    isLimit && el('p', { class: 'note' }, 'An estimate plays it thousands of times instead.'),
    el('div', { class: 'actions' }, ...buttons.map((one) => keyed(one.textContent, one))),
  );
}

function troubles(answer: Answered): HTMLElement[] {
  const { solution, isDice } = answer;
  return solution.messages
    .filter((message) => !isDice || !isAboutExpression(solution, message))
    .map((message) => trouble(answer, message));
}

function estimateNotice({ solution, name, redo }: Answered, isAlone: boolean): Child {
  const runs = solution.runs?.toLocaleString('en-GB');
  const words = ` from ${runs ?? ''} plays. The line on each bar is its 95% interval. `;
  const exact = redo && button('Work it out exactly', () => redo('exact'), { class: 'link' });
  const lead = el('b', {}, isAlone ? 'An estimate' : `${name} is an estimate`);
  return (
    solution.method === 'estimate' &&
    el('p', { class: 'estimate' }, lead, words, exact && keyed('exactly', exact))
  );
}

export class AnswerView {
  readonly element = el('div', {
    class: 'answer',
    role: 'region',
    'aria-label': 'Answer',
    tabindex: 0,
  });

  private readonly top = el('div');
  private readonly bottom = el('div');
  private readonly spoken = el('p', { class: 'unseen', 'aria-live': 'polite' });
  private readonly measures = segments(
    'Chance of',
    Object.entries(MEASURES).map(([value, label]) => ({ value, label })),
    (value) => this.requests.measure(value as Measure),
  );
  private open: string | undefined;

  constructor(private readonly requests: Requests) {
    this.measures.element.hidden = true;
    this.element.append(this.top, this.measures.element, this.bottom, this.spoken);
  }

  /** In place of any answer. */
  say(heading: string, words: string, ...buttons: HTMLElement[]): void {
    const actions = el(
      'div',
      { class: 'actions' },
      ...buttons.map((one) => keyed(one.textContent, one)),
    );
    const empty = el('div', { class: 'empty' }, el('h2', {}, heading), el('p', {}, words), actions);
    this.clear();
    this.top.append(empty);
    this.spoken.textContent = heading;
  }

  clear(): void {
    this.element.inert = false;
    this.top.replaceChildren();
    this.bottom.replaceChildren();
    this.spoken.replaceChildren();
    this.measures.element.hidden = true;
  }

  show(shown: Shown): void {
    const { answers, chart } = shown;
    // Half-typed dice leave the last chart where it was, faded, so that it does not flash.
    this.element.inert = !chart && answers.every((one) => one.isDice && troubles(one).length === 0);
    if (this.element.inert) {
      return;
    }
    const solved = answers.filter(({ solution }) => solution.method);
    const last = answers.at(-1)?.solution;
    const parts = [
      ...shown.lead,
      ...answers.flatMap(troubles),
      ...solved.map((answer) => estimateNotice(answer, answers.length === 1)),
      this.statistics(solved, answers.length > 1),
      methodNote(solved, 'bounded'),
    ];
    refill(this.top, ...parts.filter((part) => part instanceof Node));
    this.measures.element.hidden = !chart?.numeric;
    this.measures.show(shown.measure);
    const drawn = chart && [this.chart(shown, chart, solved), this.pages(shown, chart)];

    const below = [...(drawn ?? []), last && plan(last), methodNote(solved, 'exact')];
    refill(this.bottom, ...below.filter((part) => part instanceof Node));
    const firsts = chart?.rows.slice(0, 3).map(({ label, cells }) => {
      return `${label} ${cells.at(-1)?.exactly?.text ?? ''}`;
    });
    this.spoken.textContent = last?.mean ? `Mean ${last.mean.text}` : (firsts?.join(', ') ?? '');
  }

  private chart(shown: Shown, chart: Chart, solved: readonly Answered[]): HTMLElement {
    return barChart({
      chart,
      series: solved,
      measure: chart.numeric ? shown.measure : 'exactly',
      counted: solved.at(-1)?.solution.counted ?? 'Result',
      open: this.open,
      toggle: (label) => {
        this.open = label === this.open ? undefined : label;
        this.show(shown);
        this.bottom.querySelector('.details')?.scrollIntoView({ block: 'nearest' });
      },
      list: this.requests.list,
      writeOut: this.requests.writeOut,
    });
  }

  private pages({ isListed }: Shown, { summed, results, earlier, later }: Chart): Child {
    const { list } = this.requests;
    const buttons = [
      summed && button(`List all ${results.toLocaleString('en-GB')} results`, () => list(0)),
      earlier !== undefined && button('Earlier results', () => list(earlier)),
      later !== undefined && button('Later results', () => list(later)),
      isListed && button('Sum up', () => list(undefined)),
    ].filter((one) => one instanceof HTMLElement);
    return (
      buttons.length > 0 &&
      el('div', { class: 'actions' }, ...buttons.map((one) => keyed(one.textContent, one)))
    );
  }

  private statistics(solved: readonly Answered[], isNamed: boolean): Child {
    const has = (figure: 'median' | 'deviation'): boolean => {
      return solved.some(({ solution }) => solution[figure] !== undefined);
    };
    const headings = has('median')
      ? ['Mean', 'Median', ...(has('deviation') ? ['Deviation'] : [])]
      : [];
    const rows = solved.map((answer) => {
      const { mean, median, deviation } = answer.solution;
      const exact = mean && !isNamed && exactly(mean, 'mean', () => this.requests.writeOut(0));
      const figures = [mean?.text, median, deviation].slice(0, headings.length).map((text, i) => {
        return el('td', {}, el('b', {}, text ?? '–'), i === 0 && exact && ' ', i === 0 && exact);
      });
      const name = isNamed && el('th', { scope: 'row' }, swatch(answer), answer.name);
      return el('tr', {}, name, ...figures);
    });
    const head = el(
      'tr',
      {},
      isNamed && el('td'),
      ...headings.map((text) => el('th', { scope: 'col', class: 'label' }, text)),
    );
    const isLong = solved.some(({ solution: { mean, median, deviation } }) => {
      return [mean?.text, median, deviation].join('').length > MOST_LARGE_FIGURES;
    });
    const kind = `statistics ${isNamed ? 'several' : 'alone'}${isLong ? ' long' : ''}`;
    return (
      (headings.length > 0 || (isNamed && rows.length > 0)) &&
      el(
        'table',
        { class: kind, 'aria-label': headings.length > 0 ? 'Statistics' : 'Key' },
        headings.length > 0 && el('thead', {}, head),
        el('tbody', {}, ...rows),
      )
    );
  }
}
