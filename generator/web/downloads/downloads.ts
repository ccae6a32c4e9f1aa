// The Download menu.
import { ICONS } from '../games/icons';
import { row } from '../games/parts';
import { ALL_PLAYERS, documentsFor, GAME_MASTER, type Offers } from '../pages/offers';
import type { App } from '../shell/app';
import { button, el } from '../shell/dom';
import { menuButton, openDialog, type MenuEntry } from '../shell/popups';
import {
  hasSecrets,
  kit,
  onePdf,
  pack,
  Printer,
  readerName,
  shownDocument,
  type Ordering,
} from './printer';
import { downloadScenario, scenarioFileName } from './scenario';

/** The menu waits no longer than this to learn its details. */
const DETAILS_MS = 600;

async function offersSoon(app: App, printer: Printer): Promise<Offers | undefined> {
  const { files } = app.workspace.game;
  const asking = app.engine.run({ lane: 'editing', args: printer.listing, files });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, DETAILS_MS));
  const answer = await Promise.race([asking, late]);
  return answer?.status === 0 ? (JSON.parse(answer.output) as Offers) : undefined;
}

async function choosePdf(app: App, printer: Printer): Promise<void> {
  const offers = await printer.offers();
  if (!offers) {
    return;
  }
  const rows = documentsFor(offers, app.view.get().role).map((document) => {
    const { name, title, scenario, audience } = document;
    const reader = `${audience === ALL_PLAYERS ? 'For' : 'Only for'} ${readerName(offers, audience)}`;
    return row(title, scenario ? `${scenario} · ${reader}` : reader, () => {
      dialog.close();
      void printer.download(onePdf(name));
    });
  });
  const list = el('ul', { class: 'rows' }, ...rows);
  const dialog = openDialog(
    'Download a PDF',
    rows.length > 0 ? list : 'There is nothing to print yet.',
  );
}

function showOptions(printer: Printer): void {
  const download = (ordering: Ordering) => (): void => {
    dialog.close();
    void printer.download(ordering);
  };
  const dialog = openDialog(
    'Print options',
    printer.options.controls(),
    el(
      'p',
      { class: 'advice' },
      'They hold for every download, until you close the page. The paper and the theme are those of the preview.',
    ),
    el(
      'div',
      { class: 'actions' },
      button('Download this PDF', download(onePdf()), { class: 'primary' }),
      button('Download the kit', download(kit)),
      button('Done', () => dialog.close()),
    ),
  );
}

async function entries(app: App, printer: Printer): Promise<MenuEntry[]> {
  const offers = await offersSoon(app, printer);
  const view = app.view.get();
  const { game } = app.workspace;
  const secrets = !offers ? 'any secrets' : hasSecrets(offers) ? 'the secrets' : '';
  const holding = (what: string, company = ''): string => {
    const held = [company, secrets].filter((it) => it !== '').join(' and ');
    return held ? `${what}, with ${held}` : what;
  };
  const print = (ordering: Ordering) => (): void => void printer.download(ordering);
  const shown = offers && shownDocument(offers, view);
  const others = game.files.size - 1;
  const company = others === 0 ? '' : `its ${others > 1 ? `${others} files` : 'other file'}`;
  return [
    'To print',
    { label: 'This PDF', detail: shown?.title ?? 'The one in the preview', run: print(onePdf()) },
    { label: 'Another PDF…', run: () => void choosePdf(app, printer) },
    view.role === GAME_MASTER
      ? { label: 'The whole kit', detail: holding('Every PDF in a zip'), run: print(kit) }
      : {
          label: `The kit for ${readerName(offers, view.role)}`,
          detail: 'A zip of only what they may see',
          run: print(kit),
        },
    {
      label: 'The copy shop’s pack',
      detail: holding('Everyone’s sheets in one PDF'),
      run: print(pack),
    },
    {
      label: 'Print options…',
      detail: printer.options.summary || undefined,
      run: () => showOptions(printer),
    },
    'To keep or share',
    {
      label: 'The scenario',
      detail: holding(scenarioFileName(game), company),
      run: () => downloadScenario(app.workspace.game),
    },
  ];
}

export function installDownloads(app: App): void {
  const printer = new Printer(app);
  const style = { icon: ICONS.download, class: 'primary download' };
  app.shell.slots.actions.append(menuButton('Download', () => entries(app, printer), style));
}
