import type { App } from '../shell/app';

export function installPages(app: App): void {
  app.shell.panels.pages.element.append('');
}
