// Adds a file to the game in hand, with the element that reads it.
import { traceOver } from '../map/tracing';
import type { App } from '../shell/app';
import { el } from '../shell/dom';
import { ask } from '../shell/popups';
import { capital } from '../shell/words';
import type { Contents } from '../workspace/workspace';
import {
  appendChild,
  insertBefore,
  markup,
  setAttribute,
  setAttributes,
  valueOf,
  type Change,
  type XmlElement,
} from '../workspace/xml_edits';
import { options, type Option } from './parts';
import { folderOf, freePath } from '../workspace/paths';
import type { Arrival } from './questions';
import { appendGuarded, atCursor, atEnd, holding, PUBLIC, type Spot } from './spots';

/** `file` is the name by which the scenario knows it. */
export type Writer = (holder: XmlElement, file: string) => Change[];

const OWN_SECRETS = 'Everyone can see what it does not itself keep secret.';

interface Use extends Option {
  run: () => void | Promise<void>;
}

/** Beside the scenario or that other file, under a name that is free. Returns that name. */
export function keepFile(
  { workspace }: App,
  name: string,
  contents: Contents,
  beside?: string,
): string {
  const folder = folderOf(beside ?? workspace.game.main);
  const path = freePath(folder + name, workspace.game.files);
  workspace.put(path, contents);
  return path.slice(folder.length);
}

/** With no `write`, it is only kept. The user is told the spot's `where` and `who`. */
export function addFile(app: App, arrival: Arrival, spot?: Spot, write?: Writer): void {
  const { workspace, shell } = app;
  const file = keepFile(app, arrival.path, arrival.contents, write && spot?.path);
  if (!spot || !write) {
    shell.notify(`${file} is among the game’s files. It prints nowhere until the text names it.`);
    return;
  }
  const { path, holder, where, who } = spot;
  if (!holder || holder.source !== workspace.game.files.get(path)) {
    const why = holder ? 'has changed meanwhile.' : 'is too broken to add to. Mend it first.';
    const words = `${file} is among the game’s files, for you to name in the text, which ${why}`;
    shell.notify(words, { lasting: true });
    return;
  }
  const changes = write(holder, file);
  const [first] = changes.toSorted((one, other) => one.from - other.from);
  if (first) {
    workspace.edit(path, changes);
    const from = first.from + first.insert.length - first.insert.trimStart().length;
    workspace.reveal({ path, from, to: from }, false);
  }
  shell.notify(`Added ${file} ${where}. ${who}`);
}

function atStart(root: XmlElement, element: string): Change[] {
  const [first] = root.children;
  return first ? insertBefore(first, element) : appendChild(root, element);
}

function styleOf(root: XmlElement): XmlElement | undefined {
  return root.children.findLast(({ name }) => name === 'style');
}

function onCover(root: XmlElement, file: string): Change[] {
  const old = root.children.find((it) => it.name === 'picture' && valueOf(it, 'in') === 'cover');
  return old
    ? setAttributes(old, { file, alt: undefined })
    : atStart(root, markup('picture', { in: 'cover', file }));
}

/** A picture with no section round it would print only in the booklet. */
function asPicture(spot: Spot): Writer {
  return (holder, file) => {
    return holder.parent || spot.guards.length > 0
      ? appendGuarded(spot, holder, 'picture', [{ file }])
      : appendChild(holder, holding(holder, 'section', markup('picture', { file })));
  };
}

function asFont(use: string): Writer {
  return (root, file) => {
    const style = styleOf(root);
    const font = markup('font', { use, file });
    const old = style?.children.find((it) => {
      return valueOf(it, 'use') === use && (valueOf(it, 'face') ?? 'regular') === 'regular';
    });
    if (old && use !== 'fallback') {
      return setAttribute(old, 'file', file);
    }
    return style ? appendChild(style, font) : atStart(root, holding(root, 'style', font));
  };
}

