// The list of what is on the map, and the attributes of what is selected, or else of the map.
import { button, el, field, setChoices, type Choice } from '../shell/dom';
import { attributeOf, setText, unescaped, type XmlElement } from '../workspace/xml_edits';
import type { AttributeFacts, Readings } from './map_answers';
import {
  addPoint,
  canDuplicate,
  duplicate,
  remove,
  removeMap,
  removePoint,
  resizeBoard,
  setSide,
  setValues,
} from './map_edits';
import { capitalised, hasPoints, nameOf, titleOf } from './map_handles';
import type { Stage } from './map_stage';
import type { Item, MapState, Written } from './map_state';

const PLACES = ['at', 'points', 'hex', 'hexes', 'hexside', 'hexsides'];
const OF_TABLES = ['width', 'height', 'units', 'grid', 'cell'];
const OF_BOARDS = ['columns', 'rows', 'hex-size', 'board', 'key', 'set-up'];
const OF_BLOCKS = ['facing', 'frontage', 'depth', 'lines', 'names'];
const BIN = 'M3.5 5.5h13M8 5.5v-2h4v2M5.5 5.5l.7 11h7.6l.7-11';
const FIRST = ['title', 'label'];
const LONG = ['title', 'label', 'note', 'file', 'of', 'side', 'kind', 'facing', 'heading'];
const CAPTIONS: Record<string, string | undefined> = {
  for: 'Secret for',
  of: 'Troops',
  in: 'Printed in',
};

/** A `<label>` may have its words inside it. */
function isInside(element: XmlElement, name: string): boolean {
  return element.name === 'label' && name === 'label' && !attributeOf(element, name);
}

/** As it now stands; but only the program knows entities such as `&eacute;` and `&#146;`. */
function read(element: XmlElement, name: string, readings: Readings = {}): string {
  const inside = isInside(element, name);
  const range = inside ? element.inside : attributeOf(element, name)?.value;
  const written = range ? element.source.slice(range.from, range.to) : '';
  const own = unescaped(written.replace(/<!--[^]*?-->/g, ''));
  const isPlain = !/&(?!(amp|lt|gt|quot|apos);)#?\w+;|<!\[CDATA\[/.test(written);
  const value = isPlain ? own : (readings[inside ? '' : name] ?? own);
  return (inside ? value.trim() : value).replace(/\s*\n\s*/g, ' ');
}

type Control = HTMLInputElement | HTMLSelectElement;

export class Inspector {
  readonly element: HTMLElement;

  private readonly list = el('select', { 'aria-label': 'Selected feature' });
  private readonly fields = el('div', { class: 'fields' });
  private readonly actions: [HTMLButtonElement, (item: Item) => boolean][];
  private readonly deleteMap: HTMLButtonElement;
  private readonly folder = button('Details', () => this.fold(!this.folded), {
    icon: 'M5 8l5 5 5-5',
    class: 'quiet fold',
  });
  private readonly controls = new Map<string, Control>();
  private folded = false;
  private shown: { item: Item | undefined; names: string } | undefined;

  constructor(
    private readonly state: MapState,
    private readonly stage: Stage,
    picked: () => void,
    /** Those of a line that is half drawn. */
    drawingButtons: readonly HTMLElement[],
  ) {
    const action = (label: string, icon: string, run: (item: Item) => void): HTMLButtonElement => {
      const press = (): void => {
        if (state.selected) {
          run(state.selected);
          stage.element.focus();
        }
      };
      return button(label, press, { icon, class: 'quiet', title: label });
    };
    const { camera } = stage;
    this.actions = [
      [
        action('Add point', 'M10 5v10M5 10h10', (item) => addPoint(state, item, camera.step)),
        (item) => hasPoints(state, item) && item.points.length > 0,
      ],
      [
        action('Remove point', 'M5 10h10', (item) => removePoint(state, item, state.point ?? 0)),
        () => state.point !== undefined,
      ],
      [
        action('Duplicate', 'M7 7h10v10H7zM4 13H3V3h10v1', (item) =>
          duplicate(state, item, camera.step),
        ),
        (item) => canDuplicate(state, item),
      ],
      [action('Delete', BIN, (item) => remove(state, item)), () => true],
    ];
    this.deleteMap = button('Delete the map', () => removeMap(state), {
      icon: BIN,
      class: 'quiet',
      title: 'Delete the map',
    });
    this.fields.addEventListener('focusin', () => stage.stir());
    this.fields.addEventListener('focusout', ({ relatedTarget }) => {
      if (!this.fields.contains(relatedTarget as Node | null) && document.hasFocus()) {
        this.fields.hidden = this.folded;
      }
      stage.stir();
    });
    this.list.addEventListener('change', () => {
      const item = state.items[Number(this.list.value)];
      picked();
      state.select(item);
      item?.points.slice(0, 1).forEach((point) => camera.bringIntoView(point));
      stage.stir();
    });
    const head = el(
      'div',
      { class: 'head' },
      this.list,
      ...this.actions.map(([control]) => control),
      this.deleteMap,
      ...drawingButtons,
      this.folder,
    );
    this.element = el(
      'div',
      { class: 'inspector', role: 'group', 'aria-label': 'Details' },
      head,
      this.fields,
    );
    this.fold(!matchMedia('(min-height: 840px)').matches);
  }

