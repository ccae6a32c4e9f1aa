// Handing the page files, and taking them from it, as a user does.
import { spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { zipSync } from 'fflate';
import { Editor, expect, test } from './editor';

export type Given = Record<string, string | Uint8Array>;

/** One red pixel. */
export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP4z8AAAAMBAQDJ/pLvAAAAAElFTkSuQmCC',
  'base64',
);

export function scenario(title: string, inside = '<p>Foot move 6.</p>'): string {
  return `<scenario format="1" title="${title}">\n  ${inside}\n</scenario>\n`;
}

export function zipOf(files: Given): Buffer {
  const entries = Object.entries(files).map(([path, held]) => [path, Buffer.from(held)] as const);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}

let drops = 0;

/** Writes them to disk, and gives the files and folders at the top. */
export function onDisk(files: Given): string[] {
  const folder = test.info().outputPath(`drop-${++drops}`);
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return [...new Set(Object.keys(files).map((path) => join(folder, path.split('/')[0] ?? '')))];
}

/** A real drag from outside the browser, which ends over the text. */
export async function drop(page: Page, files: Given): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const drag = { x: 200, y: 400, data: { items: [], files: onDisk(files), dragOperationsMask: 1 } };
  await session.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag });
  await session.send('Input.dispatchDragEvent', { type: 'dragOver', ...drag });
  await expect(page.getByText('Drop it anywhere')).toBeVisible();
  await session.send('Input.dispatchDragEvent', { type: 'drop', ...drag });
  await expect(page.getByText('Drop it anywhere')).toBeHidden();
  await session.detach();
}

/** Presses a button of the dialog, after choosing one of its options. */
export async function answer(page: Page, label: string, option?: string): Promise<void> {
  const dialog = page.getByRole('dialog');
  if (option) {
    await dialog.getByRole('radio', { name: new RegExp(`^${option}`) }).check();
  }
  await dialog.getByRole('button', { name: label, exact: true }).click();
}

export async function choose(page: Page, opener: Locator, files: Given): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), opener.click()]);
  await chooser.setFiles(onDisk(files));
}

export async function downloadBy(
  page: Page,
  press: () => Promise<void>,
): Promise<{ name: string; bytes: Buffer }> {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export async function pickDownload(page: Page, item: string): Promise<void> {
  await page.getByRole('button', { name: 'Download', exact: true }).click();
  await page.getByRole('menuitem', { name: item }).click();
}

export function download(page: Page, item: string): ReturnType<typeof downloadBy> {
  return downloadBy(page, () => pickDownload(page, item));
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await new Editor(page).started();
}

export function titleButton(page: Page): Locator {
  return page.getByRole('button', { name: 'Games…' });
}

export async function showGames(page: Page): Promise<Locator> {
  await titleButton(page).click();
  const dialog = page.getByRole('dialog', { name: 'Games' });
  await expect(dialog.getByText('Looking…')).toHaveCount(0);
  return dialog;
}

/** The game in hand, as the native program would be given it. */
export async function filesInHand(page: Page): Promise<Given> {
  const entries = await page.evaluate(() => {
    return [...window.adjutant.workspace.game.files].map(([path, held]) => {
      return [path, typeof held === 'string' ? held : [...held]] as const;
    });
  });
  return Object.fromEntries(
    entries.map(([path, held]) => [path, typeof held === 'string' ? held : Buffer.from(held)]),
  );
}

export async function typeAtEnd(page: Page, words: string): Promise<void> {
  await page.locator('#text [contenteditable]').click();
  await page.keyboard.press('Control+End');
  await page.keyboard.type(words);
}

export function textOfPdf(pdf: Uint8Array): string {
  const read = spawnSync('pdftotext', ['-layout', '-', '-'], { input: pdf, encoding: 'utf8' });
  expect(read.status).toBe(0);
  return read.stdout;
}

export async function expectAccessible(page: Page, selector = 'dialog[open]'): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).include(selector).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html ?? ''}`)).toEqual([]);
}
