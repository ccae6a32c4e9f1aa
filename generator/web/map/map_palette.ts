// The menus of what can be drawn, each with its sign from the key.
import { el } from '../shell/dom';
import type { MenuEntry, MenuItem } from '../shell/popups';
import { escaped, markup } from '../workspace/xml_edits';
import { LineTool, PaintTool, PlaceTool, type Easel } from './drawing_tools';
import type { Kind, Troops } from './map_answers';
import { addFeature, addTroops, reshape } from './map_edits';
import type { Tool } from './map_stage';
import { same } from './plane';

export interface Palette extends Easel {
  readonly take: (tool: Tool) => void;
  /** Lets the user type over the selected item's label. */
  readonly askForLabel: () => void;
}

function signOf(drawing: string | undefined): Node {
  const src = `data:image/svg+xml,${encodeURIComponent(drawing ?? '')}`;
  return el(
    'span',
    { class: 'map-sign', 'aria-hidden': 'true' },
    drawing ? el('img', { src, alt: '' }) : '',
  );
}

function entry(palette: Palette, kind: Kind, tool: () => Tool, sign = kind.sign): MenuItem {
  return { label: kind.title, picture: signOf(sign), run: () => palette.take(tool()) };
}

/** On a board, ways run through the hexes, and most else along their sides. */
export function lineEntries(palette: Palette): MenuEntry[] {
  const lines = palette.state.signs.kinds.filter(({ extent }) => extent === 'line');
  const entries = (kinds: Kind[], by: string): MenuItem[] => {
    return kinds.map((kind) => entry(palette, kind, () => new LineTool(palette, kind, by)));
  };
  const ways = lines.findIndex(({ water }) => water);
  const [through, along] = [lines.slice(0, ways), lines.slice(ways)];
  return palette.state.board
    ? [
        'Through hexes',
        ...entries(through, 'hexes'),
        'Along hexsides',
        ...entries(along, 'hexsides'),
      ]
    : entries(lines, 'points');
}

export function groundEntries(palette: Palette): MenuEntry[] {
  const { board, signs } = palette.state;
  return signs.kinds
    .filter(({ kind, extent, sign }) => extent === 'region' && (board ? kind !== 'clear' : sign))
    .map((kind) => {
      return board
        ? entry(palette, kind, () => new PaintTool(palette, kind), kind.hex ?? kind.sign)
        : entry(palette, kind, () => new LineTool(palette, kind, 'points'));
    });
}

function placeTool(palette: Palette, { kind, title }: Kind): Tool {
  const { state } = palette;
  const by = !state.board ? 'at' : kind === 'bridge' || kind === 'ford' ? 'hexside' : 'hex';
  const name = kind === 'label' ? title : '';
  return new PlaceTool(palette, kind, title, by, (point, value) => {
    if (state.selected?.kind === kind && same(state.selected.points[0], point)) {
      return; // It was a double click.
    }
    const facts = { element: kind, kind, name, by, outlines: [] };
    if (addFeature(state, facts, markup(kind, { [by]: value }, escaped(name))) && name) {
      palette.leave();
      palette.askForLabel();
    }
  });
}

export function placeEntries(palette: Palette): MenuEntry[] {
  return palette.state.signs.kinds
    .filter(({ kind, extent }) => extent === 'point' && kind !== 'troops')
    .map((kind) => entry(palette, kind, () => placeTool(palette, kind)));
}

/** Troops that are on the map already are moved. */
function troopsEntry(palette: Palette, troops: Troops): MenuItem {
  const { state } = palette;
  const { of, name, place, element } = troops;
  const game = state.answer?.game ?? state.app.workspace.game;
  const placed = state.items.find((item) => {
    return item.value
      ? item.place.line === place.line &&
          item.place.column === place.column &&
          item.place.file === place.file
      : item.troops === troops;
  });
  const by = placed?.by ?? (state.board ? 'hex' : 'at');
  const put: ConstructorParameters<typeof PlaceTool>[4] = (point, value) => {
    if (placed) {
      state.select(placed);
      reshape(state, placed, () => [point]);
    } else {
      addTroops(state, troops, by, value);
    }
    palette.leave();
  };
  const disabled = !of && !placed && !state.written({ place, game });
  const label = name || of || `A ${element} with no name`;
  return {
    label,
    detail: disabled
      ? 'Needs a name of its own in its spreadsheet'
      : placed && 'On the map: move it',
    picture: el('span', { style: `flex: none; width: ${Math.min(troops.depth, 6) * 14}px` }),
    disabled,
    run: () => palette.take(new PlaceTool(palette, 'troops', label, by, put)),
  };
}

export function troopsEntries(palette: Palette): MenuEntry[] {
  const { map, app } = palette.state;
  const entries = (map?.forces ?? []).map((troops) => troopsEntry(palette, troops));
  const none = {
    label: 'Add some forces first',
    detail: 'Troops are drawn from the order of battle.',
  };
  return entries.length > 0 ? entries : [{ ...none, run: () => app.shell.show('forces') }];
}