function asTheme(root: XmlElement, theme: string): Change[] {
  const style = styleOf(root);
  return style ? setAttribute(style, 'theme', theme) : atStart(root, markup('style', { theme }));
}

export function useRules(app: App, arrival: Arrival): void {
  const write: Writer = (root, file) => appendChild(root, markup('use', { file }));
  addFile(
    app,
    arrival,
    { ...atEnd(app.workspace), where: 'as house rules', who: OWN_SECRETS },
    write,
  );
}

/** If the cursor is in a secret, the first of them keeps it. */
function usesOf(app: App, arrival: Arrival): Use[] {
  const [end, here] = [atEnd(app.workspace), atCursor(app.workspace)];
  const isBook = end.holder?.name === 'book';
  const isSecret = here.readers !== undefined;
  const at = (spot: Spot, label: string, detail: string, write: Writer): Use => {
    return {
      label,
      detail: `${detail}. ${spot.who}`.trim(),
      run: () => addFile(app, arrival, spot, write),
    };
  };
  const use = (label: string, detail: string, write: Writer, who = PUBLIC): Use => {
    return at({ ...end, where: label.toLowerCase(), who }, label, detail, write);
  };
  const last = (name: string, values = {}, spot = end): Writer => {
    return (holder, file) => appendGuarded(spot, holder, name, [{ file, ...values }]);
  };
  const inText = (write: Writer): Use => at(here, 'In the text', capital(here.where), write);
  switch (arrival.kind) {
    case 'picture': {
      const cover = isBook
        ? 'In place of what is there'
        : 'Of the booklet, which a game has once it has a background';
      const printed = [inText(asPicture(here)), use('On the cover', cover, onCover)];
      const traced = {
        label: 'Under the map',
        detail: 'To trace over. Whoever sees the map can see it.',
        run: () => traceOver(app, new File([arrival.contents], arrival.path)),
      };
      if (isBook) {
        return printed;
      }
      const isTracing = app.shell.panels.map.visible.get() && !isSecret;
      return isTracing ? [traced, ...printed] : [...printed, traced];
    }
    case 'font':
      return [
        use('For prose', 'And headings', asFont('prose'), ''),
        use('For tables', 'And cards and labels', asFont('tables'), ''),
        use(
          'For missing letters',
          'Such as Chinese, which the other fonts lack',
          asFont('fallback'),
          '',
        ),
      ];
    case 'theme':
      return [use('As the theme', 'The look of every page', asTheme, '')];
    case 'markdown':
      return [
        ...(isSecret ? [inText(last('section', {}, here))] : []),
        ...(isBook
          ? [use('As a chapter', 'After the others', last('section'))]
          : [
              use('As background', 'In the booklet', last('section', { kind: 'background' })),
              use('As rules', 'On the reference sheet', last('section')),
            ]),
      ];
    case 'scenario': {
      const detail = 'Its rules and charts, without its sides and maps';
      const secretly = { ...end, where: 'as secret rules', who: here.who };
      return [
        ...(!isBook && here.readers !== undefined
          ? [at(secretly, 'As secret rules', detail, last('use', { for: here.readers }))]
          : []),
        ...(isBook
          ? [use('As a scenario of the book', 'After the others', last('scenario'), OWN_SECRETS)]
          : []),
        use('As house rules', detail, last('use'), OWN_SECRETS),
      ];
    }
    default:
      return [];
  }
}

/** Asks what it is for. */
export async function addToGame(app: App, arrival: Arrival): Promise<void> {
  const keep = {
    label: 'Only as a file',
    detail: 'To name in the text yourself',
    run: () => addFile(app, arrival),
  };
  const { element, chosen } = options<Use>('Use it', [...usesOf(app, arrival), keep]);
  const name = el('p', { class: 'arrival' }, arrival.path);
  const noun = arrival.kind === 'markdown' ? 'Markdown' : arrival.kind;
  if (await ask(`Add this ${noun}`, ['Add it'], name, element)) {
    await chosen()?.run();
  }
}
