// Changes a ready text so that it suits the game: its names are new, its unit has the statistics
// that the rules read, and its role has a side to command.
import {
  applied,
  closest,
  everyElement,
  indentAt,
  markup,
  markupOf,
  rootOf,
  setAttribute,
  unescaped,
  valueOf,
  type Change,
  type XmlElement,
} from '../workspace/xml_edits';
import type { Vocabulary } from './vocabulary';

/** What a new unit takes from its model. The rest says who and where the model is. */
const ALIKE = 'type symbol figures points profile stats reduced level bases frontage depth layout';
const TRAITS = ['stat', 'weapon', 'model', 'boxes', 'odds'];
const COLOURS = ['#a8231c', '#27405f', '#3d6526', '#8a5a00', '#5b3a78', '#1f6b6b', '#5a5a5a'];
const PRINTED = ['title', 'name', 'label'];

function valuesOf(elements: readonly XmlElement[], ...names: string[]): Set<string> {
  const values = elements.flatMap((element) =>
    names.flatMap((name) => valueOf(element, name) ?? []),
  );
  return new Set(values.map((value) => value.toLowerCase()));
}

function fresh(name: string, joint: string, taken: Set<string>): string {
  let number = 1;
  const numbered = (): string => (number > 1 ? `${name}${joint}${number}` : name);
  while (taken.has(numbered().toLowerCase())) {
    number++;
  }
  return numbered();
}

function renamed(text: string, known: readonly XmlElement[]): string {
  const taken = valuesOf(known, 'id', ...PRINTED);
  const all = everyElement(rootOf(text)).slice(1);
  const outer = all.filter(({ parent, name }) => !parent?.parent || name === 'unit');
  const ids = new Map([...valuesOf(outer, 'id')].map((id) => [id, fresh(id, '_', taken)]));
  const colours = valuesOf(
    known.filter(({ name }) => name === 'side'),
    'colour',
  );
  const changes = all.flatMap((element) => {
    return element.attributes.flatMap(({ name }) => {
      const value = valueOf(element, name) ?? '';
      if (PRINTED.includes(name)) {
        return outer.includes(element) ? setAttribute(element, name, fresh(value, ' ', taken)) : [];
      }
      const colour = name === 'colour' ? COLOURS.find((one) => !colours.has(one)) : undefined;
      return setAttribute(
        element,
        name,
        colour ?? value.replace(/\w+/g, (word) => ids.get(word) ?? word),
      );
    });
  });
  return applied(text, changes);
}

function isSecret(element: XmlElement | undefined): boolean {
  return (
    element !== undefined && (valueOf(element, 'for') !== undefined || isSecret(element.parent))
  );
}

function rowsOf({ source, inside }: XmlElement): string[][] {
  const text = source.slice(inside?.from, inside?.to ?? 0).replace(/<!--[^]*?-->/g, '');
  const lines = text.split('\n').filter((line) => /[\p{L}\d]/u.test(line));
  return lines.map((line) => line.split('|').map((cell) => unescaped(cell.trim())));
}

function listsUnits(element: XmlElement): boolean {
  const inSide = element.name === 'table' && closest(element, 'side') !== undefined;
  return inSide && rowsOf(element).length > 1;
}

/** The first unit of a table, as an element. `attributes` are those that a unit has. */
function unitOfRow(table: XmlElement, attributes: readonly string[]): XmlElement | undefined {
  const [headings = [], ...rows] = rowsOf(table);
  // A row with no name may be a formation's.
  const names = headings.findIndex((heading) => heading.toLowerCase() === 'name');
  const row = rows.find((one) => one[names]) ?? rows[0] ?? [];
  const cells = headings.flatMap((name, i) => (name && row[i] ? { name, value: row[i] } : []));
  const own = cells.filter(({ name }) => attributes.includes(name.toLowerCase()));
  const stats = cells.filter((cell) => !own.includes(cell)).map((cell) => markup('stat', cell));
  const values = Object.fromEntries(own.map(({ name, value }) => [name.toLowerCase(), value]));
  return rootOf(markup('unit', values, stats.join('')));
}

/** The nearest unit or table of them, and one that is no secret if there is any such. */
function modelNear(
  near: XmlElement | undefined,
  known: readonly XmlElement[],
): XmlElement | undefined {
  const around = [near, closest(near, 'side')].flatMap((one) => everyElement(one));
  const units = [...around, ...known].filter((one) => one.name === 'unit' || listsUnits(one));
  return units.find((unit) => !isSecret(unit)) ?? units[0];
}

function modelled(unit: XmlElement, model: XmlElement, side: XmlElement | undefined): Change[] {
  const values = ALIKE.split(' ').map((name) => [name, valueOf(model, name)] as const);
  const indent = `\n${indentAt(unit.source, unit.from)}`;
  const traits = model.children
    .filter(({ name }) => TRAITS.includes(name))
    .map((trait) => `\n${markupOf(trait)}`.replaceAll('\n', `${indent}  `));
  const name = valueOf(unit, 'name');
  const inside = traits.length > 0 ? traits.join('') + indent : '';
  const insert = markup('unit', { name, ...Object.fromEntries(values) }, inside);
  const stats =
    side && unit.parent ? setAttribute(unit.parent, 'stats', valueOf(side, 'stats')) : [];
  return [...stats, { from: unit.from, to: unit.to, insert }];
}

function leaderless(known: readonly XmlElement[]): string | undefined {
  const roles = known.filter(({ name }) => name === 'role');
  const led = [...valuesOf(roles, 'id', 'commands')].flatMap((ids) => ids.split(/[\s,]+/));
  const isLed = (side: XmlElement): boolean => {
    return [...valuesOf(everyElement(side), 'id')].some((id) => led.includes(id));
  };
  const sides = known.filter((one) => one.name === 'side' && one.source === known[0]?.source);
  const free = sides.filter((side) => !isLed(side) && !isSecret(side));
  return free.flatMap((side) => valueOf(side, 'id') ?? [])[0];
}

/** `known` are the game's elements, those of the file first. `near` is where a unit will stand. */
export function fitted(
  vocabulary: Vocabulary,
  ready: string,
  known: readonly XmlElement[],
  near?: XmlElement,
): string {
  const text = renamed(ready, known);
  const changes = everyElement(rootOf(text)).flatMap((element) => {
    const found = element.name === 'unit' ? modelNear(near, known) : undefined;
    if (found) {
      const attributes = vocabulary.entry(element)?.attributes.map(({ name }) => name) ?? [];
      const model = found.name === 'table' ? unitOfRow(found, attributes) : found;
      return model ? modelled(element, model, closest(found, 'side')) : [];
    }
    return element.name === 'role' ? setAttribute(element, 'commands', leaderless(known)) : [];
  });
  return applied(text, changes);
}
