import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { expect, native, test } from './editor';
import {
  answer,
  choose,
  download,
  drop,
  expectAccessible,
  filesInHand,
  PNG,
  reload,
  scenario,
  showGames,
  textOfPdf,
  titleButton,
  typeAtEnd,
  zipOf,
} from './handling';

const ARMY = 'Name;Side;Move\r\nPicket;British;12\r\nCommando;Boer;18\r\n';

async function paths(page: Page): Promise<string[]> {
  return Object.keys(await filesInHand(page)).sort();
}

function printed(folder: string, path: string): string {
  return textOfPdf(readFileSync(join(folder, path)));
}

test('starts from the starter, and a bundled game joins the list once changed', async ({
  editor,
  page,
}) => {
  expect(await editor.text()).toBe(readFileSync('scenarios-xml/starter/starter.xml', 'utf8'));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.getByRole('button', { name: 'See finished games' }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Last Trains A book' }).click();
  await expect(titleButton(page)).toHaveText('Last Trains');
  await reload(page);
  await expect(titleButton(page)).toHaveText('Last Trains');
  const book = ['last-trains.xml', 'last-trains/cover.svg', 'last-trains/foreword.md'];
  const games = ['goldwasser.xml', 'maxwellian.xml', 'widow-davis.xml', 'yang-tsun.xml'];
  expect(await paths(page)).toEqual([...book, ...games].sort());

  await expect(await showGames(page)).toContainText('None yet');
  await page.getByRole('button', { name: 'Empty scenario' }).click();
  await expect(titleButton(page)).toHaveText('New scenario');
  await typeAtEnd(page, ' ');
  await expect((await showGames(page)).getByText('scenario.xml · ')).toHaveCount(1);
});

test('duplicates, renames, deletes and restores a game', async ({ editor, page }) => {
  await editor.open({ 'ford.xml': scenario('Le gu&eacute;') });
  await expect(titleButton(page)).toHaveText('Le gué');
  const dialog = await showGames(page);
  const act = async (file: string, item: string): Promise<void> => {
    const row = dialog.getByRole('listitem').filter({ hasText: file });
    await row.getByRole('button', { name: 'More for' }).click();
    await page.getByRole('menuitem', { name: item }).click();
  };
  await act('ford.xml', 'Duplicate');
  await act('ford-copy.xml', 'Rename');
  await expect(page.getByRole('dialog').getByRole('textbox')).toBeFocused();
  await page.keyboard.type('bridge\n');
  await expect(dialog.locator('.rows small')).toHaveText([/bridge\.xml/, /ford\.xml/]);
  await act('ford.xml', 'Delete');
  await expect(page.locator('.bar .title')).toHaveText('My scenario');
  await dialog.getByRole('button', { name: 'Restore' }).click();
  await dialog.getByRole('button', { name: 'ford.xml' }).click();
  await expect.poll(() => editor.text('ford.xml')).toBe(scenario('Le gu&eacute;'));
});

test('reads text however it was saved, and saves it as the same scenario', async ({
  editor,
  page,
}) => {
  const text = (title: string, encoding: string): string => {
    return `<?xml version="1.0" encoding="${encoding}"?>\n${scenario(title)}`;
  };
  const cases: [string, Buffer][] = [
    ['Café 1', Buffer.from(`\uFEFF${text('Café 1', 'UTF-8').replaceAll('\n', '\r\n')}`)],
    ['Café 2', Buffer.from(`\uFEFF${text('Café 2', 'UTF-16')}`, 'utf16le')],
    ['Café’s', Buffer.from(text('Café\x92s', 'windows-1252'), 'latin1')],
    ['Łódź', Buffer.from(text('\xA3\xF3d\xBC', 'ISO-8859-2'), 'latin1')],
  ];
  for (const [title, bytes] of cases) {
    await drop(page, { 'a.xml': bytes });
    await expect.poll(() => editor.text()).toBe(text(title, 'UTF-8'));
  }
  await typeAtEnd(page, ' ');
  const { name, bytes } = await download(page, 'The scenario');
  expect(name).toBe('a.xml');
  const { folder } = native(['build', name, '-o', 'out'], { [name]: bytes });
  expect(printed(folder, 'out/reference.pdf')).toContain('Łódź');
  await expect((await showGames(page)).getByText('a.xml · ')).toHaveCount(cases.length);
});

test('opens zips and folders, and its own download byte for byte', async ({ editor, page }) => {
  const raid = scenario('Raid', '<use file="club.xml"/><picture file="art/é.png"/>');
  const zip = zipOf({
    'Raid\\club.xml': scenario('Club'),
    'Raid\\main.xml': raid,
    'Raid\\art\\~.png': PNG,
    'Raid\\Thumbs.db': 'litter',
    '__MACOSX/Raid/._main.xml': 'litter',
    '../../old.pdf': '%PDF-1.4',
  });
  // As Windows writes an é in a name.
  const windows = Buffer.from(zip.toString('latin1').replaceAll('~.png', '\x82.png'), 'latin1');
  await drop(page, { 'Game.zip': windows });
  await expect(titleButton(page)).toHaveText('Raid');
  await expect(page.getByText(/Left out.*old\.pdf/)).toBeVisible();
  const files = { 'main.xml': raid, 'club.xml': scenario('Club'), 'art/é.png': PNG };
  expect(await filesInHand(page)).toEqual(files);

  const { name, bytes } = await download(page, 'The scenario');
  expect(native(['check', 'main.xml'], unzipSync(bytes)).status).toBe(0);
  await editor.open({ 'other.xml': scenario('Other') });
  await drop(page, { [name]: bytes });
  await expect(titleButton(page)).toHaveText('Raid');
  expect(await filesInHand(page)).toEqual(files);

  await drop(page, { 'two/a.xml': scenario('One'), 'two/b.xml': scenario('Two'), 'two/.x': '' });
  await answer(page, 'Open', 'Two');
  await expect(titleButton(page)).toHaveText('Two');
  expect(await paths(page)).toEqual(['a.xml', 'b.xml']);

  await page.getByRole('button', { name: 'Menu' }).click();
  const folder = {
    'raid/main.xml': raid,
    'raid/club.xml': scenario('Club'),
    'raid/art/é.png': PNG,
  };
  await choose(page, page.getByRole('menuitem', { name: 'Open a folder' }), folder);
  await expect.poll(() => filesInHand(page)).toEqual(files);
});

test('names the cause of what it cannot take, and keeps the game', async ({ editor, page }) => {
  const before = await editor.text();
  const altered = (local: number, central: number, value: number): Buffer => {
    const zip = zipOf({ 'a.xml': scenario('A') });
    zip.writeUInt16LE(value, local);
    zip.writeUInt16LE(value, zip.indexOf('PK\x01\x02') + central);
    return zip;
  };
  await drop(page, {
    'locked.zip': altered(6, 8, 1),
    'deflate64.zip': altered(8, 10, 9),
    'bomb.zip': altered(24, 26, 0x7000),
    'short.zip': zipOf({ 'a.xml': scenario('A') }).subarray(0, 50),
    'notes.docx': zipOf({ 'word/document.xml': '<a/>' }),
    'photo.gif': 'GIF89a',
  });
  const rows = page.getByRole('dialog').getByRole('listitem');
  for (const [name, cause] of Object.entries({
    'locked.zip': 'is locked with a password',
    'deflate64.zip': 'unusual method',
    'bomb.zip': 'limit',
    'short.zip': 'cut short',
    'notes.docx': 'word processor',
    'photo.gif': 'a PNG or a JPEG',
  })) {
    await expect(rows.filter({ hasText: name })).toContainText(cause);
  }
  expect(await editor.text()).toBe(before);
});

test('makes a game from a spreadsheet or roster, as import does', async ({ editor, page }) => {
  const polish = Buffer.from('Name,Move\n\xA3ucznicy,6\n,4\n', 'latin1');
  await drop(page, { 'army.csv': polish });
  await expect(page.getByRole('dialog')).toContainText('left out');
  await page.getByLabel('Encoding').selectOption('windows-1250');
  await expectAccessible(page);
  await answer(page, 'Make a new game');
  const { folder } = native(['import', 'army.csv', '--encoding', '1250'], { 'army.csv': polish });
  await expect.poll(() => editor.text()).toBe(readFileSync(join(folder, 'army.xml'), 'utf8'));
  expect(await editor.text()).toContain('Łucznicy');

  const roster = readFileSync('tests/read/column.ros');
  const opener = (await showGames(page)).getByRole('button', { name: 'Open a file…' });
  await choose(page, opener, { 'host.rosz': zipOf({ 'column.ros': roster }) });
  await answer(page, 'Make a new game');
  native(['import', 'host.ros'], { 'host.ros': roster });
  await expect.poll(() => editor.text()).toBe(readFileSync(join(folder, 'host.xml'), 'utf8'));
});

test('reads a spreadsheet in each encoding that it offers', async ({ editor, page }) => {
  // The bytes are those that glibc's iconv gives.
  const names = [
    ['windows-1250', 'Łucznicy', 'a375637a6e696379'],
    ['windows-1251', 'Казаки', 'cae0e7e0eae8'],
    ['windows-1253', 'Ιππικό', 'c9f0f0e9eafc'],
    ['windows-1254', 'Sipahiş', '536970616869fe'],
    ['windows-1257', 'Šaulių', 'd061756c69f8'],
    ['cp932', '騎兵', '8b5295ba'],
    ['gbk', '骑兵', 'c6efb1f8'],
    ['big5', '步兵', 'a842a74c'],
    ['euc-kr', '기병', 'b1e2bab4'],
  ] as const;
  for (const [encoding, name, hex] of names) {
    const csv = Buffer.concat([Buffer.from('Name,Move\n'), Buffer.from(`${hex}2c360a`, 'hex')]);
    await drop(page, { 'army.csv': csv });
    await expect(page.getByLabel('Encoding').getByRole('option')).toHaveCount(names.length + 1);
    await page.getByLabel('Encoding').selectOption(encoding);
    await answer(page, 'Make a new game');
    await expect.poll(() => editor.text()).toContain(`<unit name="${name}"`);
  }
});

test('adds each kind of file by the element that reads it', async ({ editor, page }) => {
  await editor.open({ 'a.xml': scenario('A', '<!-- ours -->\n  <side name="British"/>') });
  const additions: [string, string | Buffer, string, string?][] = [
    ['army.csv', ARMY, 'Add to this game'],
    ['hits.csv', 'Roll,Hits\n1-3,0\n4-6,1\n', 'Add to this game', 'A chart'],
    ['past.md', 'It rained at Orlau.', 'Add it', 'As background'],
    ['mill.png', PNG, 'Add it', 'On the cover'],
    ['ford.png', PNG, 'Add it', 'In the text'],
    ['house.xml', '<theme format="1" from="staff"/>', 'Add it'],
    ['plain.ttf', readFileSync('fonts/RobotoCondensed-Regular.ttf'), 'Add it', 'For tables'],
  ];
  for (const [name, contents, button, option] of additions) {
    await drop(page, { [name]: contents });
    await answer(page, button, option);
    await expect.poll(() => editor.text()).toContain(name);
  }
  await page.getByRole('button', { name: 'Files', exact: true }).click();
  await choose(page, page.getByRole('button', { name: 'Add files…' }), { 'c.xml': scenario('C') });
  await page.getByRole('button', { name: 'Add it' }).click();
  await expect.poll(() => editor.text()).toBe(`<scenario format="1" title="A">
  <style theme="house.xml">
    <font use="tables" file="plain.ttf"/>
  </style>
  <picture in="cover" file="mill.png"/>
  <!-- ours -->
  <side name="British" source="army.csv"/>
  <side name="Boer" source="army.csv"/>
  <table id="hits" title="Hits" source="hits.csv"/>
  <section file="past.md" kind="background"/>
  <section>
    <picture file="ford.png"/>
  </section>
  <use file="c.xml"/>
</scenario>
`);
  const { status, folder } = native(['build', 'a.xml', '-o', 'out'], await filesInHand(page));
  expect(status).toBe(0);
  expect(printed(folder, 'out/booklet.pdf')).toMatch(/It rained[^]*Picket[^]*Commando/);
});

test('fills a gap, and renames, replaces and removes files', async ({ editor, page }) => {
  const text = scenario('A', '<use file="club.xml"/><picture file="art/mill.png"/>');
  await editor.open({ 'a.xml': text });
  await drop(page, { 'club.xml': scenario('Club') });
  await expect.poll(() => paths(page)).toEqual(['a.xml', 'club.xml']);
  await page.getByRole('button', { name: 'Files', exact: true }).click();
  await choose(page, page.getByRole('button', { name: 'art/mill.png Missing' }), { 'x.png': PNG });
  const item = async (file: string, name: string): Promise<void> => {
    await page.getByRole('button', { name: `More for ${file}` }).click();
    await page.getByRole('menuitem', { name }).click();
  };
  await item('art/mill.png', 'Rename');
  await page.keyboard.type('R?\n');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('have none of');
  await page.keyboard.press('Backspace');
  await page.keyboard.type('&D\n');
  await expect.poll(() => editor.text()).toBe(text.replace('art/mill', 'R&amp;D'));
  await item('club.xml', 'Remove');
  await expect(page.getByRole('button', { name: 'club.xml Missing' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  expect(native(['check', 'a.xml'], await filesInHand(page)).status).toBe(0);
  await page.keyboard.press('Escape');

  await drop(page, { 'R&D.png': '<svg xmlns="http://www.w3.org/2000/svg"/>' });
  await answer(page, 'Replace it');
  await expect.poll(async () => String((await filesInHand(page))['R&D.png'])).toContain('<svg');
});

test('finds files in a zip whose names are in another code page', async ({ editor, page }) => {
  const named = (...names: string[]): string => {
    return scenario('Raid', names.map((name) => `<section file="${name}.md"/>`).join(''));
  };
  // Мост in code page 866, 地図 in 932, and two of one length, which cannot be told apart.
  const names = { '@@@@': '\x8C\xAE\xE1\xE2', 'a%%%%': 'a\x92\x6E\x90\x7D', '^^^': '\x8B\xA5\xE1' };
  const text = named('Мост', 'a地図', 'Лес', 'Дом');
  let zip = zipOf({
    'a.xml': text,
    ...Object.fromEntries(Object.keys(names).map((name) => [`${name}.md`, name.slice(-1)])),
  }).toString('latin1');
  for (const [standIn, bytes] of Object.entries(names)) {
    zip = zip.replaceAll(`${standIn}.md`, `${bytes}.md`);
  }
  await drop(page, { 'a.zip': Buffer.from(zip, 'latin1') });
  await expect(page.getByText('also needs Лес.md and Дом.md')).toBeVisible();
  await choose(page, page.getByRole('button', { name: 'Choose…' }), { 'Дом.md': 'Home' });
  await expect.poll(() => editor.text('Дом.md')).toBe('Home');
  expect([await editor.text('Мост.md'), await editor.text('a地図.md')]).toEqual(['@', '%']);
});

test('a pasted scenario replaces only an untouched or earlier one, and a picture is taken in', async ({
  editor,
  page,
}) => {
  const paste = async (text: string): Promise<void> => {
    await page.evaluate((words) => navigator.clipboard.writeText(words), text);
    await typeAtEnd(page, '');
    await page.keyboard.press('Control+v');
  };
  await page.context().grantPermissions(['clipboard-write']);
  const [first, second] = [scenario('Ford'), scenario('Ford', '<p>Horse move 12.</p>')];
  await paste(first);
  await expect.poll(() => editor.text()).toBe(first);
  await paste(second);
  await expect.poll(() => editor.text()).toBe(second);
  await paste(scenario('Mill'));
  await expect.poll(() => editor.text()).toBe(second + scenario('Mill'));

  await page.evaluate(
    async (bytes) => {
      const picture = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      await navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })]);
    },
    [...PNG],
  );
  await page.keyboard.press('Control+v');
  await answer(page, 'Add it', 'Only as a file');
  await expect.poll(() => paths(page)).toEqual(['image.png', 'starter.xml']);
});

