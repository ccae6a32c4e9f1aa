// From a part of a page to its source, by mouse, finger or keys.
import type { App } from '../shell/app';
import { button, el } from '../shell/dom';
import type { Place } from '../workspace/places';
import type { Stretch } from '../workspace/workspace';
import type { Desk, Spot } from './desk';
import type { Drawn, Leaf } from './leaf';
import { holds, type Box, type Hotspot } from './marks';
import { wordsAt } from './page_words';
import { partToSelect } from './source_word';

interface Target {
  leaf: Leaf;
  drawn: Drawn;
  place: Place;
  /** Where the pointer is, if it was chosen so. */
  spot?: Spot;
}

const KEYS = 'Shift and an arrow pick a part of the page; Enter goes to its text.';
/** The most characters of its source that describe a part. */
const QUOTED = 60;
/** Of two areas as near as this the later wins, as words do over the line that they fill. */
const ALIKE = 1.1;
/** Of a page. More is only outlined, or a pointer at rest would change the colours of a map. */
const LARGE = 0.12;

function order(a: Place, b: Place): number {
  return a.line - b.line || a.column - b.column;
}

function encloses(outer: Place, inner: Place): boolean {
  const ends = outer.end_line - inner.end_line || outer.end_column - inner.end_column;
  return outer !== inner && outer.file === inner.file && order(outer, inner) <= 0 && ends >= 0;
}

function boxOf([x, y, width, height]: Hotspot): Box {
  return [x, y, width, height];
}

export class Pointing {
  /** Says what is picked, and lets a finger go there. Put it over the desk. */
  readonly element = el('div', { class: 'picked' });

  private readonly words = el('span', { role: 'status' });
  private readonly go = button('Go to the text', () => this.reveal(), { class: 'primary' });
  private readonly marks = el('div', { class: 'marked' });
  private target: Target | undefined;
  private byFinger = false;

  constructor(
    private readonly app: App,
    private readonly desk: Desk,
  ) {
    const { element } = desk;
    this.element.append(this.words, this.go);
    this.say('');
    element.setAttribute('aria-description', KEYS);
    element.addEventListener('pointerdown', (event) => {
      this.byFinger = event.pointerType === 'touch';
    });
    element.addEventListener('pointermove', (event) => {
      if (event.pointerType !== 'touch') {
        this.mark(event.buttons === 0 ? this.targetAt(event) : undefined);
      }
    });
    element.addEventListener('pointerleave', (event) => {
      if (event.pointerType !== 'touch' && this.target?.spot) {
        this.mark(undefined);
      }
    });
    element.addEventListener('click', (event) => this.click(event));
    element.addEventListener('keydown', (event) => this.press(event));
    element.addEventListener('focus', () => {
      this.say(element.matches(':focus-visible') ? KEYS : '');
    });
    element.addEventListener('blur', () => {
      if (this.go.hidden) {
        this.say('');
      }
    });
    desk.moved.listen(() => {
      const { target } = this;
      if (target && (target.drawn !== target.leaf.drawn || !target.leaf.element.isConnected)) {
        this.mark(undefined);
      }
    });
  }

  /** Marks what a place made on that page, and scrolls to it. */
  point(leaf: Leaf, place: Place): void {
    const { drawn } = leaf;
    const own = drawn?.places.find(
      (other) => encloses(other, { ...place }) && encloses(place, other),
    );
    if (drawn && own) {
      this.pick({ leaf, drawn, place: own });
    }
  }

  private pick(target: Target): void {
    this.mark(target);
    const [first] = this.boxes(target);
    if (first) {
      this.desk.bring(target.leaf, first);
    }
  }

  private boxes({ drawn, place }: Target): Box[] {
    return drawn.hotspots.filter((spot) => drawn.places[spot[4]] === place).map(boxOf);
  }

  /** The smallest thing there that is the user's own, unless a larger has a narrower source. */
  private targetAt(event: MouseEvent): Target | undefined {
    const spot = this.desk.spotAt(event);
    const drawn = spot?.leaf.drawn;
    if (!spot || !drawn) {
      return undefined;
    }
    const all = drawn.hotspots
      .filter((hotspot) => holds(hotspot, spot.x, spot.y))
      .flatMap(([, , width, height, index]) => {
        const place = drawn.places[index];
        return place ? { place, area: width * height } : [];
      });
    const own = all.filter(({ place }) => this.app.workspace.locate(place, drawn.game));
    const narrowest = own.filter(({ place }) => !own.some((inner) => encloses(place, inner.place)));
    const place = narrowest.reduce(
      (best, next) => (best && next.area > ALIKE * best.area ? best : next),
      narrowest[0] ?? all[0],
    )?.place;
    return place && { leaf: spot.leaf, drawn, place, spot };
  }

