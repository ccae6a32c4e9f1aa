// What is brought into a game keeps its secrets and its letters, and can be told from its copies.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expect, native, test } from './editor';
import {
  answer,
  download,
  drop,
  expectAccessible,
  filesInHand,
  PNG,
  scenario,
  showGames,
  textOfPdf,
  typeAtEnd,
  zipOf,
} from './handling';

const SECRETS = scenario(
  'Heath',
  `<p>Foot move 6.</p>
  <side id="york" name="York">
    <unit name="Bills" figures="6"/>
    <unit name="Ambush" figures="6" for="earl"/>
  </side>
  <role id="earl" name="The Earl" commands="york">Feign flight.</role>
  <role id="lord" name="Lord Audley">Charge.</role>
  <section title="Weather" for="gm" file="rain.md"/>`,
);

/** To the right of the line's words, where a click mostly lands. */
async function clickLine(page: Page, words: string): Promise<void> {
  await page.locator('#text .cm-line').filter({ hasText: words }).click();
  await page.keyboard.press('End');
}

test('what is dropped in a secret stays secret, and says so', async ({ editor, page }) => {
  await editor.open({ 'a.xml': SECRETS, 'rain.md': 'It rains.' });
  const told = (words: string): Promise<void> => expect(page.getByText(words)).toBeVisible();
  const earl = 'Only The Earl and the game master can see it.';
  await clickLine(page, 'Feign flight');
  await drop(page, { 'ford.png': PNG });
  await answer(page, 'Add it');
  await told(`Added ford.png in the brief of The Earl. ${earl}`);
  await drop(page, { 'ruse.csv': 'Roll,Ruse\n1-3,Spotted\n4-6,Unseen\n' });
  await page.getByRole('radio', { name: 'A chart' }).check();
  await expectAccessible(page);
  await answer(page, 'Add to this game');
  await told(`Added ruse.csv in the brief of The Earl. ${earl}`);
  await drop(page, { 'deck.csv': 'Name,Text\nTreachery,He turns.\n' });
  await answer(page, 'Add to this game', 'A deck');
  await told(`Added deck.csv in the brief of The Earl. ${earl}`);
  await clickLine(page, 'Ambush');
  await drop(page, { 'wood.md': 'Caltrops lie there.' });
  await answer(page, 'Add it');
  await told(`Added wood.md at the end of the scenario. ${earl}`);
  await drop(page, { 'trap.png': PNG });
  await answer(page, 'Add it');
  await told(`Added trap.png in the section at the cursor. ${earl}`);
  await clickLine(page, 'Ambush');
  await drop(page, { 'pit.png': PNG });
  await answer(page, 'Add it');
  await told(`Added pit.png at the end of the scenario. ${earl}`);
  await page.getByLabel('File', { exact: true }).selectOption('rain.md');
  await drop(page, { 'flood.md': 'The brook floods.' });
  await answer(page, 'Add it');
  await told('Added flood.md in the section “Weather”. Only the game master can see it.');
  await drop(page, { 'past.md': 'September came.' });
  await answer(page, 'Add it', 'As rules');
  await told('Added past.md as rules. Everyone can see it.');

  const { stderr, status, folder } = native(
    ['build', 'a.xml', '-o', 'out'],
    await filesInHand(page),
  );
  expect(status, stderr).toBe(0);
  const pdfs = readdirSync(join(folder, 'out')).filter((name) => name.endsWith('.pdf'));
  const having = (has: (path: string) => boolean): string[] => {
    return pdfs.filter((name) => has(join(folder, 'out', name)));
  };
  const saying = (words: string): string[] => {
    return having((path) => textOfPdf(readFileSync(path)).includes(words));
  };
  const pictured = having((path) =>
    /\d +image/.test(String(spawnSync('pdfimages', ['-list', path]).stdout)),
  );
  for (const names of [pictured, ...['Spotted', 'Treachery', 'Caltrops'].map(saying)]) {
    expect(names.join()).toContain('earl');
    expect(names.filter((name) => !/earl|game-master|-gm/.test(name))).toEqual([]);
  }
  expect(saying('brook floods')).toEqual(['game-master.pdf']);
  expect(saying('September')).toContain('reference.pdf');
});

