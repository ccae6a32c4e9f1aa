import type { App } from '../shell/app';

export function installForces(app: App): void {
  app.shell.panels.forces.element.append('');
}
