// Shows one of the game's files of text, and keeps in step with the workspace.
import { EditorSelection, EditorState, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view';
import type { App } from '../shell/app';
import { leafOf } from '../workspace/paths';
import type { Range } from '../workspace/places';
import { Value } from '../workspace/signals';
import type { Stretch, Workspace } from '../workspace/workspace';

const LIT_MS = 1400;
/** A longer stretch is shown from its start, since its middle would say nothing. */
const MOST_LINES_CENTRED = 12;

const light = StateEffect.define<Range | undefined>();

/** The lines that were last asked for. */
export const litLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lit, { effects, docChanged }) {
    const effect = effects.find((one) => one.is(light));
    if (!effect) {
      return docChanged ? Decoration.none : lit;
    }
    const range = effect.value;
    return range && range.to > range.from
      ? Decoration.set(Decoration.mark({ class: 'lit' }).range(range.from, range.to))
      : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function inBundledFile(name: string): string {
  return `That is in ${name}, which comes with Adjutant and cannot be edited. To change a part of it, give one of your own the same id.`;
}

/** A press on it leaves the focus in the text, so that its help and a tablet's keyboard stay up. */
export function keepFocus(control: HTMLElement): HTMLElement {
  control.addEventListener('mousedown', (event) => event.preventDefault());
  return control;
}

export class TextView {
  readonly path = new Value('');
  readonly view: EditorView;

  private readonly workspace: Workspace;
  private readonly scrolls = new Map<string, StateEffect<unknown>>();
  private dimming: number | undefined;

  constructor({ workspace, shell }: App) {
    this.workspace = workspace;
    this.view = new EditorView({
      dispatchTransactions: (transactions) => {
        for (const transaction of transactions) {
          if (transaction.startState === workspace.state(this.path.get())) {
            workspace.apply(this.path.get(), transaction);
          }
        }
      },
    });
    workspace.applied.listen(({ path, transaction }) => {
      if (path === this.path.get() && transaction.startState === this.view.state) {
        this.view.update([transaction]);
      } else if (transaction.isUserEvent('undo') || transaction.isUserEvent('redo')) {
        // The grid shows what was undone in a CSV file better than its text does.
        if (!(shell.panels.forces.visible.get() && /\.[ct]sv$/i.test(path))) {
          this.show(path);
        }
      } else if (transaction.docChanged) {
        this.scrolls.delete(path);
      }
    });
    // Firefox cuts and pastes where the selection is, even if the focus has gone elsewhere.
    document.addEventListener('focusin', ({ target }) => {
      const selection = getSelection();
      const isInOtherView =
        target instanceof Element && target.matches('.panel:not(#text) :not(input), [role=tab]');
      if (isInOtherView && this.view.contentDOM.contains(selection?.anchorNode ?? null)) {
        selection?.removeAllRanges();
      }
    });
    workspace.opened.listen(({ main }) => {
      this.path.set('');
      this.scrolls.clear();
      this.show(main);
      this.view.scrollDOM.scrollTo(0, 0);
    });
    workspace.changed.listen(({ main }) => {
      this.show(workspace.state(this.path.get()) ? this.path.get() : main);
    });
    workspace.revealed.listen((stretch) => {
      if (workspace.state(stretch.path)) {
        this.reveal(stretch, stretch.focus);
      } else if (!workspace.game.files.has(stretch.path)) {
        shell.notify(inBundledFile(leafOf(stretch.path)));
      }
    });
  }

  show(path: string): void {
    const state = this.workspace.state(path);
    if (state === this.view.state) {
      return;
    }
    const other = path !== this.path.get();
    if (other) {
      this.dim();
      this.scrolls.set(this.path.get(), this.view.scrollSnapshot());
    }
    this.view.setState(state ?? EditorState.create({ extensions: EditorView.editable.of(false) }));
    this.path.set(path);
    if (other && state) {
      const cursor = EditorView.scrollIntoView(state.selection.main.head, { y: 'center' });
      this.view.dispatch({ effects: this.scrolls.get(path) ?? cursor });
    }
  }

  /** Lights the stretch, and selects it or else `selected`. */
  reveal(stretch: Stretch, focus: boolean, selected?: Range): void {
    this.show(stretch.path);
    const { doc } = this.view.state;
    const [from, to] = [Math.min(stretch.from, doc.length), Math.min(stretch.to, doc.length)];
    const short = doc.lineAt(to).number - doc.lineAt(from).number < MOST_LINES_CENTRED;
    const selection = EditorSelection.range(to, from);
    this.view.dispatch({
      selection: selected ? EditorSelection.range(selected.from, selected.to) : selection,
      effects: [
        light.of({ from, to }),
        EditorView.scrollIntoView(short ? selection : from, { y: 'center' }),
      ],
    });
    clearTimeout(this.dimming);
    this.dimming = window.setTimeout(() => this.dim(), LIT_MS);
    if (focus) {
      this.view.focus();
    }
  }

  private dim(): void {
    if (this.view.state.field(litLines, false)?.size) {
      this.view.dispatch({ effects: light.of(undefined) });
    }
  }
}
