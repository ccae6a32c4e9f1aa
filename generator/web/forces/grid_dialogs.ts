// The grid's questions: a column's heading, where to move rows, and what to paste.
import { el, field, setChoices } from '../shell/dom';
import { ask } from '../shell/popups';
import {
  called,
  isGroup,
  markRow,
  nameOf,
  tidy,
  type Muster,
  type Row,
  type RowMark,
} from './muster';

function wideField(label: string, control: HTMLElement): HTMLElement {
  const made = field(label, control);
  made.classList.add('grid-answer');
  return made;
}

/** With `old`, for a new name. Otherwise it offers what the program knows of a unit. */
export async function askHeading(muster: Muster, old?: string): Promise<string | undefined> {
  const input = el('input', {
    value: old,
    required: true,
    autocomplete: 'off',
    list: old === undefined && 'forces-headings',
  });
  const known = Object.entries(muster.forces.attributes.unit).filter(
    ([name]) => name !== 'name' && name !== 'stats',
  );
  const offers = known.map(([name, help]) =>
    el('option', { value: muster.column(`@${name}`).title, label: help }),
  );
  const help =
    old === undefined
      ? 'Any statistic of your rules, such as Move or Morale. Type, Figures, Points, Copies and Note mean what they say. For keeps a unit secret, and Colour is that of a side or formation.'
      : 'It changes in every unit and profile. It may become Figures, Points or the like, or a level such as Brigade or Formation. Rules and card designs that call it by its old name must be changed in the text.';
  const answer = ask(
    old === undefined ? 'Add a column' : `Rename ${old}`,
    [old === undefined ? 'Add' : 'Rename'],
    wideField('Heading', input),
    el('datalist', { id: 'forces-headings' }, ...offers),
    el('p', {}, help),
  );
  input.select();
  return ((await answer) && tidy(input.value)) || undefined;
}

/** True for the first answer, and none if it is cancelled. */
async function either(
  title: string,
  answers: readonly string[],
  words: string,
): Promise<boolean | undefined> {
  const answer = await ask(title, answers, el('p', {}, words));
  return answer === undefined ? undefined : answer === answers[0];
}

export function askSame(facts: string): Promise<boolean | undefined> {
  return either('Are these the same troops?', ['Update them', 'Add them as well'], facts);
}

export function askMerge(row: Row, twin: Row): Promise<boolean | undefined> {
  return either(
    `Merge with ${called(twin)}?`,
    ['Merge them', 'Keep both'],
    `There is a ${twin.kind} of that name already. Merging moves the troops of ${called(row)} into it, and removes what is left.`,
  );
}

export function askSecrecy(title: string): Promise<boolean | undefined> {
  return either(
    'Is it for keeping units secret?',
    ['Keep units secret', 'It is a statistic'],
    `A column headed ${title} prints on the cards, and hides nothing. The column that hides a unit is For: write gm in it for the game master alone, or the role or side that may see the unit.`,
  );
}

export function askFormations(
  title: string,
  mayBeStatistic: boolean,
): Promise<boolean | undefined> {
  return either(
    'Make formations?',
    ['Make formations', ...(mayBeStatistic ? ['It is a statistic'] : [])],
    `Each name under ${title} becomes a formation, and its units move into it.`,
  );
}

/** It offers no group that the rows are in already, or that is among them. */
export async function askGroup(
  rows: readonly Row[],
  barred: (at: number) => boolean,
): Promise<RowMark | undefined> {
  const select = el('select');
  const choices = rows.flatMap((row, at) => {
    return isGroup(row)
      ? [{ value: String(at), label: '\u2003'.repeat(row.depth) + nameOf(row) }]
      : [];
  });
  setChoices(select, choices, choices.find(({ value }) => !barred(Number(value)))?.value ?? '');
  for (const option of select.options) {
    option.disabled = barred(Number(option.value));
  }
  const answer = await ask('Move to', ['Move'], wideField('Side or formation', select));
  return answer && select.value ? markRow(rows, Number(select.value)) : undefined;
}

/** For a button, which a browser may not let read the clipboard. */
export async function clipboardText(): Promise<string | undefined> {
  try {
    const text = await navigator.clipboard.readText();
    if (text) {
      return text;
    }
  } catch {
    // The box serves as well.
  }
  const box = el('textarea', { rows: 8, wrap: 'off', spellcheck: 'false' });
  const label = wideField('Paste the cells here', box);
  const help = el(
    'p',
    {},
    'Copy them in your spreadsheet first. With a row of headings that has Name in it, the grid makes the columns.',
  );
  return (
    ((await ask('Paste from a spreadsheet', ['Paste'], label, help)) && box.value) || undefined
  );
}
