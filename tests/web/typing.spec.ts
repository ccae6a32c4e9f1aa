// Typing, with completion, help, ready texts and mistakes.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { isSlip } from '../../generator/web/typing/spelling_fix';
import { expect, native, test } from './editor';

const RULE = `<scenario format="1">
  <rule id="volley">
    <input id="figures" values="1..4"/>
    <result value="figures d6"/>
  </rule>
</scenario>
`;

function textBox(page: Page): Locator {
  return page.getByRole('textbox', { name: /^Text of/ });
}

async function placeAfter(page: Page, words: string): Promise<void> {
  await page.evaluate((wanted) => {
    const { workspace } = window.adjutant;
    const path = workspace.game.main;
    const to = (workspace.state(path)?.doc.toString().indexOf(wanted) ?? 0) + wanted.length;
    workspace.reveal({ path, from: to, to });
  }, words);
}

async function pick(page: Page, name: string): Promise<void> {
  await page
    .getByRole('listbox', { name: 'Completions' })
    .getByRole('option', { name: new RegExp(`^${name}`) })
    .first()
    .click();
}

test('completion writes a step, with the names that its rule has', async ({ editor, page }) => {
  await editor.open({ 'game.xml': RULE });
  await placeAfter(page, '"1..4"/>');
  await page.keyboard.type('\n<rol');
  await expect(page.getByText('Rolls a pool of dice and reads it.')).toBeVisible();
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['roll']);
  await pick(page, 'roll');
  await page.keyboard.type('fig');
  await pick(page, 'figures');
  await page.keyboard.type(' d6" id="best" ali');
  await pick(page, 'alike');
  await pick(page, 'most');
  const step = '<roll dice="figures d6" id="best" alike="most"/>';
  expect(await editor.text()).toBe(RULE.replace('<result', `${step}\n    <result`));
});

test('a book and a theme have words of their own', async ({ editor, page }) => {
  await editor.open({
    'book.xml': '<book format="1">\n</book>',
    'look.xml': '<theme format="1">\n</theme>',
  });
  await placeAfter(page, '"1">');
  await page.keyboard.type('<scen');
  await pick(page, 'scenario');
  await pick(page, 'goldwasser.xml');
  expect(await editor.text()).toContain('<scenario file="goldwasser.xml"/>');
  await page.getByRole('combobox', { name: 'File', exact: true }).selectOption('look.xml');
  await textBox(page).press('End');
  await page.keyboard.type('<prose just');
  await pick(page, 'justified');
  await pick(page, 'yes');
  expect(await editor.text('look.xml')).toContain('<prose justified="yes"');
});

test('whoever types every character gets just those', async ({ editor, page }) => {
  await editor.open({ 'game.xml': '' });
  const typed =
    '<?xml version="1.0"?><scenario format="1"><!-- <p a="b"> --><section title="A"><section>Move 6" <b>on</b> if a < b, c > d<br/></section></section></scenario>';
  await textBox(page).pressSequentially(typed);
  expect(await editor.text()).toBe(typed);
});

