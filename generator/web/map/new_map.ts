// Making a table or a board.
import { el, field } from '../shell/dom';
import { openDialog } from '../shell/popups';
import { appendChild, markup, type Values } from '../workspace/xml_edits';
import { refuse } from './map_edits';
import type { MapState } from './map_state';

const KINDS = {
  in: { label: 'A table, in inches', names: ['width', 'height'], size: [72, 48], most: 1000 },
  cm: {
    label: 'A table, in centimetres',
    names: ['width', 'height'],
    size: [180, 120],
    most: 2500,
  },
  hex: { label: 'A board of hexes', names: ['columns', 'rows'], size: [16, 12], most: 99 },
} as const;

const MOST_SLENDERNESS = 12;

function addMap(state: MapState, values: Values): void {
  const { answer } = state;
  const root = answer && state.written({ place: answer.root, game: answer.game });
  if (!answer || !root) {
    refuse(state);
    return;
  }
  const own = answer.maps[answer.chosen ?? 0]?.scenario;
  state.edit(root.path, appendChild(root.element, markup('map', values)));
  state.choose(answer.maps.findLastIndex(({ scenario }) => scenario === own) + 1);
}

export function newMapForm(state: MapState, made?: () => void): HTMLFormElement {
  const choices = Object.entries(KINDS).map(([value, { label }]) => el('option', { value }, label));
  const kind = el('select', {}, ...choices);
  const chosen = (): (typeof KINDS)[keyof typeof KINDS] => KINDS[kind.value as keyof typeof KINDS];
  const across = el('input', { type: 'number', min: 1, required: true });
  const down = el('input', { type: 'number', min: 1, required: true });
  const fill = (): void => {
    [across, down].forEach((input, i) => {
      input.value = String(chosen().size[i]);
      input.max = String(chosen().most);
      input.step = kind.value === 'hex' ? '1' : 'any';
    });
  };
  const check = (): void => {
    const ratio = across.valueAsNumber / down.valueAsNumber;
    const narrow = kind.value !== 'hex' && Math.max(ratio, 1 / ratio) > MOST_SLENDERNESS;
    down.setCustomValidity(
      narrow ? `One side may be at most ${MOST_SLENDERNESS} times the other.` : '',
    );
  };
  const submit = el('button', { class: 'primary' }, 'Make the map');
  const form = el(
    'form',
    { class: 'new-map' },
    field('Kind', kind),
    field('Across', across),
    field('Down', down),
    submit,
  );
  fill();
  kind.addEventListener('change', fill);
  submit.addEventListener('click', check);
  form.addEventListener('input', () => down.setCustomValidity(''));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const [first, second] = chosen().names;
    const units = kind.value === 'cm' ? 'cm' : undefined;
    submit.disabled = true;
    addMap(state, { [first]: across.valueAsNumber, [second]: down.valueAsNumber, units });
    void state.settled().then(() => (submit.disabled = false));
    made?.();
  });
  return form;
}

/** Says whether one was made. */
export function askForMap(state: MapState, why?: string): Promise<boolean> {
  const form = newMapForm(state, () => dialog.close('made'));
  const dialog = openDialog('A new map', why !== undefined && el('p', {}, why), form);
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => resolve(dialog.returnValue === 'made'));
  });
}
