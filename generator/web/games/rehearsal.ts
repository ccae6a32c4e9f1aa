// Tries an addition on a copy of the game, to tell beforehand what it would break.
import type { Asker } from '../shell/asker';
import { freePath, folderOf } from '../workspace/paths';
import type { Message } from '../workspace/places';
import type { Files, Game } from '../workspace/workspace';
import { applied } from '../workspace/xml_edits';
import type { Writer } from './adding';
import type { Arrival } from './questions';
import type { Spot } from './spots';

/** The mistakes that the game would then have, and has not now. None if it is stopped. */
export async function newMistakes(
  asker: Asker,
  { main, files }: Game,
  arrival: Arrival,
  { path, holder }: Spot,
  write: Writer,
): Promise<Message[]> {
  const mistakes = async (held: Files): Promise<Message[] | undefined> => {
    const answer = await asker.ask(['check', '--', main], held);
    return answer?.messages.filter(({ severity }) => severity === 'error');
  };
  if (!holder) {
    return [];
  }
  const kept = freePath(folderOf(path) + arrival.path, files);
  const text = applied(holder.source, write(holder, kept.slice(folderOf(path).length)));
  const after = await mistakes(new Map(files).set(path, text).set(kept, arrival.contents));
  const before = after?.length ? await mistakes(files) : undefined;
  const known = new Set(before?.map(({ message }) => message));
  return before && after ? after.filter(({ message }) => !known.has(message)) : [];
}
