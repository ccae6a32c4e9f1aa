// Says whether the game is saved, and what to do if it cannot be.
import { downloadScenario } from '../downloads/scenario';
import { button, el, icon } from '../shell/dom';
import { ICONS } from './icons';
import { titleOf, type Keeping } from './keeper';
import type { Library } from './library';
import type { Trouble } from './store';

const WORDS: Record<Keeping, string> = {
  untouched: 'Change it to keep a copy',
  saving: 'Saving…',
  saved: 'Saved in this browser',
  unsaved: 'Not saved',
  deleted: 'Not saved',
};

const TROUBLES: Record<Trouble, string> = {
  full: 'The browser’s storage is full, so changes are not being saved. Download your game, or delete and erase others to make room.',
  forbidden:
    'The browser does not let this page keep games, so changes are not being saved. Download your game before you close it.',
  silent:
    'The browser’s storage does not answer, so changes are not being saved. Download your game before you close it.',
};

const DELETED = 'This game has been deleted in another tab, or with the browser’s data.';

/** Firefox would put a question to the user. */
function askToPersist(): void {
  const { storage } = navigator as { storage?: Partial<StorageManager> };
  if (!navigator.userAgent.includes('Firefox')) {
    storage?.persist?.().catch(() => undefined);
  }
}

/** Ctrl-S. */
async function saveNow(library: Library): Promise<void> {
  const { keeper } = library;
  const download = (): void => downloadScenario(keeper.game);
  if (keeper.state.get() === 'untouched' || keeper.state.get() === 'deleted') {
    keeper.change(keeper.game);
  }
  if (keeper.state.get() === 'unsaved' || !(await keeper.flush())) {
    download();
  } else {
    library.app.shell.notify(`“${titleOf(keeper.game)}” is saved in this browser as you type.`, {
      action: { label: 'Download a copy', run: download },
    });
  }
}

export function installStatus(library: Library, showGames: () => void): void {
  const { shell } = library.app;
  const words = el('p', { role: 'alert' });
  const keep = button('Keep it', () => library.keeper.change(library.keeper.game));
  const games = button('Make room', showGames);
  const download = button('Download the scenario', () => downloadScenario(library.keeper.game));
  const hide = button('Hide this', () => (banner.hidden = true), {
    icon: ICONS.close,
    bare: true,
    class: 'quiet',
  });
  const attributes = { class: 'banner top trouble', 'aria-label': 'Storage', hidden: true };
  const banner = el('aside', attributes, words, el('div', {}, keep, download, games), hide);
  const warning = button(WORDS.unsaved, () => (banner.hidden = false), {
    icon: ICONS.warning,
    class: 'quiet danger',
  });
  const quiet = el('span', { class: 'keeping' });
  shell.slots.status.append(quiet, warning);
  shell.slots.status.parentElement?.after(banner);

  const show = (): void => {
    const state = library.keeper.state.get();
    const trouble = library.store.trouble.get();
    const said = trouble ? TROUBLES[trouble] : state === 'deleted' ? DELETED : '';
    if (said !== words.textContent) {
      banner.hidden = !said;
      words.textContent = said;
    }
    keep.hidden = said !== DELETED;
    games.hidden = trouble !== 'full';
    warning.hidden = !said || state === 'saved';
    quiet.hidden = !warning.hidden;
    quiet.replaceChildren(state === 'saved' ? icon(ICONS.tick) : '', el('span', {}, WORDS[state]));
  };
  library.changed.listen(show);
  library.store.trouble.listen(show);
  show();

  const stop = library.changed.listen(() => {
    if (library.keeper.state.get() === 'saved') {
      stop();
      askToPersist();
    }
  });
  addEventListener('keydown', (event) => {
    if ((event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase() === 's') {
      event.preventDefault();
      if (!event.repeat) {
        void saveNow(library);
      }
    }
  });
}
