// The panel in which a map is drawn.
import './map.css';
import type { App } from '../shell/app';
import { button, el, setChoices } from '../shell/dom';
import { menuButton, openMenu, type MenuEntry } from '../shell/popups';
import { sentence } from '../shell/words';
import type { Message } from '../workspace/places';
import { PaintTool } from './drawing_tools';
import { Inspector } from './map_inspector';
import {
  groundEntries,
  lineEntries,
  placeEntries,
  troopsEntries,
  type Palette,
} from './map_palette';
import { Stage, type Tool } from './map_stage';
import { MapState } from './map_state';
import { askForMap, newMapForm } from './new_map';
import { measured } from './notations';
import { same, within } from './plane';
import { SelectTool } from './select_tool';
import { installTracing, traceOver, tracingEntries } from './tracing';

const ICONS = {
  Select: 'M5 3v13l3.6-3.4 2.2 4.9 2-.9-2.2-4.8H15.5z',
  Lines: 'M2.5 15.5C8 16 6 9 10 9s3-4.5 7.5-4.5',
  Ground: 'M3 12C2 7 7 3 11 4s7 3 6 7-5 6-9 5c-3-.5-4.5-2-5-4z',
  Places: 'M10 17.5S4.5 12 4.5 8a5.5 5.5 0 0111 0c0 4-5.5 9.5-5.5 9.5zM10 6.5v3',
  Troops: 'M2.5 8h15v7h-15zM7.5 8L10 5l2.5 3',
  Erase: 'M8 16.5h9M8 16.5l-5-5 8-8 6 6-7 7M6.5 8l6 6',
  Trace: 'M2.5 4h15v12h-15zM2.5 14l5-5 4 4 2-2 4 4',
} as const;

class MapPanel {
  private readonly state: MapState;
  private readonly stage: Stage;
  private readonly inspector: Inspector;
  private readonly selecting: SelectTool;
  private readonly select = button('Select', () => this.take(this.selecting, this.select), {
    icon: ICONS.Select,
    class: 'quiet',
  });
  private readonly eraser: HTMLButtonElement;
  private readonly tools: HTMLButtonElement[];
  private readonly chooser = el('select', { 'aria-label': 'Which map' });
  private readonly hint = el('p', { id: 'map-hint', 'aria-live': 'polite' });
  private readonly readout = el('span', { class: 'readout' });
  private readonly done = button('Done', () => this.goOn('finish'), { class: 'primary' });
  private readonly back = button('Back', () => this.goOn('stepBack'), {
    title: 'Take back the last point',
  });
  private readonly cancel = button('Cancel', () => this.leave());
  private readonly banner = el('div', { class: 'banner', role: 'status', hidden: true });
  private readonly empty: HTMLElement;
  private readonly working: HTMLElement;
  /** Which map the tool was taken up for, and what the banner was made from. */
  private toolsFor = '';
  private reported: unknown;

  constructor(private readonly app: App) {
    const state = (this.state = new MapState(app));
    const stage = (this.stage = new Stage(state));
    this.selecting = new SelectTool(state, stage, () => this.inspector.focusLabel());
    this.inspector = new Inspector(
      state,
      stage,
      () => this.take(this.selecting, this.select, false),
      [this.back, this.cancel, this.done],
    );
    this.eraser = button(
      'Erase',
      () => this.take(new PaintTool(this.palette(this.eraser)), this.eraser),
      { icon: ICONS.Erase, class: 'quiet' },
    );
    const menus = {
      Lines: lineEntries,
      Ground: groundEntries,
      Places: placeEntries,
      Troops: troopsEntries,
    };
    const kinds = Object.entries(menus).map(([name, entries]) => {
      const open = (): MenuEntry[] => entries(this.palette(anchor));
      const anchor = menuButton(name, open, {
        icon: ICONS[name as keyof typeof menus],
        class: 'quiet',
      });
      return anchor;
    });
    this.tools = [this.select, ...kinds, this.eraser];
    this.empty = el(
      'div',
      { class: 'empty', hidden: true },
      el('h2', {}, 'No map yet'),
      el(
        'p',
        {},
        'Give the size of your table or board. Then draw on it, or trace over a picture.',
      ),
      newMapForm(state),
    );
    const status = el('div', { class: 'status' }, this.hint, this.readout);
    const view = el('div', { class: 'view' }, stage.element, this.overlay());
    this.working = el(
      'div',
      { class: 'drawing', hidden: true },
      this.toolbar(),
      view,
      this.inspector.element,
      status,
    );
    const { element } = app.shell.panels.map;
    element.append(this.working, this.empty, state.asker.element);
    element.addEventListener('keydown', (event) => this.undoInTurn(event));
    installTracing(state, () => this.leave());
    state.changed.listen(() => this.update());
    stage.stirred.listen(() => this.updateStatus());
    this.take(this.selecting, this.select, false);
  }

