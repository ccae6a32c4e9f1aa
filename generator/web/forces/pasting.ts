// What a block of cells from the clipboard does to the forces. The program cuts it up, and reads
// its headings as it does those of a spreadsheet that is imported.
import { counted, hints, sentence } from '../shell/words';
import type { Message } from '../workspace/places';
import { markup, rootOf } from '../workspace/xml_edits';
import type { Draft } from './draft';
import { addMembers, type Fresh } from './members';
import { Merger, NEW_SIDE } from './merging';
import {
  called,
  isGroup,
  isStatistic,
  Muster,
  NAME,
  nameOf,
  ownCell,
  READERS,
  textOf,
  tidy,
  type Column,
  type Forces,
  type Row,
} from './muster';
import type { Ask } from './stat_lines';

interface Pasted extends Forces {
  readonly cells: readonly (readonly string[])[];
  /** The line on which each row of those starts, since a cell may have line breaks. */
  readonly starts: readonly number[];
  /** One of its headings is such as Secret, but only a statistic. */
  readonly seemsSecret: boolean;
  /** What each cell of the first row would mean as a heading. */
  readonly headings: readonly string[];
  /** Those whom its secret units are for, and whom the scenario lacks. */
  readonly roles: readonly Record<string, string>[];
  readonly messages: readonly Message[];
}

/** Where it lands. */
export interface Landing {
  /** Those selected; none if there are no forces yet. */
  readonly rows: readonly Row[];
  /** From the first that is selected to the grid's last. */
  readonly columns: readonly Column[];
  /** How many of those are selected. */
  readonly width: number;
  /** It was copied from the grid, and so has a line for each formation and commander too. */
  readonly isOwn: boolean;
  /** Whether pasted troops are those of the same names that stand elsewhere. None to give up. */
  readonly areSame: (facts: string) => Promise<boolean | undefined>;
}

const NEW_UNIT = 'New unit';

const CLIPBOARD = '.pasted.tsv';

export async function readPasted(ask: Ask, muster: Muster, text: string): Promise<Pasted> {
  const files = new Map(muster.game.files).set(CLIPBOARD, text);
  const { output, messages } = await ask(['pasted', muster.path, CLIPBOARD], files);
  if (!output) {
    throw new Error(messages[0]?.message ?? 'the program gave no answer');
  }
  return { ...(JSON.parse(output) as Pasted), messages };
}

export function copied(rows: readonly (readonly string[])[]): string {
  const field = (text: string): string =>
    text.startsWith('"') ? `"${text.replaceAll('"', '""')}"` : text;
  return (
    rows.map((cells) => cells.map(field).join('\t')).join('\n') + (rows.length > 1 ? '\n' : '')
  );
}

function addRoles(draft: Draft, roles: Pasted['roles']): void {
  const { muster } = draft;
  const root = rootOf(muster.text(muster.path) ?? '');
  if (root) {
    draft.plan(muster.path, root).last.push(...roles.map((role) => () => markup('role', role)));
  }
}

/** Has the program say whom words for the column For mean, as it does in a pasted table. A side
 * with no role gets one. Other strange words may be slips, so they stay, to be marked as mistakes. */
export async function learnReaders(
  draft: Draft,
  ask: Ask,
  words: readonly string[],
): Promise<void> {
  const made = new Map<string | undefined, Record<string, string>>();
  for (const text of new Set(words.map(tidy).filter(Boolean))) {
    const lines = [
      [NAME.title, 'For'],
      [NEW_UNIT, text],
    ];
    const { rows, roles, messages } = await readPasted(ask, draft.muster, copied(lines));
    const unit = rows.find(({ kind }) => kind === 'unit');
    if (unit?.cells[READERS] && messages.length === 0 && roles.every((role) => role.commands)) {
      draft.readers.set(text, textOf(unit, READERS));
      roles.forEach((role) => made.set(role.id, role));
    }
  }
  addRoles(draft, [...made.values()]);
  for (const { name = '' } of made.values()) {
    draft.refusals.add(`Added the role “${name}”, which commands that side.`);
  }
}

function isSameName(one: string, other: string): boolean {
  return one.toLowerCase() === other.toLowerCase();
}

function listed(parts: readonly (string | false)[]): string {
  return new Intl.ListFormat('en-GB').format(parts.filter((part) => part !== false));
}

/** Such as "11 new units" and "5 new commanders". */
function tally(rows: readonly Pick<Row, 'kind'>[], adjective = ''): string[] {
  return ['unit', 'commander'].flatMap((kind) => {
    const { length } = rows.filter((row) => row.kind === kind);
    return length > 0 ? [counted(length, adjective + kind)] : [];
  });
}

/** Commanders take a column of values only if no unit is there to. */
export function fillable(rows: readonly Row[]): Row[] {
  const hasUnit = rows.some(({ kind }) => kind === 'unit');
  return rows.filter((row) => (hasUnit ? row.kind === 'unit' : !isGroup(row)));
}

