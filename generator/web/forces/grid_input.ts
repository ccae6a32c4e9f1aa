// The keys, the pointer and the box over a cell, which behave as they do in a spreadsheet.
import { el } from '../shell/dom';
import { viewNumber } from '../shell/keys';
import type { GridView } from './grid_view';
import { NAME, textOf } from './muster';
import type { Selection, Spot } from './selection';

export interface GridHost {
  /** False, after saying why, if the active cell cannot be changed. */
  mayEdit(): boolean;
  /** Into the active cell. */
  enter(text: string): void;
  /** True if that key, such as `Mod+d`, does something. */
  shortcut(keys: string): boolean;
  openMenu(anchor: HTMLElement, isHeading: boolean): void;
}

function keysOf({ ctrlKey, metaKey, altKey, shiftKey, key }: KeyboardEvent): string {
  const held = [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shiftKey && 'Shift'];
  return [...held, key.length === 1 ? key.toLowerCase() : key].filter(Boolean).join('+');
}

/** AltGr is Control and Alt on Windows, and a Mac types letters with Option. */
function isTyping(event: KeyboardEvent): boolean {
  const { key, ctrlKey, metaKey, altKey } = event;
  const isLetter = Array.from(key).length === 1 || key === 'Dead' || key === 'Process';
  return isLetter && !metaKey && (!ctrlKey || altKey) && viewNumber(event) === undefined;
}

export class GridInput {
  private readonly box = el('input', {
    class: 'box',
    hidden: true,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'next',
  });
  /** What the cell had; and whether the arrows leave it, as they do if typing opened it. */
  private editing: { was: string; isBrief: boolean; isOrphan?: boolean } | undefined;
  /** Where a run of Tabs began, to which Enter returns. */
  private runFrom: number | undefined;
  /** After Escape, Tab leaves the grid. */
  private isReleased = false;
  private drag: ((spot: Spot) => void) | undefined;
  private isTouch = false;

  constructor(
    private readonly view: GridView,
    private readonly selection: Selection,
    private readonly host: GridHost,
  ) {
    const { grid, element } = view;
    element.append(this.box);
    grid.addEventListener('keydown', (event) => this.press(event));
    this.box.addEventListener('keydown', (event) => this.pressInBox(event));
    this.box.addEventListener('input', () => this.fitBox());
    // Another window's coming to the front leaves the cell open.
    this.box.addEventListener('blur', () => document.hasFocus() && this.finish());
    element.addEventListener('pointerdown', (event) => this.down(event));
    // Were the box to close now, the cell under a finger would be drawn afresh and miss its click.
    element.addEventListener(
      'mousedown',
      (event) => event.target !== this.box && event.preventDefault(),
    );
    element.addEventListener('pointermove', (event) => this.drag?.(view.spotAt(event, true)));
    element.addEventListener('lostpointercapture', () => (this.drag = undefined));
    element.addEventListener('click', (event) => this.tap(event));
    element.addEventListener('dblclick', (event) => this.doubleClick(event));
    grid.addEventListener('contextmenu', (event) => this.contextMenu(event));
    view.drawn.listen(() => this.editing && view.cover(this.box, selection.active));
  }

  focus(): void {
    this.view.grid.focus({ preventScroll: true });
  }

  go(spot: Spot, far = spot): void {
    this.selection.set(spot, far);
    this.runFrom = undefined;
    this.view.bringIntoSight(this.selection.far);
  }

  /** Opens the active cell, with its text selected unless it is to be amended. */
  edit(way: 'amend' | 'replace'): void {
    const { row, column, active } = this.selection;
    if (!row || !column || !this.host.mayEdit()) {
      return;
    }
    const { box } = this;
    const was = textOf(row, column.key);
    this.editing = { was, isBrief: way === 'replace' };
    this.selection.set(active);
    this.view.bringIntoSight(active);
    box.value = was;
    box.setAttribute('aria-label', `${column.title} of ${textOf(row, NAME.key)}`);
    box.hidden = false;
    this.view.element.classList.add('editing');
    this.fitBox();
    box.focus();
    box.setSelectionRange(way === 'amend' ? was.length : 0, was.length);
  }

