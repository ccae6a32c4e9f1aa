// The manual's pages as the bundler left them, and ways to find a section of one.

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
/** These show the elements in use, but do not describe them. */
const NO_REFERENCE = ['editor', 'tutorial', 'cookbook', 'command-line', 'themes', 'limits'];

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

function wordsOf({ blocks }: Section): string {
  return blocks
    .map(({ textContent }) => textContent)
    .join(' ')
    .replace(/\s+/g, ' ');
}

/** The sections that have all the words, and first those with them in the heading. */
export function searchManual(words: readonly string[]): Hit[] {
  const scored = allSections().flatMap((section) => {
    const text = wordsOf(section);
    const [title, body] = [section.title.toLowerCase(), text.toLowerCase()];
    const scores = words.map((word) => {
      return (title.includes(word) ? 20 : 0) + Math.min(body.split(word).length - 1, 10);
    });
    if (scores.includes(0)) {
      return [];
    }
    const from = body.lastIndexOf(' ', body.indexOf(words[0] ?? '') - 50) + 1;
    const excerpt = `${from > 0 ? '…' : ''}${text.slice(from, from + 170)}${from + 170 < text.length ? '…' : ''}`;
    return { hit: { ...section, excerpt }, score: scores.reduce((sum, one) => sum + one, 0) };
  });
  return scored
    .sort((one, other) => other.score - one.score)
    .slice(0, MOST_HITS)
    .map(({ hit }) => hit);
}

function scoreFor(section: Section, element: string, attribute: string | undefined): number {
  const tag = new RegExp(`<${element}[ />]`);
  const count = (selector: string, pattern: RegExp): number => {
    const found = section.blocks.flatMap((block) => [...block.querySelectorAll(selector)]);
    return Math.min(found.filter(({ textContent }) => pattern.test(textContent)).length, 2);
  };
  const shown = section.blocks.some((block) => block.matches('pre') && tag.test(block.textContent));
  const mentions = 2 * count('code', tag) + 2 * count('td:first-child code', tag) + Number(shown);
  const about = new RegExp(`\\b${element}s?\\b`, 'i');
  const titled = (about.test(section.title) ? 5 : 0) + (about.test(section.page.title) ? 2 : 0);
  const name = new RegExp(`^${attribute ?? ' '}(=|$)`);
  const own =
    3 * Math.sign(count('code', name)) + 6 * Math.sign(count('td:first-child code', name));
  return mentions > 0 || (titled > 0 && own > 0) ? mentions + titled + own : 0;
}

/** The section that says most about an element, or about one of its attributes. */
export function placeInManual(element: string, attribute?: string): Section | undefined {
  let best: Section | undefined;
  let most = 0;
  for (const section of allSections().filter(({ page }) => !NO_REFERENCE.includes(page.name))) {
    const score = scoreFor(section, element, attribute);
    [best, most] = score > most ? [section, score] : [best, most];
  }
  return best;
}
