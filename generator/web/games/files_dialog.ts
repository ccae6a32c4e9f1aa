// The files of the game in hand.
import { saveFile } from '../downloads/saving';
import { button, el } from '../shell/dom';
import { menuButton, openDialog, type MenuEntry } from '../shell/popups';
import type { Contents } from '../workspace/workspace';
import { ICONS } from './icons';
import type { Intake } from './intake';
import type { Library } from './library';
import { mentionsOf, renameFile } from './mentions';
import { askName, chooseFiles, redraw, row } from './parts';
import { freePath, leafOf } from '../workspace/paths';
import { askNeeds, type Needs } from './questions';

function sizeOf(contents: Contents): string {
  const bytes = new Blob([contents]).size;
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export class FilesDialog {
  private readonly list = el('ul', { class: 'rows' });
  private readonly said = el('div', { class: 'remark', role: 'status' });
  private readonly dialog: HTMLDialogElement;
  private needs: Needs | undefined;

  constructor(
    private readonly library: Library,
    private readonly intake: Intake,
  ) {
    const add = button('Add files…', () => chooseFiles('several', (files) => intake.add(files)), {
      icon: ICONS.plus,
    });
    const make = button('New file…', () => void this.make());
    const advice = el('small', {}, 'Or drop files anywhere on the page.');
    const actions = el('div', { class: 'actions' }, add, make, advice);
    this.dialog = openDialog('Files', this.list, this.said, actions);
    this.dialog.classList.add('files');
    const stop = library.app.workspace.changed.listen(() => void this.refresh());
    this.dialog.addEventListener('close', stop);
    void this.refresh();
    this.list.querySelector('button')?.focus();
  }

  private async refresh(): Promise<void> {
    const { app } = this.library;
    const { game } = app.workspace;
    this.needs = undefined;
    this.draw();
    const [needs] = await askNeeds(app, game.files, [game.main]);
    if (game === app.workspace.game) {
      this.needs = needs;
      this.draw();
    }
  }

  private draw(): void {
    const { files } = this.library.app.workspace.game;
    const gaps = (this.needs?.missing ?? []).map((path) => {
      const gap = row(path, 'Missing: choose the file', () => this.replace(path));
      gap.classList.add('missing');
      return gap;
    });
    redraw(this.list, ...[...files].map(([path, held]) => this.row(path, held)), ...gaps);
  }

  private row(path: string, contents: Contents): HTMLElement {
    const isMain = path === this.library.app.workspace.game.main;
    const isIdle = this.needs !== undefined && !this.needs.files.includes(path);
    const part = isMain ? ' · the main file' : isIdle ? ' · not used' : '';
    const entries = (): MenuEntry[] => [
      { label: 'Show in the text', run: () => this.show(path) },
      { label: 'Download', run: () => saveFile(leafOf(path), contents) },
      { label: 'Replace…', run: () => this.replace(path) },
      { label: 'Rename…', run: () => void this.rename(path) },
      { label: 'Remove', disabled: isMain, run: () => this.remove(path, contents) },
    ];
    const style = { icon: ICONS.more, bare: true, class: 'quiet more' };
    const more = menuButton(`More for ${path}`, entries, style);
    return row(path, sizeOf(contents) + part, () => this.show(path), more);
  }

  private show(path: string): void {
    const { workspace } = this.library.app;
    const isText = typeof workspace.game.files.get(path) === 'string';
    const stretch = isText ? { path, from: 0, to: 0 } : mentionsOf(workspace.game, path)[0];
    if (stretch) {
      this.dialog.close();
      workspace.reveal(stretch);
    } else {
      this.say(`${path} is not text, and the scenario does not name it.`);
    }
  }

  private say(words: string, undo?: () => void): void {
    const back = button('Undo', () => {
      undo?.();
      this.list.querySelector('button')?.focus();
      this.said.replaceChildren();
    });
    this.said.replaceChildren(el('span', {}, words), undo ? back : '');
  }

  /** It suggests a file of text that the game names and lacks. */
  private async make(): Promise<void> {
    const { workspace } = this.library.app;
    const { files } = workspace.game;
    const gap = this.needs?.missing.find((path) => /\.(xml|md|csv)$/i.test(path));
    const name = await askName(gap ?? freePath('notes.md', files), files);
    if (name && !workspace.game.files.has(name)) {
      workspace.put(name, '');
      this.show(name);
    }
  }

  private replace(path: string): void {
    const { workspace } = this.library.app;
    const before = workspace.game.files.get(path);
    chooseFiles('one', (files) => {
      this.intake.replace(path, files, () => {
        this.say(`${path} is ${before === undefined ? 'added' : 'replaced'}.`, () => {
          workspace.put(path, before);
        });
      });
    });
  }

  private remove(path: string, contents: Contents): void {
    const { workspace } = this.library.app;
    workspace.put(path, undefined);
    this.say(`${path} is removed.`, () => workspace.put(path, contents));
  }

  private async rename(path: string): Promise<void> {
    const { workspace } = this.library.app;
    const name = await askName(path, workspace.game.files);
    if (name && workspace.game.files.has(path)) {
      const isNamed = renameFile(workspace, path, name);
      this.say(`${path} is now ${name}${isNamed ? ', in the text too' : ''}.`);
    }
  }
}
