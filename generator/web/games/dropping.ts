// Files and folders that are dropped anywhere on the page.
import { el, icon } from '../shell/dom';
import { ICONS } from './icons';
import { isLitter } from './paths';

export const MOST_FILES = 2000;

/** By its path in the folder that was dropped. */
export type Picked = readonly (readonly [path: string, file: File])[];

/** Stops once there are too many. */
async function gather(entry: FileSystemEntry, into: [string, File][]): Promise<void> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => {
      (entry as FileSystemFileEntry).file(resolve, reject);
    });
    into.push([entry.fullPath, file]);
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = (): Promise<FileSystemEntry[]> => {
    return new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  };
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const inner of batch.filter(({ name }) => !isLitter(name))) {
      if (into.length > MOST_FILES) {
        return;
      }
      await gather(inner, into);
    }
  }
}

/** A browser lets go of what was dropped once the event is over, so all is taken hold of first. */
async function picked({ items }: DataTransfer): Promise<Picked> {
  const held = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const files: [string, File][] = [];
  for (const [entry, file] of held) {
    if (entry?.isDirectory) {
      await gather(entry, files);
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
