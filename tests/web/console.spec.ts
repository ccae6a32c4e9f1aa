// The command line in the page.
import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { readCommandLine } from '../../generator/web/console/command_words';
import { expect, test } from './editor';

const GAME = `<scenario format="1">
  <rule id="mend" title="Mending">
    <input id="crew" values="1..3"/>
    <p>Any <value id="mend_on">4+</value> mends it.</p>
    <roll dice="crew d6" each="die at least mend_on" id="mended"/>
    <result value="mended above 0"/>
  </rule>
  <side name="Reds"><unit name="Guards" figures="6"/></side>
</scenario>`;

test('a line is read as a shell reads it, however a tablet types it', () => {
  const cases: [string, ReturnType<typeof readCommandLine>][] = [
    ['$ adjutant roll "3d6 >= 11" --json', { args: ['roll', '3d6 >= 11', '--json'] }],
    ['roll d6 > d6', { args: ['roll', 'd6', '>', 'd6'] }],
    ['odds a\\ b.xml firer="Ney\'s guns"', { args: ['odds', 'a b.xml', "firer=Ney's guns"] }],
    ['roll “d6 + 1” —json', { args: ['roll', 'd6 + 1', '--json'] }],
    ['build/adjutant schema > a.xsd', { args: ['schema'], into: 'a.xsd' }],
    ['roll "d6', 'A quotation mark is not closed.'],
  ];
  for (const [line, read] of cases) {
    expect(readCommandLine(line)).toEqual(read);
  }
});

test('commands run on the game in hand', async ({ editor, page }) => {
  await editor.open({ 'my game.xml': GAME });
  await page.evaluate((from) => {
    window.adjutant.workspace.edit('my game.xml', { from, to: from + 1, insert: '5' });
  }, GAME.indexOf('4+'));
  await page.getByRole('button', { name: 'Command line' }).click();
  const dialog = page.getByRole('dialog', { name: 'Command line' });
  const output = dialog.getByRole('log');
  const box = dialog.getByRole('textbox');
  const run = async (line: string): Promise<void> => {
    await box.fill(line);
    await box.press('Enter');
  };
  await expect(box).toBeFocused();
  await run('adjutant odds "my game.xml" mend --grid');
  await expect(output).toContainText('70.37%'); // 1 − (2/3)³
  await dialog.getByRole('button', { name: 'What have my edits changed?' }).click();
  await expect(output).toContainText('value changed: mend_on, from 4+ to 5+');
  await box.press('ArrowUp');
  await expect(box).toHaveValue(/--grid$/);
  await run('odds "my game.xml" mnd');
  await expect(output).toContainText("did you mean 'mend'?");
  const axe = new AxeBuilder({ page }).setLegacyMode().include('.console');
  expect((await axe.analyze()).violations).toEqual([]);
  await run('watch "my game.xml"');
  await expect(output).toContainText('nothing to watch');
  await run('export "my game.xml" --to png');
  await expect(output).toContainText('cannot make PNG');

  await run('export "my game.xml" --to svg');
  const download = page.waitForEvent('download');
  await dialog
    .getByRole('button', { name: /^Download .*\.svg$/ })
    .first()
    .click();
  expect(readFileSync(await (await download).path(), 'utf8')).toContain('<svg');
  await page.keyboard.press('Escape');
  await expect(dialog).toBeHidden();
});
