// The manual's pages as the bundler left them, and ways to find a section of one.
import { topicsOf } from './topics';

export interface ManualPage {
  readonly name: string;
  readonly title: string;
  readonly content: DocumentFragment;
}

export interface Section {
  /** Such as `maps#troops`. */
  readonly link: string;
  readonly title: string;
  readonly page: ManualPage;
  readonly blocks: Element[];
}

export interface Hit extends Section {
  readonly excerpt: string;
}

const MOST_HITS = 40;
const EXCERPT = { before: 50, length: 170 };

let pages: ManualPage[] | undefined;
let sections: Section[] | undefined;

export function manualPages(): ManualPage[] {
  const templates = document.querySelectorAll<HTMLTemplateElement>('template[data-manual]');
  return (pages ??= [...templates].map(({ dataset, content }) => {
    return {
      name: dataset.manual ?? '',
      title: content.querySelector('h2')?.textContent ?? '',
      content,
    };
  }));
}

/** A picture, in base 64. */
export function storedFiles(): Map<string, string> {
  const templates = document.querySelectorAll<HTMLTemplateElement>('template[data-file]');
  return new Map(
    [...templates].map(({ dataset, content }) => [dataset.file ?? '', content.textContent]),
  );
}

export function allSections(): Section[] {
  return (sections ??= manualPages().flatMap((page) => {
    const found: Section[] = [];
    for (const block of page.content.children) {
      const anchor = block.getAttribute('data-anchor');
      if (anchor === null) {
        found.at(-1)?.blocks.push(block);
      } else {
        const link = found.length > 0 ? `${page.name}#${anchor}` : page.name;
        found.push({ link, title: block.textContent, page, blocks: [] });
      }
    }
    return found;
  }));
}

function wordsOf(blocks: readonly Element[]): string {
  return blocks
    .map(({ textContent }) => textContent)
    .join(' ')
    .replace(/\s+/g, ' ');
}

/** Round the first of the words, and from the prose if that has any of them. */
function excerptOf({ blocks }: Section, words: readonly string[]): string {
  const placeIn = (text: string): number => {
    return words.map((word) => text.toLowerCase().indexOf(word)).find((at) => at >= 0) ?? -1;
  };
  const prose = wordsOf(blocks.filter((block) => !block.matches('pre')));
  const text = [prose, wordsOf(blocks)].find((one) => placeIn(one) >= 0) ?? prose;
  const from = text.lastIndexOf(' ', placeIn(text) - EXCERPT.before) + 1;
  const to = `${text} `.indexOf(' ', Math.min(from + EXCERPT.length, text.length));
  return `${from > 0 ? '…' : ''}${text.slice(from, to)}${to < text.length ? '…' : ''}`;
}

/** The sections that have all the words, and first those with them in the heading. */
export function searchManual(words: readonly string[]): Hit[] {
  const scored = allSections().flatMap((section) => {
    const [title, body] = [section.title.toLowerCase(), wordsOf(section.blocks).toLowerCase()];
    const scores = words.map((word) => {
      return (title.includes(word) ? 20 : 0) + Math.min(body.split(word).length - 1, 10);
    });
    if (scores.includes(0)) {
      return [];
    }
    const excerpt = excerptOf(section, words);
    return { hit: { ...section, excerpt }, score: scores.reduce((sum, one) => sum + one, 0) };
  });
  return scored
    .sort((one, other) => other.score - one.score)
    .slice(0, MOST_HITS)
    .map(({ hit }) => hit);
}

/** The section that describes an element, or the first of those that names that attribute. */
export function placeInManual(
  element: string,
  parent: string | undefined,
  attribute: string | undefined,
): Section | undefined {
  const places = topicsOf(element, parent).flatMap((topic) => {
    return allSections().filter(({ link }) => link === topic);
  });
  const naming = (selector: string): Section | undefined =>
    places.find(({ blocks }) => {
      const codes = blocks.flatMap((block) => [...block.querySelectorAll(selector)]);
      return codes.some(({ textContent }) =>
        textContent.split(/[\s=/>]/).includes(attribute ?? ' '),
      );
    });
  return naming('td:first-child code') ?? naming('code') ?? places[0];
}
