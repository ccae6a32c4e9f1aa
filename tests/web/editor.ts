// What the tests of the page share. Each opens the built file as a double click does, and fails if
// the page throws, breaks its own policy or asks the network for anything.
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import type {} from '../../generator/web/main';

export { expect };

export const PAGE_URL = pathToFileURL(process.env.ADJUTANT_PAGE ?? 'build/adjutant.html').href;
export const PROGRAM = resolve(process.env.ADJUTANT ?? 'build/adjutant');

export class Editor {
  constructor(readonly page: Page) {}

  async start(): Promise<void> {
    await this.page.goto(PAGE_URL);
    await this.started();
  }

  /** After a reload, too. */
  async started(): Promise<void> {
    await expect(this.page.locator('#opening')).toHaveCount(0);
  }

  /** A short cut to a game in hand, whose first file is the scenario. */
  async open(files: Record<string, string>): Promise<void> {
    await this.page.evaluate((entries) => {
      window.adjutant.workspace.open({ main: entries[0]?.[0] ?? '', files: new Map(entries) });
    }, Object.entries(files));
  }

  /** Of the scenario, unless another file is named. */
  text(path?: string): Promise<string> {
    return this.page.evaluate((name) => {
      const { main, files } = window.adjutant.workspace.game;
      const contents = files.get(name ?? main);
      return typeof contents === 'string' ? contents : '';
    }, path);
  }

  /** Presses its tab, and gives the panel. */
  async show(title: 'Text' | 'Pages' | 'Forces' | 'Map' | 'Odds' | 'Manual'): Promise<Locator> {
    const panel = this.page.getByRole('tabpanel', { name: title, exact: true });
    // The page hears of a new size only at its next frame.
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    if (!(await panel.isVisible())) {
      await this.page.getByRole('tab', { name: title, exact: true }).click();
    }
    return panel;
  }
}

export const test = base.extend<{ editor: Editor }>({
  editor: async ({ page, context }, use) => {
    const faults: string[] = [];
    context.on('weberror', (error) => faults.push(error.error().stack ?? error.error().message));
    context.on('console', (message) => {
      if (message.type() === 'error') {
        faults.push(message.text());
      }
    });
    context.on('request', (request) => {
      if (!/^(blob|data):/.test(request.url()) && !request.url().startsWith(PAGE_URL)) {
        faults.push(`asked for ${request.url()}`);
      }
    });
    const editor = new Editor(page);
    await editor.start();
    await use(editor);
    expect(faults).toEqual([]);
  },
});

export interface Ran {
  status: number | null;
  stdout: string;
  stderr: string;
  folder: string;
}

/** Runs the native program in a folder of the test's own, after writing those files there. */
export function native(args: string[], files: Record<string, string | Uint8Array> = {}): Ran {
  const folder = test.info().outputPath('native');
  mkdirSync(folder, { recursive: true });
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  const env = { ...process.env, PAPERSIZE: 'a4' };
  const ran = spawnSync(PROGRAM, args, { cwd: folder, env, encoding: 'utf8', maxBuffer: 1 << 28 });
  return { status: ran.status, stdout: ran.stdout, stderr: ran.stderr, folder };
}