  /** Closes the box, if it is open. */
  finish(keeps = true): void {
    const { editing, box } = this;
    this.editing = undefined;
    if (document.activeElement === box) {
      this.focus();
    }
    box.hidden = true;
    this.view.element.classList.remove('editing');
    if (editing && keeps && !editing.isOrphan && box.value !== editing.was) {
      this.host.enter(box.value);
    }
  }

  get isOpen(): boolean {
    return this.editing !== undefined;
  }

  /** Whether the box has something that the cell lacks. */
  get isAltered(): boolean {
    return this.editing !== undefined && this.box.value !== this.editing.was;
  }

  /** The open cell's row has gone. The box stays, so that the rest of a word lands nowhere else. */
  orphan(): void {
    this.editing &&= { ...this.editing, isOrphan: true };
  }

  private fitBox(): void {
    this.box.style.setProperty('--letters', String(this.box.value.length));
  }

  /** Where an arrow or the like leads from there. */
  private target(
    { key, ctrlKey, metaKey }: KeyboardEvent,
    { row, column }: Spot,
  ): Spot | undefined {
    const step = ctrlKey || metaKey ? Infinity : 1;
    const targets: Record<string, Spot | undefined> = {
      ArrowUp: { row: row - step, column },
      ArrowDown: { row: row + step, column },
      ArrowLeft: { row, column: column - step },
      ArrowRight: { row, column: column + step },
      PageUp: { row: row - this.view.page, column },
      PageDown: { row: row + this.view.page, column },
      Home: { row: step > 1 ? 0 : row, column: 0 },
      End: { row: step > 1 ? Infinity : row, column: Infinity },
    };
    return targets[key];
  }

  /** False at either end of the grid. */
  private tab(step: 1 | -1): boolean {
    const { active, table } = this.selection;
    const width = table.columns.length;
    const next = active.row * width + active.column + step;
    const runFrom = this.runFrom ?? active.column;
    if (next < 0 || next >= table.rows.length * width) {
      return false;
    }
    this.go({ row: Math.floor(next / width), column: next % width });
    this.runFrom = this.selection.active.row === active.row ? runFrom : undefined;
    return true;
  }

  private press(event: KeyboardEvent): void {
    const { selection, view, isReleased } = this;
    const { active, far } = selection;
    const keys = keysOf(event);
    const target = event.altKey ? undefined : this.target(event, event.shiftKey ? far : active);
    this.isReleased = keys === 'Escape' || (isReleased && event.key === 'Shift');
    if (event.key === 'Tab') {
      if (isReleased || !this.tab(event.shiftKey ? -1 : 1)) {
        return;
      }
    } else if (target && event.shiftKey && selection.isOfRows && target.column === far.column) {
      selection.setRows(active.row, target.row);
      view.bringIntoSight({ row: selection.far.row, column: 0 });
    } else if (target) {
      this.go(event.shiftKey ? active : target, target);
    } else if (keys === 'Enter' || keys === 'F2') {
      this.edit('amend');
    } else if (keys === 'Escape') {
      this.go(active);
    } else if (keys === 'Shift+ ') {
      selection.setRows(active.row, far.row);
    } else if (keys === 'Mod+ ' || keys === 'Mod+a') {
      const [left, right] = keys === 'Mod+a' ? [0, Infinity] : [active.column, far.column];
      selection.set({ row: 0, column: left }, { row: Infinity, column: right });
    } else if (keys === 'ContextMenu' || keys === 'Shift+F10') {
      this.host.openMenu(view.cell(active) ?? view.grid, false);
    } else if (!this.host.shortcut(keys)) {
      if (isTyping(event)) {
        // The key itself then lands in the box.
        this.edit(event.key === ' ' ? 'amend' : 'replace');
      }
      if (this.editing ?? !isTyping(event)) {
        return;
      }
    }
    event.preventDefault();
    view.draw();
  }

