// What is being typed at a place in XML that may be half written.
import type { Range } from '../workspace/places';
import { elementAt, type XmlAttribute, type XmlElement } from '../workspace/xml_tree';

/** The range is the name that is there, or for a value all between its quotation marks. */
export type Spot = Range &
  (
    | { kind: 'remark' }
    | { kind: 'text' | 'element' | 'end tag'; parent: XmlElement | undefined }
    | { kind: 'attribute'; element: XmlElement }
    | { kind: 'value'; element: XmlElement; attribute: XmlAttribute }
  );

const IN_NAME = /[\p{L}\d:._-]/u;

export function wordAt(text: string, at: number, letter: RegExp): Range {
  let [from, to] = [at, at];
  while (letter.test(text.charAt(from - 1))) {
    from--;
  }
  while (letter.test(text.charAt(to))) {
    to++;
  }
  return { from, to };
}

function isInRemark(text: string, at: number): boolean {
  return [
    ['<!--', '-->'],
    ['<![CDATA[', ']]>'],
    ['<?', '?>'],
  ].some(([opening = '', closing = '']) => {
    const start = at < opening.length ? -1 : text.lastIndexOf(opening, at - opening.length);
    return start >= 0 && !text.slice(start + opening.length, at).includes(closing);
  });
}

/** The element that has that place between its tags. */
export function holderAt(text: string, at: number): XmlElement | undefined {
  let holder = elementAt(text, at - 1);
  while (holder && !(holder.inside && holder.inside.from <= at && at <= holder.inside.to)) {
    holder = holder.parent;
  }
  return holder;
}

export function nameOf({ from, name }: XmlElement): Range {
  return { from: from + 1, to: from + 1 + name.length };
}

/** The element whose start tag could take another attribute there. */
function tagOpenAt(text: string, at: number): XmlElement | undefined {
  const element = elementAt(text, at - 1);
  const last = element && (element.attributes.findLast(({ to }) => to <= at) ?? nameOf(element));
  return last && /^\s+$/.test(text.slice(last.to, at)) ? element : undefined;
}

export function spotAt(text: string, at: number): Spot {
  const word = wordAt(text, at, IN_NAME);
  const element = elementAt(text, at - 1);
  const attribute = element?.attributes.find(({ value, quote }) => {
    return quote !== '' && value.from <= at && at <= value.to;
  });
  if (element && attribute) {
    return { kind: 'value', element, attribute, ...attribute.value };
  }
  if (isInRemark(text, at)) {
    return { kind: 'remark', ...word };
  }
  if (text[word.from - 1] === '<') {
    return { kind: 'element', parent: holderAt(text, word.from - 1), ...word };
  }
  if (word.from >= 2 && text.startsWith('</', word.from - 2)) {
    return { kind: 'end tag', parent: holderAt(text, word.from - 2), ...word };
  }
  const tag = tagOpenAt(text, word.from);
  if (!tag) {
    return { kind: 'text', parent: holderAt(text, at), ...word };
  }
  // A name with no value yet hides the attributes after it.
  const whole = tag.attributes.some(({ from }) => from === word.from);
  const without = whole ? text : text.slice(0, word.from) + text.slice(word.to);
  return { kind: 'attribute', element: elementAt(without, tag.from) ?? tag, ...word };
}

/** Where the name stands in its end tag, if it has one. */
export function endNameOf({ source, inside, to, name }: XmlElement): Range | undefined {
  const from = inside && inside.to < to ? source.indexOf(name, inside.to) : -1;
  return from < 0 ? undefined : { from, to: from + name.length };
}
