// The signs that a tablet's keyboard hides.
import { indentMore } from '@codemirror/commands';
import { EditorView } from '@codemirror/view';
import { button, el } from '../shell/dom';
import { keepFocus } from './text_view';

const SIGNS = ['<', '>', '/', '=', '"', '|', '[', ']', '_'];

/** As if from the keyboard, so that tags close and completion opens. */
function type(view: EditorView, sign: string): void {
  const { state } = view;
  const { from, to } = state.selection.main;
  const plain = state.update(state.replaceSelection(sign), {
    userEvent: 'input.type',
    scrollIntoView: true,
  });
  const handlers = state.facet(EditorView.inputHandler);
  if (!handlers.some((handle) => handle(view, from, to, sign, () => plain))) {
    view.dispatch(plain);
  }
}

export function touchKeys(view: EditorView): HTMLElement {
  const key = (label: string, press: () => void, icon?: string): HTMLElement => {
    const pressed = (): void => {
      view.focus();
      press();
    };
    return button(label, pressed, { icon, bare: icon !== undefined });
  };
  const row = el(
    'div',
    { class: 'touch-keys', role: 'group', 'aria-label': 'Signs' },
    ...SIGNS.map((sign) => key(sign, () => type(view, sign))),
    key('Indent', () => indentMore(view), 'M3 10h10M9 6l4 4-4 4M17 5v10'),
  );
  return keepFocus(row);
}
