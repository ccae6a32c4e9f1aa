// A CSV file in a code page, as Excel saves one, made into text that can be edited.
import type { App } from '../shell/app';
import type { Contents, Game } from '../workspace/workspace';
import { valueOf } from '../workspace/xml_tree';
import { mentionsOf } from './mentions';
import { arrivalsOf, identifying, type Arrival } from './questions';

export function hasCodePage({ kind, sheets = [], contents }: Arrival): boolean {
  return kind === 'spreadsheet' && sheets.length === 0 && typeof contents !== 'string';
}

/** It stays as bytes while there is any doubt of its letters, so that they can still be put right. */
export async function decoded(app: App, arrival: Arrival, encoding = ''): Promise<Contents> {
  if (!hasCodePage(arrival)) {
    return arrival.contents;
  }
  const files = new Map([[arrival.path, arrival.contents]]);
  const args = identifying(files, ['--decode', ...(encoding ? [`--encoding=${encoding}`] : [])]);
  const answer = await app.engine.run({ lane: 'editing', args, files });
  return (
    (answer.status === 0 ? arrivalsOf(answer, files)[0] : undefined)?.contents ?? arrival.contents
  );
}

/** As `game` would read it at `path`. */
export async function decodedFor(
  app: App,
  arrival: Arrival,
  game: Game,
  path: string,
): Promise<Contents> {
  const mentions = hasCodePage(arrival) ? mentionsOf(game, path) : [];
  const named = new Set(mentions.map(({ element }) => element && valueOf(element, 'encoding')));
  return named.size > 1 ? arrival.contents : decoded(app, arrival, [...named][0]);
}
