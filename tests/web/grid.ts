// Working the grid of forces as a user does.
import type { Locator, Page } from '@playwright/test';
import { expect, native, type Editor } from './editor';

export const EMPTY = '<scenario format="1" title="Ford">\n</scenario>\n';

export class Grid {
  readonly panel: Locator;
  readonly page: Page;

  constructor(readonly editor: Editor) {
    this.page = editor.page;
    this.panel = this.page.getByRole('tabpanel', { name: 'Forces' });
  }

  static async of(
    editor: Editor,
    game: string,
    others: Record<string, string> = {},
  ): Promise<Grid> {
    const grid = new Grid(editor);
    await editor.open({ 'g.xml': game, ...others });
    await editor.show('Forces');
    await grid.settled();
    return grid;
  }

  async settled(): Promise<void> {
    await expect(this.panel).toHaveAttribute('aria-busy', 'false');
  }

  async text(path?: string): Promise<string> {
    await this.settled();
    return this.editor.text(path);
  }

  async headings(): Promise<string[]> {
    await this.settled();
    return this.panel.getByRole('columnheader').allTextContents();
  }

  async cell(name: string, heading = 'Name'): Promise<Locator> {
    const row = this.panel
      .getByRole('row')
      .filter({ has: this.page.getByText(name, { exact: true }) });
    return row.locator('[id]').nth((await this.headings()).indexOf(heading));
  }

  /** Clicks that cell, and then presses those keys. */
  async at(name: string, heading: string, ...keys: string[]): Promise<void> {
    await (await this.cell(name, heading)).click();
    for (const key of keys) {
      await this.page.keyboard.press(key);
    }
  }

  async type(name: string, heading: string, text: string): Promise<void> {
    await this.at(name, heading);
    await this.enter(text);
  }

  /** Presses Tab for each tab, and then Enter. */
  async enter(text: string): Promise<void> {
    const cells = text.split('\t');
    for (const [at, cell] of cells.entries()) {
      await this.page.keyboard.type(cell);
      await this.page.keyboard.press(at < cells.length - 1 ? 'Tab' : 'Enter');
    }
  }

  async paste(text: string): Promise<void> {
    await this.page.evaluate((cells) => navigator.clipboard.writeText(cells), text);
    await this.page.keyboard.press('Control+v');
  }

  async choose(menu: string, item: string): Promise<void> {
    await this.panel.getByRole('button', { name: menu, exact: true }).click();
    await this.page.getByRole('menuitem', { name: item }).first().click();
  }

  async answer(words: string): Promise<void> {
    await this.page.getByRole('dialog').getByLabel('Heading').fill(words);
    await this.page.keyboard.press('Enter');
  }

  async reply(answer: string): Promise<void> {
    await this.page.getByRole('dialog').getByRole('button', { name: answer }).click();
  }

  get notice(): Locator {
    return this.page.locator('.notice');
  }
}

/** `text` with each of the pairs' first in turn replaced by its second. */
export function changed(text: string, ...pairs: [string, string][]): string {
  return pairs.reduce((so, [old, fresh]) => {
    expect(so).toContain(old);
    return so.replace(old, fresh);
  }, text);
}

export function expectBuilds(files: Record<string, string>): void {
  expect(native(['check', 'g.xml'], files)).toMatchObject({ status: 0, stderr: '' });
}
