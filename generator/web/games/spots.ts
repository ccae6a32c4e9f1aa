// Where something new goes in the text, and who will see it there.
import { listed } from '../workspace/paths';
import type { Game, Stretch, Workspace } from '../workspace/workspace';
import {
  appendChild,
  elementAt,
  indentStep,
  lineEnd,
  lineStart,
  markup,
  rootOf,
  valueOf,
  type Change,
  type Values,
  type XmlElement,
} from '../workspace/xml_edits';
import { mentionsOf } from './mentions';

export const PUBLIC = 'Everyone can see it.';

/** Each of these takes a picture, a chart, a deck or a section. */
const HOLDERS = ['role', 'section', 'document', 'scenario', 'book'];
const GAME_MASTERS = 'game-master';

/** An element, and the file that it is in. */
interface Link {
  path: string;
  element: XmlElement;
}

export interface Spot {
  path: string;
  /** None if the text is too broken to add to. */
  holder: XmlElement | undefined;
  /** Such as `in the brief of Ney`. */
  where: string;
  /** A sentence. */
  who: string;
  /** If it is secret, the ids of those who may see it, as in `for`. */
  readers?: string;
  /** What keeps the cursor's place secret, and would not hold for a new child of the holder. */
  guards: Values[];
}

/** The attributes that keep it from somebody, if any do. */
function guardOf(element: XmlElement): Values | undefined {
  const isOwnGuide = element.name === 'document' && valueOf(element, 'id') === GAME_MASTERS;
  const isInGuide = isOwnGuide || valueOf(element, 'in')?.trim() === GAME_MASTERS;
  const readers = valueOf(element, element.name === 'role' ? 'id' : 'for');
  if (readers !== undefined || element.name === 'role') {
    return { for: readers ?? 'gm' };
  }
  return isInGuide ? { for: 'gm' } : undefined;
}

/** A cursor in the blank before or after a line's words is taken to be in them. */
function onWords(text: string, at: number): number {
  const [before, after] = [text.slice(lineStart(text, at), at), text.slice(at, lineEnd(text, at))];
  if (before.trim() === '') {
    return after.trim() === '' ? at : at + after.length - after.trimStart().length;
  }
  return after.trim() === '' ? at - (before.length - before.trimEnd().length) - 1 : at;
}

/** From the innermost element outwards, and on through the files that bring that one in. A file
 * that is brought in twice is secret only if both are. */
function lineage(game: Game, { path, from }: Stretch, passed: string[] = []): Link[] {
  const text = game.files.get(path);
  const links: Link[] = [];
  if (typeof text === 'string' && ['scenario', 'book'].includes(rootOf(text)?.name ?? '')) {
    for (let element = elementAt(text, onWords(text, from)); element; element = element.parent) {
      links.push({ path, element });
    }
  }
  const outers = (path === game.main ? [] : mentionsOf(game, path))
    .filter((mention) => mention.element && !passed.includes(mention.path))
    .map((mention) => lineage(game, mention, [...passed, path]));
  const open = outers.find((outer) => !outer.some(({ element }) => guardOf(element)));
  return [...links, ...(open ?? outers[0] ?? [])];
}

function nameOf(element: XmlElement): string | undefined {
  return valueOf(element, 'name') ?? valueOf(element, 'title') ?? valueOf(element, 'id');
}

function whereIn({ path, element }: Link, { main }: Game): string {
  const name = nameOf(element);
  if (!element.parent) {
    return `at the end of ${path === main ? `the ${element.name}` : path}`;
  }
  if (element.name === 'role') {
    return `in the brief of ${name ?? 'that role'}`;
  }
  return name ? `in the ${element.name} “${name}”` : `in the ${element.name} at the cursor`;
}

/** A secret inside another is for those whom both admit. */
function whoSees(links: Link[]): Pick<Spot, 'who' | 'readers'> {
  const known = links.flatMap(({ element }) => (element.parent ? [] : element.children));
  const lists = links.flatMap(({ element }) => {
    const ids = guardOf(element)?.for;
    return ids === undefined
      ? []
      : [
          String(ids)
            .split(/[\s,]+/)
            .filter((id) => id && id !== 'gm'),
        ];
  });
  const [fewest] = lists.toSorted((one, other) => one.length - other.length);
  if (!fewest) {
    return { who: PUBLIC };
  }
  const shared = fewest.filter((id) => lists.every((list) => list.includes(id)));
  const names = (shared.length > 0 ? shared : fewest).map((id) => {
    const named = known.filter((element) => valueOf(element, 'id') === id);
    const role = named.find(({ name }) => name === 'role');
    const reader = role ?? named[0];
    return reader ? `${role ? '' : 'the players of '}${nameOf(reader) ?? id}` : id;
  });
  const who = `Only ${listed([...names, 'the game master'])} can see it.`;
  return { who, readers: shared.join(' ') || 'gm' };
}

export function atEnd({ game }: Workspace): Spot {
  const text = game.files.get(game.main);
  const root = typeof text === 'string' ? rootOf(text) : undefined;
  const where = `at the end of the ${root?.name ?? 'scenario'}`;
  return {
    path: game.main,
    holder: root?.sound ? root : undefined,
    where,
    who: PUBLIC,
    guards: [],
  };
}

/** What is put there is as secret as the words at the cursor. */
export function atCursor(workspace: Workspace): Spot {
  const links = lineage(workspace.game, workspace.cursor);
  const index = links.findIndex(({ element }) => HOLDERS.includes(element.name));
  const link = links[index];
  if (!link) {
    return atEnd(workspace);
  }
  return {
    path: link.path,
    holder: link.element.sound ? link.element : undefined,
    where: whereIn(link, workspace.game),
    ...whoSees(links),
    guards: links
      .slice(0, index)
      .map(({ element }) => guardOf(element))
      .filter((it) => it !== undefined),
  };
}

export function holding(near: XmlElement, name: string, inner: string, values?: Values): string {
  return markup(name, values, `${`\n${inner}`.replaceAll('\n', `\n${indentStep(near.source)}`)}\n`);
}

/** Adds elements of that name to `holder`, each with the spot's guards. */
export function appendGuarded(
  { guards }: Spot,
  holder: XmlElement,
  name: string,
  all: Values[],
): Change[] {
  const [own, ...outer] = guards;
  const markups = all.map((values) => {
    const inner = markup(name, { ...values, ...own });
    return outer.reduce((held: string, guard) => holding(holder, 'section', held, guard), inner);
  });
  return appendChild(holder, markups);
}
