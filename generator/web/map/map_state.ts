// The map in hand: what the program last said of it, and what has been done to it since.
import { viewOptions, type App } from '../shell/app';
import { Asker } from '../shell/asker';
import type { Message, Place, Range } from '../workspace/places';
import { Signal } from '../workspace/signals';
import type { Game } from '../workspace/workspace';
import { attributeOf, elementAt, type Change, type XmlElement } from '../workspace/xml_edits';
import { HexBoard } from './hex_board';
import type {
  FeatureFacts,
  Kind,
  MapFacts,
  MapsAnswer,
  Signs,
  StrokeAnswer,
  Troops,
} from './map_answers';
import { imageOf, withLightUnderlays } from './map_pictures';
import { notationOf, stopsIn, type Stop } from './notations';
import type { Point } from './plane';

/** Something on the map. An edit changes its shape at once, ahead of the program's answer. */
export interface Item extends FeatureFacts {
  /** That its places are in. */
  game: Game;
  points: Point[];
  /** Those that a `<troops>` names. */
  troops?: Troops;
  /** The picture does not show it as it now is. */
  ahead?: boolean;
}

export interface Written {
  path: string;
  element: XmlElement;
}

/** What has been drawn on a board, until the picture shows it. */
export interface Sketch {
  lines: Point[][];
  filled: boolean;
}

export class MapState {
  /** Anything here has changed. */
  readonly changed = new Signal();
  readonly asker: Asker;
  signs: Signs = { kinds: [], elements: [] };
  /** The last that had an output, and the game that it is of. */
  answer: (MapsAnswer & { game: Game }) | undefined;
  picture: HTMLImageElement | undefined;
  board: HexBoard | undefined;
  items: Item[] = [];
  sketches: Sketch[] = [];
  selected: Item | undefined;
  /** Which of the selected item's points is in hand, if one is. */
  point: number | undefined;
  findings: { game: Game; messages: Message[] } | undefined;
  /** The file cannot be read at all, so what is shown is out of date. */
  broken = false;

  private chosen = 0;
  private stale = true;
  private asking: Promise<void> | undefined;
  private queue: Promise<void> = Promise.resolve();
  private queued = 0;
  /** These count the edits made here, and the maps that have been in hand. */
  private edits = 0;
  private turns = 0;

  constructor(readonly app: App) {
    this.asker = new Asker(app.engine, 'editing', 'Drawing the map');
    app.workspace.opened.listen(() => {
      this.answer = this.findings = undefined;
      this.items = [];
      this.broken = false;
      this.choose(0);
    });
    app.workspace.changed.listen(() => this.refresh());
    app.workspace.applied.listen(({ path, transaction }) => {
      if (transaction.isUserEvent('select') && app.shell.panels.map.visible.get()) {
        this.follow(path, transaction.newSelection.main.head);
      }
    });
    app.view.listen(() => this.refresh());
    app.shell.panels.map.visible.listen(() => void this.settled());
  }

  get map(): MapFacts | undefined {
    return this.answer?.map;
  }

  get busy(): boolean {
    return this.stale || this.asking !== undefined || this.queued > 0;
  }

  kind(name: string): Kind | undefined {
    return this.signs.kinds.find(({ kind }) => kind === name);
  }

  choose(index: number): void {
    this.chosen = index;
    this.turns++;
    this.selected = undefined;
    this.sketches = [];
    this.refresh();
  }

  /** Also shows it in the text. */
  select(item: Item | undefined, point?: number): void {
    const found = item && this.written(item);
    if (found && item !== this.selected) {
      const { from, to, inside } = found.element;
      this.app.workspace.reveal({ path: found.path, from, to: inside?.from ?? to }, false);
    }
    this.selected = item;
    this.point = point;
    this.changed.send();
  }

  /** The element as it now stands. None if it has gone, or is in no file that can be edited. */
  written(of: { place: Place; game: Game }): Written | undefined {
    const { workspace } = this.app;
    const at = workspace.locate(of.place, of.game);
    const text = at && workspace.game.files.get(at.path);
    const element = at && typeof text === 'string' ? elementAt(text, at.from) : undefined;
    const intact = at && at.to > at.from && element?.from === at.from - 1;
    return intact && element.sound ? { path: at.path, element } : undefined;
  }

  writtenMap(): Written | undefined {
    const { answer, map } = this;
    return answer && map && this.written({ place: map.place, game: answer.game });
  }

  /** Its places as they now stand in the text. */
  stops(item: Item): { path: string; stops: Stop[] } | undefined {
    const { workspace } = this.app;
    const found = this.written(item);
    const own: Range | undefined = found && attributeOf(found.element, item.by)?.value;
    const at =
      found && own
        ? { ...own, path: found.path }
        : item.value && workspace.locate(item.value, item.game);
    const text = at && workspace.game.files.get(at.path);
    return at && typeof text === 'string'
      ? { path: at.path, stops: stopsIn(text, at, notationOf(item.by, this.board)) }
      : undefined;
  }

