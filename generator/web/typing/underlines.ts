// Shows the mistakes in the text itself.
import { forEachDiagnostic, setDiagnostics, type Diagnostic } from '@codemirror/lint';
import type { EditorState } from '@codemirror/state';
import type { App } from '../shell/app';
import { button, el } from '../shell/dom';
import { opening } from '../shell/words';
import type { Message, Range } from '../workspace/places';
import type { Mistake, Mistakes } from './mistakes';
import { spellingFix } from './spelling_fix';
import type { TextView } from './text_view';

export function messageWords({ message, hint }: Message): HTMLElement {
  const hints = hint?.split('\n').map((line) => el('small', {}, opening(line))) ?? [];
  return el('span', { class: 'message' }, opening(message), ...hints);
}

/** Gives the function that mends it, if there is a safe way. */
export function fixFor(
  { workspace }: App,
  { message, stretch }: Mistake,
): { label: string; run: () => void } | undefined {
  const text = stretch && workspace.game.files.get(stretch.path);
  const fix = stretch && typeof text === 'string' ? spellingFix(text, stretch, message) : undefined;
  if (!stretch || !fix) {
    return undefined;
  }
  const run = (): void => {
    if (workspace.game.files.get(stretch.path) === text) {
      workspace.edit(stretch.path, fix.changes);
      const to = stretch.from + (fix.changes[0]?.insert.length ?? 0);
      workspace.reveal({ path: stretch.path, from: to, to });
    }
  };
  return { label: fix.label, run };
}

export function fixButton(app: App, mistake: Mistake | undefined): HTMLElement | undefined {
  const fix = mistake && fixFor(app, mistake);
  return fix && button(fix.label, fix.run, { class: 'fix', title: `${fix.label} (Ctrl+.)` });
}

function summary(diagnostics: readonly Diagnostic[]): string {
  return diagnostics
    .map(({ from, to, message }) => `${from} ${to} ${message}`)
    .sort()
    .join();
}

function shownIn(state: EditorState): Diagnostic[] {
  const shown: Diagnostic[] = [];
  forEachDiagnostic(state, (diagnostic, from, to) => shown.push({ ...diagnostic, from, to }));
  return shown;
}

export function underline(app: App, mistakes: Mistakes, text: TextView): void {
  const diagnosticOf = ({ message }: Mistake, { from, to }: Range): Diagnostic => {
    const renderMessage = (): HTMLElement => {
      // The text may have moved since, so the mistake is looked for again.
      const { state } = text.view;
      const place = shownIn(state).find((shown) => shown.renderMessage === renderMessage);
      const stretch = place && { path: text.path.get(), from: place.from, to: place.to };
      return el(
        'div',
        { class: 'mistake' },
        messageWords(message),
        fixButton(app, { message, stretch }),
      );
    };
    const words = [message.message, message.hint].join('\n');
    return { from, to, severity: message.severity, message: words, renderMessage };
  };
  const show = (): void => {
    const { state } = text.view;
    const diagnostics = mistakes.all.flatMap((mistake) => {
      const { stretch } = mistake;
      const here = stretch?.path === text.path.get() && stretch.to <= state.doc.length;
      return here ? diagnosticOf(mistake, stretch) : [];
    });
    if (summary(diagnostics) !== summary(shownIn(state))) {
      text.view.dispatch(setDiagnostics(state, diagnostics));
    }
  };
  mistakes.changed.listen(show);
  text.path.listen(() => queueMicrotask(show));
}
