// The menu of ready texts.
import type { App } from '../shell/app';
import { menuButton, type MenuEntry } from '../shell/popups';
import { elementAt, rootOf, type XmlElement } from '../workspace/xml_tree';
import { hasPlaceFor, insertion, type Ready } from './inserting';
import { withListedUnits } from './listed_units';
import { choosePeriod } from './period';
import brief from './ready/ready_brief.xml';
import chart from './ready/ready_chart.xml';
import counters from './ready/ready_counters.xml';
import deck from './ready/ready_deck.xml';
import hexBoard from './ready/ready_hex_board.xml';
import lookUp from './ready/ready_look_up.xml';
import markers from './ready/ready_markers.xml';
import opposed from './ready/ready_opposed.xml';
import pool from './ready/ready_pool.xml';
import prose from './ready/ready_prose.xml';
import ratio from './ready/ready_ratio.xml';
import secret from './ready/ready_secret.xml';
import sequence from './ready/ready_sequence.xml';
import side from './ready/ready_side.xml';
import tableMap from './ready/ready_table_map.xml';
import test from './ready/ready_test.xml';
import type { TextView } from './text_view';
import { elementsInReach, scenarioOf } from './used_files';
import type { Vocabulary, VocabularySource } from './vocabulary';

/** A string is a heading. */
const MENU: (string | (Ready & { label: string }))[] = [
  'Rules',
  { label: 'Rule: pass or fail on two dice', text: test },
  { label: 'Rule: a handful of dice, with saves', text: pool },
  { label: 'Rule: an opposed roll', text: opposed },
  { label: 'Rule: a roll on a chart', text: lookUp },
  { label: 'Rule: odds on a ratio chart', text: ratio },
  { label: 'Chart', text: chart },
  { label: 'Sequence of play', text: sequence },
  'Forces',
  { label: 'Unit', text: side, part: 'unit' },
  { label: 'Side', text: side },
  { label: 'Brief for one player', text: brief },
  'Maps',
  { label: 'Map of the table', text: tableMap },
  { label: 'Map of hexes', text: hexBoard },
  'Words and pieces',
  { label: 'Prose under a heading', text: prose },
  { label: 'Secret for the game master', text: secret },
  { label: 'Deck of cards', text: deck },
  { label: 'Markers', text: markers },
  { label: 'Statistics on the counters', text: counters, single: 'counters' },
];

/** The file in view if that is a scenario or a book, and otherwise the game's own. */
function target({ workspace }: App, view: TextView): { path: string; text: string; at: number } {
  const shown = view.path.get();
  const root = shown.endsWith('.xml') ? rootOf(view.view.state.doc.toString())?.name : '';
  const path = ['scenario', 'book', undefined].includes(root) ? shown : workspace.game.main;
  const state = workspace.state(path);
  return { path, text: state?.doc.toString() ?? '', at: state?.selection.main.head ?? 0 };
}

async function knownTo(
  { workspace, bundled, engine }: App,
  path: string,
): Promise<readonly XmlElement[]> {
  const { game } = workspace;
  const typed = elementsInReach([path, game.main], game.files, bundled);
  return withListedUnits(engine, scenarioOf(path, game), game.files, typed);
}

/** The text before and after the latest insertion, if that was of several elements. */
let latest: [before: string, after: string] | undefined;

/** The cursor is left in the first of those, but the next insertion must not part them. */
function pastLatest(text: string, at: number): number {
  if (!latest) {
    return at;
  }
  const [before, after] = latest;
  const within = at >= before.length && text.startsWith(before) && text.endsWith(after);
  return within ? Math.max(at, text.length - after.length) : at;
}

function insert(
  app: App,
  view: TextView,
  vocabulary: Vocabulary,
  ready: Ready,
  known: readonly XmlElement[],
): void {
  const { workspace, shell } = app;
  const { path, text, at } = target(app, view);
  const done = insertion(vocabulary, text, ready.part ? at : pastLatest(text, at), ready, known);
  if (!done) {
    shell.notify('This file has no place for that.');
    return;
  }
  workspace.edit(path, done.changes);
  // Its title is selected, as the first thing to change.
  const now = workspace.state(path)?.doc.toString() ?? '';
  const element = elementAt(now, done.range.from);
  const several = element && element.to < done.range.to;
  latest = several ? [now.slice(0, done.range.from), now.slice(done.range.to)] : undefined;
  const title = element?.attributes.find(({ name }) => name === 'title' || name === 'name');
  view.reveal({ path, ...done.range }, true, title?.value);
}

export function insertMenu(app: App, view: TextView, source: VocabularySource): HTMLButtonElement {
  const entries = async (): Promise<MenuEntry[]> => {
    const vocabulary = await source();
    const { path, text } = target(app, view);
    const known = await knownTo(app, path);
    const period = {
      label: 'Period, for the symbols',
      disabled: rootOf(text)?.name !== 'scenario',
      run: () => choosePeriod(app, view, path),
    };
    const all = MENU.map((ready): MenuEntry => {
      if (typeof ready === 'string') {
        return ready;
      }
      const disabled = !hasPlaceFor(vocabulary, text, ready);
      const why = rootOf(text)?.name === 'book' ? 'Only in a scenario' : 'The game has this';
      const detail = disabled ? why : undefined;
      return {
        label: ready.label,
        detail,
        disabled,
        run: () => insert(app, view, vocabulary, ready, known),
      };
    });
    all.splice(all.indexOf('Maps'), 0, period);
    return all;
  };
  return menuButton('Insert', entries, {
    icon: 'M10 4v12M4 10h12',
    title: 'Insert a ready rule, chart, unit or map (Ctrl+I)',
  });
}
