// Job 3: the pages beside the text.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { expect, native, test, type Editor } from './editor';

const FORD = `<scenario format="1" title="The Ford">
  <rule id="shot" title="One shot" steps="yes">
    <p>Volleys thunder over the water, and the smoke hides the far bank from the gunners.</p>
    <roll dice="2d6" id="score"/>
    <result if="score at least 9" value="1" say="Cheer loudly"/>
    <result value="0" say="Groan"/>
  </rule>
  <side id="waders" name="Waders">
    <unit name="Pioneers" figures="17"/>
  </side>
  <role id="red" name="Red">Cross at midnight.</role>
  <role id="blue" name="Blue">Sleep soundly.</role>
</scenario>
`;

const sheets = (page: Page): Locator => page.locator('#pages .sheets');
const leaf = (page: Page, n = 1): Locator =>
  page.getByRole('group', { name: `Page ${n}`, exact: true });
const choice = (page: Page, name: string): Locator =>
  page.locator('#pages').getByRole('combobox', { name });

async function painted(page: Page): Promise<void> {
  await expect(sheets(page)).toHaveAttribute('aria-busy', 'false');
}

async function open(editor: Editor, text = FORD): Promise<Locator> {
  await editor.open({ 'ford.xml': text });
  const panel = await editor.show('Pages');
  await painted(editor.page);
  return panel;
}

/** Selects `old` in the text, and types over it. */
async function retype(editor: Editor, old: string, fresh: string): Promise<void> {
  const from = (await editor.text()).indexOf(old);
  await editor.page.evaluate(
    (range) => window.adjutant.workspace.reveal({ path: 'ford.xml', ...range }),
    { from, to: from + old.length },
  );
  await expect(editor.page.locator('.cm-content')).toBeFocused();
  await editor.page.keyboard.insertText(fresh);
}

/** The line of the selection, and what it holds. */
function selected(page: Page): Promise<string> {
  return page.evaluate(() => {
    const state = window.adjutant.workspace.state('ford.xml');
    const { from, to } = state?.selection.main ?? { from: 0, to: 0 };
    return `${state?.doc.lineAt(from).number}: ${state?.sliceDoc(from, to)}`;
  });
}

