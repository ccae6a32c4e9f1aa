// The panel of text.
import { lintGutter } from '@codemirror/lint';
import { closeSearchPanel, openSearchPanel, searchPanelOpen } from '@codemirror/search';
import { Prec, type Extension } from '@codemirror/state';
import { keymap } from '@codemirror/view';
import type { App } from '../shell/app';
import { button, el, setChoices } from '../shell/dom';
import { closing } from './closing';
import { completion } from './completion';
import { editing, isXml } from './editing';
import { insertMenu } from './insert_menu';
import { Mistakes } from './mistakes';
import { nameHelp, showHelp } from './name_help';
import { StatusLine } from './status_line';
import { keepFocus, TextView } from './text_view';
import { touchKeys } from './touch_keys';
import { underline } from './underlines';
import { vocabularyOf } from './vocabulary';
import './typing.css';
import './tips.css';

const ICONS = {
  find: 'M8.5 3a5.5 5.5 0 100 11 5.5 5.5 0 000-11M12.5 12.5L17 17',
  help: 'M10 2.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15M7.8 8a2.2 2.2 0 113.2 2c-.7.400-1 .8-1 1.600M10 14v.1',
};

/** Shows only when the game has several files of text. */
function fileChooser({ workspace }: App, text: TextView): HTMLElement {
  const select = el('select', { 'aria-label': 'File', hidden: true });
  const refresh = (): void => {
    const { main, files } = workspace.game;
    const others = [...files.keys()].filter(
      (path) => path !== main && typeof files.get(path) === 'string',
    );
    const choices = [main, ...others.sort()].map((path) => ({ value: path, label: path }));
    setChoices(select, choices, text.path.get());
    select.hidden = others.length === 0;
  };
  workspace.changed.listen(refresh);
  text.path.listen(refresh);
  select.addEventListener('change', () => text.show(select.value));
  return select;
}

function shortcuts(actions: Record<string, () => void>): Extension {
  const bindings = Object.entries(actions).map(([key, act]) => {
    const run = (): boolean => {
      act();
      return true;
    };
    return { key, run };
  });
  return Prec.high(keymap.of(bindings));
}

export function installTyping(app: App): void {
  const { workspace, shell } = app;
  const vocabulary = vocabularyOf(app.engine);
  const text = new TextView(app);
  const { view } = text;
  const mistakes = new Mistakes(app);
  const status = new StatusLine(app, mistakes, text);
  const insert = insertMenu(app, text, vocabulary);
  const help = (): void => void showHelp(app, vocabulary, view);
  const find = (): void =>
    void (searchPanelOpen(view.state) ? closeSearchPanel : openSearchPanel)(view);
  const keys = shortcuts({
    F1: help,
    F8: () => status.step(1),
    'Shift-F8': () => status.step(-1),
    'Mod-.': () => status.fix(),
    'Mod-Shift-m': () => status.toggle(),
    'Mod-i': () => insert.click(),
  });
  workspace.extensions = (path) => {
    const xml = isXml(path) || path === workspace.game.main;
    return [
      keys,
      lintGutter(),
      xml ? [closing, completion(app, path, vocabulary), nameHelp(app, vocabulary)] : [],
      editing(workspace, path, xml),
    ];
  };
  underline(app, mistakes, text);
  view.contentDOM.addEventListener('focus', () => void vocabulary(), { once: true });
  shell.panels.text.element.append(
    el(
      'div',
      { class: 'toolbar' },
      insert,
      fileChooser(app, text),
      el('span', { class: 'gap' }),
      button('Find', find, {
        icon: ICONS.find,
        class: 'quiet',
        title: 'Find and replace (Ctrl+F)',
      }),
      keepFocus(
        button('Help', help, {
          icon: ICONS.help,
          class: 'quiet',
          title: 'Help on what is at the cursor (F1)',
        }),
      ),
    ),
    touchKeys(view),
    el('div', { class: 'sheet-of-text' }, view.dom),
    status.element,
  );
}
