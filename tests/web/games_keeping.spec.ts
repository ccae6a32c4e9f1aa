import type { Page } from '@playwright/test';
import { Editor, expect, test } from './editor';
import {
  downloadBy,
  drop,
  expectAccessible,
  filesInHand,
  PNG,
  reload,
  scenario,
  showGames,
  titleButton,
  typeAtEnd,
} from './handling';

const FORD = scenario('Ford');

declare global {
  interface Window {
    isFull?: boolean;
    writes?: string[];
  }
}

function saved(page: Page): Promise<void> {
  return expect(page.getByText('Saved in this browser', { exact: true })).toBeVisible();
}

async function secondTab(page: Page): Promise<Editor> {
  const editor = new Editor(await page.context().newPage());
  await editor.start();
  return editor;
}

/** Lets a test fill the store, and see what is written to it. */
function watchStore(): void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called on its store
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value: unknown, key?: IDBValidKey) {
    if (window.isFull) {
      throw new DOMException('no room', 'QuotaExceededError');
    }
    window.writes?.push(...(Array.isArray(key) ? (key.slice(1) as string[]) : []));
    return put.call(this, value, key);
  };
}

/** Then nothing more reaches the store, and a start never counts as having lasted. */
function stopTimers(): void {
  Object.assign(window, { setTimeout: () => 1 });
}

async function crash(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const crashed = page.waitForEvent('crash');
  session.send('Page.crash').catch(() => undefined);
  await crashed;
}

function warnsOnClosing(page: Page): Promise<boolean> {
  return page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
}

test('a reload brings back the game, the view and the panel', async ({ editor, page }) => {
  await drop(page, { 'ford.xml': FORD, 'mill.png': PNG });
  await expect(titleButton(page)).toHaveText('Ford');
  await saved(page);
  await page.evaluate(watchStore);
  await page.evaluate(() => {
    window.writes = [];
    window.adjutant.view.set({ ...window.adjutant.view.get(), paper: 'legal', theme: 'staff' });
  });
  await editor.show('Odds');
  await typeAtEnd(page, 'x');
  await page.keyboard.press('Control+s');
  await expect(page.getByRole('button', { name: 'Download a copy' })).toBeVisible();
  expect(await page.evaluate(() => window.writes)).toEqual(['ford.xml']);
  expect(await warnsOnClosing(page)).toBe(false);
  await typeAtEnd(page, 'y');
  await reload(page);
  await expect.poll(() => filesInHand(page)).toEqual({ 'ford.xml': `${FORD}xy`, 'mill.png': PNG });
  await expect(page.getByRole('tabpanel', { name: 'Odds' })).toBeVisible();
  const view = await page.evaluate(() => window.adjutant.view.get());
  expect(view).toMatchObject({ paper: 'legal', theme: 'staff' });
});

test('the last keystrokes outlive a crash', async ({ editor, page }) => {
  await editor.open({ 'ford.xml': FORD, 'notes.md': 'Rain.' });
  await saved(page);
  await page.evaluate(stopTimers);
  await typeAtEnd(page, 'last');
  await expect(page.getByText('Saving…')).toBeVisible();
  await crash(page);
  const next = await secondTab(page);
  const files = { 'ford.xml': `${FORD}last`, 'notes.md': 'Rain.' };
  await expect.poll(() => filesInHand(next.page)).toEqual(files);
  await saved(next.page);
  await expect((await showGames(next.page)).getByText('ford.xml · ')).toHaveCount(1);
});

test('an idle tab follows, and two that differ keep both', async ({ editor, page }) => {
  await editor.open({ 'ford.xml': FORD });
  await saved(page);
  const other = await secondTab(page);
  await typeAtEnd(other.page, 'a');
  await expect.poll(() => editor.text()).toBe(`${FORD}a`);

  // A hidden tab does not look, so it has not seen the other's save when it is changed.
  await page.evaluate(() => void Object.defineProperty(document, 'hidden', { value: true }));
  await typeAtEnd(other.page, 'b');
  await saved(other.page);
  await typeAtEnd(page, 'c');
  await expect(page.getByText('was also changed in another tab')).toBeVisible();
  expect([await editor.text(), await other.text()]).toEqual([`${FORD}ac`, `${FORD}ab`]);
  await reload(page);
  await expect.poll(() => editor.text()).toBe(`${FORD}ac`);
  const rows = (await showGames(page)).getByRole('button', { name: 'ford.xml' });
  await expect(rows).toHaveText([/copy from a second tab/, /\d$/]);
  await rows.last().click();
  await expect.poll(() => editor.text()).toBe(`${FORD}ab`);

  await (await showGames(page)).locator('[aria-current] .more').click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await expect(other.page.getByRole('alert').filter({ hasText: 'deleted' })).toBeVisible();
  await page.getByRole('button', { name: 'Erase' }).click();
  await page.getByRole('button', { name: 'Erase it' }).click();
  await expect(page.getByRole('button', { name: 'Restore' })).toHaveCount(0);
  await other.page.getByRole('button', { name: 'Keep it' }).click();
  await saved(other.page);
  await reload(other.page);
  await expect.poll(() => other.text()).toBe(`${FORD}ab`);
});

