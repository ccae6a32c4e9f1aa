// The grid's menus, and the keys that stand for their items.
import type { App } from '../shell/app';
import { MOD } from '../shell/keys';
import type { MenuEntry, MenuItem } from '../shell/popups';
import type { Actions } from './actions';
import { LEADING, type Columns } from './columns';
import { askFormations, askGroup, askHeading, askSecrecy, clipboardText } from './grid_dialogs';
import type { GridInput } from './grid_input';
import { meaningOf } from './headings';
import { called, isStatistic, NAME, READERS, textOf, type Column, type Kind } from './muster';

import type { Selection } from './selection';
import type { Session } from './session';

export interface GridParts {
  readonly app: App;
  readonly session: Session;
  readonly selection: Selection;
  readonly columns: Columns;
  readonly actions: Actions;
  readonly input: GridInput;
  say(words: string): void;
  /** After the columns have changed. */
  redraw(): void;
}

interface Command extends MenuItem {
  /** As grid_input.ts spells them. */
  keys?: string;
}

function spelt(keys: string): string {
  const plain = keys.replace(/\+(.)$/, (last) => last.toUpperCase()).replace('Mod+', MOD);
  return plain.replace('ArrowUp', '↑').replace('ArrowDown', '↓');
}

export class GridCommands {
  constructor(private readonly parts: GridParts) {}

  addMenu(): MenuEntry[] {
    const { groups } = this.parts.actions;
    const inside = (kind: Kind, group: number | undefined): Command => {
      const row = this.parts.selection.table.rows[group ?? -1];
      const label = `A ${kind}${row ? ` in ${called(row)}` : ''}`;
      const isListed = kind !== 'unit' && row?.sheet !== undefined;
      const detail = isListed ? 'That is part of a table, so add it in the text' : undefined;
      return { label, detail, disabled: !row || isListed, run: () => this.add(kind, group) };
    };
    return this.menu([
      { ...inside('unit', groups[0]), keys: 'Mod+Enter' },
      inside('commander', groups[0]),
      ...groups.slice(0, 2).map((group) => inside('formation', group)),
      { label: 'A side', run: () => this.add('side') },
      { label: 'A column…', run: () => void this.addColumn() },
    ]);
  }

  cellMenu(): MenuEntry[] {
    const { actions } = this.parts;
    const all = { label: 'Copy all the units', detail: 'With headings, for a spreadsheet' };
    return this.menu([
      {
        label: 'Cut',
        keys: 'Mod+x',
        run: () => void this.copy(actions.copy()).then((done) => done && actions.clear()),
      },
      { label: 'Copy', keys: 'Mod+c', run: () => void this.copy(actions.copy()) },
      { label: 'Paste', keys: 'Mod+v', run: () => void this.paste() },
      ...this.cellCommands(),
      { ...all, run: () => void this.copy(actions.copyAll()) },
    ]);
  }

  rowMenu(): MenuEntry[] {
    return this.menu(this.rowCommands());
  }

  columnMenu(): MenuEntry[] {
    const { actions, selection } = this.parts;
    const column = selection.column ?? NAME;
    return this.menu([
      { label: 'Add a column…', run: () => void this.addColumn() },
      {
        label: `Rename ${column.title}…`,
        disabled: !isStatistic(column.key),
        run: () => void this.renameColumn(column),
      },
      {
        label: `Remove ${column.title}`,
        disabled: column.key === NAME.key,
        run: () => actions.removeColumn(column),
      },
    ]);
  }

  shortcut(keys: string): boolean {
    const { app, session } = this.parts;
    const { workspace } = app;
    // An undo must not overtake a change that is still being worked out.
    const inTurn = (step: () => boolean) => () => session.add({ run: () => void step() });
    const others: Record<string, (() => void) | undefined> = {
      'Mod+Enter': () => this.addUnit(),
      Backspace: () => this.parts.actions.clear(),
      'Mod+z': inTurn(() => workspace.undo()),
      'Mod+y': inTurn(() => workspace.redo()),
      'Mod+Shift+z': inTurn(() => workspace.redo()),
    };
    const run =
      [...this.cellCommands(), ...this.rowCommands()].find((command) => command.keys === keys)
        ?.run ?? others[keys];
    run?.();
    return run !== undefined;
  }

  /** From a profile's row, it joins the last side. */
  addUnit(): void {
    const { actions, selection } = this.parts;
    const group =
      actions.groups[0] ?? selection.table.rows.findLastIndex(({ kind }) => kind === 'side');
    this.add(group < 0 ? 'side' : 'unit', group);
  }

  /** Opens its name, to be typed over. */
  add(kind: Kind, group?: number): void {
    const { actions, input, selection, session, columns } = this.parts;
    const parent = selection.table.rows[group ?? -1];
    const lock = parent && session.muster?.rowLock(parent);
    if (lock !== undefined) {
      this.parts.say(lock);
      return;
    }
    for (const key of selection.table.rows.length === 0 ? LEADING.slice(0, 3) : []) {
      columns.keep(session.muster?.column(key) ?? NAME);
    }
    input.go({ row: actions.add(kind, group), column: 0 });
    input.edit('replace');
  }