async function middleOf(page: Page, word: string): Promise<[number, number]> {
  return sheets(page)
    .locator('span', { hasText: word })
    .first()
    .evaluate((span, wanted): [number, number] => {
      const range = document.createRange();
      const at = span.textContent.indexOf(wanted);
      range.setStart(span.firstChild ?? span, at);
      range.setEnd(span.firstChild ?? span, at + wanted.length);
      const { x, y, width, height } = range.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, word);
}

/** Of the first tile of the first page. */
function pixels(page: Page): Promise<string> {
  return leaf(page)
    .locator('canvas')
    .last()
    .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
}

function bytesOf(page: Page, address: string): Promise<number[]> {
  return page.evaluate(async (src) => {
    const picture = Object.assign(new Image(), { src });
    await picture.decode();
    const context = new OffscreenCanvas(picture.width, 300).getContext('2d');
    context?.drawImage(picture, 0, 0);
    return [...(context?.getImageData(0, 0, picture.width, 300).data ?? [])].filter(
      (_, i) => i % 4 === 1,
    );
  }, address);
}

/** One row of pixels. */
function png(...pixels: [red: number, green: number, blue: number][]): number[] {
  const chunk = (name: string, data: Uint8Array): number[] => {
    const body = Buffer.concat([Buffer.from(name), data]);
    const ends = Buffer.alloc(8);
    ends.writeUInt32BE(data.length);
    ends.writeUInt32BE(crc32(body), 4);
    return [...ends.subarray(0, 4), ...body, ...ends.subarray(4)];
  };
  return [
    ...[137, 80, 78, 71, 13, 10, 26, 10],
    ...chunk('IHDR', Uint8Array.of(0, 0, 0, pixels.length, 0, 0, 0, 1, 8, 2, 0, 0, 0)),
    ...chunk('IDAT', deflateSync(Uint8Array.of(0, ...pixels.flat()))),
    ...chunk('IEND', Uint8Array.of()),
  ];
}

test('the pages say what the PDFs say, for any document, theme and paper', async ({
  editor,
  page,
}) => {
  await open(editor);
  const letters = (text: string | null): string => (text?.match(/\S/gu) ?? []).join('');
  for (const [name, theme, paper] of [
    ['reference', 'manual', 'a4'],
    ['cards', 'gazette', 'letter'],
    ['brief-red', 'staff', 'legal'],
  ] as const) {
    const options = ['--only', name, '--theme', theme, '--paper', paper];
    const { folder } = native(['build', 'ford.xml', '-o', 'o', ...options], { 'ford.xml': FORD });
    const pdf = execFileSync('pdftotext', ['-raw', join(folder, 'o', `${name}.pdf`), '-']);
    await choice(page, 'Document').selectOption(name);
    await choice(page, 'Theme').selectOption(theme);
    await choice(page, 'Paper').selectOption(paper);
    await expect
      .poll(async () => letters(await sheets(page).textContent()))
      .toBe(letters(String(pdf)));
  }
  const box = await leaf(page).boundingBox();
  expect((box?.height ?? 0) / (box?.width ?? 1)).toBeCloseTo(14 / 8.5, 2);
  expect((await new AxeBuilder({ page }).include('#pages').analyze()).violations).toEqual([]);
});

test('typing repaints what changed, and a mistake keeps the last good pages', async ({
  editor,
  page,
}) => {
  const panel = await open(editor);
  const before = await pixels(page);
  await retype(editor, 'thunder', 'crackle and roll on');
  await expect(leaf(page)).toContainText('Volleys crackle and roll on');
  const patched = await pixels(page);
  expect(patched).not.toBe(before);
  await open(editor, await editor.text());
  const [a, b] = [await bytesOf(page, patched), await bytesOf(page, await pixels(page))];
  expect(a.filter((level, i) => Math.abs(level - (b[i] ?? 0)) > 64).length).toBe(0);

  await retype(editor, 'dice=', 'smu="1" dice=');
  await expect(panel.locator('.banner')).toContainText(/last good pages.*Line 4:.*smu/);
  await expect(leaf(page)).toContainText('Volleys crackle');
  await panel.getByRole('button', { name: 'Go to the mistake' }).click();
  expect(await selected(page)).toBe('4: smu');
  await choice(page, 'Document').selectOption('cards');
  await expect(leaf(page)).toContainText('Pioneers');

  await open(editor, '<scenario format="1"><oops/></scenario>');
  await expect(panel.getByRole('heading')).toHaveText('No pages yet');
  await expect(leaf(page)).toHaveCount(0);
  await retype(editor, '<oops/>', ' ');
  await expect(panel.getByRole('heading')).toHaveText('Nothing to print yet');
  await expect(panel.locator('.banner')).toBeHidden();
});

test('the last good text is the one that is kept, though another view was showing', async ({
  editor,
  page,
}) => {
  await open(editor);
  await expect(await editor.show('Odds')).toContainText('27.78%');
  await editor.show('Manual');
  await page.evaluate(() => {
    const { passed, workspace } = window.adjutant;
    const first = workspace.game;
    passed.listen((game) => game !== first && performance.mark('passed'));
  });
  await retype(
    editor,
    '<rule ',
    '<rule id="late" title="A late rule"><result value="d6"/></rule><rule ',
  );
  await page.waitForFunction(() => performance.getEntriesByName('passed').length > 0);
  await retype(editor, 'dice=', 'smu="1" dice=');
  for (const title of ['Pages', 'Odds'] as const) {
    const panel = await editor.show(title);
    await expect(panel.locator('.banner')).toBeVisible();
    await expect(panel).toContainText('A late rule');
  }
});

test('a reader never sees the pages of another, even while the file is broken', async ({
  editor,
  page,
}) => {
  await open(editor);
  await choice(page, 'Document').selectOption({ label: 'Brief – Red' });
  await expect(sheets(page)).toContainText('midnight');
  await retype(editor, 'dice=', 'smu="1" dice=');
  await painted(page);
  const atOnce = await page.evaluate(() => {
    window.adjutant.view.set({ ...window.adjutant.view.get(), role: 'blue' });
    return document.querySelectorAll('#pages .leaf').length;
  });
  expect(atOnce).toBe(0);
  await expect(sheets(page)).toContainText('Volleys');
  await expect(choice(page, 'Document')).toContainText('Brief – Blue');
  await expect(choice(page, 'Document')).not.toContainText('Red');
  await choice(page, 'As seen by').selectOption({ label: 'Red' });
  await expect(sheets(page)).toContainText('midnight');
});

test('a click or the keys go to the source', async ({ editor, page }) => {
  await open(editor);
  await page.mouse.move(...(await middleOf(page, 'thunder')));
  await expect(sheets(page).locator('.marked')).toBeVisible();
  for (const [word, source] of [
    ['thunder', '3: thunder'],
    ['Cheer', '5: result'],
    ['shot', '2: One shot'],
  ] as const) {
    await page.mouse.click(...(await middleOf(page, word)));
    expect(await selected(page)).toBe(source);
  }
  await page.mouse.move(0, 0);
  await sheets(page).focus();
  await expect(async () => {
    await page.keyboard.press('Shift+ArrowDown');
    expect(await page.locator('#pages .picked').textContent()).toContain(
      'Line 4: <roll dice="2d6"',
    );
  }).toPass({ intervals: [0] });
  await page.keyboard.press('Enter');
  expect(await selected(page)).toBe('4: roll');
});

test('a click in a full line of prose goes to its word', async ({ editor, page }) => {
  const prose = `${'The river is wide and the night is dark. '.repeat(8)}\n`;
  const section = `<section kind="background" title="Before">\n${prose}Herons wait. ${prose}</section>`;
  const panel = await open(editor, `<scenario format="1">${section}</scenario>`);
  await panel.getByRole('button', { name: 'Next page' }).click();
  await page.mouse.click(...(await middleOf(page, 'Herons')));
  expect(await selected(page)).toBe('3: Herons');
});

test('Hebrew and Arabic can be read and clicked in their own order', async ({ editor, page }) => {
  const words = 'Say שלום לכל 12 החיילים and then مرحبا بكم جميعا twice.';
  await open(editor, FORD.replace(/Volleys.*gunners\./, words));
  await expect(leaf(page)).toContainText(words);
  await page.mouse.click(...(await middleOf(page, 'החיילים')));
  expect(await selected(page)).toBe('3: החיילים');
});

test('a long document is painted only where it is seen, and stays put', async ({
  editor,
  page,
}) => {
  const units = Array.from({ length: 450 }, (_, i) => `<unit name="Band${i + 1}x"/>\n`);
  const panel = await open(
    editor,
    `<scenario format="1"><side name="Host">\n${units.join('')}</side></scenario>`,
  );
  await choice(page, 'Document').selectOption('cards');
  await expect(panel).toContainText('of 50');
  await expect(leaf(page, 50)).toContainText('Band450x');
  await retype(editor, 'Band400x', 'Scouts');
  await page.keyboard.press('ControlOrMeta+j');
  await expect(leaf(page, 45).locator('.marked')).toBeVisible();
  await painted(page);
  expect(await sheets(page).locator('canvas').count()).toBeLessThan(12);
  const top = await sheets(page).evaluate(({ scrollTop }) => scrollTop);
  await retype(editor, 'Scouts', 'Rangers');
  await expect(leaf(page, 45)).toContainText('Rangers');
  expect(await sheets(page).evaluate(({ scrollTop }) => scrollTop)).toBe(top);
  await editor.show('Odds');
  await editor.show('Pages');
  await expect(leaf(page, 45)).toBeInViewport();

  await panel.getByRole('textbox', { name: 'Page' }).fill('20');
  await page.keyboard.press('Enter');
  await choice(page, 'Zoom').selectOption('200');
  await expect(leaf(page, 20).locator('canvas').first()).toBeAttached();
  expect((await leaf(page, 20).boundingBox())?.width).toBeCloseTo((2 * 96 * 210) / 25.4, -0.5);
  await page.mouse.move(1000, 400);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, 100);
  await expect(choice(page, 'Zoom')).toHaveValue('164');
});

