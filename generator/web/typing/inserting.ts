// Works out where a ready text goes in a scenario, and how it must change to fit there.
import type { Range } from '../workspace/places';
import {
  appendChild,
  applied,
  closest,
  elementAt,
  everyElement,
  indentAt,
  indentStep,
  insertAfter,
  lineEnd,
  markupOf,
  rootOf,
  startsLine,
  type Change,
  type XmlElement,
} from '../workspace/xml_edits';
import { fitted } from './fitting';
import { holderAt, spotAt } from './spot';
import type { Vocabulary } from './vocabulary';

export interface Ready {
  /** A small scenario. All that it holds is inserted. */
  readonly text: string;
  /** Only this element is, if the file has a place for it. */
  readonly part?: string;
  /** An element of which a scenario has only one. */
  readonly single?: string;
}

export interface Insertion {
  readonly changes: Change[];
  /** Where it stands in the new text. */
  readonly range: Range;
}

/** The schema also lets a table stand in a side or a deck, but it means something else there. */
const HOSTS = ['scenario', 'book', 'section', 'role'];
const EMPTY = '<scenario format="1">\n</scenario>\n';

function mayHost(element: XmlElement | undefined): boolean {
  const fromFile = element?.attributes.some(({ name }) => name === 'file');
  return !element || (HOSTS.includes(element.name) && !fromFile && mayHost(element.parent));
}

/** The innermost element round the cursor that may hold them all. */
function hostOf(
  vocabulary: Vocabulary,
  root: XmlElement,
  at: number,
  pieces: XmlElement[],
): XmlElement | undefined {
  const holds = (host: XmlElement): boolean =>
    pieces.every(({ name }) => vocabulary.holds(host, name));
  let host: XmlElement | undefined = holderAt(root.source, at) ?? root;
  while (host && !(mayHost(host) && holds(host))) {
    host = host.parent;
  }
  return host;
}

/** The first place from the cursor on that breaks no paragraph and no element. */
function breakAfter(vocabulary: Vocabulary, host: XmlElement, inside: Range, at: number): number {
  const { source } = host;
  if (at < inside.from || at > inside.to) {
    return inside.to;
  }
  const line = source.lastIndexOf('\n', at - 1) + 1;
  const end = lineEnd(source, at);
  const block = host.children.find(
    (child) =>
      child.to > line && vocabulary.entry(child)?.inline !== true && child.to >= Math.min(at, end),
  );
  const limit = block ? block.from : inside.to;
  const start = Math.max(line - 1, inside.from);
  for (const { index } of source.slice(start, limit).matchAll(/\n[ \t]*(?=\n)/g)) {
    const spot = spotAt(source, start + index + 1);
    if (spot.kind === 'text' && spot.parent?.from === host.from) {
      return start + index;
    }
  }
  const inProse =
    block &&
    source
      .slice(Math.min(at, limit), limit)
      .replace(/<!--[^]*?-->/g, '')
      .trim() !== '';
  if (!block || (inProse && startsLine(block) && !source.slice(at, limit).includes('<!--'))) {
    return limit;
  }
  const remark = /^[ \t]*<!--.*?-->/.exec(source.slice(block.to, lineEnd(source, block.to)));
  return block.to + (remark?.[0].length ?? 0);
}

/** With a blank line before and after it. */
function asBlock(vocabulary: Vocabulary, host: XmlElement, at: number, markup: string): Change[] {
  const { source, inside } = host;
  if (!inside || source.slice(inside.from, inside.to).trim() === '') {
    return appendChild(host, markup);
  }
  const outer = indentAt(source, host.from);
  const sibling = host.children.find(
    (child) => startsLine(child) && !vocabulary.entry(child)?.inline,
  );
  const indent = sibling ? indentAt(source, sibling.from) : outer + indentStep(source);
  const from = source.slice(0, breakAfter(vocabulary, host, inside, at)).trimEnd().length;
  const space = /^\s*/.exec(source.slice(from))?.[0] ?? '';
  const last = from + space.length >= inside.to;
  const breaks = space.split('\n').length - 1;
  const after =
    '\n'.repeat(Math.max((last ? 1 : 2) - breaks, 0)) + (breaks > 0 ? '' : last ? outer : indent);
  const insert = `\n\n${markup}`.replace(/\n(?=.)/g, `\n${indent}`) + after;
  return [{ from, to: from + (breaks > 0 ? 0 : space.length), insert }];
}

/** The element that may hold a part, round the cursor or else nearest to it. */
function holderOf(
  vocabulary: Vocabulary,
  root: XmlElement,
  at: number,
  part: string,
): XmlElement | undefined {
  let round = elementAt(root.source, at);
  while (round && !vocabulary.holds(round, part)) {
    round = round.parent;
  }
  const distance = ({ from, to }: XmlElement): number => Math.max(from - at, at - to);
  const others = root.children.filter((child) => vocabulary.holds(child, part));
  return round ?? others.sort((one, other) => distance(one) - distance(other))[0];
}

/** Whether the file has any place for it. A book, for one, holds no sides. */
export function hasPlaceFor(vocabulary: Vocabulary, text: string, ready: Ready): boolean {
  const root = rootOf(text);
  if (everyElement(root).some(({ name }) => name === ready.single)) {
    return false;
  }
  return !root || hostOf(vocabulary, root, 0, rootOf(ready.text)?.children ?? []) !== undefined;
}

function placed(
  vocabulary: Vocabulary,
  root: XmlElement,
  at: number,
  ready: Ready,
  known: readonly XmlElement[],
): Change[] {
  const step = indentStep(root.source);
  const written = (pieces: XmlElement[]): string => {
    const markup = pieces.map(markupOf).join('\n\n');
    return markup.replace(/^(?: {2})+/gm, (space) => step.repeat(space.length / 2));
  };
  const holder = ready.part === undefined ? undefined : holderOf(vocabulary, root, at, ready.part);
  const sibling = holder?.children.find(({ to }) => to >= at && holder.from < at);
  const scenario = rootOf(fitted(ready.text, known, sibling ?? holder));
  if (holder) {
    const part = written(everyElement(scenario).filter(({ name }) => name === ready.part));
    return sibling && closest(sibling, 'unit')
      ? insertAfter(sibling, part)
      : appendChild(holder, part);
  }
  const pieces = scenario?.children ?? [];
  // Units stand on the first map, so a new one must not come before it.
  const isMap = ({ name }: XmlElement): boolean => name === 'map';
  const first = pieces.some(isMap) ? everyElement(root).find(isMap) : undefined;
  const place = Math.max(at, first?.to ?? 0);
  const host = hostOf(vocabulary, root, place, pieces);
  return host ? asBlock(vocabulary, host, place, written(pieces)) : [];
}

/** `known` are all the elements of the game, whose names it must keep clear of. */
export function insertion(
  vocabulary: Vocabulary,
  text: string,
  at: number,
  ready: Ready,
  known: readonly XmlElement[],
): Insertion | undefined {
  const frame = rootOf(text) ? '' : `${/[^\n]$/.test(text) ? '\n' : ''}${EMPTY}`;
  const root = rootOf(text + frame);
  const changes = root ? placed(vocabulary, root, at, ready, known) : [];
  const added = changes.at(-1);
  if (!added) {
    return undefined;
  }
  const after = applied(text + frame, changes);
  const start = after.indexOf('<', changes[0]?.from);
  const end = added.to + after.length - text.length - frame.length;
  const range = { from: start, to: after.lastIndexOf('>', end - 1) + 1 };
  const whole = { from: text.length, to: text.length, insert: after.slice(text.length) };
  return { changes: frame ? [whole] : changes, range };
}
