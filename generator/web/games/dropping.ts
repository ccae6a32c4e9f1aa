// Files and folders that are dropped anywhere on the page.
import { el, icon } from '../shell/dom';
import { ICONS } from './icons';
import { isLitter } from '../workspace/paths';

export const MOST_FILES = 2000;

/** Its message is fit to show. */
export class Refusal extends Error {}

/** By its path in the folder that was dropped. */
export type Picked = readonly (readonly [path: string, file: File])[];

/** The newer way into a folder, which only Chromium has. Its older way fails in a page that was
 * opened from a file. */
interface Handle {
  name: string;
  getFile?: () => Promise<File>;
  values?: () => AsyncIterable<Handle>;
}

type Item = DataTransferItem & { getAsFileSystemHandle?: () => Promise<Handle | null> };

function handleOf(entry: FileSystemEntry): Handle {
  const { name } = entry;
  if (entry.isFile) {
    const file = entry as FileSystemFileEntry;
    return { name, getFile: () => new Promise((resolve, reject) => file.file(resolve, reject)) };
  }
  async function* values(): AsyncIterable<Handle> {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const next = (): Promise<FileSystemEntry[]> => {
      return new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    };
    for (let batch = await next(); batch.length > 0; batch = await next()) {
      yield* batch.map(handleOf);
    }
  }
  return { name, values };
}

/** Stops once there are too many. */
async function gather(handle: Handle, folder: string, into: [string, File][]): Promise<void> {
  if (handle.getFile) {
    into.push([folder + handle.name, await handle.getFile()]);
  }
  for await (const inner of handle.values?.() ?? []) {
    if (into.length > MOST_FILES) {
      return;
    }
    if (!isLitter(inner.name)) {
      await gather(inner, `${folder}${handle.name}/`, into);
    }
  }
}

/** A browser lets go of what was dropped once the event is over, so all is taken hold of first. */
async function picked({ items }: DataTransfer): Promise<Picked> {
  const held = [...items].map((item: Item) => {
    const entry = item.webkitGetAsEntry();
    const folder = entry?.isDirectory ? entry : undefined;
    const newer = folder && item.getAsFileSystemHandle?.().catch(() => null);
    return { folder, newer, file: item.getAsFile() };
  });
  const files: [string, File][] = [];
  for (const { folder, newer, file } of held) {
    if (folder) {
      await gather((await newer) ?? handleOf(folder), '', files).catch(() => {
        throw new Refusal(
          `The browser would not read the folder ${folder.name}. Choose “Open a folder…” from the menu, or make a zip of it.`,
        );
      });
    } else if (file) {
      files.push([file.name, file]);
    }
  }
  return files;
}

export function listenForDrops(take: (files: Promise<Picked>) => void): void {
  const target = el(
    'div',
    { class: 'drop-target', popover: 'manual', hidden: true },
    el(
      'div',
      {},
      icon(ICONS.download),
      el('h2', {}, 'Drop it anywhere'),
      el('p', {}, 'A scenario, or a zip or folder with one, opens as a new game.'),
      el('p', {}, 'A spreadsheet, roster, picture or font can join this one.'),
    ),
  );
  document.body.append(target);
  let depth = 0;
  let isFromPage = false;
  const show = (next: number): void => {
    depth = Math.max(next, 0);
    if (target.hidden !== (depth === 0)) {
      target.hidden = depth === 0;
      // As a popover it is over an open dialog too.
      (target as Partial<HTMLElement>).togglePopover?.(depth > 0);
    }
  };
  // These capture, so that the text does not take a file's words as typing.
  const on = (
    type: `drag${'enter' | 'leave' | 'over'}` | 'drop',
    run: (it: DataTransfer) => void,
  ): void => {
    const listener = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files') && !isFromPage) {
        event.preventDefault();
        event.stopPropagation();
        run(event.dataTransfer);
      }
    };
    addEventListener(type, listener, true);
  };
  on('dragenter', () => show(depth + 1));
  on('dragleave', () => show(depth - 1));
  on('dragover', (transfer) => (transfer.dropEffect = 'copy'));
  on('drop', (transfer) => {
    show(0);
    take(picked(transfer));
  });
  addEventListener('dragstart', (event) => (isFromPage = !event.defaultPrevented));
  // The pointer sends nothing during a drag, so this mends one whose end went unheard.
  for (const type of ['dragend', 'pointermove']) {
    addEventListener(type, () => {
      isFromPage = false;
      show(0);
    });
  }
}