test('makes a file that the game names, to type in', async ({ editor, page }) => {
  await editor.open({ 'a.xml': scenario('A', '<section file="past.md"/>') });
  await page.getByRole('button', { name: 'Files', exact: true }).click();
  await expect(page.getByRole('button', { name: 'past.md Missing' })).toBeVisible();
  await page.getByRole('button', { name: 'New file…' }).click();
  await page.getByRole('button', { name: 'Make it' }).click();
  await expect(page.getByRole('textbox', { name: 'Text of past.md' })).toBeFocused();
  await page.keyboard.type('Rain.');
  expect(await editor.text('past.md')).toBe('Rain.');
});

test('lays a dropped picture under the map', async ({ editor, page }) => {
  await editor.open({ 'a.xml': scenario('A', '<map width="48" height="24"/>') });
  await drop(page, { 'old.png': PNG });
  await answer(page, 'Add it', 'Under the map');
  await expect.poll(() => editor.text()).toContain('<underlay file="old.png"');
  expect(native(['check', 'a.xml'], await filesInHand(page)).status).toBe(0);
});

test('markup in a title, a name or the text stays text', async ({ editor, page }) => {
  const attack = '<img src=x onerror=alert(1)>';
  const written = attack.replace('<', '&lt;');
  const svg = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';
  const text = scenario(written, `<p>${written}</p><picture file="${written}.png"/>`);
  await drop(page, { 'a.zip': zipOf({ [`${attack}.xml`]: text, [`${attack}.svg`]: svg }) });
  await expect(titleButton(page)).toHaveText(attack);
  await expect(page.getByText(`also needs ${attack}.png`)).toBeVisible();
  await expect(await showGames(page)).toContainText(`${attack}.xml`);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Files', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText(`${attack}.svg`);
  await expect(page.locator('img[onerror]')).toHaveCount(0);
  expect(await editor.text()).toBe(text);
});

test('tells its version and licences', async ({ editor: { page } }) => {
  await page.getByRole('button', { name: 'Menu' }).click();
  await page.getByRole('menuitem', { name: 'About and licences' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(native(['--version']).stdout.trim(), { ignoreCase: true });
  await expect(dialog.getByRole('group').filter({ hasText: 'fflate' })).toContainText('MIT');
});
