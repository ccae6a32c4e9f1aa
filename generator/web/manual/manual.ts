import type { App } from '../shell/app';

export function installManual(app: App): void {
  app.shell.panels.manual.element.append('');
}
