// Draws the grid. Only the rows that are in sight are in the page, so its size hardly matters.
import { el } from '../shell/dom';
import { Signal } from '../workspace/signals';
import type { Mistake } from './cell_mistakes';
import { measure, type Measured } from './columns';
import { isStatistic, NAME, textOf, type Row } from './muster';
import type { Selection, Spot } from './selection';

const SPARE_ROWS = 8;
const TAGS: Partial<Record<Row['kind'], string>> = { commander: 'leader', profile: 'profile' };

/** What a side or formation comes to, for the columns that have a total. */
function totalOf({ totals }: Row, key: string): string {
  const total = key === '@figures' ? totals?.[1] : key === '@points' ? totals?.[2] : 0;
  return total ? total.toLocaleString('en-GB') : '';
}

export class GridView {
  private readonly head = el('div', { role: 'row', class: 'head', 'aria-rowindex': 1 });
  private readonly body = el('div', { role: 'rowgroup' });
  readonly grid = el(
    'div',
    { role: 'grid', tabindex: 0, 'aria-label': 'Forces', 'aria-multiselectable': 'true' },
    this.head,
    this.body,
  );
  /** A finger drags it to select several cells, since elsewhere it scrolls. */
  readonly handle = el('div', { class: 'handle', 'aria-hidden': 'true' });
  readonly element = el('div', { class: 'scroller' }, this.grid, this.handle);
  /** Cells may now be elsewhere, or others be selected. */
  readonly drawn = new Signal();

  private columns: readonly Measured[] = [];
  private mistakes = new Map<string, Mistake>();
  private isLocked: (row: Row) => boolean = () => false;
  private readonly lines = new Map<number, HTMLElement>();

  constructor(private readonly selection: Selection) {
    this.element.addEventListener('scroll', () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.element);
  }

  /** How many rows are in sight. */
  get page(): number {
    return Math.max(1, Math.floor(this.element.clientHeight / this.rowHeight) - 2);
  }

  /** After the selection's table has changed. */
  fill(mistakes: readonly Mistake[], isLocked: (row: Row) => boolean): void {
    const { rows, columns } = this.selection.table;
    this.columns = columns.map((column) => {
      const isTwin =
        isStatistic(column.key) && columns.some(({ key }) => key === `@${column.key.slice(1)}`);
      return measure(isTwin ? { ...column, title: `${column.title} (stat)` } : column, rows);
    });
    this.mistakes = new Map(mistakes.toReversed().map((it) => [`${it.row} ${it.key}`, it]));
    this.isLocked = isLocked;
    const [name, ...others] = this.columns.map(({ width }) => `${width}px`);
    const { style } = this.grid;
    style.setProperty('--digits', String(Math.max(2, String(rows.length).length)));
    style.setProperty('--columns', `min(${name ?? '0px'}, 42cqw) ${others.join(' ')}`);
    style.setProperty('--rows', String(rows.length));
    this.grid.setAttribute('aria-rowcount', String(rows.length + 1));
    this.head.replaceChildren(
      el('div', { class: 'number', 'aria-hidden': 'true' }),
      ...this.columns.map(({ title, isShort }) => {
        return el(
          'div',
          { role: 'columnheader', class: isShort ? 'label short' : 'label', title },
          title,
        );
      }),
    );
    this.lines.clear();
    this.body.replaceChildren();
    this.draw();
  }

  mistakeAt({ row, column }: Spot): Mistake | undefined {
    return this.mistakes.get(`${row} ${this.columns[column]?.key ?? ''}`);
  }

  /** A row of -1 is the headings, and a column of -1 the numbers. None if it is out of sight. */
  cell({ row, column }: Spot): HTMLElement | undefined {
    return (row < 0 ? this.head : this.lines.get(row))?.children[column + 1] as
      HTMLElement | undefined;
  }

  /** As for `cell`. While `dragging`, the headings and what is beyond an edge lead further on. */
  spotAt({ clientX, clientY }: MouseEvent, dragging = false): Spot {
    const ends = [...this.head.children].map((cell) => cell.getBoundingClientRect().right);
    const at = ends.findIndex((end) => clientX < end);
    const isPinned = dragging && at <= 1 && this.element.scrollLeft > 0;
    const column =
      (isPinned ? ends.findIndex((end, i) => i > 1 && clientX < end) : at < 0 ? ends.length : at) -
      1;
    const row = Math.floor((clientY - this.body.getBoundingClientRect().top) / this.rowHeight);
    return {
      row: !dragging && clientY < this.head.getBoundingClientRect().bottom ? -1 : row,
      column,
    };
  }