  async paste(): Promise<void> {
    const text = await clipboardText();
    if (text !== undefined) {
      this.parts.actions.paste(text);
    }
  }

  /** Selects the active cell's value in the text; or else its row. */
  showSource(focus = true): void {
    const { app, session, selection } = this.parts;
    const { muster } = session;
    const { row, column = NAME } = selection;
    const at = row && (row.cells[column.key] ?? row).at;
    if (muster && row && at) {
      const [, line, start, end_line, end_column] = at;
      const stretch = app.workspace.locate(
        { file: muster.fileOf(at), line, column: start, end_line, end_column },
        muster.game,
      );
      app.workspace.reveal(stretch, focus);
      if (!stretch && focus) {
        this.parts.say(
          muster.rowLock(row) ?? `That is in ${muster.fileOf(at)}, which cannot be shown here.`,
        );
      }
    }
  }

  private cellCommands(): Command[] {
    const { actions, selection } = this.parts;
    return [
      {
        label: selection.isOfRows ? 'Remove the rows' : 'Clear',
        keys: 'Delete',
        run: () => actions.clear(),
      },
      { label: 'Fill down', keys: 'Mod+d', run: () => actions.fillDown() },
    ];
  }

  private rowCommands(): Command[] {
    const { actions } = this.parts;
    return [
      { label: 'Duplicate', keys: 'Alt+Shift+ArrowDown', run: () => actions.duplicate() },
      { label: 'Move up', keys: 'Alt+ArrowUp', run: () => actions.move(-1) },
      { label: 'Move down', keys: 'Alt+ArrowDown', run: () => actions.move(1) },
      { label: 'Move to…', run: () => void this.moveTo() },
      { label: 'Remove', keys: 'Mod+Delete', run: () => actions.remove() },
      { label: 'Show in the text', keys: 'Alt+Enter', run: () => this.showSource() },
    ];
  }

  /** Each item first gives the keyboard back to the grid. */
  private menu(commands: readonly Command[]): MenuEntry[] {
    return commands.map(({ keys, run, ...item }) => ({
      ...item,
      keys: keys && spelt(keys),
      run: () => {
        this.parts.input.focus();
        run();
      },
    }));
  }

  private async copy(text: string): Promise<boolean> {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      this.parts.say(`This browser does not let a button copy. Press ${MOD}C instead.`);
      return false;
    }
  }

  private async moveTo(): Promise<void> {
    const { actions, selection, session } = this.parts;
    const { muster } = session;
    const { rows, table } = selection;
    const carried = new Set(rows.flatMap((row) => [row, ...(muster?.within(row) ?? [])]));
    const group = await askGroup(table.rows, (at) => {
      const target = table.rows[at];
      return (
        !target || carried.has(target) || rows.every((row) => muster?.parentOf(row) === target)
      );
    });
    if (group) {
      actions.moveTo(group);
    }
  }

  /** None if the user gives up, or after saying why the heading cannot be that of a column. */
  private async askColumn(old?: Column): Promise<Column | undefined> {
    const { session, selection, actions } = this.parts;
    const { muster, ask } = session;
    const title = muster && (await askHeading(muster, old?.title));
    if (!muster || title === undefined) {
      return undefined;
    }
    const sample = old && selection.table.rows.map((row) => textOf(row, old.key)).find(Boolean);
    const { column, seemsSecret, groups } = await meaningOf(ask, muster, title, sample);
    const makesFormations = groups && (await askFormations(title, column !== undefined));
    const hides = seemsSecret && (await askSecrecy(title));
    if (old && makesFormations) {
      actions.groupBy(old, title);
    } else if (!column && !groups) {
      this.parts.say(
        `“${title}” says whom a unit is under, and that is shown by its place in the grid. Add a side, formation or commander instead.`,
      );
    }
    if (makesFormations !== false || hides === undefined) {
      return undefined;
    }
    return hides ? muster.column(READERS) : column;
  }

  private async addColumn(): Promise<void> {
    const { columns, selection, input } = this.parts;
    const column = await this.askColumn();
    if (column) {
      columns.keep(column);
      this.parts.redraw();
      const { rows, columns: all } = selection.table;
      const unit = rows.findIndex(({ kind }, at) => at >= selection.active.row && kind === 'unit');
      input.go({
        row: unit < 0 ? selection.active.row : unit,
        column: all.findIndex(({ key }) => key === column.key),
      });
    }
  }

  private async renameColumn(old: Column): Promise<void> {
    const { actions, selection } = this.parts;
    const column = await this.askColumn(old);
    if (
      column &&
      column.key !== old.key &&
      selection.table.rows.some(({ cells }) => column.key in cells)
    ) {
      this.parts.say(`There is a column ${column.title} already.`);
    } else if (column) {
      actions.renameColumn(old, column);
    }
  }
}
