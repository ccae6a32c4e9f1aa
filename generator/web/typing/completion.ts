// Offers the elements, attributes and values that may stand at the cursor.
import {
  acceptCompletion,
  autocompletion,
  pickedCompletion,
  snippet,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import { Prec, type Extension } from '@codemirror/state';
import { keymap, type EditorView } from '@codemirror/view';
import { folderOf } from '../workspace/paths';
import type { App } from '../shell/app';
import type { Range } from '../workspace/places';
import { elementAt, rootOf, type XmlElement } from '../workspace/xml_tree';
import { spareEndTag } from './closing';
import { withListedUnits } from './listed_units';
import { endNameOf, spotAt, type Spot } from './spot';
import { bundledScenarios, elementsInReach, scenarioOf } from './used_files';
import { valueOffers, type Reach } from './value_offers';
import type { AttributeEntry, ElementEntry, Vocabulary, VocabularySource } from './vocabulary';

const NAME = /^[\p{L}\d_-]*$/u;

function hasOffers(attribute: AttributeEntry | undefined): boolean {
  if (!attribute || attribute.takes === 'expression') {
    return false;
  }
  const { takes, words, ids, endings } = attribute;
  return takes !== 'one' || words.length + ids.length + endings.length > 0;
}

/** The element with what it must have, and a stop for Tab at each thing to fill in. */
function template(entry: ElementEntry): string {
  const required = entry.attributes.filter((attribute) => attribute.required);
  const values = required.map(({ name }) => ` ${name}="${name === 'format' ? '1' : '#{}'}"`);
  const start = entry.name + values.join('');
  // A few hold something only now and then, and are mostly written empty.
  const seldom = ['roll', 'draw', 'example', 'odds', 'style', 'ref'].includes(entry.name);
  const more = required.length === 0 && entry.attributes.length > 0 ? ' #{}' : '';
  if (seldom || (!entry.text && entry.children.length === 0)) {
    return `${start}${more}/>#{}`;
  }
  const sentence = entry.text && entry.children.length < 20 && entry.name !== 'table';
  return sentence ? `${start}>#{}</${entry.name}>#{}` : `${start}${more}>\n\t#{}\n</${entry.name}>`;
}

/** Writes that in place of the whole name, also of what follows the cursor. */
function replacing(rest: number, write: string, also?: Range): Completion['apply'] {
  return (view: EditorView, completion: Completion, from: number, to: number) => {
    const moved = also && view.state.doc.length;
    const other = also && moved ? [{ from: moved - also.from, to: moved - also.to }] : [];
    view.dispatch({
      changes: [{ from, to: to + rest }, ...other].map((range) => ({ ...range, insert: write })),
      selection: { anchor: from + write.length },
      annotations: pickedCompletion.of(completion),
      userEvent: 'input.complete',
    });
  };
}

function elementOptions(
  vocabulary: Vocabulary,
  text: string,
  spot: Range & { parent: XmlElement | undefined },
  at: number,
): Completion[] {
  let { parent } = spot;
  while (parent?.parent && !vocabulary.entry(parent)) {
    parent = parent.parent;
  }
  const entry = parent && vocabulary.entry(parent);
  const root = rootOf(text);
  if (parent ? !entry : root && root.from !== spot.from - 1) {
    return [];
  }
  const written = elementAt(text, spot.from - 1);
  const renaming =
    written?.from === spot.from - 1 &&
    /^(\s*\/?>|\s+[\w-]+\s*=)/.test(text.slice(spot.to, spot.to + 80));
  const end = renaming ? endNameOf(written) : undefined;
  const fromEnd = end && { from: text.length - end.from, to: text.length - end.to };
  const all = vocabulary.children(entry);
  const section = vocabulary
    .children(vocabulary.children(undefined)[0])
    .find(({ name }) => name === 'section');
  const prose = new Set(parent?.parent && section ? vocabulary.children(section) : []);
  return all.map((child) => {
    const required = child.attributes.find((attribute) => attribute.required);
    const opens = required ? hasOffers(required) : template(child).includes(' #{}');
    return {
      label: child.name,
      info: child.help,
      boost: prose.has(child) ? 0 : 1,
      type: opens && !renaming ? 'opens' : undefined,
      apply: renaming ? replacing(spot.to - at, child.name, fromEnd) : snippet(template(child)),
    };
  });
}

function attributeOptions(
  entry: ElementEntry,
  element: XmlElement,
  text: string,
  name: Range,
  at: number,
): Completion[] {
  const renaming = /^\s*=/.test(text.slice(name.to, name.to + 8));
  const given = element.attributes.filter(
    ({ from }) => !renaming || from !== name.from || from === at,
  );
  const gap = !renaming && name.from === at && name.to > at;
  return entry.attributes
    .filter((attribute) => !given.some((other) => other.name === attribute.name))
    .map((attribute, index) => ({
      label: attribute.name,
      info: attribute.help,
      detail: attribute.required ? 'required' : undefined,
      boost: (attribute.required ? 50 : 0) - index,
      type: hasOffers(attribute) && !renaming ? 'opens' : undefined,
      apply:
        renaming && name.from < at
          ? replacing(name.to - at, attribute.name)
          : writingAttribute(attribute.name, renaming || gap),
    }));
}

function writingAttribute(name: string, spaced: boolean): Completion['apply'] {
  return (view: EditorView, completion: Completion, from: number, to: number) => {
    view.dispatch({
      changes: { from, to, insert: `${name}=""${spaced ? ' ' : ''}` },
      selection: { anchor: from + name.length + 2 },
      annotations: pickedCompletion.of(completion),
      userEvent: 'input.complete',
    });
  };
}

function reachOf({ workspace, bundled }: App, path: string): Reach {
  const { main, files } = workspace.game;
  const folder = folderOf(path);
  const others = [...files.keys()].filter((other) => other !== path && other !== main);
  const near = others.map((other) =>
    other.startsWith(folder) ? other.slice(folder.length) : other,
  );
  return { elements: elementsInReach([path, main], files, bundled), files: near };
}

async function inValue(
  app: App,
  path: string,
  vocabulary: Vocabulary,
  spot: Extract<Spot, { kind: 'value' }>,
  { pos, explicit }: CompletionContext,
): Promise<CompletionResult | null> {
  const { element, attribute } = spot;
  const entry = vocabulary.entry(element)?.attributes.find(({ name }) => name === attribute.name);
  if (!entry || !(hasOffers(entry) || entry.takes === 'expression')) {
    return null;
  }
  const before = element.source.slice(spot.from, pos);
  const quiet =
    entry.takes === 'expression' && !/(^|[^\p{L}\d_])\p{L}[\p{L}\d_]*\.?$/u.test(before);
  if (quiet && !explicit) {
    return null;
  }
  const { game } = app.workspace;
  const { elements: typed, files } = reachOf(app, path);
  const scenario = scenarioOf(path, game);
  const elements = await withListedUnits(app.engine, scenario, game.files, typed);
  const bundled = ['use', 'scenario'].includes(element.name) ? bundledScenarios(app.bundled) : [];
  const reach = { elements, files: [...files, ...bundled] };
  const { from, to, options } = valueOffers(entry, element, spot, pos, reach);
  // Asked for in a finished value, it shows all that could stand in its place.
  const whole = options.some(({ label }) => label === element.source.slice(from, to));
  return {
    from,
    validFor: explicit && whole ? undefined : NAME,
    filter: !(explicit && whole),
    options: options.map((option) => ({
      ...option,
      apply: replacing(to - pos, typeof option.apply === 'string' ? option.apply : option.label),
    })),
  };
}

async function complete(
  app: App,
  path: string,
  source: VocabularySource,
  context: CompletionContext,
): Promise<CompletionResult | null> {
  const { pos, state, explicit } = context;
  const vocabulary = await source();
  const text = state.doc.toString();
  const spot = spotAt(text, pos);
  const { from } = spot;
  switch (spot.kind) {
    case 'element':
      return { from, validFor: NAME, options: elementOptions(vocabulary, text, spot, pos) };
    case 'end tag': {
      const label = spot.parent?.name;
      const rest = text.slice(spot.to).replace(/^>/, '');
      const ended = `${text.slice(0, from)}${label ?? ''}>`;
      const replaced = text.length - rest.length - pos + spareEndTag(ended + rest, ended.length);
      const options = label ? [{ label, apply: replacing(replaced, `${label}>`) }] : [];
      return { from, validFor: NAME, options };
    }
    case 'attribute': {
      const entry = vocabulary.entry(spot.element);
      const options = entry ? attributeOptions(entry, spot.element, text, spot, pos) : [];
      return { from, validFor: NAME, options };
    }
    case 'value':
      return inValue(app, path, vocabulary, spot, context);
    case 'text': {
      if (!explicit) {
        return null;
      }
      const entry = spot.parent && vocabulary.entry(spot.parent);
      const children = entry || !rootOf(text) ? vocabulary.children(entry) : [];
      const options = children.map((child) => {
        return { label: child.name, info: child.help, apply: snippet(`<${template(child)}`) };
      });
      return { from, validFor: NAME, options };
    }
    case 'remark':
      return null;
  }
}

export function completion(app: App, path: string, source: VocabularySource): Extension {
  return [
    autocompletion({
      override: [(context) => complete(app, path, source, context)],
      activateOnCompletion: ({ type }) => type === 'opens',
      icons: false,
      maxRenderedOptions: 200,
    }),
    Prec.highest(keymap.of([{ key: 'Tab', run: acceptCompletion }])),
  ];
}
