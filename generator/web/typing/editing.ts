// What any file of text has: keys, line numbers, search and folding.
import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { xmlLanguage } from '@codemirror/lang-xml';
import { foldGutter, foldKeymap, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import { EditorState, Prec, type Extension } from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
} from '@codemirror/view';
import { icon, el } from '../shell/dom';
import type { Workspace } from '../workspace/workspace';
import { colouring } from './colouring';
import './colouring.css';
import { litLines } from './text_view';
import { wrapping } from './wrapping';

const PHRASES = {
  next: 'Next',
  previous: 'Previous',
  'match case': 'Match capitals',
  'by word': 'Whole words',
  replace: 'Replace',
  'replace all': 'Replace all',
  Replace: 'Replace with',
  close: 'Close',
  go: 'Go',
};

export function isXml(path: string): boolean {
  return /\.(xml|svg|ros|xsd)$/i.test(path);
}

/** The undo is the workspace's, which runs across files and views. */
function sharedUndo(workspace: Workspace): Extension {
  const undo = (): boolean => workspace.undo() || true;
  const redo = (): boolean => workspace.redo() || true;
  return Prec.highest([
    keymap.of([
      { key: 'Mod-z', run: undo, shift: redo },
      { key: 'Mod-y', run: redo },
    ]),
    EditorView.domEventHandlers({
      beforeinput: ({ inputType }) =>
        inputType === 'historyUndo' ? undo() : inputType === 'historyRedo' && redo(),
    }),
  ]);
}

/** A dropped file goes on to the page, which takes it into the game. */
const noDroppedFiles = Prec.highest(
  EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length) }),
);

function foldMark(open: boolean): HTMLElement {
  const attributes = { class: open ? 'fold' : 'fold shut', title: open ? 'Fold' : 'Unfold' };
  return el('span', attributes, icon(open ? 'M6 8l4 4 4-4' : 'M8 6l4 4-4 4'));
}

export function editing(workspace: Workspace, path: string, xml: boolean): Extension {
  return [
    sharedUndo(workspace),
    noDroppedFiles,
    EditorView.contentAttributes.of({
      'aria-label': `Text of ${path}`,
      autocomplete: 'off',
      tabindex: '0',
    }),
    lineNumbers(),
    foldGutter({ markerDOM: foldMark }),
    highlightActiveLine(),
    highlightActiveLineGutter(),
    highlightSpecialChars(),
    highlightSelectionMatches({ minSelectionLength: 3 }),
    drawSelection(),
    search({ top: true }),
    EditorState.phrases.of(PHRASES),
    litLines,
    wrapping,
    xml ? [xmlLanguage, indentOnInput(), syntaxHighlighting(colouring)] : [],
    keymap.of([...defaultKeymap, ...searchKeymap, ...foldKeymap, indentWithTab]),
  ];
}
