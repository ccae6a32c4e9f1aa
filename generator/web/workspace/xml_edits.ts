// The smallest changes that edit an XML text, keeping its comments, quotation marks and layout.
// All are offsets in the text that the element came from, so several can go to one
// `workspace.edit`, as long as no two touch the same attribute, or an element that is removed, and
// all the new children of a childless element come in one call.
import type { Range } from './places';
import { attributeOf, rootOf, valueOf, type XmlAttribute, type XmlElement } from './xml_tree';

export * from './xml_tree';

export interface Change extends Range {
  insert: string;
}

/** `undefined` stands for no such attribute. */
export type Values = Readonly<Record<string, string | number | undefined>>;

function insertion(at: number, insert: string): Change {
  return { from: at, to: at, insert };
}

/** For the text of an element, or with `quote` for a value between those marks. */
export function escaped(text: string, quote?: string): string {
  const plain = text
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, '')
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll(']]>', ']]&gt;');
  return quote === undefined
    ? plain
    : plain
        .replaceAll(quote, quote === '"' ? '&quot;' : '&apos;')
        .replace(/[\n\t]/g, (space) => `&#${space.charCodeAt(0)};`);
}

/** Takes the other mark where that saves escaping, as in `'6"'`. */
function quoted(value: string, usual = '"'): string {
  const other = usual === '"' ? "'" : '"';
  const quote = value.includes(usual) && !value.includes(other) ? other : usual;
  return quote + escaped(value, quote) + quote;
}

/** A new element on one line. `inside` is markup: pass users' words through `escaped`. */
export function markup(name: string, values: Values = {}, inside = ''): string {
  const attributes = Object.entries(values).map(([key, value]) => {
    return value === undefined ? '' : ` ${key}=${quoted(String(value))}`;
  });
  return `<${name}${attributes.join('')}${inside ? `>${inside}</${name}>` : '/>'}`;
}

export function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf('\n', at - 1) + 1;
}

export function lineEnd(text: string, at: number): number {
  const end = text.indexOf('\n', at);
  return end < 0 ? text.length : end;
}

/** The white space that starts the line of `at`. */
export function indentAt(text: string, at: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, at), at))?.[0] ?? '';
}

export function startsLine({ source, from }: XmlElement): boolean {
  return source.slice(lineStart(source, from), from).trim() === '';
}

/** One level of the file's indentation. */
export function indentStep(text: string): string {
  const child = rootOf(text)?.children.find(startsLine);
  return (child && indentAt(text, child.from)) || '  ';
}

function indented(lines: string, indent: string): string {
  return lines.replace(/\n(?=.)/g, `\n${indent}`);
}

/** As it is written, without its own indentation: to copy or move it with the functions below. */
export function markupOf({ source, from, to }: XmlElement): string {
  return source.slice(from, to).replaceAll(`\n${indentAt(source, from)}`, '\n');
}

function spaceBefore(text: string, at: number): string {
  let from = at;
  while (/\s/.test(text.charAt(from - 1))) {
    from--;
  }
  return text.slice(from, at);
}

function attributesEnd(element: XmlElement): number {
  return element.attributes.at(-1)?.to ?? element.from + 1 + element.name.length;
}

function changeValue(attribute: XmlAttribute, value: string): Change {
  const { quote, to } = attribute;
  const straight = quote === '"' || quote === "'";
  if (straight && to > attribute.value.to && !value.includes(quote)) {
    return { ...attribute.value, insert: escaped(value, quote) };
  }
  const from = attribute.value.from - quote.length;
  return { from, to, insert: quoted(value, straight ? quote : '"') };
}

/** Where the attribute starts a line that goes on to another, that one takes its place. */
function removeAttribute(element: XmlElement, attribute: XmlAttribute, values: Values): Change {
  const { source, attributes } = element;
  const before = spaceBefore(source, attribute.from);
  const next = attributes[attributes.indexOf(attribute) + 1];
  const stays = next && !(next.name in values && values[next.name] === undefined);
  return stays && before.includes('\n') && !spaceBefore(source, next.from).includes('\n')
    ? { from: attribute.from, to: next.from, insert: '' }
    : { from: attribute.from - before.length, to: attribute.to, insert: '' };
}

/** Sets, adds and removes. A new one goes last, on a line of its own if the others have theirs. */
export function setAttributes(element: XmlElement, values: Values): Change[] {
  const { source, attributes } = element;
  const gaps = attributes.slice(attributes.length > 1 ? 1 : 0).map(({ from }) => {
    return spaceBefore(source, from);
  });
  const gap = (gaps.every((space) => space.includes('\n')) && gaps.at(-1)) || ' ';
  const usual = attributes.length > 1 && attributes.every(({ quote }) => quote === "'") ? "'" : '"';
  const changes: Change[] = [];
  let added = '';
  for (const [name, value] of Object.entries(values)) {
    const attribute = attributeOf(element, name);
    if (value === undefined) {
      changes.push(...(attribute ? [removeAttribute(element, attribute, values)] : []));
    } else if (!attribute) {
      added += `${gap}${name}=${quoted(String(value), usual)}`;
    } else if (valueOf(element, name) !== String(value) || !attribute.quote) {
      changes.push(changeValue(attribute, String(value)));
    }
  }
  changes.sort((one, other) => one.from - other.from);
  return added ? [...changes, insertion(attributesEnd(element), added)] : changes;
}

