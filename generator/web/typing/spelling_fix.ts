// Turns the hint "did you mean 'x'?" into a change of the text, where that is safe.
import type { Message, Range } from '../workspace/places';
import { attributeOf, elementAt, escaped, type Change } from '../workspace/xml_edits';
import { endNameOf, spotAt } from './spot';

export interface Fix {
  readonly label: string;
  readonly changes: Change[];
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
  const element = spot.kind === 'element' ? elementAt(text, from) : undefined;
  const end = element && endNameOf(element);
  const insert = escaped(meant, spot.kind === 'value' ? spot.attribute.quote : undefined);
  const changes = [{ from, to }, ...(end ? [end] : [])].map((range) => ({ ...range, insert }));
  return { label: `Change to ${meant}`, changes };
}
