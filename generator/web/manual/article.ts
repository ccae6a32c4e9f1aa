// Makes a page of the manual ready to read: its pictures, and its examples with their buttons.
import { xmlLanguage } from '@codemirror/lang-xml';
import { highlightCode } from '@lezer/highlight';
import type { App } from '../shell/app';
import { button, el, type Child } from '../shell/dom';
import { colouring } from '../typing/colouring';
import { fileOf, gameOf, type Example } from './examples';
import { storedFiles, type ManualPage } from './sections';

function coloured(text: string): Child[] {
  const pieces: Child[] = [];
  const add = (words: string, classes: string): void => {
    pieces.push(classes ? el('span', { class: classes }, words) : words);
  };
  highlightCode(text, xmlLanguage.parser.parse(text), colouring, add, () => pieces.push('\n'));
  return pieces;
}

/** With the pictures and fonts that it names. */
function open(app: App, game: ReadonlyMap<string, string>): void {
  const isNamed = ([path]: [string, unknown]): boolean => {
    return [...game.values()].some((text) => text.includes(path));
  };
  const pictures = [...storedFiles()].filter(isNamed).map(([path, encoded]) => {
    return new File([Uint8Array.from(atob(encoded), (byte) => byte.charCodeAt(0))], path);
  });
  const others = [...game, ...[...app.bundled].filter(isNamed)];
  app.dropped.send([...others.map(([path, contents]) => new File([contents], path)), ...pictures]);
}

async function copy({ shell }: App, text: string, shown: HTMLElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(`${text}\n`);
    shell.notify('Copied.');
  } catch {
    getSelection()?.selectAllChildren(shown);
    shell.notify('The browser did not allow that. The example is selected, for you to copy.');
  }
}

function headingOver(block: Element): string {
  let at: Element | null = block;
  while (at && !at.hasAttribute('data-anchor')) {
    at = at.previousElementSibling;
  }
  return at?.textContent ?? '';
}

function dressExamples(app: App, article: HTMLElement): void {
  const blocks = new Map<Example, HTMLElement>();
  for (const pre of article.querySelectorAll('pre')) {
    blocks.set({ fence: pre.dataset.fence ?? '', text: pre.textContent }, pre);
  }
  for (const [example, pre] of blocks) {
    const game = gameOf(example, [...blocks.keys()], headingOver(pre));
    const xml = example.fence.startsWith('xml');
    const file = fileOf(example);
    const terminal = /^(console|sh)/.test(example.fence) ? 'In a terminal' : '';
    const head = el(
      'div',
      { class: 'head' },
      el('span', { class: file ? 'file' : 'label' }, file ?? (xml ? 'Example' : terminal)),
      (xml || file !== undefined) &&
        button('Copy', () => void copy(app, example.text, pre), { class: 'quiet' }),
      game && button('Try it', () => open(app, game), { title: 'Open it as a new game' }),
    );
    const frame = el('div', { class: 'example' }, head.textContent !== '' && head);
    pre.replaceWith(frame);
    pre.replaceChildren(el('code', {}, ...(xml ? coloured(example.text) : [example.text])));
    pre.tabIndex = 0;
    frame.append(pre);
  }
}

export function articleOf(app: App, { content }: ManualPage): HTMLElement {
  const article = el('article', {}, document.importNode(content, true));
  dressExamples(app, article);
  for (const picture of article.querySelectorAll('img')) {
    const encoded = storedFiles().get(picture.dataset.picture ?? '');
    if (encoded === undefined) {
      picture.remove();
    } else {
      picture.src = `data:image/png;base64,${encoded}`;
    }
  }
  for (const table of article.querySelectorAll('table')) {
    const frame = el('div', { class: 'wide', tabindex: 0 });
    table.replaceWith(frame);
    frame.append(table);
  }
  return article;
}