function newSide(members: readonly Fresh[]): Fresh {
  return { kind: 'side', values: [{ ...NAME, text: NEW_SIDE }], members };
}

/** For cells that come with no heading and reach beyond the grid: Column A, Column B and so on. */
function spareColumns({ forces }: Muster, count: number): Column[] {
  const made: Column[] = [];
  for (let number = 0; made.length < count; number++) {
    const title = `Column ${String.fromCharCode(65 + (number % 26)).repeat(1 + Math.floor(number / 26))}`;
    const key = `:${title.toLowerCase()}`;
    made.push(...(forces.statistics.some((column) => column.key === key) ? [] : [{ key, title }]));
  }
  return made;
}

/** Overwrites units from the selected cell. Commanders in the way are passed over; so are sides and
 * formations, unless the rows have names, which then become units before them. */
function pasteCells(
  draft: Draft,
  lines: readonly (readonly string[])[],
  { rows, columns, isOwn }: Landing,
  headed?: readonly Column[],
): void {
  const { muster } = draft;
  const width = lines.reduce(
    (most, line) => Math.max(most, line.findLastIndex((text) => text !== '') + 1),
    0,
  );
  const spare = spareColumns(muster, width - (headed ?? columns).length);
  const at = [...(headed ?? columns), ...spare];
  const named = at.findIndex((column) => column.key === NAME.key);
  const fresh: Fresh[] = [];
  const [written, passed]: [Row[], Row[]] = [[], []];
  const isRowForRow = isOwn || lines.length === 1 || lines.length === rows.length;
  let index = rows[0] ? muster.indexOf(rows[0]) : muster.rows.length;
  let last = rows[0];
  for (const line of lines) {
    const values = line.flatMap((text, column) =>
      at[column] ? [{ ...at[column], text: tidy(text) }] : [],
    );
    const fits = (row: Row): boolean =>
      row.kind === 'unit' ||
      (row.kind === 'profile' && rows[0]?.kind === 'profile') ||
      (row.kind === 'commander' && row === rows[0] && named < 0) ||
      (named < 0
        ? isRowForRow && row.kind !== 'profile'
        : isSameName(nameOf(row), line[named] ?? '') || (lines.length === 1 && line.length === 1));
    let row = fresh.length > 0 ? undefined : muster.rows[index];
    while (
      row &&
      !fits(row) &&
      (row.kind === 'commander' || (isGroup(row) && (named < 0 || row === rows[0])))
    ) {
      passed.push(row);
      const stops: boolean = named >= 0 && isGroup(row);
      [last, row] = [row, muster.rows[++index]];
      row = stops ? undefined : row;
    }
    if (row && fits(row)) {
      for (const value of values.filter(({ key, text }) => text || ownCell(row, key)?.text)) {
        draft.set(row, value);
      }
      [last, index] = [row, index + 1];
      written.push(row);
    } else if (values.some(({ text }) => text)) {
      const name = values.find(({ key }) => key === NAME.key)?.text;
      const rest = values.filter(
        ({ key, text }) =>
          text &&
          key !== NAME.key &&
          (!key.startsWith('@') || key.slice(1) in muster.forces.attributes.unit),
      );
      fresh.push({ kind: 'unit', values: [{ ...NAME, text: name ? name : NEW_UNIT }, ...rest] });
    }
  }
  const group = muster.groupOf(last);
  if (fresh.length > 0) {
    addMembers(draft, group, group ? fresh : [newSide(fresh)], last);
  }
  if (lines.length > 1 || (lines[0]?.length ?? 0) > 1 || fresh.length > 0) {
    const [end, skipped] = [written.at(-1), tally(passed)];
    const over =
      end &&
      `over ${counted(written.length, 'row')}${written.length > 1 ? `, down to ${called(end)}` : ''}`;
    draft.notice = `Pasted ${listed([over ?? false, draft.gained > 0 && counted(draft.gained, 'new unit')])}.`;
    draft.notice += skipped.length > 0 ? ` Passed over ${listed(skipped)}.` : '';
  }
  const names = new Set(muster.rows.map((row) => nameOf(row).toLowerCase()).filter(Boolean));
  const twins = fresh.filter(({ values }) => names.has(values[0]?.text.toLowerCase() ?? ''));
  if (twins.length > 0) {
    draft.refusals.add(
      `The forces had ${twins.length} of those names already. To update units by name, paste them with their headings.`,
    );
  }
  if (spare.length > 0) {
    draft.refusals.add(
      `What had no column is under ${listed(spare.map(({ title }) => title))}, which the Column menu can rename.`,
    );
  }
}