  private palette(anchor: HTMLButtonElement): Palette {
    return {
      state: this.state,
      stage: this.stage,
      selecting: this.selecting,
      take: (tool) => this.take(tool, anchor),
      leave: () => this.leave(),
      askForLabel: () => this.inspector.focusLabel(),
    };
  }

  private toolbar(): HTMLElement {
    const { state, app, chooser } = this;
    const file = el('input', { type: 'file', accept: 'image/*', hidden: true });
    file.addEventListener('change', () => {
      const [chosen] = file.files ?? [];
      file.value = '';
      if (chosen) {
        void traceOver(app, chosen);
      }
    });
    chooser.addEventListener('change', () => state.choose(Number(chooser.value)));
    const offer = (): void => {
      const entries = tracingEntries(state, () => file.click());
      if (entries.length > 1) {
        openMenu(trace, entries);
      } else {
        file.click();
      }
    };
    const trace = button('Trace a picture', offer, {
      icon: ICONS.Trace,
      class: 'quiet trace',
    });
    const another = button('New map', () => void askForMap(state), {
      icon: 'M4.5 2.5h11v15h-11zM10 7v6M7 10h6',
      bare: true,
      class: 'quiet',
    });
    return el(
      'div',
      { class: 'toolbar' },
      ...this.tools,
      el('span', { class: 'gap' }),
      trace,
      another,
      file,
    );
  }

  /** In the room that is left above the table. */
  private overlay(): HTMLElement {
    const { stage } = this;
    const bare = (
      label: string,
      icon: string,
      press: () => void,
      title = label,
    ): HTMLButtonElement => {
      return button(label, press, { icon, title, bare: true, class: 'quiet' });
    };
    return el(
      'div',
      { class: 'over' },
      this.chooser,
      el(
        'div',
        { class: 'zoom' },
        bare('Zoom out', 'M5 10h10', () => stage.zoom(1 / 1.5)),
        bare(
          'Fit the map',
          'M3 7V3h4M13 3h4v4M17 13v4h-4M7 17H3v-4',
          () => stage.fit(),
          'Fit the map; press again for its key too',
        ),
        bare('Zoom in', 'M10 5v10M5 10h10', () => stage.zoom(1.5)),
      ),
    );
  }

  /** What is half drawn is finished first. */
  private take(tool: Tool, by: HTMLButtonElement, focus = true): void {
    this.stage.tool?.begun?.finish();
    this.stage.tool = tool;
    for (const control of this.tools) {
      control.classList.toggle('in-use', control === by);
      control.ariaPressed = control.ariaHasPopup ? null : String(control === by);
    }
    if (focus) {
      this.stage.element.focus({ preventScroll: true });
    }
    this.stage.stir();
  }

  /** What is half drawn is dropped. */
  private leave(): void {
    this.stage.tool = undefined;
    this.take(this.selecting, this.select);
  }

  private goOn(how: 'finish' | 'stepBack'): void {
    this.stage.tool?.begun?.[how]();
    this.stage.element.focus({ preventScroll: true });
    this.stage.stir();
  }

