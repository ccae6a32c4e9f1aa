// The frame of the page, and the policy that keeps it off the network.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Editor, expect, PAGE_URL, test } from './editor';
import { expectAccessible } from './handling';

const PANELS = ['Pages', 'Forces', 'Map', 'Odds', 'Manual'] as const;

/** Words that each view shows once it has read the starter. */
const STARTER = {
  Text: 'No mistakes',
  Pages: 'Firing a volley',
  Forces: 'Lancers',
  Map: 'Make the map',
  Odds: 'Median',
  Manual: 'The editor',
};

test('it works from a static host, and its policy stops every request', async ({ page }) => {
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    asked.push(url);
    response.setHeader('Content-Type', 'text/html');
    response.end(url === '/' ? readFileSync(fileURLToPath(PAGE_URL)) : '');
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  try {
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
    await expect(await new Editor(page).show('Pages')).toContainText('Firing a volley');
    const outcomes = await page.evaluate(async () => {
      const attempts = [
        () => fetch('/fetched'),
        () => Object.assign(new Image(), { src: '/picture' }).decode(),
        () => new FontFace('Other', 'url(/font)').load(),
        () => Promise.resolve().then(() => document.createRange().createContextualFragment('<b>')),
      ];
      const settled = await Promise.allSettled(attempts.map((attempt) => attempt()));
      return settled.map(({ status }) => status);
    });
    expect(outcomes).toEqual(Array(4).fill('rejected'));
    expect(asked).toEqual(['/']);
  } finally {
    server.close();
    server.closeAllConnections();
  }
});

test("a stranger's words are text in every view", async ({ editor, page }) => {
  const words = '<img src=x onerror=alert(1)>';
  const written = words.replace('<', '&lt;');
  await editor.open({
    'game.xml': `<scenario format="1" title="${written}">
      <rule id="r" title="${written}"><result value="d6"/></rule>
      <side id="s" name="Red"><unit name="${written}"/></side>
      <map id="m" title="${written}" width="6" height="4"><label at="3,2">${written}</label></map>
    </scenario>`,
  });
  for (const title of ['Pages', 'Forces', 'Odds'] as const) {
    await expect(await editor.show(title)).toContainText(words);
  }
  await expect((await editor.show('Map')).getByRole('application')).toBeVisible();
  await expect(page).toHaveTitle(`${words} – Adjutant`);
  await expect(page.locator('[onerror]')).toHaveCount(0);
});

test('the keyboard reaches each view, and the divider', async ({ editor, page }) => {
  await page.getByRole('tab', { name: 'Pages' }).focus();
  for (const title of PANELS) {
    await expect(page.getByRole('tab', { name: title })).toBeFocused();
    await expect(page.getByRole('tabpanel', { name: title })).toBeVisible();
    await page.keyboard.press('ArrowRight');
  }
  const text = await editor.show('Text');
  const before = (await text.boundingBox())?.width ?? NaN;
  await page.getByRole('separator', { name: 'Width of the text' }).press('ArrowRight');
  expect((await text.boundingBox())?.width).toBeGreaterThan(before);
  await expect(await editor.show('Forces')).toContainText('Lancers');
  await page.keyboard.press('Alt+3');
  await expect(page.getByRole('grid')).toBeFocused();
  await page.keyboard.press('Alt+1');
  await expect(text.getByRole('textbox')).toBeFocused();
});

test('a narrow screen counts the mistakes on the tab of the text', async ({ editor, page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await editor.show('Manual');
  await editor.open({ 'game.xml': '<scenario format="1" title="A"><oops/></scenario>' });
  await expect(page.getByRole('tab', { name: 'Text' })).toHaveText('Text1');
  await editor.open({ 'game.xml': '<scenario format="1" title="A"/>' });
  await expect(page.getByRole('tab', { name: 'Text' })).toHaveText('Text');
});

test.describe('on a Mac', () => {
  test.use({ userAgent: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)' });

  test('Option and a digit is left for typing, and Control picks a view', async ({
    editor,
    page,
  }) => {
    const pages = await editor.show('Pages');
    await page.keyboard.press('Alt+3');
    await expect(pages).toBeVisible();
    await page.keyboard.press('Control+3');
    await expect(page.getByRole('tabpanel', { name: 'Forces' })).toBeVisible();
  });
});

for (const [device, viewport] of Object.entries({
  tablet: { width: 820, height: 1180 },
  phone: { width: 360, height: 740 },
})) {
  test(`every view fits a ${device}, and can be read aloud`, async ({ editor, page }) => {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    for (const [title, words] of Object.entries(STARTER)) {
      const panel = await editor.show(title as keyof typeof STARTER);
      await expect(panel).toContainText(words);
      await expect(panel.locator('[aria-busy=true]')).toHaveCount(0);
      await expect(panel).toBeInViewport({ ratio: 0.99 });
      await expect(page.getByRole('tabpanel')).toHaveCount(1);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
      await expectAccessible(page, 'body');
    }
  });
}

// Firefox would paste there too.
test('the selection does not stay in the text when the grid has the keyboard', async ({
  editor,
  page,
}) => {
  const forces = await editor.show('Forces');
  await page.locator('.cm-line').first().click();
  await forces.getByText('Lancers', { exact: true }).click();
  await expect(page.getByRole('grid')).toBeFocused();
  const isInText = await page.evaluate(() => {
    return document.querySelector('#text')?.contains(getSelection()?.anchorNode ?? null);
  });
  expect(isInText).toBe(false);
});
