// A dialog that runs any line of the manual on the game in hand.
import './console.css';
import { saveFile, zipFiles } from '../downloads/saving';
import type { Answer } from '../engine/engine';
import type { App } from '../shell/app';
import { Asker } from '../shell/asker';
import { button, el, type Child } from '../shell/dom';
import { openDialog } from '../shell/popups';
import { leafOf } from '../workspace/paths';
import type { Message } from '../workspace/places';
import type { Contents, Files, Game } from '../workspace/workspace';
import { quoted, readCommandLine, type CommandLine } from './command_words';

/** The folder that holds the game as it was opened. */
const BEFORE = 'before/';
const MOST_SHOWN = 200_000;
const MOST_BUTTONS = 8;

function examples({ main }: Game): Record<string, string> {
  const file = quoted(main);
  return {
    'List the rules': `odds ${file}`,
    'What have my edits changed?': `diff ${quoted(BEFORE + main)} ${file}`,
    'Numbers taken on trust': `check ${file} --drift`,
    'Pictures as SVG': `export ${file} --to svg`,
    Help: 'help',
  };
}

function refusal({ args }: CommandLine): string | undefined {
  if (args.includes('--help') || args.includes('-h')) {
    return undefined;
  }
  if (args[0] === 'watch') {
    return 'There is nothing to watch here: the pages follow each edit already. Use build for the PDFs.';
  }
  return args[0] === 'export' && /--to[ =](png|tts)\b/.test(args.join(' '))
    ? 'The page cannot make PNG pictures, which Tabletop Simulator needs too. Use --to svg, or install adjutant with cairo.'
    : undefined;
}

function messageLine({ file, line, column, severity, message, hint }: Message): HTMLElement {
  const place = line > 0 ? `${file}:${line}:${column}: ` : file && `${file}: `;
  const hints = hint?.split('\n').map((one) => `\n  hint: ${one}`) ?? [];
  return el('pre', { class: severity }, place, `${severity}: `, message, ...hints);
}

function downloads(files: Files, zipName: string): Child {
  const each = [...files].map(([path, contents]) => {
    return button(`Download ${leafOf(path)}`, () => saveFile(leafOf(path), contents), {
      title: path,
    });
  });
  const all = button(`Download all ${files.size} files`, () => saveFile(zipName, zipFiles(files)), {
    class: 'primary',
  });
  const shown = files.size > MOST_BUTTONS ? [] : each;
  return files.size > 0 && el('div', { class: 'actions' }, files.size > 1 && all, ...shown);
}

function outcome({ output, messages, written, status }: Answer, { into }: CommandLine): Child[] {
  const files = new Map<string, Contents>(
    [...written].filter(([path]) => leafOf(path) !== '.adjutant-manifest'),
  );
  const isCut = output.length > MOST_SHOWN;
  if (status === 0 && (into !== undefined || isCut)) {
    files.set(into ?? 'output.txt', output);
  }
  const printed = into === undefined ? output.slice(0, MOST_SHOWN) : '';
  const isSilent = !printed && messages.length === 0 && files.size === 0;
  const frame = { class: 'printed', tabindex: 0, role: 'group', 'aria-label': 'Printed' };
  return [
    ...messages.map(messageLine),
    printed !== '' && el('pre', frame, printed),
    isCut && printed !== '' && el('p', {}, 'That is only the start. The download has it all.'),
    isSilent && el('p', {}, status === 0 ? 'Done, with nothing to report.' : 'That failed.'),
    downloads(files, 'output.zip'),
  ];
}

class CommandDialog {
  private readonly input = el('input', {
    'aria-label': 'Command',
    placeholder: 'roll 2d6 --versus d12',
    autocapitalize: 'off',
    autocomplete: 'off',
    autocorrect: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
  });
  private readonly result = el('div', { role: 'log', 'aria-label': 'Output' });
  private readonly asker: Asker;
  private readonly history: string[] = [];
  private recalled = 0;
  private opened: Game | undefined;

  constructor(private readonly app: App) {
    this.asker = new Asker(app.engine, 'download', 'Running', () => this.say('Stopped.'));
    app.workspace.opened.listen((game) => {
      this.opened = game;
      this.result.replaceChildren();
    });
    this.input.addEventListener('keydown', (event) => this.recall(event));
  }

  open(): void {
    const { game } = this.app.workspace;
    const run = el('button', { class: 'primary' }, 'Run');
    const prompt = el('code', { 'aria-hidden': 'true' }, 'adjutant');
    const form = el('form', {}, prompt, this.input, run);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      void this.run();
    });
    const offers = Object.entries(examples(game)).map(([label, line]) => {
      return button(label, () => {
        this.input.value = line;
        void this.run();
      });
    });
    const about = el(
      'p',
      {},
      'Runs any command of the manual on a copy of this game, ',
      el('code', {}, game.main),
      '. The folder ',
      el('code', {}, BEFORE),
      ' has it as it was opened. The page cannot ',
      el('code', {}, 'watch'),
      ', or make PNG pictures.',
    );
    const tries = el('div', { class: 'tries', role: 'group', 'aria-label': 'Examples' }, ...offers);
    const dialog = openDialog('Command line', about, form, tries, this.asker.element, this.result);
    dialog.classList.add('console');
    dialog.addEventListener('close', () => this.asker.cancel());
    this.input.select();
  }

  private recall(event: KeyboardEvent): void {
    const way = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (way !== undefined) {
      event.preventDefault();
      this.recalled = Math.max(0, Math.min(this.recalled + way, this.history.length));
      this.input.value = this.history[this.recalled] ?? '';
    }
  }

  private say(words: string): void {
    this.result.replaceChildren(el('p', { class: 'said' }, words));
  }

  private files({ args }: CommandLine): Files {
    const files = new Map(this.app.workspace.game.files);
    if (args.some((arg) => arg.includes(BEFORE))) {
      for (const [path, contents] of this.opened?.files ?? []) {
        files.set(BEFORE + path, files.get(BEFORE + path) ?? contents);
      }
    }
    return files;
  }

  private async run(): Promise<void> {
    const typed = this.input.value.trim();
    if (typed !== '' && typed !== this.history.at(-1)) {
      this.history.push(typed);
    }
    this.recalled = Math.max(0, this.history.length - 1);
    this.asker.cancel();
    const line = readCommandLine(typed);
    const refused = typeof line === 'string' ? line : refusal(line);
    if (refused !== undefined || typeof line === 'string') {
      this.say(refused ?? '');
      return;
    }
    this.result.replaceChildren();
    const answer = await this.asker.ask(
      line.args.length > 0 ? line.args : ['help'],
      this.files(line),
    );
    if (answer) {
      this.result.append(el('div', {}, ...outcome(answer, line)));
    }
  }
}

export function installConsole(app: App): void {
  const dialog = new CommandDialog(app);
  const opener = button('Command line', () => dialog.open(), {
    icon: 'M2.5 4h15v12h-15zM5.5 8l2.5 2-2.5 2M10 12.5h4',
    bare: true,
    class: 'quiet console-opener',
  });
  app.shell.slots.actions.prepend(opener);
}
