import type { App } from '../shell/app';

export function installTyping(app: App): void {
  app.shell.panels.text.element.append('');
}
