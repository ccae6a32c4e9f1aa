// What to offer between an attribute's quotation marks.
import type { Completion } from '@codemirror/autocomplete';
import type { Range } from '../workspace/places';
import { closest, escaped, everyElement, valueOf, type XmlElement } from '../workspace/xml_edits';
import { wordAt } from './spot';
import type { AttributeEntry } from './vocabulary';

/** What a value may name. */
export interface Reach {
  readonly elements: readonly XmlElement[];
  readonly files: readonly string[];
}

export interface Offers extends Range {
  options: Completion[];
}

const IN_WORD = /[\p{L}\d_]/u;
const IN_LISTED = /[\p{L}\d_-]/u;
const HAVE_STATISTICS = ['figures', 'points', 'type', 'bases'];
/** Nearer things come first. */
const BOOST = { variable: 3, id: 2, value: 1 };

function named(elements: readonly XmlElement[], names: readonly string[]): XmlElement[] {
  return elements.filter(({ name }) => names.includes(name));
}

function idsOf(elements: readonly XmlElement[], boost: number): Completion[] {
  return elements.flatMap((element) => {
    const label = valueOf(element, 'id');
    const title = valueOf(element, 'title') ?? valueOf(element, 'name');
    const detail = title ? `${element.name}: ${title}` : element.name;
    return label ? { label, detail, boost } : [];
  });
}

function wordsOf(words: readonly string[], boost = 0, detail?: string): Completion[] {
  return words.map((label) => ({ label, boost, detail }));
}

/** The rule that the element asks about, or else the one that it is in. */
function ruleOf(element: XmlElement, reach: Reach): XmlElement[] {
  const id = valueOf(element, 'rule');
  const asked = named(reach.elements, ['rule']).find((rule) => valueOf(rule, 'id') === id);
  return everyElement(id === undefined ? closest(element, 'rule') : asked).slice(1);
}

function listedValues(input: XmlElement): string[] {
  return (valueOf(input, 'values') ?? '').split(/[\s,]+/).filter((word) => /^\p{L}/u.test(word));
}

function valuesOf(input: XmlElement | undefined, { elements }: Reach): Completion[] {
  const list = input && valueOf(input, 'modifiers');
  if (input && list !== undefined) {
    const lists = named(elements, ['modifiers']).filter((one) => valueOf(one, 'id') === list);
    return idsOf(lists[0]?.children ?? [], 0);
  }
  const kind = input && ['units', 'weapons'].find((name) => valueOf(input, name) !== undefined);
  const pieces = named(elements, kind ? [kind === 'units' ? 'unit' : 'weapon'] : []);
  return wordsOf([
    ...(input ? listedValues(input) : []),
    ...pieces.flatMap((piece) => valueOf(piece, 'id') ?? valueOf(piece, 'name') ?? []),
  ]);
}

/** As a rule spells them: "Hits on" is `hits_on`. */
function statistics({ elements }: Reach): Completion[] {
  const names = elements.flatMap((element) => {
    const line = valueOf(element, 'stats') ?? '';
    return element.name === 'stat'
      ? (valueOf(element, 'name') ?? [])
      : (line.match(line.includes(',') ? /(?<=^|,)\s*\p{L}[\p{L} ]*/gu : /\p{L}{2,}/gu) ?? []);
  });
  const spelled = [...new Set(names)].map((name) => {
    return (name.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join('_');
  });
  return wordsOf([...spelled, ...HAVE_STATISTICS], 0, 'statistic');
}

function inExpression(rule: XmlElement[]): Completion[] {
  const variables = named(rule, ['input', 'set', 'roll', 'read', 'draw', 'choose', 'muster']);
  const counters = rule.flatMap((step) => valueOf(step, 'counter') ?? []);
  return [
    ...idsOf(variables, BOOST.variable),
    ...wordsOf(counters, BOOST.variable, 'counter'),
    ...idsOf(named(rule, ['outcome']), BOOST.value),
    ...wordsOf(variables.flatMap(listedValues), BOOST.value, 'word'),
  ];
}

function inInputs(before: string, rule: XmlElement[], reach: Reach): Completion[] {
  const inputs = named(rule, ['input']);
  const [, id] = /([\p{L}\d_]+)=(?:\S*[,+])?$/u.exec(before) ?? [];
  if (id !== undefined) {
    const input = inputs.find((one) => valueOf(one, 'id') === id);
    return valuesOf(input, reach);
  }
  return idsOf(inputs, 0)
    .filter(({ label }) => !` ${before}`.includes(` ${label}=`))
    .map((offer) => ({ ...offer, label: `${offer.label}=`, type: 'opens' }));
}

export function valueOffers(
  entry: AttributeEntry,
  element: XmlElement,
  value: Range,
  at: number,
  reach: Reach,
): Offers {
  const { source } = element;
  const letter = entry.takes === 'several' ? IN_LISTED : IN_WORD;
  const { from, to } = entry.takes === 'one' ? value : wordAt(source, at, letter);
  const before = source.slice(value.from, from);
  const rule = ruleOf(element, reach);
  const files = reach.files.filter((path) => {
    return entry.endings.some((ending) => path.toLowerCase().endsWith(ending));
  });
  const usual = [
    ...idsOf(named(reach.elements, entry.ids), BOOST.id),
    ...wordsOf(files, BOOST.value, 'file'),
    ...wordsOf(entry.words),
  ];
  const readsDice = /\s(each|reroll|reroll-all|explode)\s*=\s*.$/;
  const die = readsDice.test(source.slice(element.from, value.from)) ? ['die'] : [];
  const offers: Record<AttributeEntry['takes'], () => Completion[]> = {
    one: () => usual,
    several: () => usual.filter(({ label }) => !before.split(/[\s,]+/).includes(label)),
    expression: () =>
      /[\p{L}_]\d*\.$/u.test(before)
        ? statistics(reach)
        : [...inExpression(rule), ...wordsOf(die, BOOST.variable, 'each die'), ...usual],
    inputs: () => inInputs(before, rule, reach),
    'input names': () => idsOf(named(rule, ['input']), 0),
    results: () => idsOf(named(rule, ['outcome']), 0),
  };
  const options = new Map<string, Completion>();
  for (const offer of offers[entry.takes]()) {
    if (!options.has(offer.label)) {
      options.set(offer.label, { ...offer, apply: escaped(offer.label, source[value.from - 1]) });
    }
  }
  return { from, to, options: [...options.values()] };
}
