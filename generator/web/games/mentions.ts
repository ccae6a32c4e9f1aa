// Where a game's text names one of its files.
import type { Game, Stretch, Workspace } from '../workspace/workspace';
import { escaped, everyElement, rootOf, valueOf, type XmlElement } from '../workspace/xml_edits';
import { folderOf } from '../workspace/paths';
import { resolved } from './questions';

export interface Mention extends Stretch {
  /** It is in an attribute with this quotation mark; or else in Markdown. */
  quote?: string;
  element?: XmlElement;
}

/** A name is read from beside the file that has it, or from beside the scenario. */
export function mentionsOf({ main, files }: Game, file: string): Mention[] {
  const mentions: Mention[] = [];
  for (const [path, text] of files) {
    const isFile = (name = ''): boolean => {
      return [path, main].some((from) => resolved(folderOf(from) + name.trim()) === file);
    };
    if (typeof text !== 'string') {
      continue;
    }
    if (/\.(md|markdown)$/i.test(path)) {
      for (const { index, 1: start = '', 2: name = '' } of text.matchAll(/(\]\(<?)([^)>"\n]+)/g)) {
        const from = index + start.length;
        mentions.push(...(isFile(name) ? [{ path, from, to: from + name.trimEnd().length }] : []));
      }
      continue;
    }
    for (const element of everyElement(rootOf(text))) {
      const naming = element.attributes.filter(({ name }) => isFile(valueOf(element, name)));
      mentions.push(...naming.map(({ value, quote }) => ({ path, ...value, quote, element })));
    }
  }
  return mentions.sort((one, other) => one.path.localeCompare(other.path) || one.from - other.from);
}

/** The text follows the new name, and one undo takes back both. Whether the text named it. */
export function renameFile(workspace: Workspace, path: string, name: string): boolean {
  const { game } = workspace;
  const written = ({ path: from, quote }: Mention): string => {
    const folder = [folderOf(from), folderOf(game.main)].find((it) => name.startsWith(it)) ?? '';
    const near = name.slice(folder.length);
    return quote === undefined ? near.replaceAll(' ', '%20') : escaped(near, quote || '"');
  };
  const mentions = mentionsOf(game, path);
  workspace.rename(path, name);
  for (const file of new Set(mentions.map((mention) => mention.path))) {
    const changes = mentions
      .filter((mention) => mention.path === file)
      .map((mention) => ({ from: mention.from, to: mention.to, insert: written(mention) }));
    workspace.edit(file === path ? name : file, changes, true);
  }
  return mentions.length > 0;
}