  /** An undo takes back a point of a line that is half drawn. It must not overtake a stroke that is still being worked out. */
  private undoInTurn(event: KeyboardEvent): void {
    const { state, app } = this;
    const undoes =
      (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 'z' && !event.shiftKey;
    if (undoes && this.stage.tool?.begun && event.target === this.stage.element) {
      event.preventDefault();
      this.goOn('stepBack');
    } else if (undoes && state.waiting && event.target === this.stage.element) {
      event.preventDefault();
      state.inTurn(() => void app.workspace.undo());
    }
  }

  private update(): void {
    const { state, app } = this;
    const { answer, map } = state;
    const { element, visible } = app.shell.panels.map;
    element.ariaBusy = String(state.busy);
    if (!visible.get()) {
      return;
    }
    const toolsFor = map ? `${answer?.chosen ?? 0} ${map.board ? 'board' : 'table'}` : '';
    if (toolsFor !== this.toolsFor) {
      this.toolsFor = toolsFor;
      this.stage.tool = undefined;
      this.take(this.selecting, this.select, false);
      this.stage.camera.fit();
    }
    this.working.hidden = !map;
    this.empty.hidden = !answer || map !== undefined;
    this.eraser.hidden = !state.board;
    this.working.classList.toggle('broken', state.broken);
    const maps = (answer?.maps ?? []).map(({ title, scenario }, i) => {
      return {
        value: String(i),
        label: [scenario, title || `Map ${i + 1}`].filter(Boolean).join(': '),
      };
    });
    setChoices(
      this.chooser,
      maps,
      state.busy && this.chooser.value ? this.chooser.value : String(answer?.chosen ?? 0),
    );
    this.chooser.hidden = maps.length < 2;
    this.inspector.update();
    this.updateStatus();
    this.updateBanner();
  }

  private updateStatus(): void {
    const { tool, pointer, camera } = this.stage;
    const { map, board } = this.state;
    const hint = this.inspector.help ?? tool?.hint ?? '';
    if (this.hint.textContent !== hint) {
      const [words = '', keys = ''] = hint.split(/(?= Keys:)/);
      this.hint.replaceChildren(words, el('span', { class: 'keys' }, keys));
    }
    this.done.hidden = this.back.hidden = this.cancel.hidden = !tool?.begun;
    this.working.classList.toggle('begun', !this.done.hidden);
    const at = pointer && measured.snap(pointer, camera.step);
    const place = at && map && same(at, within(at, map.table)) ? measured.write(at).join(', ') : '';
    const hex = pointer && board?.under(pointer)?.address;
    this.readout.textContent = board
      ? (hex ?? '')
      : place && `${place} ${map?.metric ? 'cm' : 'in'}`;
  }

  /** What is said of this map and what stands on it; or, if the file cannot be read, why. */
  private relevant(): Message[] {
    const { state, app } = this;
    const { game, messages = [] } = state.findings ?? {};
    const map = state.writtenMap();
    const holders = [
      map,
      ...state.items.filter(({ value }) => value).map((item) => state.written(item)),
    ];
    const errors = messages.filter(({ severity }) => severity === 'error');
    const own = [...errors, ...messages.filter(({ severity }) => severity !== 'error')].filter(
      (message) => {
        const at = app.workspace.locate(message, game);
        return holders.some(
          (held) =>
            at &&
            held?.path === at.path &&
            at.from >= held.element.from &&
            at.from < held.element.to,
        );
      },
    );
    return state.broken ? errors : own;
  }

  private updateBanner(): void {
    const { state, app, banner } = this;
    if (this.reported === state.findings) {
      return;
    }
    this.reported = state.findings;
    const [first, ...others] = this.relevant();
    banner.hidden = !first;
    if (state.map) {
      this.chooser.after(banner);
    } else {
      app.shell.panels.map.element.prepend(banner);
    }
    if (first) {
      const game = state.findings?.game;
      const lead = !state.broken
        ? ''
        : state.map
          ? 'This is the map as it last was. '
          : 'The map cannot be drawn. ';
      const more = others.length > 0 ? ` (and ${others.length} more)` : '';
      const show = button('Show me', () => app.workspace.reveal(app.workspace.locate(first, game)));
      const advice = first.hint && el('span', { class: 'advice' }, ` ${sentence(first.hint)}`);
      banner.replaceChildren(el('p', {}, `${lead}${sentence(first.message + more)}`, advice), show);
    }
  }
}

export function installMap(app: App): void {
  new MapPanel(app);
}
