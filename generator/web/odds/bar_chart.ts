// The chances as a table whose cells hold bars. A row opens to show all that is known of it.
import { button, el } from '../shell/dom';
import type { Chance, Chart, Figure, Measure, Row } from './replies';
import { keyed } from './small_controls';

/** So few outcomes are drawn as parts of the whole; more, against the likeliest. */
const MOST_TO_SCALE = 12;

export const MEASURES: Record<Measure, string> = {
  exactly: 'Exactly',
  at_least: 'At least',
  at_most: 'At most',
};

/** One of the answers in a chart. `colour` counts from 0. */
export interface Series {
  name: string;
  colour: number;
}

export interface ChartView {
  chart: Chart;
  series: readonly Series[];
  measure: Measure;
  counted: string;
  /** The label of the row that is open. */
  open: string | undefined;
  toggle: (label: string) => void;
  list: (from: number) => void;
  writeOut: (row: number) => void;
}

export function swatch({ colour }: Series): HTMLElement {
  return el('span', { class: `swatch series-${colour}` });
}

/** A fraction, or the way to get a long one; or an estimate's interval. */
export function exactly(figure: Figure, key: string, writeOut: () => void): HTMLElement | false {
  if (figure.long) {
    return keyed(key, button('Show the fraction', writeOut, { class: 'link' }));
  }
  if (figure.fraction?.includes('/')) {
    return el('span', { class: 'fraction' }, figure.fraction);
  }
  return figure.interval !== undefined && el('span', { class: 'fraction' }, figure.interval);
}

/** Empty where the chance is all there is: at most "30 or more". */
function labelOf(row: Row, measure: Measure): string {
  return measure === 'exactly' ? row.label : (row[measure] ?? row.label);
}

function bar(chance: Chance, longest: number, series: Series, fill?: string): HTMLElement {
  const percent = (share: number): string => `${(100 * share) / longest}%`;
  const drawn = el('span', { class: `fill series-${series.colour}`, hidden: !(chance.share > 0) });
  drawn.style.width = percent(chance.share);
  if (fill) {
    drawn.style.background = fill;
    drawn.classList.add('toned');
  }
  const track = el('span', { class: 'track' }, drawn);
  if (chance.low !== undefined && chance.high !== undefined) {
    const whisker = track.appendChild(el('span', { class: 'whisker' }));
    whisker.style.left = percent(chance.low);
    whisker.style.width = percent(chance.high - chance.low);
  }
  return track;
}

function cell(view: ChartView, row: Row, longest: number, index: number): HTMLElement {
  const chance = row.cells[index]?.[view.measure];
  const series = view.series[index];
  if (!chance || !series) {
    return el('td');
  }
  const alone = view.series.length === 1;
  const change = chance.difference?.replace('-', '−') ?? '';
  return el(
    'td',
    { class: chance.text === '0%' && 'never' },
    el('span', { class: 'figure' }, chance.text),
    bar(chance, longest, series, alone ? row.fill : undefined),
    !alone && el('span', { class: 'change' }, change === '0.00' ? '' : ` ${change}`),
  );
}

function details(view: ChartView, row: Row, place: number): HTMLElement {
  const lines = view.series.flatMap((series, i) => {
    const terms = (Object.keys(MEASURES) as Measure[]).flatMap((measure) => {
      const chance = row.cells[i]?.[measure];
      const label = labelOf(row, measure);
      if (!chance || !label) {
        return [];
      }
      const isRange = measure === 'exactly' && row.at_least !== undefined;
      const name = isRange ? label : `${MEASURES[measure]} ${label}`;
      const words = chance.one_in ? `${chance.text}, or ${chance.one_in}` : chance.text;
      const fraction = exactly(chance, `row ${place}`, () => view.writeOut(place));
      return [
        el('dt', {}, view.chart.numeric ? name : 'Chance'),
        el('dd', {}, el('b', {}, words), ' ', fraction),
      ];
    });
    const name = view.series.length > 1 && el('p', {}, swatch(series), series.name);
    return [name, el('dl', {}, ...terms)];
  });
  const { from, meaning } = row;
  const list = from !== undefined && button('List these results', () => view.list(from));
  const body = el(
    'td',
    { colspan: view.series.length + 1 },
    meaning !== undefined && el('p', {}, meaning),
    ...lines,
    list && keyed('list', list),
  );
  return el('tr', { class: 'details' }, body);
}

export function barChart(view: ChartView): HTMLElement {
  const { chart, series, measure } = view;
  const shown = chart.rows.filter((row) => labelOf(row, measure) !== '');
  const lengths = shown.flatMap(({ cells }) => {
    return cells.map((one) => one[measure]?.high ?? one[measure]?.share ?? 0);
  });
  const isWhole = measure !== 'exactly' || (!chart.numeric && shown.length <= MOST_TO_SCALE);
  const longest = isWhole ? 1 : Math.max(...lengths, Number.MIN_VALUE);
  const body = el('tbody');
  for (const row of shown) {
    const place = chart.rows.indexOf(row);
    const isOpen = row.label === view.open;
    const meaning = isOpen || series.length > 1 ? undefined : row.meaning;
    const opener = el('button', { 'aria-expanded': String(isOpen) }, labelOf(row, measure));
    const line = el(
      'tr',
      { class: isOpen && 'open' },
      el('th', { scope: 'row' }, keyed(`row ${place}`, opener)),
      ...series.map((_, i) => cell(view, row, longest, i)),
      meaning !== undefined && el('td', { class: 'meaning' }, meaning),
    );
    line.addEventListener('click', () => view.toggle(row.label));
    body.append(line, ...(isOpen ? [details(view, row, place)] : []));
  }
  const what =
    measure === 'exactly' ? view.counted : `${view.counted}, ${MEASURES[measure].toLowerCase()}`;
  const headings = series.map(({ name }) => {
    return el('th', { scope: 'col' }, series.length > 1 ? name : 'Chance');
  });
  const kinds = [
    chart.numeric ? 'numbers' : 'words',
    series.length > 1 ? 'several' : 'alone',
    isWhole && 'whole',
  ].filter(Boolean);
  // The roles are said outright, since a browser may drop those of a table that is laid out anew.
  const table = el(
    'table',
    { class: `chart ${kinds.join(' ')}`, role: 'table', 'aria-label': 'Chances' },
    el('thead', { class: 'unseen' }, el('tr', {}, el('th', { scope: 'col' }, what), ...headings)),
    body,
  );
  const roles = {
    tr: 'row',
    td: 'cell',
    '[scope=row]': 'rowheader',
    '[scope=col]': 'columnheader',
  };
  for (const [selector, role] of Object.entries(roles)) {
    table.querySelectorAll(selector).forEach((part) => part.setAttribute('role', role));
  }
  return table;
}
