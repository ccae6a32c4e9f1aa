// Supplies the end tag and the closing quotation mark. Whoever types them anyway gets only one.
import { Prec, type Extension, type TransactionSpec } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import { everyElement } from '../workspace/xml_edits';
import { elementAt, rootOf } from '../workspace/xml_tree';
import { endNameOf, holderAt, spotAt } from './spot';

/** None leaves the key to do as it always does. */
type Typist = (text: string, at: number, mark: string) => TransactionSpec | undefined;

function typed(at: number, insert: string, to = at): TransactionSpec {
  return { changes: { from: at, to, insert }, selection: { anchor: at + 1 } };
}

function steppedOver(at: number): TransactionSpec {
  return { selection: { anchor: at + 1 } };
}

const quote: Typist = (text, at, mark) => {
  const spot = spotAt(text, at);
  if (spot.kind === 'value') {
    const closes = spot.attribute.quote === mark && at === spot.to && text[at] === mark;
    return closes ? steppedOver(at) : undefined;
  }
  const opens = text[at - 1] === '=' && spotAt(text, at - 1).kind === 'attribute';
  return opens && /[\s/<>]|^$/.test(text.charAt(at)) ? typed(at, mark + mark) : undefined;
};

/** Whether what is left of a start tag from there on is just that. */
function tagEndsWith(text: string, at: number, rest: string): boolean {
  const element = text.startsWith(rest, at) ? elementAt(text, at) : undefined;
  return (element?.inside?.from ?? element?.to) === at + rest.length;
}

const slash: Typist = (text, at) => (tagEndsWith(text, at, '/>') ? steppedOver(at) : undefined);

/** Whether an element of that name lacks its end tag. */
function isUnclosed(text: string, name: string): boolean {
  return everyElement(rootOf(text)).some((element) => {
    return element.name === name && element.inside !== undefined && !endNameOf(element);
  });
}

/** If an end tag stops there, and the next is the same and now closes nothing: the way to its end. */
export function spareEndTag(text: string, at: number): number {
  const element = elementAt(text, at - 1);
  if (element?.to !== at || !element.inside) {
    return 0;
  }
  const [rest = '', name] = /^\s*<\/([^\s<>]+)>/.exec(text.slice(at)) ?? [];
  const needed =
    holderAt(text, at)?.name === name &&
    isUnclosed(text.slice(0, at) + text.slice(at + rest.length), element.name);
  return name === element.name && !needed ? rest.length : 0;
}

const bracket: Typist = (before, at) => {
  if (tagEndsWith(before, at, '>')) {
    return steppedOver(at);
  }
  const text = `${before.slice(0, at)}>${before.slice(at)}`;
  const element = elementAt(text, at);
  if (element?.inside?.from === at + 1 && element.attributes.every(({ to }) => to <= at)) {
    return isUnclosed(text, element.name) ? typed(at, `></${element.name}>`) : undefined;
  }
  const spare = spareEndTag(text, at + 1);
  return spare > 0 ? typed(at, '>', at + spare) : undefined;
};

const TYPISTS = new Map([
  ['"', quote],
  ["'", quote],
  ['/', slash],
  ['>', bracket],
]);

function deleteBothMarks(view: EditorView): boolean {
  const { empty, head } = view.state.selection.main;
  const pair = empty && /^=(["'])\1$/.test(view.state.sliceDoc(Math.max(head - 2, 0), head + 1));
  if (pair) {
    view.dispatch({ changes: { from: head - 1, to: head + 1 }, userEvent: 'delete.backward' });
  }
  return pair;
}

export const closing: Extension = [
  EditorView.inputHandler.of((view, from, to, mark) => {
    const typist = view.composing || from !== to ? undefined : TYPISTS.get(mark);
    const change = typist?.(view.state.doc.toString(), from, mark);
    if (change) {
      view.dispatch({ ...change, userEvent: 'input.type', scrollIntoView: true });
    }
    return change !== undefined;
  }),
  Prec.high(keymap.of([{ key: 'Backspace', run: deleteBothMarks }])),
];
