// Laying a picture under the map, to trace over.
import type { App } from '../shell/app';
import type { MenuEntry } from '../shell/popups';
import type { Contents } from '../workspace/workspace';
import { markup } from '../workspace/xml_edits';
import { addFeature, refuse, remove, setValues } from './map_edits';
import { imageOf, jpegOf, PRINTED_PIXELS } from './map_pictures';
import type { MapState } from './map_state';
import { askForMap } from './new_map';

const PRINTABLE = /\.(png|jpe?g|svg)$/i;
const HEAVIEST = 4_000_000;

const panels = new WeakMap<App, { state: MapState; laid: () => void }>();

/** `laid` is told when a picture has gone under the map, and is selected. */
export function installTracing(state: MapState, laid: () => void): void {
  panels.set(state.app, { state, laid });
}

function typeOf(name: string): string {
  return /\.svg$/i.test(name) ? 'image/svg+xml' : '';
}

/** As a file in `folder` would name it. */
function relative(folder: string, path: string): string {
  const [from, to] = [folder.split('/').slice(0, -1), path.split('/')];
  const shared = from.filter(
    (_, i) => from.slice(0, i + 1).join() === to.slice(0, i + 1).join(),
  ).length;
  return '../'.repeat(from.length - shared) + to.slice(shared).join('/');
}

/** Beside the map's own file, under a name that no other has. A large photograph, or a kind that
 * cannot be printed, becomes a JPEG. */
async function takeIn(
  app: App,
  folder: string,
  file: File,
  image: HTMLImageElement,
): Promise<string> {
  const large =
    Math.max(image.naturalWidth, image.naturalHeight) > PRINTED_PIXELS || file.size > HEAVIEST;
  const kept = PRINTABLE.test(file.name) && (!large || typeOf(file.name) !== '');
  const jpeg = kept ? undefined : await jpegOf(image, PRINTED_PIXELS);
  const contents: Contents =
    jpeg ??
    (typeOf(file.name)
      ? (await file.text()).replace(/\r\n?/g, '\n')
      : new Uint8Array(await file.arrayBuffer()));
  const stem = file.name.replace(/\.\w+$/, '').replace(/[^\p{L}\p{N}_-]+/gu, '-') || 'picture';
  const ending = jpeg ? '.jpg' : (PRINTABLE.exec(file.name)?.[0] ?? '');
  const taken = new Set([...app.workspace.game.files.keys()].map((path) => path.toLowerCase()));
  let path = folder + stem + ending;
  for (let number = 2; taken.has(path.toLowerCase()); number++) {
    path = `${folder}${stem}-${number}${ending}`;
  }
  app.workspace.put(path, contents);
  return path;
}

/** As large as the table holds, in its middle. It takes the place of any other. */
function lay(state: MapState, file: string, shape: number): void {
  const [, , width, height] = state.map?.table ?? [0, 0, 1, 1];
  const size = Math.min(width, height * shape) || width;
  const tidy = (value: number): number => Number(value.toFixed(2)) || 0;
  const corner = `${tidy((width - size) / 2)},${tidy((height - size / shape) / 2)}`;
  const values = { file, at: corner === '0,0' ? undefined : corner, size: tidy(size) };
  const old = state.items.find(({ kind }) => kind === 'underlay');
  if (old) {
    setValues(state, state.written(old), { ...values, angle: undefined });
    state.select(old);
  } else {
    const facts = { element: 'underlay', kind: 'underlay', name: file, by: 'at', outlines: [] };
    addFeature(state, facts, markup('underlay', { ...values, fade: '50%' }));
  }
}

/** Takes a file from outside, or the path of one in the game. With no map, it offers to make one. */
export async function traceOver(app: App, source: File | string): Promise<void> {
  const panel = panels.get(app);
  const name = typeof source === 'string' ? source : source.name;
  const contents = typeof source === 'string' ? app.workspace.game.files.get(source) : source;
  const image = contents === undefined ? undefined : await imageOf(contents, typeOf(name));
  if (!panel || !image) {
    app.shell.notify(`${name} could not be read as a picture. A JPEG, PNG or SVG will do.`);
    return;
  }
  try {
    const { state, laid } = panel;
    app.shell.show('map');
    await state.settled();
    if (
      state.answer &&
      !state.map &&
      !(await askForMap(state, 'The picture needs a map to lie under.'))
    ) {
      return;
    }
    await state.settled();
    const folder = state.writtenMap()?.path.replace(/[^/]*$/, '');
    if (folder === undefined) {
      refuse(state);
      return;
    }
    const path = typeof source === 'string' ? source : await takeIn(app, folder, source, image);
    lay(state, relative(folder, path), image.naturalWidth / image.naturalHeight);
    laid();
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

export function tracingEntries(state: MapState, chooseFile: () => void): MenuEntry[] {
  const { app } = state;
  const underlay = state.items.find(({ kind }) => kind === 'underlay');
  const own = [...app.workspace.game.files.keys()].filter((path) => PRINTABLE.test(path));
  const adjust = (): void => {
    state.select(underlay);
    panels.get(app)?.laid();
  };
  return [
    { label: 'Choose a picture…', detail: 'A photograph, a scan or an old map', run: chooseFile },
    ...(underlay
      ? [
          { label: 'Move, size or fade it', run: adjust },
          {
            label: 'Take it away',
            detail: 'Until then it prints under the map',
            run: () => remove(state, underlay),
          },
        ]
      : []),
    ...(own.length > 0 ? ['In this game'] : []),
    ...own.map((path) => ({ label: path, run: () => void traceOver(app, path) })),
  ];
}