  /** Of the field that has the focus, if one has. */
  get help(): string | undefined {
    const control = [...this.controls.values()].find((one) => one === document.activeElement);
    return control?.getAttribute('aria-description') ?? undefined;
  }

  /** Fields that are folded away lie over the map until they are left, so that it does not move. */
  focusLabel(): void {
    const control = this.controls.get('label') ?? [...this.controls.values()][0];
    this.fields.hidden &&= !control;
    control?.focus({ preventScroll: true });
    if (control instanceof HTMLInputElement) {
      control.select();
    }
  }

  update(): void {
    const { state } = this;
    const { selected: item, items } = state;
    const choices = items.map((one, i) => ({ value: String(i), label: titleOf(state, one) }));
    setChoices(
      this.list,
      [{ value: '-1', label: 'The map itself' }, ...choices],
      String(item ? items.indexOf(item) : -1),
    );
    for (const [control, applies] of this.actions) {
      control.hidden = !item || !applies(item);
    }
    this.deleteMap.hidden = item !== undefined;
    const element = this.target(item)?.element;
    const attributes = element ? this.attributesOf(element, item) : [];
    const names = attributes.map(({ name }) => name).join();
    if (this.shown?.names !== names || this.shown.item !== item) {
      this.shown = { item, names };
      this.controls.clear();
      this.fields.replaceChildren(...attributes.map((attribute) => this.fieldFor(attribute, item)));
      this.fields.hidden = this.folded;
    }
    for (const attribute of attributes) {
      this.show(attribute, element ? read(element, attribute.name, this.readings(item)) : '');
    }
    this.element.inert = state.broken;
  }

  /** Gives their room to the map. */
  private fold(folded: boolean): void {
    this.fields.hidden = this.folded = folded;
    this.element.classList.toggle('folded', folded);
    this.folder.setAttribute('aria-expanded', String(!folded));
    this.folder.title = folded
      ? 'Show its label, secrecy and other details'
      : 'Hide the details, for a larger map';
  }

  private readings(item: Item | undefined): Readings | undefined {
    return (item ?? this.state.map)?.values;
  }

  private target(item: Item | undefined): Written | undefined {
    return item ? this.state.written(item) : this.state.writtenMap();
  }

  /** Those that mean something here, and any other that is written. Its place comes last. */
  private attributesOf(element: XmlElement, item: Item | undefined): AttributeFacts[] {
    const { signs, board } = this.state;
    const all = signs.elements.find(({ name }) => name === element.name)?.attributes ?? [];
    const idle = [
      ...PLACES,
      ...(item ? [] : ['in', ...(board ? OF_TABLES : OF_BOARDS)]),
      ...(item?.by === 'hexes' ? [] : ['runs-off']),
      ...(item?.by === 'points' ? [] : ['smooth']),
      ...(item?.by === 'hex' ? OF_BLOCKS : []),
      ...(item?.by === 'hexside' ? ['angle'] : []),
    ];
    const rank = ({ name }: AttributeFacts): number =>
      FIRST.includes(name) ? 0 : PLACES.includes(name) ? 3 : name === 'id' ? 2 : 1;
    return all
      .filter(({ name }) => !item?.value || ['label', 'for', ...OF_BLOCKS, item.by].includes(name))
      .filter(({ name }) => !idle.includes(name) || attributeOf(element, name))
      .sort((one, other) => rank(one) - rank(other));
  }

