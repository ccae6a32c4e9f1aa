// A spreadsheet or a roster, as a new game or as part of the one in hand.
import type { Answer } from '../engine/engine';
import { Asker } from '../shell/asker';
import { el, field, setChoices } from '../shell/dom';
import { ask } from '../shell/popups';
import {
  appendChild,
  markup,
  rootOf,
  setAttributes,
  valueOf,
  type Change,
  type Values,
  type XmlElement,
} from '../workspace/xml_edits';
import { addFile, mainRoot, type Writer } from './adding';
import type { Library } from './library';
import { messageList, options, type Option } from './parts';
import { stemOf } from '../workspace/paths';
import type { Arrival } from './questions';

const NEW_GAME = 'Make a new game';
const ADD = 'Add to this game';
const KEEP = 'Only keep the file';

/** Where `import` writes. No file that arrives is in a folder. */
const WRITTEN = 'imported/scenario.xml';

const ENCODINGS = Object.entries({
  '': 'Western, or Unicode',
  'windows-1250': 'Central European (windows-1250)',
  'windows-1251': 'Cyrillic (windows-1251)',
  'windows-1253': 'Greek (windows-1253)',
  'windows-1254': 'Turkish (windows-1254)',
  'windows-1257': 'Baltic (windows-1257)',
  cp932: 'Japanese (cp932)',
  gbk: 'Simplified Chinese (gbk)',
  big5: 'Traditional Chinese (big5)',
  'euc-kr': 'Korean (euc-kr)',
}).map(([value, label]) => ({ value, label }));

interface Reading extends Option {
  element: 'side' | 'table' | 'deck';
}

const READINGS: Reading[] = [
  {
    element: 'side',
    label: 'Units',
    detail: 'A row for each, under headings such as Name and Side',
  },
  {
    element: 'table',
    label: 'A chart',
    detail: 'Headings in the first row, and keys in the first column',
  },
  {
    element: 'deck',
    label: 'A deck of cards',
    detail: 'A row for each, with Name, Copies and Text',
  },
];

function childrenCalled(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((child) => child.name === name) ?? [];
}

/** Each side of the file joins the game's side of that name, or is a new one. */
function asSides(imported: XmlElement | undefined, reading: Values, isRoster: boolean): Writer {
  return (root, source) => {
    const changes: Change[] = [];
    const added: string[] = [];
    for (const name of childrenCalled(imported, 'side').map((side) => valueOf(side, 'name'))) {
      const old = childrenCalled(root, 'side').find((side) => {
        return ['id', 'name'].some(
          (key) => valueOf(side, key)?.toLowerCase() === name?.toLowerCase(),
        );
      });
      if (old && valueOf(old, 'source') === undefined) {
        changes.push(...setAttributes(old, { source, ...reading }));
      } else if (old && !isRoster) {
        changes.push(...appendChild(old, markup('table', { source, ...reading })));
      } else {
        added.push(markup('side', { name: old ? stemOf(source) : name, source, ...reading }));
      }
    }
    return added.length > 0 ? [...changes, ...appendChild(root, added)] : changes;
  };
}

function asTables(imported: XmlElement | undefined, reading: Values, sheets: string[]): Writer {
  return (root, source) => {
    const tables = childrenCalled(imported, 'table').map((table) => {
      const [id = '', title] = [valueOf(table, 'id'), valueOf(table, 'title')];
      const isFree = id !== '' && !new RegExp(`\\bid\\s*=\\s*.${id}\\b`, 'i').test(root.source);
      const sheet = sheets.length > 1 ? title : undefined;
      return markup('table', { id: isFree ? id : undefined, title, source, sheet, ...reading });
    });
    return appendChild(root, tables);
  };
}

function asDeck(reading: Values): Writer {
  return (root, source) => {
    let count = childrenCalled(root, 'deck').length + 1;
    while (root.source.includes(`deck_${count}`)) {
      count++;
    }
    const values = { id: `deck_${count}`, title: stemOf(source), source, ...reading };
    return appendChild(root, markup('deck', values));
  };
}

/** What `import` prints, without the name of its file and its advice for the command line. */
function summaryOf({ output }: Answer): string {
  const lines = output
    .slice(WRITTEN.length + 1)
    .trim()
    .split('\n')
    .slice(0, -1);
  return `Found ${lines.map((line) => line.trim()).join('; ')}.`;
}

export async function offerImport(library: Library, arrival: Arrival): Promise<void> {
  const { app } = library;
  const { path, contents, sheets = [] } = arrival;
  const isRoster = arrival.kind === 'roster';
  const isBook = mainRoot(app)?.name === 'book';
  const holds = options('It holds', isBook ? READINGS.slice(0, 2) : READINGS);
  const encoding = el('select');
  setChoices(encoding, ENCODINGS, '');
  const mayBeEncoded = !isRoster && sheets.length === 0 && typeof contents !== 'string';
  const found = el('div', { class: 'found', role: 'status' });
  const asker = new Asker(app.engine, 'editing', 'Reading');
  const advice = isBook
    ? 'A book takes no units or charts of its own.'
    : 'A new game takes a copy of the rows. This game would read the file, which you can replace.';
  const asking = ask(
    `Bring in this ${arrival.kind}`,
    isBook ? [NEW_GAME, KEEP] : [NEW_GAME, ADD, KEEP],
    el('p', { class: 'arrival' }, path),
    !isRoster && holds.element,
    mayBeEncoded && field('Encoding', encoding),
    found,
    el('p', { class: 'advice' }, advice),
    asker.element,
  );
  const form = found.closest('form');
  form?.closest('dialog')?.classList.add('importing');
  let text: string | undefined;

  const allow = (answers: string[]): void => {
    for (const button of form?.querySelectorAll<HTMLButtonElement>('button[value]') ?? []) {
      button.disabled = button.value !== KEEP && !answers.includes(button.value);
    }
  };
  const read = async (): Promise<void> => {
    const element = holds.chosen()?.element;
    asker.cancel();
    allow(element === 'deck' ? [ADD] : []);
    found.replaceChildren(element === 'deck' ? '' : el('p', {}, 'Reading…'));
    const flags = [
      ...(element === 'table' ? ['--table'] : []),
      ...(encoding.value ? ['--encoding', encoding.value] : []),
    ];
    const args = ['import', ...flags, '-o', WRITTEN, '--', path];
    const answer = element !== 'deck' && (await asker.ask(args, new Map([[path, contents]])));
    if (answer) {
      const bytes = answer.written.get(WRITTEN);
      text = bytes && new TextDecoder().decode(bytes);
      allow(text ? [NEW_GAME, ADD] : []);
      found.replaceChildren(
        text ? el('p', {}, summaryOf(answer)) : '',
        messageList(answer.messages),
      );
      if (text && isRoster) {
        form?.querySelector('button')?.focus();
      }
    }
  };
  form?.addEventListener('change', () => void read());
  void read();

  const answer = await asking;
  asker.cancel();
  if (answer === NEW_GAME && text && (await library.mayLeave())) {
    const main = `${stemOf(path)}.xml`;
    app.workspace.open({ main, files: new Map([[main, text]]) });
  } else if (answer === ADD) {
    const imported = rootOf(text ?? '');
    const reading = { encoding: encoding.value || undefined };
    const writers = {
      side: asSides(imported, reading, isRoster),
      table: asTables(imported, reading, sheets),
      deck: asDeck(reading),
    };
    addFile(app, arrival, writers[holds.chosen()?.element ?? 'side']);
  } else if (answer === KEEP) {
    addFile(app, arrival);
  }
}
