// Leads to `period`, which nothing else would: a game without one has no mistake, only the wrong hats.
import { startCompletion } from '@codemirror/autocomplete';
import type { App } from '../shell/app';
import { attributeOf, everyElement, rootOf, setAttribute } from '../workspace/xml_edits';
import type { TextView } from './text_view';

/** Whether it has sides, and says nothing of a period. */
export function lacksPeriod(text: string): boolean {
  const root = rootOf(text);
  const sides = everyElement(root).filter(({ name }) => name === 'side');
  return !!root && sides.length > 0 && ![root, ...sides].some((one) => attributeOf(one, 'period'));
}

/** Gives the scenario the attribute, and offers its values. */
export function choosePeriod({ workspace }: App, text: TextView, path: string): void {
  const rootNow = (): ReturnType<typeof rootOf> =>
    rootOf(workspace.state(path)?.doc.toString() ?? '');
  const before = rootNow();
  if (before && !attributeOf(before, 'period')) {
    workspace.edit(path, setAttribute(before, 'period', ''));
  }
  const root = rootNow();
  const value = root && attributeOf(root, 'period')?.value;
  if (value) {
    text.reveal({ path, ...value }, true, { from: value.to, to: value.to });
    startCompletion(text.view);
  }
}
