// Where a game's text names one of its files.
import type { Game, Stretch } from '../workspace/workspace';
import { rootOf, valueOf, type XmlElement } from '../workspace/xml_tree';
import { folderOf } from '../workspace/paths';
import { resolved } from './questions';

export interface Mention extends Stretch {
  /** It is in an attribute with this quotation mark; or else in Markdown. */
  quote?: string;
}

function* below(element: XmlElement): Generator<XmlElement> {
  const waiting = [element];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    yield next;
    next.children.forEach((child) => waiting.push(child));
  }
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
    const root = rootOf(text);
    for (const element of root ? below(root) : []) {
      const naming = element.attributes.filter(({ name }) => isFile(valueOf(element, name)));
      mentions.push(...naming.map(({ value, quote }) => ({ path, ...value, quote })));
    }
  }
  return mentions.sort((one, other) => one.path.localeCompare(other.path) || one.from - other.from);
}
