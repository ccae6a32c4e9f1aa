import type { App } from '../shell/app';

/** Opens the game that was last in hand, or else the starter. */
export function installGames(app: App): Promise<void> {
  const text = new TextDecoder().decode(app.bundled.get('scenarios-xml/starter/starter.xml'));
  app.workspace.open({ main: 'starter.xml', files: new Map([['starter.xml', text]]) });
  return Promise.resolve();
}
