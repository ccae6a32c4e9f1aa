// Pasting what is more than a few words: a file, or a whole scenario.
import { EditorView } from '@codemirror/view';
import { rootOf, valueOf } from '../workspace/xml_tree';
import type { Library } from './library';

/** A scenario cannot hold another, so one that is pasted into another is meant to take its
 * place. That is done only if the other is empty, untouched, or an earlier form of it. */
function isSuccessor(pasted: string, text: string, isUntouched: boolean): boolean {
  const [next, old] = [rootOf(pasted), rootOf(text)];
  if (next?.name !== 'scenario' || old?.name !== 'scenario' || !next.sound || !next.inside) {
    return false;
  }
  const isEmpty = text.slice(old.inside?.from ?? old.to, old.inside?.to ?? old.to).trim() === '';
  return isEmpty || isUntouched || valueOf(next, 'title') === valueOf(old, 'title');
}

export function listenForPastes(library: Library): void {
  const { shell, dropped } = library.app;
  const paste = (event: ClipboardEvent): void => {
    const { clipboardData: clipboard, target } = event;
    const words = clipboard?.getData('text/plain') ?? '';
    const files = [...(clipboard?.files ?? [])];
    // A spreadsheet program copies a picture of its cells along with their text.
    if (files.length > 0 && (words === '' || files.some(({ name }) => words.includes(name)))) {
      event.preventDefault();
      event.stopPropagation();
      dropped.send(files);
      return;
    }
    const content = target instanceof Element && target.closest<HTMLElement>('.cm-content');
    const view = content ? EditorView.findFromDOM(content) : null;
    const isUntouched = library.keeper.state.get() === 'untouched';
    if (view && isSuccessor(words, view.state.doc.toString(), isUntouched)) {
      const { length } = view.state.doc;
      if (view.state.selection.main.to - view.state.selection.main.from < length) {
        view.dispatch({ selection: { anchor: 0, head: length } });
        shell.notify('That is a whole scenario, so it has replaced the text. Undo brings it back.');
      }
    }
  };
  addEventListener('paste', paste, true);
}
