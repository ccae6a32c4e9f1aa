// Builds PDFs from the text as it is now, and hands them over.
import type { Bytes } from '../engine/assets';
import type { Answer } from '../engine/engine';
import { messageList, pageAsker } from '../games/parts';
import { leafOf } from '../workspace/paths';
import { ALL_PLAYERS, documentsFor, GAME_MASTER, type Offers } from '../pages/offers';
import { viewOptions, type App, type View } from '../shell/app';
import type { Asker } from '../shell/asker';
import { button, el } from '../shell/dom';
import { openDialog } from '../shell/popups';
import type { Message } from '../workspace/places';
import type { Game } from '../workspace/workspace';
import { PrintOptions } from './print_options';
import { saveFile, zipFiles } from './saving';
import { downloadScenario, downloadStem } from './scenario';

const FOLDER = 'output';

/** What to make, once it is known what the game offers. */
interface Order {
  flags: string[];
  /** The names of the documents to keep, if not all. */
  names?: string[];
  /** Added to the name of a zip. With `isKit`, even one PDF is zipped. */
  suffix: string;
  isKit?: boolean;
  caution?: string;
}

export type Ordering = (offers: Offers, view: View) => Order | undefined;

function only(names: string[]): Pick<Order, 'flags' | 'names'> {
  return { flags: ['--only', [...new Set(names.map(leafOf))].join(',')], names };
}

export function hasSecrets({ documents }: Offers): boolean {
  return documents.some(({ audience }) => audience !== ALL_PLAYERS);
}

export function readerName(offers: Offers | undefined, id: string): string {
  const names: Record<string, string> = {
    [GAME_MASTER]: 'the game master',
    [ALL_PLAYERS]: 'all the players',
  };
  return (
    offers?.roles.find((role) => role.id === id)?.name ??
    (Object.hasOwn(names, id) ? names[id] : undefined) ??
    id
  );
}

/** The view's document is only a wish: the preview falls back on the first that the role gets. */
export function shownDocument(offers: Offers, view: View): Offers['documents'][number] | undefined {
  const documents = documentsFor(offers, view.role);
  return documents.find(({ name }) => name === view.document) ?? documents[0];
}

/** With no name, the one in the preview. */
export function onePdf(wanted?: string): Ordering {
  return (offers, view) => {
    const name = wanted ?? shownDocument(offers, view)?.name;
    const audience = offers.documents.find((it) => it.name === name)?.audience ?? ALL_PLAYERS;
    const caution =
      audience === ALL_PLAYERS ? '' : `It is only for ${readerName(offers, audience)}.`;
    return name === undefined
      ? undefined
      : { ...only([name]), suffix: name.replace('/', '-'), caution };
  };
}

export const kit: Ordering = (offers, { role }) => {
  const names = documentsFor(offers, role).map(({ name }) => name);
  if (names.length === 0) {
    return undefined;
  }
  if (role !== GAME_MASTER) {
    return { ...only(names), suffix: `kit-${role.replace('/', '-')}`, isKit: true };
  }
  const caution = hasSecrets(offers) ? 'It holds secrets: do not send it to the players.' : '';
  return { flags: [], suffix: 'kit', isKit: true, caution };
};

export const pack: Ordering = (offers) => {
  const caution = hasSecrets(offers) ? 'It holds secrets: hand the sheets out yourself.' : '';
  return offers.documents.length > 0 ? { flags: ['--pack'], suffix: 'pack', caution } : undefined;
};

/** A book for a press has its cover in a file of its own. */
function pdfsOf({ written }: Answer, names?: string[]): Map<string, Bytes> {
  const all = [...written].map(([path, bytes]) => [path.slice(FOLDER.length + 1), bytes] as const);
  const isWanted = (path: string): boolean => {
    return names?.some((name) => [`${name}.pdf`, `${name}-cover.pdf`].includes(path)) ?? true;
  };
  return new Map(all.filter(([path]) => path.endsWith('.pdf') && isWanted(path)));
}

export class Printer {
  readonly options = new PrintOptions();
  private readonly asker: Asker;

  constructor(private readonly app: App) {
    this.asker = pageAsker(app, 'download', 'Making the download');
    app.workspace.opened.listen(() => this.asker.cancel());
  }

  /** The command that gives `Offers`. */
  get listing(): string[] {
    const { workspace, view } = this.app;
    return ['documents', ...viewOptions(view.get()), '--', workspace.game.main];
  }

  /** None if it is stopped, or after telling of the game's mistakes. */
  async offers(): Promise<Offers | undefined> {
    const { game } = this.app.workspace;
    const answer = await this.asker.ask(this.listing, game.files);
    if (answer && answer.status !== 0) {
      this.showMessages(answer.messages, game, true);
    }
    return answer?.status === 0 ? (JSON.parse(answer.output) as Offers) : undefined;
  }

  /** Starts again if the text changes meanwhile, so that no PDF is out of date. */
  async download(ordering: Ordering, view = this.app.view.get()): Promise<void> {
    const { workspace, shell } = this.app;
    const { game } = workspace;
    const offers = await this.offers();
    const order = offers && ordering(offers, view);
    if (!order) {
      if (offers) {
        shell.notify('There is nothing to print yet. Add a chart, a rule or a unit.');
      }
      return;
    }
    const flags = [...order.flags, ...viewOptions(view), ...this.options.flags];
    const answer = await this.asker.ask(
      ['build', '-o', FOLDER, ...flags, '--', game.main],
      game.files,
    );
    if (answer && game !== workspace.game) {
      await this.download(ordering, view);
    } else if (answer && answer.status !== 0) {
      this.showMessages(answer.messages, game, true);
    } else if (answer) {
      this.deliver(order, answer, game);
    }
  }

  private deliver(order: Order, answer: Answer, game: Game): void {
    const { shell } = this.app;
    const pdfs = pdfsOf(answer, order.names);
    const [first] = pdfs.values();
    if (!first) {
      shell.notify('That document has no pages.');
      return;
    }
    const isZip = order.isKit ?? pdfs.size > 1;
    const name = `${downloadStem(game)}-${order.suffix}.${isZip ? 'zip' : 'pdf'}`;
    saveFile(name, isZip ? zipFiles(pdfs) : first);
    const { messages } = answer;
    const label = messages.length > 1 ? `See ${messages.length} warnings` : 'See the warning';
    const run = (): void => this.showMessages(messages, game, false);
    const action = messages.length > 0 ? { label, run } : undefined;
    shell.notify(`Downloaded ${name}. ${order.caution ?? ''}`, { action });
  }

  private showMessages(messages: Message[], game: Game, hasFailed: boolean): void {
    const { workspace } = this.app;
    const lead = (message: Message): HTMLElement | undefined => {
      const go = (): void => {
        dialog.close();
        workspace.reveal(workspace.locate(message, game));
      };
      return message.line > 0 && workspace.locate(message, game) ? button('Show', go) : undefined;
    };
    const shown = messages.filter(({ severity }) => !hasFailed || severity === 'error');
    const instead = button('Download the scenario as it is', () =>
      downloadScenario(workspace.game),
    );
    const dialog = openDialog(
      hasFailed ? 'No PDF could be made' : 'Warnings',
      messageList(shown, lead),
      hasFailed && el('div', { class: 'actions' }, instead),
    );
  }
}
