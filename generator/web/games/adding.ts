// Adds a file to the game in hand, with the element that reads it.
import { traceOver } from '../map/tracing';
import type { App } from '../shell/app';
import { el } from '../shell/dom';
import { ask } from '../shell/popups';
import type { Contents } from '../workspace/workspace';
import {
  appendChild,
  closest,
  elementAt,
  indentStep,
  insertBefore,
  markup,
  rootOf,
  setAttribute,
  setAttributes,
  valueOf,
  type Change,
  type XmlElement,
} from '../workspace/xml_edits';
import { options, type Option } from './parts';
import { folderOf, freePath } from '../workspace/paths';
import type { Arrival } from './questions';

/** `file` is the name by which the scenario knows it. */
export type Writer = (root: XmlElement, file: string) => Change[];

interface Use extends Option {
  run: () => void | Promise<void>;
}

/** Beside the scenario, under a name that is free. Returns that name. */
export function keepFile({ workspace }: App, name: string, contents: Contents): string {
  const folder = folderOf(workspace.game.main);
  const path = freePath(folder + name, workspace.game.files);
  workspace.put(path, contents);
  return path.slice(folder.length);
}

export function mainRoot({ workspace }: App): XmlElement | undefined {
  const text = workspace.game.files.get(workspace.game.main);
  return typeof text === 'string' ? rootOf(text) : undefined;
}

/** With no `write`, it is only kept. `where` tells the user what prints it. */
export function addFile(app: App, arrival: Arrival, write?: Writer, where = ''): void {
  const { workspace, shell } = app;
  const file = keepFile(app, arrival.path, arrival.contents);
  const root = mainRoot(app);
  const changes = write && root?.sound ? write(root, file) : [];
  const [first] = changes.toSorted((one, other) => one.from - other.from);
  if (first) {
    const path = workspace.game.main;
    workspace.edit(path, changes);
    const from = first.from + first.insert.length - first.insert.trimStart().length;
    workspace.reveal({ path, from, to: from }, false);
  }
  if (write && !root?.sound) {
    const words = `${file} is among the game’s files, but the text is too broken to add to. Mend it, then name the file there.`;
    shell.notify(words, { lasting: true });
  } else {
    shell.notify(write ? `Added ${file}. ${where}` : `${file} is among the game’s files.`);
  }
}

function atStart(root: XmlElement, element: string): Change[] {
  const [first] = root.children;
  return first ? insertBefore(first, element) : appendChild(root, element);
}

function holding(root: XmlElement, name: string, inner: string): string {
  return `<${name}>\n${indentStep(root.source)}${inner}\n</${name}>`;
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

function inText({ workspace }: App): Writer {
  return (root, file) => {
    const cursor = workspace.state(workspace.game.main)?.selection.main.head ?? 0;
    const section = closest(elementAt(root.source, cursor), 'section');
    const picture = markup('picture', { file });
    return section?.sound
      ? appendChild(section, picture)
      : appendChild(root, holding(root, 'section', picture));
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
  addFile(app, arrival, write, 'Its rules now print with the game’s own.');
}

function usesOf(app: App, arrival: Arrival): Use[] {
  const isBook = mainRoot(app)?.name === 'book';
  const use = (label: string, detail: string, write: Writer, where?: string): Use => {
    return { label, detail, run: () => addFile(app, arrival, write, where) };
  };
  const last = (name: string, values = {}): Writer => {
    return (root, file) => appendChild(root, markup(name, { file, ...values }));
  };
  switch (arrival.kind) {
    case 'picture': {
      const cover = isBook
        ? 'In place of what is there'
        : 'Of the booklet, which a game has once it has a background';
      const printed = [
        use('In the text', 'At the end of the section that the cursor is in', inText(app)),
        use('On the cover', cover, onCover),
      ];
      const traced = {
        label: 'Under the map',
        detail: 'To trace over',
        run: () => traceOver(app, new File([arrival.contents], arrival.path)),
      };
      if (isBook) {
        return printed;
      }
      return app.shell.panels.map.visible.get() ? [traced, ...printed] : [...printed, traced];
    }
    case 'font':
      return [
        use('For prose', 'And headings', asFont('prose')),
        use('For tables', 'And cards and labels', asFont('tables')),
        use(
          'For missing letters',
          'Such as Chinese, which the other fonts lack',
          asFont('fallback'),
        ),
      ];
    case 'theme':
      return [use('As the theme', 'The look of every page', asTheme)];
    case 'markdown':
      return isBook
        ? [use('As a chapter', 'After the others', last('section'))]
        : [
            use(
              'As background',
              'In the booklet',
              last('section', { kind: 'background' }),
              'It prints in the booklet.',
            ),
            use('As rules', 'On the reference sheet', last('section')),
          ];
    case 'scenario':
      return [
        ...(isBook ? [use('As a scenario of the book', 'After the others', last('scenario'))] : []),
        {
          label: 'As house rules',
          detail: 'Its rules and charts, without its sides and maps',
          run: () => useRules(app, arrival),
        },
      ];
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
