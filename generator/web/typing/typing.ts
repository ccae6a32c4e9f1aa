// The panel of text.
import type { App } from '../shell/app';
import { el } from '../shell/dom';
import { editing } from './editing';
import { TextView } from './text_view';
import './typing.css';

export function installTyping(app: App): void {
  const { workspace, shell } = app;
  workspace.extensions = (path) => editing(workspace, path);
  const text = new TextView(app);
  shell.panels.text.element.append(el('div', { class: 'sheet-of-text' }, text.view.dom));
}