test('the tutorial typed key by key gives its file', async ({ editor, page }) => {
  const files = readFileSync('docs/tutorial.md', 'utf8').matchAll(
    /^```xml file=.*\n([^`]*)\n```/gm,
  );
  const whole = [...files].at(-1)?.[1] ?? '';
  expect(whole).toContain('<side');
  await editor.open({ 'game.xml': '' });
  // The editor does the indenting.
  await textBox(page).focus();
  await page.keyboard.type(whole.replace(/^ +/gm, ''));
  expect(await editor.text()).toBe(whole);
  await expect(page.getByRole('button', { name: 'No mistakes' })).toBeVisible();
});

test('indenting by hand as well does no harm', async ({ editor, page }) => {
  await editor.open({ 'game.xml': '' });
  await textBox(page).focus();
  await page.keyboard.type(RULE);
  expect((await editor.text()).replace(/^ +/gm, '')).toBe(RULE.replace(/^ +/gm, ''));
});

test('what completion has closed may be closed by hand too', async ({ editor, page }) => {
  await editor.open({ 'game.xml': '<scenario format="1">\n\t<p>Hi</p>\n</scenario>' });
  await placeAfter(page, '</p>');
  await page.keyboard.type('\n<rul');
  await pick(page, 'rule');
  await page.keyboard.type('a" title="');
  await page.keyboard.press('Backspace');
  await page.keyboard.type(`'6" > 3/4'>`);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.type('<resu');
  await pick(page, 'result');
  await page.keyboard.type('6/2"/>\n</');
  await pick(page, 'rule');
  expect(await editor.text()).toBe(
    `<scenario format="1">\n\t<p>Hi</p>\n\t<rule id="a" title='6" > 3/4'>\n\t\t<result value="6/2"/>\n\t</rule>\n</scenario>`,
  );
});

test('expressions and questions are offered what the game names', async ({ editor, page }) => {
  await editor.open({
    'game.xml': `<scenario format="1"><use file="club.xml"/>
      <rule id="charge"><input id="rider" units="all"/><input id="going" values="Firm Boggy"/>
      <result value=""/></rule><odds rule="charge" inputs=""/>
      <side id="red"><unit name="Hussars"><stat name="Élan in attack" value="3"/></unit></side></scenario>`,
    'club.xml': `<scenario format="1"><value id="spur">2</value>
      <side id="blue"><unit name="Lancers"><stat name="Reach" value="3"/></unit></side></scenario>`,
  });
  await placeAfter(page, '<result value="');
  for (const [keys, name] of [
    ['spu', 'spur'],
    [' + ri', 'rider'],
  ] as const) {
    await page.keyboard.type(keys);
    await pick(page, name);
  }
  await page.keyboard.type('.');
  await expect(page.getByRole('option', { name: /^élan_in_attack/ })).toBeVisible();
  await expect(page.getByRole('option', { name: /^reach/ })).toHaveCount(0);
  await pick(page, 'élan_in_attack');
  await placeAfter(page, 'inputs="');
  await page.keyboard.press('Control+Space');
  await pick(page, 'going=');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Boggy', 'Firm']);
  await pick(page, 'Firm');
  expect(await editor.text()).toContain(
    '<result value="spur + rider.élan_in_attack"/></rule><odds rule="charge" inputs="going=Firm"/>',
  );
  await expect(page.getByRole('button', { name: 'No mistakes' })).toBeVisible();
});

test('units in a spreadsheet or a table give their statistics and names', async ({
  editor,
  page,
}) => {
  const files = {
    'game.xml': `<scenario format="1">
  <rule id="fire"><input id="firer" units="all"/><result value="1"/></rule><odds rule="fire" inputs=""/>
  <side name="Red"><table>
    Name | Anti-tank | Zeal
    Guards | 5 | 2
  </table></side>
  <side name="Blue" source="blue.csv"></side>
</scenario>`,
    'blue.csv': 'Name;Figures;Anti-tank;Stärke\nJäger;3;4;7\n',
  };
  await editor.open(files);
  await placeAfter(page, 'value="1');
  await page.keyboard.type(' + firer.');
  for (const name of [/^zeal/, /^stärke/]) {
    await expect(page.getByRole('option', { name })).toBeVisible();
  }
  await pick(page, 'anti_tank');
  await placeAfter(page, 'inputs="');
  await page.keyboard.press('Control+Space');
  await pick(page, 'firer=');
  await pick(page, 'Jäger');
  await placeAfter(page, '"blue.csv">');
  await page.getByRole('button', { name: 'Insert' }).click();
  await page.getByRole('menuitem', { name: /^Unit/ }).click();
  for (const name of [/^Markers/, /^Brief/, /^Statistics on/]) {
    await page.getByRole('button', { name: 'Insert' }).click();
    await page.getByRole('menuitem', { name }).click();
  }
  const text = await editor.text();
  expect(text).toMatch(
    /<unit name="New unit" figures="3">\s*<stat name="Anti-tank" value="4"\/>\s*<stat name="Stärke" value="7"\/>\s*<\/unit>/,
  );
  expect(text).toMatch(/"Disordered"[^]*"Objective"[^]*<role id="red"/);
  expect(text).toContain('stats="Anti-tank, Stärke"');
  expect(native(['check', 'game.xml'], { ...files, 'game.xml': text }).stderr).toBe('');
});

test('a game with sides is led to its period', async ({ editor, page }) => {
  await editor.open({
    'game.xml': '<scenario format="1"><side name="York"><unit name="Bills"/></side></scenario>',
  });
  const tip = page.getByRole('button', { name: 'Choose a period' });
  await tip.click();
  await pick(page, 'medieval');
  expect(await editor.text()).toContain('<scenario format="1" period="medieval">');
  await expect(tip).toHaveCount(0);
  await page.getByRole('button', { name: 'Insert' }).click();
  await page.getByRole('menuitem', { name: /^Period/ }).click();
  await pick(page, 'ancient');
  expect(await editor.text()).toContain('<scenario format="1" period="ancient">');
});

test('only a slip of spelling is mended with one press', async ({ editor, page }) => {
  const slips =
    'Bils>Bills Billls>Bills Bilks>Bills Blils>Bills jager>Jäger 2,5>2.5 oldguard>Old_Guard';
  const others = 'North>South A_Company>B_Company Tank1>Tank2 II_Corps>III_Corps 11th>1th x>y';
  const judged = (pair: string): boolean => isSlip(...(pair.split('>') as [string, string]));
  expect(`${slips} ${others}`.split(' ').filter(judged)).toEqual(slips.split(' '));
  await editor.open({
    'game.xml': `<scenario format="1"><side name="York"><unit name="Middleham Bills"/></side>
      <map width="72" height="48"><troops of="Middleham Archers" at="9,9"/>
      <troops of="Middleham Bils" at="20,9"/></map></scenario>`,
  });
  await page.getByRole('button', { name: /^2 mistakes/ }).click();
  const rows = page.getByRole('list', { name: 'Mistakes' }).getByRole('listitem');
  await expect(rows.filter({ hasText: 'Did you mean' })).toHaveCount(2);
  await expect(rows.filter({ hasText: 'Change to' })).toHaveText([/'Middleham Bils'/]);
});

test('Tab indents, but never holds the keyboard', async ({ editor, page }) => {
  await editor.open({ 'game.xml': RULE });
  await page.getByRole('button', { name: 'Help', exact: true }).press('Tab');
  await expect(textBox(page)).toBeFocused();
  await page.keyboard.press('Tab');
  await expect(textBox(page)).not.toBeFocused();
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Shift+End');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(textBox(page)).not.toBeFocused();
  expect(await editor.text()).toBe(`  ${RULE}`);
});

test('find and replace is one step of the undo', async ({ editor, page }) => {
  await editor.open({ 'game.xml': RULE });
  await page.getByRole('button', { name: 'Find', exact: true }).click();
  await page.keyboard.type('FIGURES');
  await expect(page.locator('.cm-searchMatch')).toHaveCount(2);
  await page.getByRole('textbox', { name: 'Replace with' }).pressSequentially('men');
  expect((await new AxeBuilder({ page }).include('#text').analyze()).violations).toEqual([]);
  await page.getByRole('button', { name: 'Replace all' }).click();
  expect(await editor.text()).toBe(RULE.replaceAll('figures', 'men'));
  await page.getByRole('button', { name: 'Undo' }).click();
  expect(await editor.text()).toBe(RULE);
});

const MISSPELT = `<scenario format="1" title="Été">\r
\t<p>Żółć</p><!-- 𝔄 é --><rule id="a" title="Élan &amp; “dash”"><input id="côté" values="1..4"/>\r
\t<set id="n" to="côté&#32;&lt; 3 +\r
\t\tcôté × cotté"/><result value="n"/></rule></scenario>\r
`;

for (const [form, bytes] of Object.entries({
  'UTF-8 with a mark': Buffer.from(`\ufeff${MISSPELT}`),
  'Windows-1252': Buffer.from(MISSPELT.replace(/[^\0-\xff]/gu, 'é'), 'latin1'),
  'UTF-16': Buffer.from(`\ufeff${MISSPELT}`, 'utf16le'),
})) {
  test(`the very word is underlined in ${form} and CRLF`, async ({ editor, page }) => {
    await page.evaluate(
      (all) => window.adjutant.dropped.send([new File([new Uint8Array(all)], 'ete.xml')]),
      [...bytes],
    );
    await expect(page.locator('.cm-lintRange-error')).toHaveText('cotté');
    await textBox(page).press('Control+.');
    expect(await editor.text()).toContain('côté × côté"/>');
  });
}

test('a mistake is underlined, listed and mended', async ({ editor, page }) => {
  await editor.open({ 'game.xml': RULE.replace('figures d6', 'figurs d6') });
  await page.locator('.cm-lintRange-error', { hasText: 'figurs' }).hover();
  await expect(page.locator('.cm-tooltip')).toContainText("Did you mean 'figures'?");
  await page.getByRole('button', { name: /^1 mistake/ }).click();
  const list = page.getByRole('list', { name: 'Mistakes' });
  await expect(list).toContainText('Line 4');
  expect((await new AxeBuilder({ page }).include('#text').analyze()).violations).toEqual([]);
  await list.getByRole('button', { name: 'Change to figures' }).click();
  expect(await editor.text()).toBe(RULE);
  await expect(page.locator('.cm-lintRange')).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'No mistakes' })).toBeVisible();
});

test('keys lead to a mistake in another file, and mend both its tags', async ({ editor, page }) => {
  await editor.open({
    'game.xml': '<scenario format="1"><use file="club.xml"/></scenario>',
    'club.xml': '<scenario format="1"><secton>Hi</secton></scenario>',
  });
  await expect(page.getByRole('button', { name: /^1 mistake/ })).toBeVisible();
  await textBox(page).press('F8');
  await expect(page.locator('.cm-lintRange-error')).toHaveText('secton');
  await page.keyboard.press('Control+.');
  expect(await editor.text('club.xml')).toContain('<section>Hi</section>');
});

test('the menu inserts what builds, each as one step of the undo', async ({ editor, page }) => {
  await editor.open({ 'game.xml': RULE });
  let before = '';
  for (const name of [/^Rule: an opposed/, /^Chart/, /^Unit/, /^Map of the table/, /^Brief/]) {
    before = await editor.text();
    await page.getByRole('button', { name: 'Insert' }).click();
    await page.getByRole('menuitem', { name }).click();
  }
  const text = await editor.text();
  expect(text).toContain('<role id="new_side" name="New side commander" commands="new_side">');
  expect(native(['check', 'game.xml'], { 'game.xml': text })).toMatchObject({
    status: 0,
    stderr: '',
  });
  await page.keyboard.press('Control+z');
  expect(await editor.text()).toBe(before);
});

test('help at the cursor leads into the manual', async ({ editor, page }) => {
  await editor.open({ 'game.xml': RULE });
  await placeAfter(page, '<inp');
  await page.keyboard.press('F1');
  await expect(page.getByText('Something that the players know').first()).toBeVisible();
  await page.keyboard.press('F1');
  await expect(page.getByRole('heading', { name: 'The parts of a rule' })).toBeInViewport();
});

test('help under the pointer leads to where that attribute is described', async ({
  editor,
  page,
}) => {
  await editor.open({
    'game.xml': RULE.replace('<result', '<roll dice="d6" id="n" reroll="die is 1"/><result'),
  });
  await page.locator('.cm-line .xml-attribute', { hasText: 'reroll' }).hover();
  await expect(page.locator('.name-help')).toContainText('Which dice are rolled again, once');
  await page.getByRole('button', { name: /^Manual: Rerolls/ }).click();
  await expect(page.getByRole('heading', { name: /^Rerolls, exploding dice/ })).toBeInViewport();
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 1024, height: 768 } });

  test('the row of signs types as the keyboard does', async ({ editor, page }) => {
    await editor.open({ 'game.xml': '<scenario format="1"></scenario>' });
    await placeAfter(page, '"1">');
    const signs = page.getByRole('group', { name: 'Signs' });
    await signs.getByRole('button', { name: '<' }).tap();
    await page.keyboard.type('p');
    await signs.getByRole('button', { name: '>' }).tap();
    expect(await editor.text()).toBe('<scenario format="1"><p></p></scenario>');
    await signs.getByRole('button', { name: '<' }).tap();
    await page.keyboard.type('footn');
    await page.getByRole('option', { name: 'footnote' }).tap();
    await expect.poll(() => editor.text()).toContain('<p><footnote></footnote></p>');
    await page.getByRole('button', { name: 'Help', exact: true }).tap();
    await page.getByRole('button', { name: 'Manual: Footnotes and links' }).tap();
    await expect(page.getByRole('heading', { name: 'Footnotes and links' })).toBeInViewport();
  });
});
