import type { App } from '../shell/app';

export function installOdds(app: App): void {
  app.shell.panels.odds.element.append('');
}
