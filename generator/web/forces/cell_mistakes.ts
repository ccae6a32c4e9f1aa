// Which cell each of the program's messages is about.
import type { Message } from '../workspace/places';
import { NAME, plainPath, type At, type Muster } from './muster';

export interface Mistake {
  readonly row: number;
  readonly key: string;
  readonly message: Message;
}

/** Errors first. One that is on a row's line but in none of its values goes to the row's name. */
export function cellMistakes(muster: Muster, messages: readonly Message[]): Mistake[] {
  const lines = new Map<string, { row: number; key: string | undefined; at: At }[]>();
  for (const { file, line } of messages) {
    lines.set(`${line} ${plainPath(file)}`, []);
  }
  for (const [row, { at, cells }] of messages.length > 0 ? muster.rows.entries() : []) {
    const note = (key: string | undefined, place: At): void => {
      lines.get(`${place[1]} ${muster.fileOf(place)}`)?.push({ row, key, at: place });
    };
    note(undefined, at);
    for (const [key, cell] of Object.entries(cells)) {
      if (cell && cell.profile === undefined) {
        note(key, cell.at);
      }
    }
  }
  const mistakes = messages.flatMap((message) => {
    const { file, line, column } = message;
    const near = lines.get(`${line} ${plainPath(file)}`) ?? [];
    const before = near.filter(({ at }) => at[2] <= column);
    const cell = before.findLast(
      ({ key, at }) => key !== undefined && (at[3] > line || column <= at[4]),
    );
    const row = (cell ?? before.at(-1) ?? near[0])?.row;
    return row === undefined ? [] : [{ row, key: cell?.key ?? NAME.key, message }];
  });
  const rank = ({ message }: Mistake): number => (message.severity === 'error' ? 0 : 1);
  return mistakes.sort((one, other) => rank(one) - rank(other) || one.row - other.row);
}
