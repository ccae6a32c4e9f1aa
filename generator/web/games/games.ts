// The user's games: the bar's buttons for them, and the first that opens.
import { installDownloads } from '../downloads/downloads';
import type { App } from '../shell/app';
import { button, el, icon } from '../shell/dom';
import { menuButton, type MenuEntry } from '../shell/popups';
import { showAbout } from './about';
import { listenForDrops } from './dropping';
import { FilesDialog } from './files_dialog';
import { eraseOldGames, GamesDialog } from './games_dialog';
import { ICONS } from './icons';
import { Intake } from './intake';
import { readTitles, titleOf } from './keeper';
import { Library } from './library';
import { chooseFiles } from './parts';
import { listenForPastes } from './pasting';
import { arrivalsOf, identifying } from './questions';
import { resume } from './resuming';
import { installStatus } from './status';
import './games.css';

/** The page knows only XML's own entities, so the program reads a title that has others. */
async function readTitle({ app, keeper, store }: Library, written: string): Promise<void> {
  const { main, files } = app.workspace.game;
  const alone = new Map([[main, files.get(main) ?? '']]);
  readTitles.set(written, written);
  const answer = await app.engine.run({ lane: 'editing', args: identifying(alone), files: alone });
  const title = answer.status === 0 ? arrivalsOf(answer, alone)[0]?.title : undefined;
  readTitles.set(written, title ?? written);
  await keeper.flush();
  await store.amend(keeper.id, { title: titleOf(keeper.game) }).catch(() => undefined);
}

function titleButton(library: Library, showGames: () => void): HTMLElement {
  const { workspace } = library.app;
  const words = el('span');
  const attributes = {
    type: 'button',
    class: 'quiet title',
    title: 'Games…',
    'aria-haspopup': 'dialog',
  };
  const element = el('button', attributes, words, icon(ICONS.down));
  const show = (): void => {
    const title = titleOf(workspace.game);
    if (title !== words.textContent) {
      words.textContent = title;
      element.setAttribute('aria-label', `${title}: Games…`);
      document.title = `${title} – Adjutant`;
    }
    if (/&\w+;/.test(title) && !readTitles.has(title)) {
      void readTitle(library, title).then(show);
    }
  };
  element.addEventListener('click', showGames);
  workspace.changed.listen(show);
  return element;
}

function welcome(app: App, showGames: () => void): void {
  const dismiss = (): void => banner.remove();
  const tutorial = (): void => {
    dismiss();
    app.manual.send('tutorial');
  };
  const banner = el(
    'aside',
    { class: 'banner top welcome', 'aria-label': 'Welcome' },
    el('p', {}, el('strong', {}, 'Welcome.'), ' Change the text, and the pages follow.'),
    el('div', {}, button('Take the tutorial', tutorial), button('See finished games', showGames)),
    button('Hide the welcome', dismiss, { icon: ICONS.close, bare: true, class: 'quiet' }),
  );
  app.shell.slots.game.parentElement?.after(banner);
  app.workspace.opened.listen(dismiss);
}

/** Opens the game that was last in hand, or else the starter. */
export async function installGames(app: App): Promise<void> {
  const { slots } = app.shell;
  const library = new Library(app);
  const intake = new Intake(library);
  const showGames = (): unknown => new GamesDialog(library);
  const showFiles = (): unknown => new FilesDialog(library, intake);
  const entries = (): MenuEntry[] => [
    { label: 'Your games, and new ones…', run: showGames },
    { label: 'Open a file…', run: () => chooseFiles('several', (files) => intake.open(files)) },
    { label: 'Open a folder…', run: () => chooseFiles('folder', (files) => intake.open(files)) },
    { label: 'This game’s files…', run: showFiles },
    { label: 'Tutorial', run: () => app.manual.send('tutorial') },
    { label: 'About and licences', run: () => void showAbout(app) },
  ];
  slots.game.append(titleButton(library, showGames));
  slots.actions.append(button('Files', showFiles, { icon: ICONS.folder, class: 'quiet to-files' }));
  installDownloads(app);
  slots.actions.append(
    menuButton('Menu', entries, { icon: ICONS.more, bare: true, class: 'quiet more' }),
  );
  installStatus(library, showGames);
  if (await resume(library, showGames)) {
    welcome(app, showGames);
  }
  const closeGames = (): void => document.querySelector<HTMLDialogElement>('dialog.games')?.close();
  app.dropped.listen((files) => {
    closeGames();
    intake.open(files);
  });
  listenForPastes(library);
  listenForDrops((files) => {
    closeGames();
    intake.drop(files);
  });
  eraseOldGames(library).catch(() => undefined); // The status tells of a store that fails.
}
