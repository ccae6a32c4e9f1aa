// Turns the hint "did you mean 'x'?" into a change of the text, where that is safe.
import type { Message, Range } from '../workspace/places';
import { attributeOf, elementAt, escaped, type Change } from '../workspace/xml_edits';
import { endNameOf, spotAt } from './spot';

export interface Fix {
  readonly label: string;
  readonly changes: Change[];
}

function wordsOf(text: string): string[] {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return plain.match(/\p{L}+|\d+/gu) ?? [];
}

/** Whether they differ by no more than accents, capitals, signs, and one letter or a swap of two.
 * A number or a lone letter is what tells "2nd Foot" or "B Company" from its neighbour. */
export function isSlip(wrong: string, meant: string): boolean {
  const [typed, right] = [wordsOf(wrong), wordsOf(meant)];
  const marks = (words: string[]): string =>
    words.filter((word) => /^(\d+|.|[ivx]+)$/u.test(word)).join();
  let [a, b] = [typed.join(''), right.join('')];
  if (a === b) {
    return true;
  }
  while (a && a[0] === b[0]) {
    [a, b] = [a.slice(1), b.slice(1)];
  }
  const swapped = a.charAt(1) + a.charAt(0) + a.slice(2);
  const near = [a, a.slice(1)].includes(b.slice(1)) || [a.slice(1), swapped].includes(b);
  return near && marks(typed) === marks(right);
}

/** None unless the message quotes just what stands in that range. */
export function spellingFix(text: string, { from, to }: Range, message: Message): Fix | undefined {
  const [, meant] = /^did you mean '(.+)'\?$/m.exec(message.hint ?? '') ?? [];
  const wrong = text.slice(from, to);
  const quoted = [`'${wrong}'`, `<${wrong}>`].some((words) => message.message.includes(words));
  if (meant === undefined || wrong === '' || meant === wrong || !quoted) {
    return undefined;
  }
  const spot = spotAt(text, to);
  if (spot.kind === 'attribute' && attributeOf(spot.element, meant)) {
    return undefined;
  }
  // The format's own words are few and far apart, but the nearest of a game's names may be another's.
  if (spot.kind !== 'element' && spot.kind !== 'attribute' && !isSlip(wrong, meant)) {
    return undefined;
  }
  const element = spot.kind === 'element' ? elementAt(text, from) : undefined;
  const end = element && endNameOf(element);
  const insert = escaped(meant, spot.kind === 'value' ? spot.attribute.quote : undefined);
  const changes = [{ from, to }, ...(end ? [end] : [])].map((range) => ({ ...range, insert }));
  return { label: `Change to ${meant}`, changes };
}
