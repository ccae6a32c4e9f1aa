// Turns docs/*.md into templates, in the order of the README's table of the manual.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { Marked } from 'marked';

const FOR_DEVELOPERS = [
  'installing',
  'library',
  'architecture',
  'engine',
  'testing',
  'performance',
];
const FIRST = 'editor';

function asText(words: string): string {
  return words.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function pageNames(): string[] {
  const table = readFileSync('README.md', 'utf8').split('\n## The manual\n')[1] ?? '';
  const listed = [...table.matchAll(/\]\(docs\/([\w-]+)\.md\)/g)].map(([, name = '']) => name);
  if (listed.length === 0) {
    throw new Error('README.md has no table under "The manual"');
  }
  return [...new Set([FIRST, ...listed])].filter((name) => {
    return !FOR_DEVELOPERS.includes(name) && existsSync(`docs/${name}.md`);
  });
}

/** As GitHub makes it, since the links are written for that. */
function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\d _-]/gu, '')
    .replaceAll(' ', '-');
}

function linked(href: string, words: string, page: string, names: string[]): string {
  const [, name = page, anchor = ''] = /^(?:([\w-]+)\.md)?(#.*)?$/.exec(href) ?? ['', ''];
  const [, game] = /^\.\.\/(scenarios-xml\/.*\.xml)$/.exec(href) ?? [];
  if (names.includes(name)) {
    return `<a href="#manual" data-page="${asText(name + anchor)}">${words}</a>`;
  }
  if (game !== undefined) {
    return `<a href="#manual" data-game="${asText(game)}" title="Open it as a new game">${words}</a>`;
  }
  return href.startsWith('https://')
    ? `<a href="${asText(href)}" target="_blank" rel="noopener noreferrer">${words}</a>`
    : words;
}

/** A picture is stored once, and `data-picture` names it. Raw HTML is shown as it is written. */
function rendered(page: string, markdown: string, names: string[]): string {
  const marked = new Marked({
    walkTokens(token) {
      if (token.type === 'text' && typeof token.text === 'string') {
        token.text = token.text.replace(/(?<=\w)'|'(?=s\b)/g, '’');
      }
    },
    renderer: {
      html: ({ text }) => (text.startsWith('<!--') ? '' : asText(text)),
      image: ({ href, text }) => `<img data-picture="${asText(href)}" alt="${asText(text)}">`,
      code: ({ text, lang = '' }) => `<pre data-fence="${asText(lang)}">${asText(text)}</pre>`,
      heading({ tokens, text, depth }) {
        const name = `h${Math.min(depth + 1, 6)}`;
        return `<${name} data-anchor="${anchorOf(text)}">${this.parser.parseInline(tokens)}</${name}>`;
      },
      link({ href, tokens }) {
        return linked(href, this.parser.parseInline(tokens), page, names);
      },
    },
  });
  return marked.parse(markdown, { async: false });
}

/** The manual, as inert templates. */
export function manualMarkup(): string {
  const names = pageNames();
  const pages = names.map((name) => {
    const html = rendered(name, readFileSync(`docs/${name}.md`, 'utf8'), names);
    return `<template data-manual="${name}">${html}</template>`;
  });
  const pictures = readdirSync('docs/pictures')
    .map((name) => `pictures/${name}`)
    .filter((path) => path.endsWith('.png') && pages.some((page) => page.includes(path)))
    .map((path) => {
      return `<template data-file="${path}">${readFileSync(`docs/${path}`).toString('base64')}</template>`;
    });
  return [...pages, ...pictures].join('\n');
}