  private pressInBox(event: KeyboardEvent): void {
    const { active } = this.selection;
    const keys = keysOf(event);
    const leaves =
      /^Arrow(Up|Down)$/.test(keys) || (this.editing?.isBrief && keys.startsWith('Arrow'));
    if (event.isComposing || !(leaves || ['Enter', 'Tab', 'Escape'].includes(event.key))) {
      return;
    }
    event.preventDefault();
    this.finish(event.key !== 'Escape');
    if (event.key === 'Tab') {
      this.tab(event.shiftKey ? -1 : 1);
    } else if (event.key !== 'Enter') {
      this.go(this.target(event, active) ?? active);
    } else if (!this.host.shortcut(keys)) {
      this.go({
        row: active.row + (event.shiftKey ? -1 : 1),
        column: this.runFrom ?? active.column,
      });
      // A keyboard on the screen would otherwise go after each value.
      if (
        this.isTouch &&
        this.selection.active.row !== active.row &&
        this.selection.row?.kind === 'unit'
      ) {
        this.edit('replace');
      }
    }
  }

  private isCell({ row, column }: Spot): boolean {
    const { rows, columns } = this.selection.table;
    return row >= 0 && column >= 0 && row < rows.length && column < columns.length;
  }

  /** Selects what is at `spot`, and gives what to do as the pointer then moves. */
  private pick(spot: Spot, extend: boolean): (to: Spot) => void {
    const { selection, view } = this;
    const from = extend ? selection.active : spot;
    const reach = (to: Spot): void => {
      if (spot.row < 0) {
        const [left, right] = spot.column < 0 ? [0, Infinity] : [from.column, to.column];
        selection.set({ row: 0, column: left }, { row: Infinity, column: right });
        view.draw();
      } else if (spot.column < 0) {
        selection.setRows(from.row, to.row);
        view.bringIntoSight({ row: selection.far.row, column: 0 });
      } else {
        this.go(from, to);
      }
    };
    this.finish();
    this.focus();
    reach(spot);
    return reach;
  }

  private down(event: PointerEvent): void {
    const { view, selection } = this;
    this.isTouch = event.pointerType === 'touch';
    view.element.classList.toggle('touched', this.isTouch || event.target === view.handle);
    if (event.target === view.handle) {
      const { top: row, left: column } = selection.block;
      this.drag = (to) => this.go({ row, column }, to);
    } else if (!this.isTouch && event.button === 0 && view.grid.contains(event.target as Node)) {
      const reach = this.pick(view.spotAt(event), event.shiftKey);
      // Bringing a cell into sight may put another under a hand that has hardly moved.
      const start = view.spotAt(event, true);
      let hasLeft = false;
      this.drag = (to) => {
        hasLeft ||= to.row !== start.row || to.column !== start.column;
        if (hasLeft) {
          reach(to);
        }
      };
    } else {
      return;
    }
    view.element.setPointerCapture(event.pointerId);
  }

  /** A first tap selects, and a second opens the cell or the menu of the row or column. */
  private tap(event: MouseEvent): void {
    const { view, selection } = this;
    if (!this.isTouch || !view.grid.contains(event.target as Node)) {
      return;
    }
    const spot = view.spotAt(event);
    const before = JSON.stringify([selection.active, selection.far]);
    this.pick(spot, false);
    if (before !== JSON.stringify([selection.active, selection.far])) {
      return;
    }
    if (this.isCell(spot)) {
      // Words are mostly mended, and figures typed afresh.
      const { row, column = NAME } = selection;
      this.edit(row && /\p{L}{3}/u.test(textOf(row, column.key)) ? 'amend' : 'replace');
    } else {
      this.host.openMenu(view.cell(spot) ?? view.grid, spot.row < 0);
    }
  }

  private doubleClick(event: MouseEvent): void {
    const spot = this.view.spotAt(event);
    if (this.isTouch || this.editing) {
      return;
    }
    if (this.isCell(spot)) {
      this.edit('amend');
    } else if (spot.row < 0 && this.isCell({ ...spot, row: 0 })) {
      this.host.openMenu(this.view.cell(spot) ?? this.view.grid, true);
    }
  }

  private contextMenu(event: MouseEvent): void {
    const { view, selection } = this;
    const spot = view.spotAt(event);
    const { top, bottom, left, right } = selection.block;
    event.preventDefault();
    if (
      spot.row < top ||
      spot.row > bottom ||
      (spot.column >= 0 && (spot.column < left || spot.column > right))
    ) {
      this.pick(spot, false);
    }
    this.focus();
    this.host.openMenu(view.cell(spot) ?? view.cell(selection.active) ?? view.grid, spot.row < 0);
  }
}