  private mark(target: Target | undefined): void {
    const same = target?.place === this.target?.place && target?.leaf === this.target?.leaf;
    this.target = target;
    if (same) {
      return;
    }
    this.say('');
    this.desk.element.classList.toggle('pointing', target !== undefined);
    if (!target) {
      this.marks.remove();
      return;
    }
    const { size } = target.leaf;
    this.marks.replaceChildren(
      ...this.boxes(target).map((box) => {
        const mark = el('div');
        mark.classList.toggle('large', box[2] * box[3] > LARGE * size[0] * size[1]);
        const [left, top, width, height] = box.map((n, i) => `${(100 * n) / (size[i % 2] ?? 1)}%`);
        Object.assign(mark.style, { left, top, width, height });
        return mark;
      }),
    );
    target.leaf.element.append(this.marks);
  }

  private say(words: string, offer = false): void {
    this.words.textContent = words;
    this.go.hidden = !offer;
    this.element.classList.toggle('unseen', !words);
  }

  private describe(offer: boolean): void {
    const stretch = this.stretch();
    const doc = stretch && this.app.workspace.state(stretch.path)?.doc;
    if (stretch && doc) {
      const { path, from, to } = stretch;
      const line = doc.lineAt(from);
      const file = path === this.app.workspace.game.main ? '' : ` of ${path}`;
      // An element's place is only its name, which says little without its attributes.
      const isTag = doc.sliceString(from - 1, from) === '<';
      const [start, end] = isTag ? [from - 1, line.to] : [from, to];
      const words = doc.sliceString(start, Math.min(end, start + QUOTED)).trim();
      this.say(`Line ${line.number}${file}: ${words}${end > start + QUOTED ? '…' : ''}`, offer);
    } else if (this.target) {
      this.say(this.elsewhere(this.target.place));
    }
  }

  private elsewhere({ file }: Place): string {
    return `This comes from ${file}, which is built in and cannot be edited.`;
  }

  /** A first tap only picks, so that a slip while scrolling does not take the pages away. */
  private click(event: MouseEvent): void {
    const selection = getSelection();
    if (selection && !selection.isCollapsed && this.desk.element.contains(selection.anchorNode)) {
      return;
    }
    const target = this.targetAt(event);
    const again = target?.place === this.target?.place;
    this.mark(target);
    if (this.byFinger && !again) {
      this.describe(true);
    } else {
      this.reveal();
    }
  }

  private press(event: KeyboardEvent): void {
    const way = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    if (way && event.shiftKey) {
      this.step(way);
    } else if (event.key === 'Enter') {
      this.reveal();
    } else if (event.key === 'Escape' && this.target) {
      this.mark(undefined);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** In the order of the marks, which is about that of reading. It starts from the page in view. */
  private step(way: number): void {
    const { leaves } = this.desk;
    const { first, last, current } = this.desk.inView();
    const was = this.target ? leaves.indexOf(this.target.leaf) : -1;
    const start = was >= first && was <= last ? was : current;
    for (let index = start, leaf; (leaf = leaves[index])?.drawn; index += way) {
      const { drawn } = leaf;
      const places = [...new Set(drawn.hotspots.map((spot) => drawn.places[spot[4]]))];
      const at = index === was ? places.indexOf(this.target?.place) : way > 0 ? -1 : places.length;
      const place = places[at + way];
      if (place) {
        this.pick({ leaf, drawn, place });
        this.describe(false);
        return;
      }
    }
  }

  private stretch(): Stretch | undefined {
    return this.target && this.app.workspace.locate(this.target.place, this.target.drawn.game);
  }

  private reveal(): void {
    const { workspace, shell } = this.app;
    const { target } = this;
    const stretch = this.stretch();
    if (target && stretch) {
      const { path, from, to } = stretch;
      const printed = target.spot && wordsAt(target.drawn, target.spot.x, target.spot.y);
      const part = partToSelect(workspace.state(path)?.sliceDoc(from, to) ?? '', printed);
      this.mark(undefined);
      workspace.reveal({ path, from: from + part.from, to: from + part.to });
    } else if (target) {
      shell.notify(this.elsewhere(target.place));
    }
  }
}
