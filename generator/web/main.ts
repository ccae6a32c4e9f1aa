// Starts the editor.
import './shell/controls.css';
import './shell/shell.css';
import { bundledFiles, type Bundled } from './engine/assets';
import { startEngine } from './engine/engine';
import { installConsole } from './console/console';
import { installForces } from './forces/forces';
import { installGames } from './games/games';
import { installManual } from './manual/manual';
import { installMap } from './map/map';
import { installOdds } from './odds/odds';
import { installPages } from './pages/pages';
import type { App, View } from './shell/app';
import { Shell } from './shell/shell';
import { installTyping } from './typing/typing';
import { Signal, Value } from './workspace/signals';
import { Workspace } from './workspace/workspace';

declare global {
  interface Window {
    /** For the tests and the benchmark. */
    adjutant: App;
  }
}

/** The countries whose locales the command line gives Letter. */
const LETTER = /-(US|CA|MX|PH|PR|CL|CO|CR|GT|NI|PA|SV|VE)\b/;

/** The page is set in the fonts that it prints with. */
function addFonts(bundled: Bundled): void {
  const families = { Serif: 'OldStandard', Sans: 'Cabin', Figures: 'RobotoCondensed' };
  const faces = { Regular: {}, Bold: { weight: '700' }, Italic: { style: 'italic' } };
  for (const [family, stem] of Object.entries(families)) {
    for (const [face, descriptors] of Object.entries(faces)) {
      const path = `fonts/${stem}-${face}`;
      const bytes = bundled.get(`${path}.ttf`) ?? bundled.get(`${path}.otf`);
      if (bytes) {
        document.fonts.add(new FontFace(`Adjutant ${family}`, bytes, descriptors));
      }
    }
  }
}

async function start(): Promise<void> {
  const unpacking = bundledFiles();
  const engine = startEngine(unpacking);
  const bundled = await unpacking;
  addFonts(bundled);
  const workspace = new Workspace();
  const paper = LETTER.test(navigator.language) ? 'letter' : 'a4';
  const app: App = {
    workspace,
    engine,
    bundled,
    shell: new Shell(workspace),
    view: new Value<View>({ theme: '', paper, role: 'gm', document: 'reference' }),
    found: new Signal(),
    passed: new Signal(),
    manual: new Signal(),
    dropped: new Signal(),
  };
  window.adjutant = app;
  for (const install of [
    installTyping,
    installPages,
    installForces,
    installMap,
    installOdds,
    installManual,
    installConsole,
  ]) {
    install(app);
  }
  await installGames(app);
}

const opening = document.getElementById('opening');
start().then(
  () => opening?.remove(),
  (error: unknown) => {
    const cause = error instanceof Error ? error.message : String(error);
    opening
      ?.querySelector('p')
      ?.replaceChildren(
        `The editor could not start (${cause}). It needs a browser from 2023 or later, and the whole of this file.`,
      );
  },
);