test('pictures, gradients, clips and translucent groups are painted', async ({ editor, page }) => {
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 30">
    <linearGradient id="g"><stop offset=".4" stop-color="#0f0"/><stop offset=".6" stop-color="#0ff"/></linearGradient>
    <linearGradient id="h"><stop offset=".5" stop-color="#ff0"/><stop offset="1" stop-color="#f00"/></linearGradient>
    <clipPath id="c"><rect x="80" y="80" width="1" height="1"/></clipPath>
    <rect width="30" height="30" fill="url(#g)"/>
    <rect x="35" y="5" width="20" height="20" fill="none" stroke="url(#h)" stroke-width="8"/>
    <rect width="90" height="30" fill="#f0f" clip-path="url(#c)"/>
    <g opacity=".4"><rect x="60" width="30" height="30"/><rect x="60" width="30" height="30" fill="#00f"/></g></svg>`;
  const text = `<scenario format="1"><document id="sheet"><p>Look.</p>
    <picture file="a.svg" width="60mm" alt="Blocks"/><picture file="b.png" width="20mm" alt="Dot"/></document></scenario>`;
  await editor.open({ 'ford.xml': text, 'a.svg': drawing });
  await page.evaluate(
    (bytes) => window.adjutant.workspace.put('b.png', Uint8Array.from(bytes)),
    // Smoothing would leave nothing of the middle one.
    png([0, 0, 0], [0, 0, 0], [200, 90, 10], [0, 0, 0], [0, 0, 0]),
  );
  const shown = (): Promise<boolean[]> =>
    leaf(page)
      .locator('canvas')
      .last()
      .evaluate((canvas: HTMLCanvasElement) => {
        const data = canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data;
        const colours = new Set(new Uint32Array(data?.buffer ?? new ArrayBuffer(0)));
        return [0x00ff00, 0xffff00, 0x00ffff, 0xff9999, 0x0a5ac8, 0xff00ff].map((bgr) => {
          return colours.has(0xff000000 + bgr);
        });
      });
  await expect.poll(shown).toEqual([true, true, true, true, true, false]);
  await retype(editor, '<p>Look.</p>', '<p>Look</p><p>again.</p>');
  await expect(leaf(page)).toContainText('again');
  expect(await shown()).toEqual([true, true, true, true, true, false]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, deviceScaleFactor: 2 });

  test('one tap picks, the button goes to the text, and a pinch zooms', async ({
    editor,
    page,
  }) => {
    const panel = await open(editor);
    const canvas = leaf(page).locator('canvas').last();
    expect(await canvas.evaluate((it: HTMLCanvasElement) => it.width / it.clientWidth)).toBe(2);
    const session = await page.context().newCDPSession(page);
    const fingers = (reach: number): { x: number; y: number }[] =>
      [-reach, reach].map((x) => ({ x: 195 + x, y: 330 }));
    await page.touchscreen.tap(...(await middleOf(page, 'thunder')));
    await panel.getByRole('button', { name: 'Go to the text' }).tap();
    await expect(panel).toBeHidden();
    expect(await selected(page)).toBe('3: thunder');
    await editor.show('Pages');
    const before = (await leaf(page).boundingBox())?.width ?? 0;
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchStart',
      touchPoints: fingers(40),
    });
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(80) });
    await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect
      .poll(async () => ((await leaf(page).boundingBox())?.width ?? 0) / before)
      .toBeCloseTo(2, 1);
  });
});
