// The cells that are selected: a rectangle, from the active cell to the one that Shift moves.
import { findRow, markRow, type Column, type Row } from './muster';

export interface Spot {
  readonly row: number;
  readonly column: number;
}

export interface Table {
  readonly rows: readonly Row[];
  readonly columns: readonly Column[];
}

/** Inclusive. */
export interface Block {
  readonly top: number;
  readonly bottom: number;
  readonly left: number;
  readonly right: number;
}

export class Selection {
  active: Spot = { row: 0, column: 0 };
  far: Spot = this.active;
  /** Made by the rows' numbers, so that Delete takes the rows themselves. */
  isOfRows = false;
  table: Table = { rows: [], columns: [] };

  get block(): Block {
    const { active, far } = this;
    return {
      top: Math.min(active.row, far.row),
      bottom: Math.max(active.row, far.row),
      left: Math.min(active.column, far.column),
      right: Math.max(active.column, far.column),
    };
  }

  get row(): Row | undefined {
    return this.table.rows[this.active.row];
  }

  get column(): Column | undefined {
    return this.table.columns[this.active.column];
  }

  get rows(): Row[] {
    return this.table.rows.slice(this.block.top, this.block.bottom + 1);
  }

  get columns(): Column[] {
    return this.table.columns.slice(this.block.left, this.block.right + 1);
  }

  /** What lies beyond an edge stands for that edge. */
  set(active: Spot, far = active): void {
    const { rows, columns } = this.table;
    const inside = ({ row, column }: Spot): Spot => ({
      row: Math.max(0, Math.min(row, rows.length - 1)),
      column: Math.max(0, Math.min(column, columns.length - 1)),
    });
    [this.active, this.far, this.isOfRows] = [inside(active), inside(far), false];
  }

  setRows(from: number, to: number): void {
    this.set({ row: from, column: 0 }, { row: to, column: Infinity });
    this.isOfRows = true;
  }

  /** It stays on the same columns; and with `byName`, on the same units. False if the active row has gone. */
  carryTo(table: Table, byName: boolean): boolean {
    const { rows, columns } = this.table;
    const rowOf = ({ row }: Spot): number | undefined =>
      byName && row < rows.length ? findRow(table.rows, markRow(rows, row)) : row;
    const columnOf = ({ column }: Spot): number => {
      const now = table.columns.findIndex(({ key }) => key === columns[column]?.key);
      return now < 0 ? column : now;
    };
    const { active, far, isOfRows } = this;
    const [row, farRow] = [rowOf(active), rowOf(far)];
    const start = { row: row ?? this.block.top, column: columnOf(active) };
    const isWhole = row !== undefined && farRow !== undefined;
    this.table = table;
    this.set(start, isWhole ? { row: farRow, column: columnOf(far) } : start);
    this.isOfRows = isOfRows && isWhole;
    return row !== undefined;
  }
}