  /** None if it is typed. */
  private choicesFor({ name, words, closed }: AttributeFacts): Choice[] | undefined {
    const { map, signs } = this.state;
    const own: Record<string, Choice[] | undefined> = {
      side: map?.sides.map((side, i) => ({ value: side.id || `#${i}`, label: side.name })),
      of: map?.forces.flatMap((one) => (one.of ? { value: one.of, label: nameOf(one) } : [])),
      for: [{ value: 'gm', label: 'Game master' }, ...(map?.roles ?? [])],
      kind: signs.kinds
        .filter(({ terrain }) => terrain)
        .map(({ kind, title }) => ({ value: kind, label: title })),
    };
    return closed ? words.map((value) => ({ value, label: value })) : own[name];
  }

  private fieldFor(attribute: AttributeFacts, item: Item | undefined): HTMLElement {
    const { name, help, words } = attribute;
    const typed = {
      type: 'text',
      autocomplete: 'off',
      spellcheck: 'false',
      autocapitalize: FIRST.includes(name) ? 'sentences' : 'off',
    };
    const control = this.choicesFor(attribute)
      ? el('select')
      : el('input', name === 'fade' ? { type: 'range', min: 0, max: 95, step: 5 } : typed);
    control.addEventListener('change', () => {
      this.write(attribute, item, name === 'fade' ? `${control.value}%` : control.value.trim());
    });
    this.controls.set(name, control);
    const labelled = field(CAPTIONS[name] ?? capitalised(name), control);
    if (control instanceof HTMLInputElement) {
      control.addEventListener('keydown', (event) => this.leaveBy(event, control));
      if (words.length > 0) {
        const options = words.map((value) => el('option', { value }));
        control.setAttribute('list', `map-words-${name}`);
        labelled.append(el('datalist', { id: `map-words-${name}` }, ...options));
      }
    }
    labelled.title = help;
    labelled.classList.toggle('long', LONG.includes(name));
    labelled.classList.toggle('longest', PLACES.includes(name) && name.endsWith('s'));
    control.setAttribute('aria-description', help);
    return labelled;
  }

  /** Enter keeps what was typed, and Escape does not. Either goes back to the map. */
  private leaveBy(event: KeyboardEvent, control: HTMLInputElement): void {
    if (event.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) {
      return;
    }
    if (event.key === 'Escape' && control.type === 'text') {
      control.value = control.dataset.shown ?? '';
    }
    event.preventDefault();
    this.stage.element.focus({ preventScroll: true });
  }

  private write(attribute: AttributeFacts, item: Item | undefined, value: string): void {
    const { name, required } = attribute;
    const target = this.target(item);
    const needed =
      required ||
      PLACES.includes(name) ||
      (name === 'label' && item?.kind === 'label') ||
      (!item && ['width', 'height', 'columns', 'rows'].includes(name));
    const side = name === 'side' && value.startsWith('#') && this.state.map?.sides[+value.slice(1)];
    if (side) {
      setSide(this.state, target, side);
    } else if (target && needed && !value) {
      this.controls.get(name)?.removeAttribute('data-shown');
      this.show(attribute, read(target.element, name, this.readings(item)));
    } else if (name === 'columns' || name === 'rows') {
      resizeBoard(this.state, name, value);
    } else if (target && isInside(target.element, name)) {
      this.state.edit(target.path, setText(target.element, value));
    } else {
      setValues(this.state, target, { [name]: value || undefined });
    }
    this.stage.stir();
  }

  /** What is being typed stays, unless the text has changed under it. */
  private show(attribute: AttributeFacts, value: string): void {
    const control = this.controls.get(attribute.name);
    if (control instanceof HTMLSelectElement) {
      const choices = [
        ...(attribute.required ? [] : [{ value: '', label: attribute.closed ? 'default' : '–' }]),
        ...(this.choicesFor(attribute) ?? []),
      ];
      const known = choices.some((choice) => choice.value === value);
      setChoices(control, known ? choices : [...choices, { value, label: value }], value);
    } else if (control && control.dataset.shown !== value) {
      const number = parseFloat(value) || 0;
      const percent = value.includes('%') || number > 1 ? number : 100 * number;
      control.dataset.shown = value;
      control.value = control.type === 'range' ? String(percent) : value;
    }
  }
}
