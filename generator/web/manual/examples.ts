// Makes a whole game of one of the manual's examples. A block with no root is a part of a scenario,
// and may need other parts from its page; a block whose fence has `file=` is a file that others name.
import {
  closest,
  everyElement,
  markup,
  rootOf,
  valueOf,
  type XmlElement,
} from '../workspace/xml_edits';

export interface Example {
  /** What follows the backticks. */
  readonly fence: string;
  readonly text: string;
}

export function fileOf({ fence }: Example): string | undefined {
  return / file=(\S+)/.exec(fence)?.[1];
}

function isWhole({ fence, text }: Example): boolean {
  return fence.startsWith('xml') && ['scenario', 'book'].includes(rootOf(text)?.name ?? '');
}

function isPart(example: Example): boolean {
  return example.fence === 'xml' && !isWhole(example);
}

function elementsOf({ text }: Example): XmlElement[] {
  return everyElement(rootOf(`<parts>${text}</parts>`)).slice(1);
}

/** Its ids and names, and `<side>` if it has one. A rule's own variables are not among them. */
function declared(example: Example): string[] {
  return elementsOf(example)
    .filter(({ parent }) => !closest(parent, 'rule'))
    .flatMap(
      (element) =>
        valueOf(element, 'id') ??
        (element.name === 'unit' ? valueOf(element, 'name') : undefined) ??
        [],
    )
    .map((name) => name.toLowerCase());
}

function needs(example: Example, other: Example): boolean {
  const elements = elementsOf(example);
  const own = elements.flatMap((element) => valueOf(element, 'id')?.toLowerCase() ?? []);
  const words = elements.flatMap((element) => {
    return element.attributes
      .filter(({ name }) => !['id', 'title', 'name', 'label', 'say'].includes(name))
      .map(({ name }) => valueOf(element, name)?.toLowerCase() ?? '');
  });
  const named = ` ${words.join(' ').replace(/[^\p{L}\d_]+/gu, ' ')} `;
  const forUnits = /<(labels|counters|cards|layout|part)\b|units="all"/.test(example.text);
  return (
    (forUnits && !example.text.includes('<side') && other.text.includes('<side')) ||
    (/\sin="[^"]*brief/.test(example.text) && other.text.includes('<role')) ||
    declared(other).some((id) => !own.includes(id) && named.includes(` ${id} `))
  );
}

function scenarioRound(example: Example, page: readonly Example[], title: string): string {
  const parts = page.filter(isPart);
  const wanted = new Set([example]);
  for (const part of wanted) {
    parts.filter((other) => needs(part, other)).forEach((other) => wanted.add(other));
  }
  const texts = parts
    .filter((part) => wanted.has(part))
    .map(({ text }) => text.replace(/^(?=.)/gm, '  '));
  return markup('scenario', { format: 1, title }, `\n\n${texts.join('\n\n')}\n\n`);
}

/** The files of the game, with its scenario first; none if the example makes no game. */
export function gameOf(
  example: Example,
  page: readonly Example[],
  title: string,
): Map<string, string> | undefined {
  const file = fileOf(example);
  const at = page.indexOf(example);
  const nearest = [...page.slice(0, at + 1).toReversed(), ...page.slice(at + 1)];
  const isGame = (one: Example): boolean => isWhole(one) || isPart(one);
  const main = isGame(example)
    ? example
    : nearest.find((one) => file !== undefined && isGame(one) && one.text.includes(`"${file}"`));
  if (!main) {
    return undefined;
  }
  const text = isWhole(main) ? main.text : scenarioRound(main, page, title);
  const files = new Map([[fileOf(main) ?? 'example.xml', `${text}\n`]]);
  for (const contents of files.values()) {
    for (const other of nearest) {
      const name = fileOf(other);
      if (name !== undefined && !files.has(name) && contents.includes(`"${name}"`)) {
        files.set(name, `${other.text}\n`);
      }
    }
  }
  return files;
}