test('a list from Excel can be edited, and goes back with a byte-order mark', async ({
  editor,
  page,
}) => {
  const list = 'Name;Move\r\nJäger;6\r\n';
  const tabbed = list.replaceAll(';', '\t');
  const sides = ['western', 'marked', 'wide'].map(
    (it) => `<side name="${it}" source="${it}.csv"/>`,
  );
  const polish = '<side name="Polish" source="polish.csv" encoding="windows-1250"/>';
  const zip = zipOf({
    'a.xml': scenario('A', sides.join('') + polish),
    'western.csv': Buffer.from(list, 'latin1'),
    'marked.csv': `\uFEFF${list}`,
    'wide.csv': Buffer.from(`\uFEFF${tabbed}`, 'utf16le'),
    'polish.csv': Buffer.from('Name;Move\r\nStra\xBF;6\r\n', 'latin1'),
  });
  await drop(page, { 'a.zip': zip });
  const lines = (text: string): string => text.replaceAll('\r', '');
  await expect
    .poll(() => filesInHand(page))
    .toMatchObject({
      'western.csv': lines(list),
      'marked.csv': lines(list),
      'wide.csv': lines(tabbed),
      'polish.csv': 'Name;Move\nStraż;6\n',
    });
  await drop(page, { 'polish.csv': Buffer.from('Name;Move\r\nStra\xBF;8\r\n', 'latin1') });
  await answer(page, 'Replace it');
  await expect.poll(() => editor.text('polish.csv')).toBe('Name;Move\nStraż;8\n');

  const forces = await editor.show('Forces');
  await forces.getByRole('gridcell', { name: '6', exact: true }).first().click();
  await page.keyboard.type('9\n');
  await expect.poll(() => editor.text('western.csv')).toBe('Name;Move\nJäger;9\n');
  const files = unzipSync((await download(page, 'The scenario')).bytes);
  expect(Buffer.from(files['western.csv'] ?? [])).toEqual(
    Buffer.from('\uFEFFName;Move\nJäger;9\n'),
  );
  expect(Buffer.from(files['wide.csv'] ?? [])).toEqual(
    Buffer.from(`\uFEFF${lines(tabbed)}`, 'utf16le'),
  );
  const { folder } = native(['build', 'a.xml', '-o', 'out'], files);
  expect(textOfPdf(readFileSync(join(folder, 'out/forces.pdf')))).toMatch(/Jäger[^]*Straż/);
});

test('reads the characters that Windows adds to Japanese, and refuses what is none', async ({
  editor,
  page,
}) => {
  // From Microsoft's table of code page 932: NEC's row 13, both of IBM's blocks, and a tilde.
  const csv = (hex: string): Buffer =>
    Buffer.concat([Buffer.from('Name,Move\n'), Buffer.from(`${hex}2c360a`, 'hex')]);
  await editor.open({ 'a.xml': scenario('A') });
  await drop(page, { 'bad.csv': csv('8b528540') });
  await page.getByLabel('Encoding').selectOption('cp932');
  await expect(page.getByRole('dialog')).toContainText("cannot be read as 'cp932'");
  await answer(page, 'Cancel');
  await drop(page, { 'one.csv': csv('8740') });
  await expect(page.getByRole('dialog')).toContainText('It has “‡@”: if that is garbled');
  await page.getByLabel('Encoding').selectOption('cp932');
  await expect(page.getByRole('dialog')).toContainText('It has “①”');
  await answer(page, 'Cancel');
  await drop(page, { 'army.csv': csv('87408755fbfceee081608b5295ba') });
  await page.getByLabel('Encoding').selectOption('cp932');
  await answer(page, 'Add to this game');
  await expect.poll(() => editor.text('army.csv')).toBe('Name,Move\n①Ⅱ髙髙～騎兵,6\n');
});

test('downloads are named after the title, and a copy that comes back is known', async ({
  editor,
  page,
}) => {
  const text = scenario('St Mary’s Heath, 1459');
  await editor.open({ 'scenario.xml': text });
  expect((await download(page, 'The whole kit')).name).toBe('st-marys-heath-1459-kit.zip');
  const { name, bytes } = await download(page, 'The scenario');
  expect(name).toBe('st-marys-heath-1459.xml');
  await drop(page, { [name]: bytes });
  await expect(page.getByText('no second copy was made')).toBeVisible();
  await typeAtEnd(page, '  ');
  await drop(page, { [name]: bytes });
  await expect(page.getByText('This is a second copy')).toBeVisible();
  expect(await editor.text()).toBe(text);
  await expect((await showGames(page)).locator('.rows small')).toHaveText([
    /second copy, from st-marys-heath-1459\.xml · open now$/,
    /scenario\.xml · \w+ at [\d:]+$/,
  ]);
  await expect(page.getByRole('button', { name: 'open now' })).toBeFocused();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Open that one' }).click();
  await expect.poll(() => editor.text()).toBe(`${text}  `);
});

test('renaming files keeps the undo, and can be undone', async ({ editor, page }) => {
  const text = scenario('A', '<section file="past.md"/>');
  await editor.open({ 'a.xml': text, 'past.md': 'Rain.' });
  await typeAtEnd(page, 'x');
  await page.getByRole('button', { name: 'Files', exact: true }).click();
  for (const [file, name] of Object.entries({ 'past.md': 'history', 'a.xml': 'heath' })) {
    await page.getByRole('button', { name: `More for ${file}` }).click();
    await page.getByRole('menuitem', { name: 'Rename' }).click();
    await page.keyboard.type(`${name}\n`);
    await expect(page.getByText(`${file} is now ${name}`)).toBeVisible();
  }
  await page.keyboard.press('Escape');
  await expect(page.getByRole('textbox', { name: 'Text of heath.xml' })).toBeVisible();
  const renamed = { 'heath.xml': `${text.replace('past', 'history')}x`, 'history.md': 'Rain.' };
  for (const [name, files] of Object.entries({
    Undo: { 'a.xml': text, 'past.md': 'Rain.' },
    Redo: renamed,
  })) {
    for (let step = 0; step < 3; step++) {
      await page.getByRole('button', { name, exact: true }).click();
    }
    expect(await filesInHand(page)).toEqual(files);
  }
});

test('tells beforehand what a list would break', async ({ editor, page }) => {
  const before = await editor.text();
  await drop(page, { 'army.csv': 'Name,Side,Attack\nTanks,Green,6\n' });
  await expect(page.getByRole('dialog')).toContainText(/to mend:.*figures/);
  expect(await editor.text()).toBe(before);
});