test('a full store says so, offers the download and recovers', async ({ editor, page }) => {
  await editor.open({ 'ford.xml': FORD });
  await saved(page);
  await page.addInitScript(watchStore);
  await page.addInitScript(() => (window.isFull = true));
  await reload(page);
  await saved(page);
  await typeAtEnd(page, 'x');
  const banner = page.getByRole('complementary', { name: 'Storage' });
  await expect(banner).toContainText('storage is full');
  await expect(page.getByRole('button', { name: 'Not saved' })).toBeVisible();
  await expectAccessible(page, '.banner.trouble');
  expect(await warnsOnClosing(page)).toBe(true);
  const offer = banner.getByRole('button', { name: 'Download' });
  expect(String((await downloadBy(page, () => offer.click())).bytes)).toBe(`${FORD}x`);

  page.once('dialog', (dialog) => void dialog.accept());
  await reload(page);
  await expect.poll(() => editor.text()).toBe(`${FORD}x`);
  await drop(page, { 'mill.xml': scenario('Mill') });
  await page.getByRole('button', { name: 'Go on without' }).click();
  await expect(titleButton(page)).toHaveText('Mill');
  await page.evaluate(() => (window.isFull = false));
  await expect(banner).toBeHidden();
  await (await showGames(page)).getByRole('button', { name: /ford\.xml.*\d$/ }).click();
  await expect.poll(() => editor.text()).toBe(`${FORD}x`);
  await saved(page);
});

test('with all storage forbidden, it works and says so', async ({ editor, page }) => {
  await page.addInitScript(() => {
    for (const name of ['indexedDB', 'localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get: () => {
          throw new DOMException('denied', 'SecurityError');
        },
      });
    }
  });
  await editor.start();
  await expect(page.getByRole('complementary', { name: 'Storage' })).toContainText('does not let');
  await typeAtEnd(page, 'x');
  const { bytes } = await downloadBy(page, () => page.keyboard.press('Control+s'));
  expect(String(bytes)).toMatch(/My scenario[^]*x$/);
  expect(await warnsOnClosing(page)).toBe(true);
  await expect(page.getByText('Saved in this browser')).toHaveCount(0);
});

test('a store that hangs is not waited for, and its game comes later', async ({ editor, page }) => {
  await editor.open({ 'ford.xml': FORD });
  await saved(page);
  await page.addInitScript(() => {
    const silent = { addEventListener: () => undefined };
    indexedDB.open = () =>
      Object.setPrototypeOf(silent, IDBOpenDBRequest.prototype) as IDBOpenDBRequest;
  });
  await editor.start();
  await expect(titleButton(page)).toHaveText('My scenario');
  await expect(page.getByRole('complementary', { name: 'Storage' })).toContainText('not answer');
  await page.evaluate(() => Reflect.deleteProperty(indexedDB, 'open'));
  await expect(titleButton(page)).toHaveText('Ford');
  await expect(page.getByRole('complementary', { name: 'Storage' })).toBeHidden();
});

test('a game that stops the page at opening does not lock the user out', async ({
  editor,
  page,
}) => {
  await editor.open({ 'ford.xml': FORD });
  await saved(page);
  // Its own start must count as a good one, however quick the machine.
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  for (let start = 0; start < 2; start++) {
    const doomed = await page.context().newPage();
    await doomed.addInitScript(stopTimers);
    await new Editor(doomed).start();
    await crash(doomed);
  }
  const next = await secondTab(page);
  await expect(titleButton(next.page)).toHaveText('My scenario');
  await next.page.getByRole('button', { name: 'Show my games' }).click();
  await next.page.getByRole('button', { name: 'ford.xml' }).click();
  await expect.poll(() => next.text()).toBe(FORD);
});

test('reads the first stored form, and leaves a later one alone', async ({ editor, page }) => {
  await expect(await showGames(page)).toContainText('None yet');
  await page.evaluate(async (text) => {
    const opening = indexedDB.open('adjutant');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction(['games', 'files'], 'readwrite');
    for (const format of [1, 2]) {
      const [id, main] = [`id${format}`, `form${format}.xml`];
      const facts = { revision: 3, writer: 'w', edits: 9, title: 'Ford', changed: 1e12 };
      const files = [{ path: main, revision: 2 }];
      transaction.objectStore('games').put({ format, id, main, files, ...facts });
      transaction.objectStore('files').put(text, [id, main]);
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, FORD);
  await page.keyboard.press('Escape');
  const dialog = await showGames(page);
  await dialog.getByRole('button', { name: 'form2.xml' }).click();
  await expect(dialog).toContainText('a later release');
  await dialog.getByRole('button', { name: 'form1.xml' }).click();
  await expect.poll(() => editor.text()).toBe(FORD);
});
