// Supplies the end tag and the closing quotation mark. Whoever types them anyway gets only one.
import type { TransactionSpec } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { elementAt, rootOf } from '../workspace/xml_tree';
import { endNameOf, everyElement, holderAt, spotAt } from './spot';

function typed(at: number, insert: string, moved: number, to = at): TransactionSpec {
  return { changes: { from: at, to, insert }, selection: { anchor: at + moved } };
}

function quote(text: string, at: number, mark: string): TransactionSpec | undefined {
  const spot = spotAt(text, at);
  if (spot.kind === 'value') {
    const closes = spot.attribute.quote === mark && at === spot.to && text[at] === mark;
    return closes ? { selection: { anchor: at + 1 } } : undefined;
  }
  const opens = text[at - 1] === '=' && spotAt(text, at - 1).kind === 'attribute';
  return opens && /[\s/>]|^$/.test(text.charAt(at)) ? typed(at, mark + mark, 1) : undefined;
}

/** Whether an element of that name lacks its end tag. */
function isUnclosed(text: string, name: string): boolean {
  return everyElement(rootOf(text)).some((element) => {
    return element.name === name && element.inside !== undefined && !endNameOf(element);
  });
}

function bracket(before: string, at: number): TransactionSpec | undefined {
  const text = `${before.slice(0, at)}>${before.slice(at)}`;
  const element = elementAt(text, at);
  if (element?.inside?.from === at + 1 && element.attributes.every(({ to }) => to <= at)) {
    const tag = `</${element.name}>`;
    if (before[at] === '>') {
      return { selection: { anchor: at + 1 } };
    }
    return isUnclosed(text, element.name) ? typed(at, `>${tag}`, 1) : undefined;
  }
  if (element?.to !== at + 1 || !element.inside) {
    return undefined;
  }
  const [twin] = new RegExp(String.raw`^\s*</${element.name}>`).exec(before.slice(at)) ?? [];
  const without = text.slice(0, at + 1) + text.slice(at + 1 + (twin?.length ?? 0));
  const needed = holderAt(text, at + 1)?.name === element.name && isUnclosed(without, element.name);
  return twin && !needed ? typed(at, '>', 1, at + twin.length) : undefined;
}

export const closing = EditorView.inputHandler.of((view, from, to, mark) => {
  if (view.composing || from !== to || !['>', '"', "'"].includes(mark)) {
    return false;
  }
  const text = view.state.doc.toString();
  const change = mark === '>' ? bracket(text, from) : quote(text, from, mark);
  if (change) {
    view.dispatch({ ...change, userEvent: 'input.type', scrollIntoView: true });
  }
  return change !== undefined;
});
