// Changes a ready text so that it suits the game: its names are new, its unit has the statistics
// that the rules read, and its role has a side to command.
import { opening } from '../shell/words';
import {
  applied,
  closest,
  everyElement,
  indentAt,
  markup,
  markupOf,
  rootOf,
  setAttribute,
  setAttributes,
  valueOf,
  type Change,
  type XmlElement,
} from '../workspace/xml_edits';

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

function isSameSide(one: XmlElement | undefined, other: XmlElement): boolean {
  return (
    one !== undefined && ['id', 'name'].every((name) => valueOf(one, name) === valueOf(other, name))
  );
}

/** The nearest unit, and one that is no secret if there is any such. */
function modelNear(
  near: XmlElement | undefined,
  known: readonly XmlElement[],
): XmlElement | undefined {
  const side = closest(near, 'side');
  // The units of its table or spreadsheet are in a copy of it.
  const sides = known.filter((one) => one.name === 'side' && isSameSide(side, one));
  const around = [near, side, ...sides].flatMap((one) => everyElement(one));
  const units = [...around, ...known].filter(({ name }) => name === 'unit');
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

/** The first three that are short enough for a counter's foot. */
function counterStatistics(unit: XmlElement | undefined): string | undefined {
  const names = (unit?.children ?? [])
    .filter(
      (one) =>
        one.name === 'stat' && !isSecret(one) && /^.{1,3}$/.test(valueOf(one, 'value') ?? ''),
    )
    .flatMap((stat) => valueOf(stat, 'name') ?? []);
  return names.slice(0, 3).join(', ') || undefined;
}

/** The first side of which no part has a player. */
function leaderless(known: readonly XmlElement[]): XmlElement | undefined {
  const roles = known.filter(({ name }) => name === 'role');
  const listed = [...valuesOf(roles, 'id', 'commands')].flatMap((list) => list.split(','));
  // "Blue/Reserve" is a part of Blue, whoever else has a Reserve.
  const led = listed.flatMap((item) => [item.replace(/\/.*/, '').trim(), item.trim()]);
  const ids = listed.flatMap((item) => item.split(/\s+/));
  const sides = known.filter((one) => one.name === 'side' && !isSecret(one));
  const isLed = (side: XmlElement): boolean => {
    const parts = sides.filter((one) => isSameSide(side, one)).flatMap((one) => everyElement(one));
    const [names, own] = [valuesOf(parts, 'name'), valuesOf(parts, 'id')];
    return led.some((name) => names.has(name)) || ids.some((id) => own.has(id));
  };
  return sides.find((side) => valuesOf([side], 'id', 'name').size > 0 && !isLed(side));
}

/** Its id names the player's files, so that should tell whose they are. */
function commanding(role: XmlElement, side: XmlElement, known: readonly XmlElement[]): Change[] {
  const id = valueOf(side, 'id');
  const name = valueOf(side, 'name') ?? id ?? '';
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const word = [...(/^\p{L}/u.test(words[0] ?? '') ? [] : ['side']), ...words].join('_');
  return setAttributes(role, {
    id: id ?? fresh(word, '_', valuesOf(known, 'id')),
    name: fresh(`${opening(name)} commander`, ' ', valuesOf(known, ...PRINTED)),
    commands: id ?? name,
  });
}

/** `known` are the game's elements, those of the file first. `near` is where a unit will stand. */
export function fitted(ready: string, known: readonly XmlElement[], near?: XmlElement): string {
  const text = renamed(ready, known);
  const changes = everyElement(rootOf(text)).flatMap((element) => {
    const model = element.name === 'unit' ? modelNear(near, known) : undefined;
    if (model) {
      return modelled(element, model, closest(model, 'side'));
    }
    if (element.name === 'counters') {
      return setAttribute(element, 'stats', counterStatistics(modelNear(undefined, known)));
    }
    const side = element.name === 'role' ? leaderless(known) : undefined;
    return side ? commanding(element, side, known) : [];
  });
  return applied(text, changes);
}
