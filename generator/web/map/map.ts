import type { App } from '../shell/app';

export function installMap(app: App): void {
  app.shell.panels.map.element.append('');
}
