// A long line wraps under its own start. The rows of a table do not wrap, so that they line up.
import { countColumn, RangeSetBuilder, type Extension, type Text } from '@codemirror/state';
import { Decoration, EditorView, ViewPlugin, type DecorationSet } from '@codemirror/view';

const HANG = 2;
const DEEPEST = 20;
const LONGEST_ROW = 400;
const row = Decoration.line({ class: 'row-of-table' });

function hasCells(doc: Text, number: number): boolean {
  const text = number >= 1 && number <= doc.lines ? doc.line(number).text : '';
  return text.length <= LONGEST_ROW && text.includes('|');
}

function isRow(doc: Text, number: number): boolean {
  return hasCells(doc, number) && (hasCells(doc, number - 1) || hasCells(doc, number + 1));
}

function hanging(text: string, tabSize: number): Decoration {
  const indent = countColumn(/^[ \t]*/.exec(text)?.[0] ?? '', tabSize);
  const style = `--hang: ${Math.min(indent, DEEPEST) + HANG}ch`;
  return Decoration.line({ attributes: { style } });
}

export const wrapping: Extension = [
  EditorView.lineWrapping,
  ViewPlugin.define(
    (view) => ({
      lines: decorate(view),
      update({ docChanged, viewportChanged }) {
        if (docChanged || viewportChanged) {
          this.lines = decorate(view);
        }
      },
    }),
    { decorations: ({ lines }) => lines },
  ),
];

function decorate({ state, viewportLineBlocks }: EditorView): DecorationSet {
  const builder = new RangeSetBuilder<Decoration>();
  for (const block of viewportLineBlocks) {
    const { from, text, number } = state.doc.lineAt(block.from);
    builder.add(from, from, isRow(state.doc, number) ? row : hanging(text, state.tabSize));
  }
  return builder.finish();
}
