// Where the elements of a file stand in its text. It lets pass the slips that the program's reader
// does (a bare & or <, curly quotation marks), which Lezer's parser does not, and never fails.
import type { Range } from './places';

/** `from` and `to` take in its name and its quotation marks. */
export interface XmlAttribute extends Range {
  readonly name: string;
  /** Between the quotation marks. */
  readonly value: Range;
  /** The mark that opens the value, if it has one. */
  readonly quote: string;
}

/** From its `<` to after its end tag. */
export interface XmlElement extends Range {
  /** The whole text of its file. */
  readonly source: string;
  readonly name: string;
  readonly attributes: XmlAttribute[];
  /** Between its tags. None if it ends with `/>`. */
  inside: Range | undefined;
  readonly parent: XmlElement | undefined;
  readonly children: XmlElement[];
  /** False if a tag of its own is unfinished or missing, so that its end is a guess. */
  sound: boolean;
}

const NAME = String.raw`[\p{L}_][\p{L}\d:._-]*`;
const MARKUP = new RegExp(
  String.raw`<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<\?[^]*?(?:\?>|$)` +
    String.raw`|<(${NAME})|</\s*(${NAME})?(?:\s*>|[^<>\n]*>)?`,
  'gu',
);
const ATTRIBUTE = new RegExp(String.raw`(\s*)(${NAME})\s*=\s*`, 'uy');
const TAG_END = /\s*(\/\s*)?>/y;
const VALUE_END = new RegExp(String.raw`\s*(?:${NAME}\s*=|>|/\s*>)`, 'uy');
const BARE_VALUE = /(?:(?!\/>)[^\s<>"])*/y;
const UNCLOSED_VALUE = /(?:(?!\/>|>[\n<]| [\w-]+=").)*/y;
const REST_OF_TAG = /[^<>\n]*>/y;
const QUOTES = ['"“”„‟″«»', "'‘’‚‛"];
const LOOK_AHEAD = 2000;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Where the mark stands that closes the value opened at `opening`, or -1. */
function closingMark(text: string, opening: number, marks: string): number {
  const mark = text.charAt(opening);
  const straight = marks.startsWith(mark) ? text.indexOf(mark, opening + 1) : -1;
  if (straight >= 0 && matchAt(VALUE_END, text, straight + 1)) {
    return straight;
  }
  for (let at = opening + 1; at < Math.min(text.length, opening + LOOK_AHEAD); at++) {
    if (marks.includes(text.charAt(at))) {
      if (matchAt(VALUE_END, text, at + 1)) {
        return at;
      }
      if (text[at - 1] === '=') {
        break;
      }
    }
  }
  const plausible = text[straight - 1] !== '=' && !text.slice(opening, straight).includes('<');
  return straight >= 0 && plausible ? straight : -1;
}

function scanAttribute(text: string, name: string, from: number, opening: number): XmlAttribute {
  const quote = text[opening] ?? ' ';
  const marks = QUOTES.find((kind) => kind.includes(quote));
  const closing = marks ? closingMark(text, opening, marks) : -1;
  if (closing >= 0) {
    return { name, from, to: closing + 1, value: { from: opening + 1, to: closing }, quote };
  }
  const start = opening + (marks ? 1 : 0);
  const to = start + (matchAt(marks ? UNCLOSED_VALUE : BARE_VALUE, text, start)?.[0].length ?? 0);
  return { name, from, to, value: { from: start, to }, quote: marks ? quote : '' };
}

/** Reads on from the element's name to the end of its start tag. */
function scanTag(element: XmlElement): void {
  const text = element.source;
  for (let found; (found = matchAt(ATTRIBUTE, text, element.to));) {
    const [all, space = '', name = ''] = found;
    const attribute = scanAttribute(text, name, element.to + space.length, element.to + all.length);
    element.attributes.push(attribute);
    element.to = attribute.to;
  }
  const end = matchAt(TAG_END, text, element.to);
  const rest = (end ?? matchAt(REST_OF_TAG, text, element.to))?.[0] ?? '';
  element.sound = end !== null;
  element.to += rest.length;
  element.inside = /\/\s*>$/.test(rest) ? undefined : { from: element.to, to: element.to };
}

/** Ends the open elements out to `last`, whose end tag is `tag`. Returns what is still open. */
function close(open: XmlElement | undefined, last: XmlElement, tag: Range): XmlElement | undefined {
  for (let at = open; at?.inside && at !== last.parent; at = at.parent) {
    at.inside.to = tag.from;
    at.to = at === last ? tag.to : tag.from;
    at.sound &&= at.to > tag.from;
  }
  return last.parent;
}

function scan(source: string): XmlElement | undefined {
  let root: XmlElement | undefined;
  let open: XmlElement | undefined;
  for (let at = 0, found; (!root || open) && (found = matchAt(MARKUP, source, at));) {
    const [all, name, ended] = found;
    const from = found.index;
    at = from + all.length;
    if (name) {
      const family = { parent: open, attributes: [], children: [], inside: undefined };
      const element: XmlElement = { source, name, from, to: at, sound: true, ...family };
      scanTag(element);
      at = element.to;
      open?.children.push(element);
      root ??= element;
      open = element.inside ? element : open;
    } else if (ended) {
      const last = closest(open, ended);
      open = last ? close(open, last, { from, to: at }) : open;
    }
  }
  if (root && open) {
    close(open, root, { from: source.length, to: source.length });
  }
  return root;
}

const KEPT_TREES = 4;
let recent: XmlElement[] = [];

/** The outermost element. The last few texts are remembered, so this is cheap to ask again. */
export function rootOf(text: string): XmlElement | undefined {
  const root = recent.find(({ source }) => source === text) ?? scan(text);
  if (root && root !== recent[0]) {
    recent = [root, ...recent.filter((other) => other !== root)].slice(0, KEPT_TREES);
  }
  return root;
}

/** The innermost element that holds the character at `offset`. The program places an element at
 * its name, and an attribute at its name or value: each gives that element. */
export function elementAt(text: string, offset: number): XmlElement | undefined {
  let found: XmlElement | undefined;
  for (let at = rootOf(text); at && at.from <= offset && offset < at.to;) {
    found = at;
    let [low, high] = [0, at.children.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      [low, high] = (at.children[middle]?.to ?? 0) <= offset ? [middle + 1, high] : [low, middle];
    }
    at = at.children[low];
  }
  return found;
}

/** It, or the nearest round it, that has one of those names. */
export function closest(
  element: XmlElement | undefined,
  ...names: string[]
): XmlElement | undefined {
  while (element && !names.includes(element.name)) {
    element = element.parent;
  }
  return element;
}

export function attributeOf(element: XmlElement, name: string): XmlAttribute | undefined {
  return element.attributes.find((attribute) => attribute.name === name);
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Reads XML's own entities. Those of HTML, such as `&eacute;`, are left as they are written. */
export function unescaped(written: string): string {
  return written.replace(
    /&(amp|lt|gt|quot|apos|#\d{1,6}|#x[\da-fA-F]{1,5});/g,
    (_, name: string) => {
      return ENTITIES[name] ?? String.fromCodePoint(Number(`0${name.slice(1)}`));
    },
  );
}

export function valueOf(element: XmlElement, name: string): string | undefined {
  const range = attributeOf(element, name)?.value;
  return range && unescaped(element.source.slice(range.from, range.to));
}

/** It and all that it holds, in the order of the file. */
export function everyElement(top: XmlElement | undefined): XmlElement[] {
  const all: XmlElement[] = [];
  const waiting = top ? [top] : [];
  for (let element; (element = waiting.pop());) {
    all.push(element);
    for (const child of element.children.toReversed()) {
      waiting.push(child);
    }
  }
  return all;
}
