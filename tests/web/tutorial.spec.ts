// The tutorial, followed in the page as it is written.
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expect, native, test } from './editor';
import { download, showGames, textOfPdf } from './handling';

const TUTORIAL = readFileSync('docs/tutorial.md', 'utf8');
const [table = '', rule = '', units = ''] = [...TUTORIAL.matchAll(/```xml.*\n([^`]*)```/g)].map(
  ([, text]) => text,
);

/** A button's name must be in the tutorial too, so that the two cannot part. */
function named(name: string): { name: string; exact: true } {
  expect(TUTORIAL).toContain(`**${name}**`);
  return { name, exact: true };
}

async function write(page: Page, text: string): Promise<void> {
  await page.locator('#text .cm-content').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(text);
}

async function retype(page: Page, text: string, old: string, typed: string): Promise<void> {
  await page.evaluate(
    ({ from, length }) => {
      const { workspace } = window.adjutant;
      workspace.revealed.send({ path: workspace.game.main, from, to: from + length, focus: true });
    },
    { from: text.indexOf(old), length: old.length },
  );
  await page.keyboard.insertText(typed);
}

test('the tutorial can be followed from the first visit to the printed kit', async ({
  editor,
  page,
}) => {
  await page.getByRole('button', { name: 'Take the tutorial' }).click();
  await expect(page.getByRole('heading', { name: 'Your first scenario' })).toBeVisible();

  await (await showGames(page)).getByText(named('Empty scenario').name).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await write(page, table);
  const pages = await editor.show('Pages');
  await expect(pages).toContainText('Score to hit');

  await write(page, rule);
  const odds = await editor.show('Odds');
  const two = odds.getByRole('row', { name: /^2 37\.50%/ });
  await two.getByRole('button').click();
  await expect(odds).toContainText('3/8');
  await odds.getByRole('radio', named('Cover')).check();
  await expect(odds).toContainText('48.23%'); // No hit at all: (5/6)^4.

  await write(page, units);
  await editor.show('Pages');
  await pages.getByRole('combobox', named('Document')).selectOption({ label: 'Cards' });
  await expect(pages).toContainText('They must cross the ford');
  const forces = await editor.show('Forces');
  const grenadiers = forces.getByRole('row').filter({ hasText: 'Grenadiers' });
  await grenadiers.getByRole('gridcell', { name: '10', exact: true }).click();
  await page.keyboard.type('12\n');
  await expect.poll(() => editor.text()).toBe(units.replace('figures="10"', 'figures="12"'));

  const text = await editor.show('Text');
  const noMistakes = text.getByRole('button', { name: 'No mistakes' });
  await retype(page, await editor.text(), '4+', '3+');
  await expect(text.locator('.cm-lintRange-error').first()).toBeVisible();
  await retype(page, await editor.text(), 'result="2"', 'result="3"');
  await expect(noMistakes).toBeVisible();
  await retype(page, await editor.text(), 'firer.figures', 'firer.figurs');
  await expect(text.getByRole('button', { name: 'Change to figures' })).toBeVisible();
  await page.getByRole('button', named('Undo')).click();
  await expect(noMistakes).toBeVisible();

  const map = await editor.show('Map');
  await map.getByRole('button', named('Make the map')).click();
  await map.getByRole('button', named('Lines')).click();
  await page.getByRole('menuitem', named('River')).click();
  const box = await map.getByRole('application').boundingBox();
  const { x = 0, y = 0, width = 0, height = 0 } = box ?? {};
  await page.mouse.move(x + width * 0.2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.8, y + height / 2, { steps: 8 });
  await page.mouse.up();
  await expect.poll(() => editor.text()).toContain('<river ');
  await map.getByRole('button', named('Places')).click();
  await page.getByRole('menuitem', named('Ford')).click();
  await page.mouse.click(x + width / 2, y + height / 2);
  await expect.poll(() => editor.text()).toContain('<ford ');

  const kit = unzipSync((await download(page, named('The whole kit').name)).bytes);
  const [, reference] = Object.entries(kit).find(([path]) => path.endsWith('reference.pdf')) ?? [];
  expect(textOfPdf(reference ?? new Uint8Array())).toMatch(/Open\s+3\+/);
  const { bytes } = await download(page, named('The scenario').name);
  expect(native(['check', 'ford.xml'], { 'ford.xml': bytes })).toMatchObject({
    status: 0,
    stderr: '',
  });
});
