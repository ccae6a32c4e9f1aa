// The line under the grid: what the active cell holds, where that is written, and what is amiss.
import { el, type Child } from '../shell/dom';
import { counted, sentence } from '../shell/words';
import type { Message } from '../workspace/places';
import { called, isGroup, NAME, textOf, type Muster, type Row } from './muster';
import type { Selection } from './selection';

function aboutRow(muster: Muster, row: Row): string {
  if (row.totals) {
    const [units, figures, points] = row.totals;
    const parts = [
      counted(units, 'unit'),
      figures > 0 && counted(figures, 'figure'),
      points > 0 && counted(points, 'point'),
    ];
    return `A ${row.kind} of ${parts.filter(Boolean).join(', ')}.`;
  }
  if (row.kind === 'profile') {
    return 'A profile: units that name it take its values.';
  }
  const inside = row.form === 'element' ? (muster.element(row.at)?.children ?? []) : [];
  const unshown = ['weapon', 'model'].flatMap((kind) => {
    const { length } = inside.filter(({ name }) => name === kind);
    return length > 0 ? [counted(length, kind)] : [];
  });
  return unshown.length > 0 ? `It has ${unshown.join(' and ')} in the text.` : '';
}

function aboutCell(muster: Muster, row: Row, key: string): string {
  const cell = row.cells[key];
  if (cell?.profile !== undefined) {
    return `From the profile “${cell.profile}”. Type over it to give this ${row.kind} its own.`;
  }
  if (key === NAME.key || (isGroup(row) && !cell && ['@figures', '@points'].includes(key))) {
    return muster.rowLock(row) ?? aboutRow(muster, row);
  }
  const help = key.startsWith('@') ? muster.forces.attributes[row.kind][key.slice(1)] : undefined;
  return (
    muster.lock(row, key) ??
    (cell?.text === '' ? 'A blank to write in.' : help ? sentence(help) : '')
  );
}

export function cellStory(
  muster: Muster,
  selection: Selection,
  mistake: Message | undefined,
): Child[] {
  const { row, column, rows, columns } = selection;
  if (!row || !column) {
    return [];
  }
  if (rows.length * columns.length > 1) {
    const size = [
      counted(rows.length, 'row'),
      !selection.isOfRows && counted(columns.length, 'column'),
    ];
    return [el('b', {}, size.filter(Boolean).join(' by '))];
  }
  const text = column.key === NAME.key ? '' : textOf(row, column.key);
  const place = column.key === NAME.key ? called(row) : `${called(row)}, ${column.title}`;
  const words = mistake
    ? [mistake.message, mistake.hint ?? []].flat().map(sentence).join(' ')
    : aboutCell(muster, row, column.key);
  return [
    el('b', {}, text ? `${place}:` : place),
    text && ` ${text}`,
    ' ',
    el('span', { class: mistake?.severity }, words),
  ];
}