  /** One step of the undo. */
  edit(path: string, changes: readonly Change[]): void {
    if (changes.length > 0) {
      this.edits++;
      this.app.workspace.edit(path, changes);
    }
  }

  /** Does it after the strokes that are waiting. */
  inTurn(work: () => void | Promise<void>): void {
    this.queued++;
    this.queue = this.queue
      .then(work)
      .catch(reportError)
      .finally(() => {
        this.queued--;
        this.refresh();
      });
  }

  get waiting(): boolean {
    return this.queued > 0;
  }

  /** Asks what a stroke on the board comes to, until the answer is of the present text. */
  stroke(
    options: readonly string[],
    hexes: string,
    sketch: Sketch,
    apply: (answer: StrokeAnswer) => void,
  ): void {
    const { workspace, engine, shell } = this.app;
    const { chosen } = this;
    const anchor = this.answer;
    this.sketches.push(sketch);
    this.inTurn(async () => {
      while (anchor?.map && workspace.locate(anchor.map.place, anchor.game)) {
        const { game } = workspace;
        const args = ['map-stroke', `--map=${chosen}`, ...options, '--', game.main, hexes];
        const { output } = await engine.run({ lane: 'editing', args, files: game.files });
        if (game === workspace.game && output && chosen === this.chosen) {
          apply(JSON.parse(output) as StrokeAnswer);
          return;
        } else if (game === workspace.game) {
          break;
        }
      }
      shell.notify('That stroke could not be written: the map is not as it was when you drew it.');
    });
    this.changed.send();
  }

  /** When the answer is of the present text, or the panel is hidden. */
  settled(): Promise<void> {
    this.asking ??= this.catchUp().finally(() => {
      this.asking = undefined;
      this.changed.send();
    });
    return this.asking;
  }

  /** Selects what the cursor in the text has been put in. */
  private follow(path: string, cursor: number): void {
    const item = this.items.find((one) => {
      const found = this.written(one);
      return found?.path === path && found.element.from <= cursor && cursor <= found.element.to;
    });
    if (item && item !== this.selected) {
      this.selected = item;
      this.point = undefined;
      this.changed.send();
    }
  }

  private refresh(): void {
    this.stale = true;
    void this.settled();
    this.changed.send();
  }

  private async catchUp(): Promise<void> {
    const { workspace, shell, engine, view } = this.app;
    await this.queue;
    while (this.stale && shell.panels.map.visible.get() && workspace.game.main) {
      this.stale = false;
      if (this.signs.kinds.length === 0) {
        const { output } = await engine.run({
          lane: 'editing',
          args: ['map-signs'],
          files: new Map(),
        });
        this.signs = output ? (JSON.parse(output) as Signs) : this.signs;
      }
      const { game } = workspace;
      const { edits, turns } = this;
      const args = ['map', `--map=${this.chosen}`, ...viewOptions(view.get()), '--', game.main];
      const reply = await this.asker.ask(args, await withLightUnderlays(game.files));
      const answer = reply?.output ? (JSON.parse(reply.output) as MapsAnswer) : undefined;
      const picture = answer?.map && (await imageOf(answer.map.svg, 'image/svg+xml'));
      if (reply && edits === this.edits && turns === this.turns && this.queued === 0) {
        this.findings = { game, messages: reply.messages };
        this.broken = !answer;
        if (answer) {
          this.adopt({ ...answer, game }, picture);
        }
        this.changed.send();
      } else if (picture) {
        URL.revokeObjectURL(picture.src);
      }
      await this.queue;
    }
  }

  /** The selected item stays the same object, so a drag or a field that holds it carries on. */
  private adopt(answer: MapsAnswer & { game: Game }, picture: HTMLImageElement | undefined): void {
    const where = (item: Item): string | undefined => {
      const at = this.app.workspace.locate(item.place, item.game);
      return at && at.to > at.from ? `${at.from} ${at.path}` : undefined;
    };
    const { map, game } = answer;
    if (this.picture) {
      URL.revokeObjectURL(this.picture.src);
    }
    this.answer = answer;
    this.picture = picture;
    this.chosen = answer.chosen ?? 0;
    this.board = map?.board ? new HexBoard(map.board) : undefined;
    this.sketches = [];
    const before = this.selected;
    const wanted = before && where(before);
    this.selected = undefined;
    this.items = (map?.features ?? []).map((facts, index) => {
      const troops = map?.forces.find(({ feature }) => feature === index);
      const item: Item = { frame: undefined, ahead: false, troops, ...facts, game, points: [] };
      item.points = this.stops(item)?.stops.map(({ point }) => point) ?? [];
      if (wanted && where(item) === wanted) {
        return (this.selected = Object.assign(before, item));
      }
      return item;
    });
    this.point = before && (this.point ?? Infinity) < before.points.length ? this.point : undefined;
  }
}