/** False if the user gives it up. */
async function pasteUnits(draft: Draft, pasted: Pasted, landing: Landing): Promise<boolean> {
  const { muster } = draft;
  const tree = new Muster(muster.game, CLIPBOARD, pasted, []);
  const merger = new Merger(draft, tree, landing.rows[0]);
  const { strays, added, updated, cleared, moves } = merger;
  const facts = `The forces have ${listed(tally([...strays.values()]))} of the same name in another place. ${merger.example}`;
  const areSame = strays.size > 0 && (await landing.areSame(facts));
  if (areSame === undefined) {
    return false;
  }
  if (!areSame) {
    strays.clear();
  }
  merger.merge();
  addRoles(draft, pasted.roles);
  const known = new Set(muster.forces.statistics.map(({ key }) => key));
  const columns = pasted.statistics
    .filter(({ key }) => !known.has(key) && key !== ':id' && !key.endsWith(' (reduced)'))
    .map(({ title }) => title);
  const fresh = [
    ...tally(added, 'new '),
    ...(pasted.roles.length > 0 ? [counted(pasted.roles.length, 'new role')] : []),
  ];
  const emptied = [...new Set(cleared)].map((key) => muster.column(key).title);
  draft.notice = [
    fresh.length > 0 && `Pasted ${listed(fresh)}.`,
    tally(updated).length > 0 &&
      `Updated ${listed(tally(updated))}${moves.length > 0 ? `, and moved ${moves.length}` : ''}.`,
    cleared.length > 0 &&
      `Empty cells cleared ${counted(cleared.length, 'value')}, under ${listed(emptied)}.`,
    cleared.includes(READERS) && 'What was secret there is now public.',
    columns.length > 0 && `New ${columns.length > 1 ? 'columns' : 'column'}: ${listed(columns)}.`,
  ]
    .filter(Boolean)
    .join(' ');
  // Only a few are shown, and a title or a total must not crowd out one that has something to do.
  const warnings = pasted.messages
    .filter(({ severity }) => severity === 'warning')
    .sort((one, other) => Number(!one.hint) - Number(!other.hint));
  for (const warning of warnings.slice(0, 3)) {
    const row = pasted.starts.findLastIndex((line) => line > 0 && line <= warning.line) + 1;
    const advice = hints(warning).map(sentence);
    draft.refusals.add([`Row ${row} of the paste: ${warning.message}.`, ...advice].join(' '));
  }
  if (warnings.length > 3) {
    draft.refusals.add(`There were ${counted(warnings.length - 3, 'more such warning')}.`);
  }
  return true;
}

export async function paste(draft: Draft, ask: Ask, text: string, landing: Landing): Promise<void> {
  const { muster } = draft;
  const pasted = await readPasted(ask, muster, text.trim() ? text : `${text} `);
  const { cells, headings } = pasted;
  const isColumn = (key: string): boolean =>
    muster.rows.some((row) => row.cells[key]) ||
    landing.columns.some((column) => column.key === key);
  const [first = [], ...others] = cells;
  const isWords = others.length > 0 && first.every((cell) => /^\D+$/.test(cell));
  const isOverFigures = first.some(
    (_, at) => at > 0 && others.every((line) => /\d/.test(line[at] ?? '')),
  );
  const mayBeHeadings =
    headings.length === first.length && headings.every((key) => /^([@:]|note$)/.test(key));
  const learn = (lines: Pasted['cells'], columns: readonly Column[]): Promise<void> => {
    const at = columns.findIndex(({ key }) => key === READERS);
    return learnReaders(
      draft,
      ask,
      lines.map((line) => line[at] ?? ''),
    );
  };
  if (pasted.rows.length > 0) {
    await pasteUnits(draft, pasted, landing);
  } else if (headings.length > 1 && headings.includes(NAME.key)) {
    draft.allows(
      'Those are headings with no units under them. Copy the rows too, each with its name.',
    );
  } else if (
    isWords &&
    isOverFigures &&
    !isColumn(headings[0] ?? '') &&
    landing.columns[0]?.key === NAME.key
  ) {
    // The names are under a heading of the user's own, such as Regiment.
    const lines = [[NAME.title, ...first.slice(1)], ...others].map((line) => line.map(tidy));
    if (await pasteUnits(draft, await readPasted(ask, muster, copied(lines)), landing)) {
      draft.notice = `${draft.notice ?? ''} “${first[0] ?? ''}” was taken for the heading of the names.`;
    }
  } else if (
    others.length > 0 &&
    mayBeHeadings &&
    (isWords ? headings.some(isColumn) : headings.every(isColumn))
  ) {
    const columns = headings.map((key, at) =>
      isStatistic(key) ? { key, title: cells[0]?.[at] ?? '' } : muster.column(key),
    );
    await learn(others, columns);
    pasteCells(draft, cells.slice(1), landing, columns);
    if (pasted.seemsSecret) {
      draft.refusals.add('Only a column headed For hides a unit. The Column menu can rename it.');
    }
  } else if (
    cells.length === 1 &&
    cells[0]?.length === 1 &&
    landing.rows.length * landing.width > 1
  ) {
    const value = tidy(cells[0][0] ?? '');
    await learn([Array<string>(landing.width).fill(value)], landing.columns);
    for (const row of fillable(landing.rows)) {
      landing.columns
        .slice(0, landing.width)
        .forEach((column) => draft.set(row, { ...column, text: value }));
    }
  } else {
    await learn(cells, landing.columns);
    pasteCells(draft, cells, landing);
  }
}
