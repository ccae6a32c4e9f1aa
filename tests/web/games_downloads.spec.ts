import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import type { View } from '../../generator/web/shell/app';
import { expect, native, test } from './editor';
import {
  download,
  downloadBy,
  expectAccessible,
  pickDownload,
  scenario,
  textOfPdf,
  type Given,
} from './handling';

const RAID = {
  'raid.xml': `<scenario format="1" title="Raid" revision="1">
  <section kind="background" title="Dawn">The bridge is the only crossing.</section>
  <section title="Moving">Foot move 6.</section>
  <side id="red" name="Red"><unit name="Rifles"/><unit name="Sappers" for="fox"/></side>
  <role id="fox" name="Fox" commands="red">Blow the bridge.</role>
  <role id="owl" name="Owl">Hold until dusk.</role>
</scenario>
`,
};

function textsOf(pdfs: Record<string, Uint8Array>): Record<string, string> {
  return Object.fromEntries(Object.entries(pdfs).map(([path, pdf]) => [path, textOfPdf(pdf)]));
}

let builds = 0;

/** The text of each PDF that the native program makes of the first file. */
function built(files: Given, ...flags: string[]): Record<string, string> {
  const out = `out${++builds}`;
  const ran = native(['build', Object.keys(files)[0] ?? '', '-o', out, ...flags], files);
  expect(ran.status).toBe(0);
  const folder = join(ran.folder, out);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const pdfs = paths.filter((path) => path.endsWith('.pdf'));
  return textsOf(Object.fromEntries(pdfs.map((path) => [path, readFileSync(join(folder, path))])));
}

function look(page: Page, view: Partial<View>): Promise<void> {
  return page.evaluate((wish) => {
    window.adjutant.view.set({ ...window.adjutant.view.get(), ...wish });
  }, view);
}

test('one PDF, the kit and the pack are what the native program builds', async ({
  editor,
  page,
}) => {
  await editor.open(RAID);
  await look(page, { document: 'cards', theme: 'staff', paper: 'letter' });
  const flags = ['--theme', 'staff', '--paper', 'letter'];
  const kit = built(RAID, ...flags);
  const shown = await download(page, 'This PDF');
  expect([shown.name, textOfPdf(shown.bytes)]).toEqual(['raid-cards.pdf', kit['cards.pdf']]);

  await pickDownload(page, 'Another PDF');
  await expect(page.getByRole('dialog')).toContainText('Only for Fox');
  await expectAccessible(page);
  const brief = page.getByRole('button', { name: /^Brief.*Owl/ });
  const other = await downloadBy(page, () => brief.click());
  expect(textOfPdf(other.bytes)).toBe(kit['brief-owl.pdf']);
  await expect(page.getByText('raid-brief-owl.pdf. It is only for Owl.')).toBeVisible();

  const whole = await download(page, 'The whole kit');
  expect(textsOf(unzipSync(whole.bytes))).toEqual(kit);
  await expect(page.getByText('raid-kit.zip. It holds secrets')).toBeVisible();
  const pack = await download(page, 'The copy shop’s pack');
  expect(textOfPdf(pack.bytes)).toBe(built(RAID, ...flags, '--pack')['pack.pdf']);
});

test('a role’s downloads hold nothing of another’s', async ({ editor, page }) => {
  await editor.open(RAID);
  await look(page, { role: 'owl', document: 'brief-fox' });
  const { name, bytes } = await download(page, 'The kit for');
  expect(name).toBe('raid-kit-owl.zip');
  const shown = textOfPdf((await download(page, 'This PDF')).bytes);
  const all = [shown, ...Object.values(textsOf(unzipSync(bytes)))].join();
  expect(all).toMatch(/Hold until dusk/);
  expect(all).toMatch(/Rifles/);
  expect(all).not.toMatch(/Sappers|Blow the bridge/);
  await page.getByRole('button', { name: 'Download', exact: true }).click();
  await expect(page.getByRole('menuitem', { name: 'The scenario' })).toContainText('secrets');
});

test('a book’s kit keeps its folders', async ({ editor, page }) => {
  const book = '<book format="1" title="Raids" revision="1"><scenario file="raid.xml"/></book>';
  const files = { 'raids.xml': book, ...RAID };
  await editor.open(files);
  const kit = built(files);
  expect(textsOf(unzipSync((await download(page, 'The whole kit')).bytes))).toEqual(kit);
  await look(page, { document: 'raid/reference' });
  expect(textOfPdf((await download(page, 'This PDF')).bytes)).toBe(kit['raid/reference.pdf']);
});

test('the print options reach the PDFs', async ({ editor, page }) => {
  await editor.open(RAID);
  await pickDownload(page, 'Print options');
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Ink').selectOption('saver');
  await dialog.getByLabel('Booklet').selectOption('saddle');
  await dialog.getByLabel('Card backs').selectOption('long');
  await dialog.getByLabel('Kind of PDF').selectOption('x-1a');
  await expectAccessible(page);
  const button = page.getByRole('button', { name: 'Download the kit' });
  const pdfs = unzipSync((await downloadBy(page, () => button.click())).bytes);
  const flags = ['--ink', 'saver', '--impose', 'saddle', '--backs', 'long', '--pdf', 'x-1a'];
  expect(textsOf(pdfs)).toEqual(built(RAID, ...flags));
  expect(Buffer.from(pdfs['cards.pdf'] ?? []).includes('PDF/X-1a')).toBe(true);
});

test('a mistake gives no PDF, but the way to it and the scenario', async ({ editor, page }) => {
  const broken = scenario('Raid', '<side name="Red" color="red"/>');
  await editor.open({ 'raid.xml': broken });
  await pickDownload(page, 'This PDF');
  const dialog = page.getByRole('dialog', { name: 'No PDF could be made' });
  await expect(dialog).toContainText("Did you mean 'colour'?");
  await dialog.getByRole('button', { name: 'Show' }).click();
  await page.keyboard.type('colour');
  expect(await editor.text()).toBe(broken.replace('color', 'colour'));

  await page.evaluate(() => {
    window.adjutant.engine.run = () => new Promise(() => undefined);
  });
  expect(String((await download(page, 'The scenario')).bytes)).toBe(await editor.text());
});

test('a long build can be stopped, and an edit meanwhile is in the PDF', async ({
  editor,
  page,
}) => {
  await editor.open({ 'raid.xml': scenario('Raid') });
  await page.evaluate(() => {
    const { engine } = window.adjutant;
    const run = engine.run.bind(engine);
    let builds = 0;
    engine.run = async (job) => {
      if (job.lane === 'download' && job.args[0] === 'build' && ++builds <= 2) {
        await new Promise((resolve) => {
          job.signal?.addEventListener('abort', resolve);
          window.adjutant.workspace.changed.listen(resolve);
          document.body.dataset.held = String(builds);
        });
      }
      return run(job);
    };
  });
  const progress = page.locator('.working', { hasText: 'Making the download' });
  await pickDownload(page, 'The whole kit');
  await expect(page.locator('body')).toHaveAttribute('data-held', '1');
  await progress.getByRole('button', { name: 'Stop' }).click();
  await expect(progress).toBeHidden();
  const { bytes } = await downloadBy(page, async () => {
    await pickDownload(page, 'This PDF');
    await expect(page.locator('body')).toHaveAttribute('data-held', '2');
    await page.evaluate(
      (text) => {
        window.adjutant.workspace.put('raid.xml', text);
      },
      scenario('Raid', '<p>Foot move 8.</p>'),
    );
  });
  expect(textOfPdf(bytes)).toContain('Foot move 8');
});