  /** Scrolls as little as it can. */
  bringIntoSight({ row, column }: Spot): void {
    const { element, rowHeight } = this;
    const top = row * rowHeight;
    element.scrollTop = Math.min(
      top,
      Math.max(element.scrollTop, top + 2 * rowHeight - element.clientHeight),
    );
    const [name, cell] = [0, column].map((at) =>
      this.cell({ row: -1, column: at })?.getBoundingClientRect(),
    );
    if (name && cell && column > 0) {
      const right = element.getBoundingClientRect().left + element.clientWidth;
      element.scrollLeft += Math.min(cell.left - name.right, Math.max(0, cell.right - right));
    }
    this.draw();
  }

  /** Lays something that is in the scroller over a cell. */
  cover(cover: HTMLElement, spot: Spot): void {
    const { element, rowHeight } = this;
    const { left = 0, width = 0 } = this.cell({ ...spot, row: -1 })?.getBoundingClientRect() ?? {};
    cover.style.setProperty(
      '--left',
      `${left - element.getBoundingClientRect().left + element.scrollLeft}px`,
    );
    cover.style.setProperty('--top', `${(spot.row + 1) * rowHeight}px`);
    cover.style.setProperty('--sight', `${element.scrollLeft + element.clientWidth}px`);
    cover.style.setProperty('--width', `${width}px`);
  }

  draw(): void {
    const { element, rowHeight, lines } = this;
    const { active, block, table } = this.selection;
    const first = Math.floor(element.scrollTop / rowHeight) - SPARE_ROWS;
    const last = first + this.page + 2 * SPARE_ROWS + 2;
    let before: HTMLElement | undefined;
    for (const [index, row] of table.rows.entries()) {
      let line = lines.get(index);
      if (index !== active.row && (index < first || index > last)) {
        line?.remove();
        lines.delete(index);
        continue;
      }
      if (!line) {
        line = this.line(row, index);
        lines.set(index, line);
        this.body.insertBefore(line, before ? before.nextSibling : this.body.firstChild);
      }
      before = line;
      this.markSelected(line, index);
    }
    this.markSelected(this.head, -1);
    this.grid.setAttribute('aria-activedescendant', this.cell(active)?.id ?? '');
    this.cover(this.handle, { row: block.bottom, column: block.right });
    this.drawn.send();
  }

  private get rowHeight(): number {
    return this.head.offsetHeight || 30;
  }

  private markSelected(line: HTMLElement, row: number): void {
    const { active, block } = this.selection;
    const isRow = block.top <= row && row <= block.bottom;
    for (const [at, cell] of [...line.children].entries()) {
      const isColumn = block.left < at && at <= block.right + 1;
      if (row < 0 || at === 0) {
        cell.classList.toggle('lit', row < 0 ? isColumn : isRow);
      } else if (cell.getAttribute('aria-selected') !== String(isRow && isColumn)) {
        cell.setAttribute('aria-selected', String(isRow && isColumn));
      }
      cell.classList.toggle('active', row === active.row && at === active.column + 1);
    }
  }

  private line(row: Row, index: number): HTMLElement {
    const line = el(
      'div',
      { role: 'row', class: `is-${row.kind}`, 'aria-rowindex': index + 2 },
      el('div', { class: 'number', 'aria-hidden': 'true' }, String(index + 1)),
      ...this.columns.map((_, column) => this.makeCell(row, { row: index, column })),
    );
    line.style.setProperty('--index', String(index));
    line.style.setProperty('--depth', String(row.depth));
    line.style.setProperty('--colour', row.colour ?? null);
    return line;
  }

  private makeCell(row: Row, spot: Spot): HTMLElement {
    const { key, isShort } = this.columns[spot.column] as Measured;
    const [cell, isName] = [row.cells[key], key === NAME.key];
    const total = cell ? '' : totalOf(row, key);
    const message = this.mistakeAt(spot)?.message;
    const classes = [
      isShort && 'short',
      total && 'total',
      cell?.text === '' && 'blank',
      cell?.profile !== undefined && 'inherited',
      message?.severity,
    ];
    return el(
      'div',
      {
        role: isName ? 'rowheader' : 'gridcell',
        id: `forces-${spot.row}-${spot.column}`,
        class: classes.filter(Boolean).join(' '),
        title: message?.message,
        'data-tag': isName && TAGS[row.kind],
        'aria-invalid': message?.severity === 'error' && 'true',
        'aria-readonly': this.isLocked(row) && 'true',
      },
      el('span', {}, total || textOf(row, key)),
    );
  }
}
