// What any file of text has: keys, line numbers, search and folding.
import { completionStatus } from '@codemirror/autocomplete';
import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { xmlLanguage } from '@codemirror/lang-xml';
import {
  foldGutter,
  foldKeymap,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from '@codemirror/language';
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
import type { Contents, Workspace } from '../workspace/workspace';
import { indentStep } from '../workspace/xml_edits';
import { colouring } from './colouring';
import './colouring.css';
import { litLines } from './text_view';
import { wrapping } from './wrapping';

/** A mode with a time limit, here a day, also ends at any key but Tab. */
const UNTIL_ANOTHER_KEY = 86_400_000;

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

/** Tab indents, but not for whoever is only passing through, and not after Escape. */
const tabKey: Extension = [
  keymap.of([indentWithTab]),
  EditorView.domEventObservers({
    focus: (_, view) => view.setTabFocusMode(UNTIL_ANOTHER_KEY),
    keydown({ key }, view) {
      if (key === 'Escape' && completionStatus(view.state) !== 'active') {
        view.setTabFocusMode(UNTIL_ANOTHER_KEY);
      }
    },
    click: (_, view) => view.setTabFocusMode(false),
  }),
];

/** New lines are indented as the file is. */
function indenting(text: Contents | undefined): Extension {
  const step = typeof text === 'string' ? indentStep(text) : '';
  return /^( +|\t+)$/.test(step) ? indentUnit.of(step) : [];
}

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
      'aria-description': 'To leave it, press Escape and then Tab.',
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
    keymap.of([...defaultKeymap, ...searchKeymap, ...foldKeymap]),
    tabKey,
    indenting(workspace.game.files.get(path)),
  ];
}
