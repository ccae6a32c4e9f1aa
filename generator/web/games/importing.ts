// A spreadsheet or a roster, as a new game or as part of the one in hand.
import type { Answer } from '../engine/engine';
import { Asker } from '../shell/asker';
import { el, field, setChoices } from '../shell/dom';
import { ask } from '../shell/popups';
import { capital, counted } from '../shell/words';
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
import { addFile, type Writer } from './adding';
import { decoded, hasCodePage } from './decoding';
import { openBrought } from './copies';
import type { Library } from './library';
import { messageList, options, type Option } from './parts';
import { listed, stemOf } from '../workspace/paths';
import type { Arrival } from './questions';
import { newMistakes } from './rehearsal';
import { appendGuarded, atCursor, atEnd, type Spot } from './spots';

const NEW_GAME = 'Make a new game';
const ADD = 'Add to this game';
const KEEP = 'Only keep the file';

const AMONG_FORCES = {
  where: 'to the forces',
  who: 'Everyone can see the units, unless their side or a column headed For keeps them secret.',
};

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

function asTables(
  spot: Spot,
  imported: XmlElement | undefined,
  reading: Values,
  sheets: string[],
): Writer {
  return (root, source) => {
    const tables = childrenCalled(imported, 'table').map((table) => {
      const [id = '', title] = [valueOf(table, 'id'), valueOf(table, 'title')];
      const isFree = id !== '' && !new RegExp(`\\bid\\s*=\\s*.${id}\\b`, 'i').test(root.source);
      const sheet = sheets.length > 1 ? title : undefined;
      return { id: isFree ? id : undefined, title, source, sheet, ...reading };
    });
    return appendGuarded(spot, root, 'table', tables);
  };
}

function asDeck(spot: Spot, reading: Values): Writer {
  return (root, source) => {
    let count = childrenCalled(root, 'deck').length + 1;
    while (root.source.includes(`deck_${count}`)) {
      count++;
    }
    const values = { id: `deck_${count}`, title: stemOf(source), source, ...reading };
    return appendGuarded(spot, root, 'deck', [values]);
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

/** A word or two are too few for the program to tell a code page by, so the user is shown some. */
function sampleOf(imported: string, path: string): string {
  const name = path.toLowerCase();
  const words = imported.split(/[ \t\n"<>|]+/).filter((word) => {
    return /\P{ASCII}/u.test(word) && !name.includes(word.toLowerCase());
  });
  const shown = [...new Set(words)].slice(0, 3).map((word) => `“${word.slice(0, 24)}”`);
  return shown.length > 0
    ? ` It has ${listed(shown)}: if that is garbled, choose another encoding.`
    : '';
}

export async function offerImport(library: Library, arrival: Arrival): Promise<void> {
  const { app } = library;
  const { path, contents, sheets = [] } = arrival;
  const isRoster = arrival.kind === 'roster';
  const [end, here] = [atEnd(app.workspace), atCursor(app.workspace)];
  const isSecret = here.readers !== undefined;
  const isBook = end.holder?.name === 'book';
  const holds = options('It holds', isBook ? READINGS.slice(0, 2) : READINGS);
  const encoding = el('select');
  setChoices(encoding, ENCODINGS, '');
  const places = options(
    'In this game it goes',
    [...(isSecret ? [here] : []), end].map((spot) => {
      return { label: capital(spot.where), detail: spot.who, spot };
    }),
  );
  const unguarded = el(
    'p',
    { hidden: true },
    `Units do not go in the secret at the cursor. ${AMONG_FORCES.who}`,
  );
  const found = el('div', { class: 'found', role: 'status' });
  const asker = new Asker(app.engine, 'editing', 'Reading');
  const advice = isBook
    ? 'A book takes no units or charts of its own.'
    : 'A new game takes a copy of the rows. This game would read the file itself.';
  const asking = ask(
    `Bring in this ${arrival.kind}`,
    [...(isBook ? [NEW_GAME] : isSecret ? [ADD, NEW_GAME] : [NEW_GAME, ADD]), KEEP],
    el('p', { class: 'arrival' }, path),
    !isRoster && holds.element,
    !isBook && places.element,
    unguarded,
    hasCodePage(arrival) && field('Encoding', encoding),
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
  const addition = (): [Spot, Writer] => {
    const element = holds.chosen()?.element ?? 'side';
    const spot = element === 'side' ? { ...end, ...AMONG_FORCES } : (places.chosen()?.spot ?? end);
    const imported = rootOf(text ?? '');
    const reading = { encoding: encoding.value || undefined };
    const writers = {
      side: asSides(imported, reading, isRoster),
      table: asTables(spot, imported, reading, sheets),
      deck: asDeck(spot, reading),
    };
    return [spot, writers[element]];
  };
  const forewarn = async (): Promise<void> => {
    const mistakes = await newMistakes(asker, app.workspace.game, arrival, ...addition());
    if (mistakes.length > 0) {
      const words = `If you add it to this game, you will have ${counted(mistakes.length, 'mistake')} to mend:`;
      found.append(el('p', {}, words), messageList(mistakes));
    }
  };
  const read = async (): Promise<void> => {
    const element = holds.chosen()?.element;
    places.element.hidden = element === 'side' || !isSecret;
    unguarded.hidden = element !== 'side' || !isSecret;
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
        text ? el('p', {}, summaryOf(answer), hasCodePage(arrival) && sampleOf(text, path)) : '',
        messageList(answer.messages),
      );
      if (text && isRoster) {
        form?.querySelector('button')?.focus();
      }
    }
    if (!isBook && (element === 'deck' || (answer && text))) {
      await forewarn();
    }
  };
  form?.addEventListener('change', () => void read());
  void read();

  const answer = await asking;
  asker.cancel();
  if (answer === NEW_GAME && text && (await library.mayLeave())) {
    const main = `${stemOf(path)}.xml`;
    await openBrought(library, { main, files: new Map([[main, text]]) }, path);
  } else if (answer === ADD || answer === KEEP) {
    const legible = { ...arrival, contents: await decoded(app, arrival, encoding.value) };
    const [spot, write] = addition();
    addFile(app, legible, spot, answer === ADD ? write : undefined);
  }
}