export function setAttribute(element: XmlElement, name: string, value: Values[string]): Change[] {
  return setAttributes(element, { [name]: value });
}

/** Gives an element that ends with `/>` an end tag, with that before it. */
function openUp(element: XmlElement, inside: string): Change[] {
  const slash = element.source.lastIndexOf('/', element.to - 1);
  const from = slash - spaceBefore(element.source, slash).length;
  return [
    { from, to: element.to - 1, insert: '' },
    insertion(element.to - 1, `>${inside}</${element.name}`),
  ];
}

function lines(markups: string | readonly string[], indent: string): string {
  return indented(['', markups].flat().join('\n'), indent);
}

/** The end of its line, if nothing but comments follows it there. */
function endOfRemarks({ source, to }: XmlElement): number | undefined {
  const end = lineEnd(source, to);
  return source
    .slice(to, end)
    .replace(/<!--.*?-->/g, '')
    .trim() === ''
    ? end
    : undefined;
}

/** Each on a line of its own if the sibling starts one, and otherwise on the sibling's line. */
export function insertAfter(sibling: XmlElement, markups: string | readonly string[]): Change[] {
  const indent = indentAt(sibling.source, sibling.from);
  return startsLine(sibling)
    ? [insertion(endOfRemarks(sibling) ?? sibling.to, lines(markups, indent))]
    : [insertion(sibling.to, indented([markups].flat().join(''), indent))];
}

/** Goes above the comments that stand directly over the sibling. */
export function insertBefore(sibling: XmlElement, markups: string | readonly string[]): Change[] {
  const { source, from } = sibling;
  const indent = indentAt(source, from);
  if (!startsLine(sibling)) {
    return [insertion(from, indented([markups].flat().join(''), indent))];
  }
  let at = lineStart(source, from);
  while (
    source
      .slice(lineStart(source, Math.max(at - 1, 0)), at)
      .trimEnd()
      .endsWith('-->')
  ) {
    const opening = source.lastIndexOf('<!--', at);
    if (opening < 0 || source.slice(lineStart(source, opening), opening).trim() !== '') {
      break;
    }
    at = lineStart(source, opening);
  }
  return [insertion(at, `${lines(markups, indent).slice(1)}\n`)];
}

/** After all that the parent holds, laid out as its last child is. The first children of an element
 * get a line each, unless `inline`. Lines within a markup are indented with it. */
export function appendChild(
  parent: XmlElement,
  markups: string | readonly string[],
  inline = false,
): Change[] {
  const { source, inside } = parent;
  const last = parent.children.at(-1);
  const outer = indentAt(source, parent.from);
  const indent =
    last && startsLine(last) ? indentAt(source, last.from) : outer + indentStep(source);
  const joined = indented([markups].flat().join(''), outer);
  if (!inside) {
    return openUp(parent, inline ? joined : `${lines(markups, indent)}\n${outer}`);
  }
  const closing = spaceBefore(source, inside.to);
  const end = inside.to - closing.length;
  if (closing.includes('\n')) {
    return [insertion(lineEnd(source, end), lines(markups, indent))];
  }
  if (last) {
    return [insertion(end, startsLine(last) ? lines(markups, indent) : joined)];
  }
  return [insertion(end, inline ? joined : `${lines(markups, indent)}\n${outer}`)];
}

/** With its line, if it has that to itself. Comments outside it stay. */
export function removeElement(element: XmlElement): Change[] {
  const { source, from, to } = element;
  const end = lineEnd(source, to);
  const rest = source.slice(to, end);
  if (startsLine(element)) {
    return rest.trim() === ''
      ? [{ from: Math.max(lineStart(source, from) - 1, 0), to: end, insert: '' }]
      : [{ from, to: end - rest.trimStart().length, insert: '' }];
  }
  const gap = /^\s*($|<)/.test(rest) ? spaceBefore(source, from) : '';
  return [{ from: from - gap.length, to, insert: '' }];
}

/** Replaces all that it holds but its comments, and keeps the white space round that. */
export function setText(element: XmlElement, text: string): Change[] {
  const { source, inside } = element;
  if (!inside) {
    return text ? openUp(element, escaped(text)) : [];
  }
  const held = source.slice(inside.from, inside.to);
  const from = held.trim() ? inside.to - held.trimStart().length : inside.from;
  const parts = held.match(/<!\[CDATA\[[^]*?\]\]>|<!--[^]*?-->/g) ?? [];
  const comments = parts.filter((part) => part.startsWith('<!--'));
  const words = indented(escaped(text), indentAt(source, from));
  return [{ from, to: from + held.trim().length, insert: [words, ...comments].join(' ') }];
}

export function applied(text: string, changes: readonly Change[]): string {
  return changes
    .toSorted((one, other) => one.from - other.from)
    .reduceRight(
      (done, { from, to, insert }) => done.slice(0, from) + insert + done.slice(to),
      text,
    );
}
