// The grid of forces: what each gesture does to the text.
import { readdirSync, readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './editor';
import { changed, EMPTY, expectBuilds, Grid } from './grid';

const GAME = `<scenario format="1" title="Ford">
  <profile id="line" type="infantry"><stat name="Morale" value="7"/></profile>
  <side id="red" name="Red" stats="Fire, Melee">
    <!-- The van. -->
    <unit name='Guards' figures='24' stats='4-3'/> <!-- steady -->
    <unit name="Militia" profile="line" stats="2-2"/>
  </side>
  <side id="blue" name="Blue">
    <formation name="Left wing">
      <unit name="Hussars" figures="12">
        <stat name="Fire" value="1"/>
        <stat name="Melee" value="5"/>
      </unit>
    </formation>
  </side>
</scenario>
`;

const LISTED = `<scenario format="1" title="Ford">
  <side id="red" name="Red">
    <table>
      Brigade | Name    | Figures | Fire
      First   | Guards  | 24      | 4
      ditto   | Militia | 30      | 2
    </table>
  </side>
  <side id="blue" name="Blue" source="blue.csv"/>
</scenario>
`;
const BLUE = 'Name;Figures;Fire\nHussars;12;1\n"Guns; heavy";4;6\n';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('a value is written in the form that it has, as one step of the undo', async ({ editor }) => {
  const grid = await Grid.of(editor, GAME);
  expect(await grid.headings()).toEqual([
    'Name',
    'Type',
    'Figures',
    'Fire',
    'Melee',
    'Morale',
    'Id',
    'Profile',
  ]);
  await expect(await grid.cell('Militia', 'Morale')).toHaveClass(/inherited/);
  await grid.type('Guards', 'Figures', '20\t5');
  // A click elsewhere keeps what was typed.
  await grid.at('Militia', 'Morale', '6');
  await grid.type('Hussars', 'Melee', '6" & <more>');
  await grid.type('Hussars', 'Morale', '9');
  const text = await grid.text();
  expect(text).toBe(
    changed(
      GAME,
      [`'24' stats='4-3'`, `'20' stats='5-3'`],
      ['"2-2"', '"2-2, Morale 6"'],
      ['value="5"/>', `value='6" &amp; &lt;more>'/>\n        <stat name="Morale" value="9"/>`],
    ),
  );
  expectBuilds({ 'g.xml': text });
  for (let step = 0; step < 4; step++) {
    await editor.page.keyboard.press('Control+z');
  }
  expect(await grid.text()).toBe(changed(GAME, [`'24'`, `'20'`]));
  expect(
    (await new AxeBuilder({ page: editor.page }).include('#forces').analyze()).violations,
  ).toEqual([]);
});

test('a table keeps its alignment, and a CSV file its separators', async ({ editor }) => {
  const grid = await Grid.of(editor, LISTED, { 'blue.csv': BLUE });
  await grid.type('Militia', 'Figures', '8');
  await grid.type('Hussars', 'Fire', '1;2');
  await grid.at('Militia', 'Name', 'Control+Enter');
  await grid.enter('Rifles\t6\t5');
  await grid.at('Guards', 'Name', 'Control+Delete');
  await grid.at('Hussars', 'Name', 'Alt+ArrowDown');
  expect(await grid.text()).toBe(
    changed(LISTED, [
      'Guards  | 24      | 4\n      ditto   | Militia | 30      | 2',
      'Militia | 8       | 2\n      ditto   | Rifles  | 6       | 5',
    ]),
  );
  expect(await grid.text('blue.csv')).toBe(
    'Name;Figures;Fire\n"Guns; heavy";4;6\nHussars;12;"1;2"\n',
  );
});

test('a spreadsheet with headings makes the forces of an empty game', async ({ editor }) => {
  const grid = await Grid.of(editor, EMPTY);
  await expect(grid.panel.getByRole('heading')).toHaveText('No forces yet');
  await grid.paste(
    'Side\tBrigade\tName\tQty\tMove\tNotes\r\nRed\tFirst\tGuards\t2\t6"\t"Two\nlines"\r\nBlue\t\tHussars\t\t12"\t\r\n',
  );
  await expect(grid.notice).toContainText('Pasted 2 new units. New column: Move.');
  await expect(grid.panel.getByRole('rowheader')).toHaveText([
    'Red',
    'First',
    'Guards',
    'Blue',
    'Hussars',
  ]);
  await expect(await grid.cell('First', 'Level')).toHaveText('brigade');
  await expect(await grid.cell('Guards', 'Copies')).toHaveText('2');
  await expect(await grid.cell('Guards', 'Note')).toHaveText('Two lines');
  await expect(await grid.cell('Hussars', 'Move')).toHaveText('12"');
  expectBuilds({ 'g.xml': await grid.text() });
  await editor.page.keyboard.press('Control+z');
  expect(await grid.text()).toBe(EMPTY);
});

test('pasted cells go over the selection, and further rows are new units', async ({ editor }) => {
  const grid = await Grid.of(editor, GAME);
  await grid.at('Militia', 'Name');
  await grid.paste('Levy\t\t30\t1\t1\nRifles\tinfantry\t8\t5\t2\n');
  const pasted = changed(GAME, [
    '"Militia" profile="line" stats="2-2"/>',
    '"Levy" profile="line" stats="1-1" figures="30"/>\n    <unit name="Rifles" type="infantry" figures="8" stats="5-2"/>',
  ]);
  expect(await grid.text()).toBe(pasted);
  await grid.paste('Name\tSave\nguards\t4+\n');
  expect(await grid.text()).toBe(changed(pasted, [`'4-3'`, `'4-3, Save 4+'`]));
});

test('nothing pasted is lost for want of a heading', async ({ editor }) => {
  const grid = await Grid.of(editor, EMPTY);
  await grid.paste('Regiment\tMove\nGuards\t6\n');
  await expect(grid.notice).toContainText('“Regiment” was taken for the heading');
  await grid.at('Guards', 'Move');
  await grid.paste('Luck\tMove\n2\t5\n');
  await expect(await grid.cell('Guards', 'Luck')).toHaveText('2');
  await grid.at('Guards', 'Luck');
  await grid.paste('3\t9\n');
  await expect(grid.notice).toContainText('under Column A');
  expect(await grid.text()).toContain('<unit name="Guards" stats="Move 5, Luck 3, Column A 9"/>');
});

test('a file that two sides share is changed once, and its ditto marks hold', async ({
  editor,
}) => {
  const sides =
    '<side id="a" source="u.csv"/><side id="b" source="u.csv"><unit name="Own" stats="Move 1"/></side>';
  const game = EMPTY.replace('\n', sides);
  const grid = await Grid.of(editor, game, {
    'u.csv': 'Name,Side,Move\nOne,a,6\nTwo,,ditto\nThree,b,8\n',
  });
  await grid.at('One', 'Name', 'Control+Delete');
  await grid.paste('Name\tSide\tLuck\nTwo\ta\t1\nThree\tb\t2\n');
  const list = 'Name,Side,Move,Luck\nTwo,a,6,1\nThree,b,8,2\n';
  expect(await grid.text('u.csv')).toBe(list);
  await grid.at('Two', 'Move');
  await grid.choose('Column', 'Rename');
  await grid.answer('Pace');
  await expect.poll(() => grid.text('u.csv')).toBe(list.replace('Move', 'Pace'));
  expect(await grid.text()).toBe(game.replace('Move', 'Pace'));
  await editor.page.keyboard.press('Control+z');
  expect([await grid.text(), await grid.text('u.csv')]).toEqual([game, list]);
});

test('a block is copied, filled down and cleared', async ({ editor }) => {
  const grid = await Grid.of(editor, GAME);
  await (await grid.cell('Guards', 'Fire')).dragTo(await grid.cell('Militia', 'Fire'));
  await editor.page.keyboard.press('Shift+ArrowRight');
  await editor.page.keyboard.press('Control+c');
  expect(await editor.page.evaluate(() => navigator.clipboard.readText())).toBe('4\t3\n2\t2\n');
  await (await grid.cell('Hussars', 'Melee')).click({ modifiers: ['Shift'] });
  await editor.page.keyboard.press('Control+d');
  expect(await grid.text()).toBe(
    changed(GAME, ['2-2', '4-3'], ['"Fire" value="1"', '"Fire" value="4"'], ['"5"', '"3"']),
  );
  await editor.page.keyboard.press('Delete');
  expect(await grid.text()).toBe(
    changed(GAME, [` stats='4-3'`, ''], [' stats="2-2"', '']).replace(
      /"12">[^]*<\/unit>/,
      '"12"/>',
    ),
  );
});

test('rows are added, duplicated, moved and removed', async ({ editor }) => {
  const grid = await Grid.of(editor, GAME);
  const { keyboard } = editor.page;
  await grid.at('Guards', 'Name', 'Alt+ArrowDown');
  const militia = '    <unit name="Militia" profile="line" stats="2-2"/>\n';
  expect(await grid.text()).toBe(
    changed(GAME, [militia, ''], ['    <!-- The van', `${militia}    <!-- The van`]),
  );
  await keyboard.press('Alt+Shift+ArrowDown');
  await grid.at('Militia', 'Name');
  await grid.choose('Row', 'Move to');
  await editor.page.getByLabel('Side or formation').selectOption({ index: 2 });
  await editor.page.getByRole('button', { name: 'Move', exact: true }).click();
  await expect(editor.page.getByRole('dialog')).toHaveCount(0);
  await grid.choose('Add', 'A side');
  await keyboard.type('Green\n');
  await grid.at('Green', 'Name');
  await grid.choose('Add', 'A formation in Green');
  await keyboard.type('Reserve');
  await keyboard.press('Control+Enter');
  await keyboard.type('Scouts\n');
  await grid.at('Hussars', 'Name', 'Shift+Space', 'Delete');
  await grid.settled();
  await expect(grid.panel.getByRole('rowheader')).toHaveText([
    'Red',
    'Guards',
    'Guards 2',
    'Blue',
    'Left wing',
    'Militia',
    'Green',
    'Reserve',
    'Scouts',
    'line',
  ]);
  // Blue gives no names for bare values.
  expect(await grid.text()).toContain('stats="Fire 2, Melee 2"');
  expectBuilds({ 'g.xml': await grid.text() });
});

test('columns are added, renamed and removed', async ({ editor }) => {
  const grid = await Grid.of(editor, GAME);
  await grid.at('Guards', 'Fire');
  await grid.choose('Column', 'Rename Fire');
  await grid.answer('Shoot');
  await expect.poll(() => grid.text()).toBe(GAME.replaceAll('Fire', 'Shoot'));
  await grid.choose('Column', 'Add a column');
  await grid.answer('points');
  await expect(grid.panel.getByRole('columnheader', { name: 'Points' })).toBeVisible();
  await editor.page.keyboard.type('50\n');
  await expect(await grid.cell('Red', 'Points')).toHaveText('50');
  await grid.choose('Add', 'A column');
  await grid.answer('Colour');
  await expect(grid.panel.getByRole('columnheader', { name: 'Colour' })).toBeVisible();
  await grid.type('Blue', 'Colour', 'green');
  expect(await grid.text()).toContain('<side id="blue" name="Blue" colour="green">');
  await grid.at('Guards', 'Melee');
  await grid.choose('Column', 'Remove Melee');
  expect(await grid.headings()).not.toContain('Melee');
  expect(await grid.text()).not.toContain('Melee');
  await expect(await grid.cell('Guards', 'Shoot')).toHaveText('4');
  expectBuilds({ 'g.xml': await grid.text() });
});

test('a mistake shows on its cell, which leads to its source', async ({ editor }) => {
  const grid = await Grid.of(editor, GAME);
  await grid.type('Hussars', 'Figures', 'many');
  await expect(await grid.cell('Hussars', 'Figures')).toHaveAttribute('aria-invalid', 'true');
  await grid.panel.getByRole('button', { name: '1 mistake' }).click();
  await expect(grid.panel.locator('.status')).toContainText('whole number');
  await editor.page.keyboard.press('Alt+Enter');
  await editor.page.keyboard.type('16');
  await expect(await grid.cell('Hussars', 'Figures')).toHaveText('16');
  await editor.page.keyboard.type('" <');
  await expect(grid.panel.locator('.banner')).toContainText('as they last were');
  const broken = await grid.text();
  await grid.at('Guards', 'Figures', '1');
  await expect(grid.notice).toContainText('Mend the mistake in the text first');
  expect(await grid.text()).toBe(broken);
});

test('what comes from an army list says why it cannot be changed', async ({ editor }) => {
  const game = '<scenario format="1" title="Ford"><side id="red" source="patrol.ros"/></scenario>';
  const grid = await Grid.of(editor, game, {
    'patrol.ros': readFileSync('tests/read/patrol.ros', 'utf8'),
  });
  await grid.panel.getByRole('rowheader').last().dblclick();
  await expect(grid.notice).toContainText('read from patrol.ros, which cannot be changed here');
  await expect(grid.panel.getByRole('textbox')).toHaveCount(0);
});

test('a thousand units are pasted, and only those in sight are drawn', async ({ editor }) => {
  const grid = await Grid.of(editor, EMPTY);
  const lines = Array.from({ length: 1000 }, (_, at) => `Company ${at + 1}\t3\t${at % 6}\n`);
  await grid.paste(`Name\tFigures\tFire\n${lines.join('')}`);
  await expect(await grid.cell('New side', 'Figures')).toHaveText('3,000');
  expect(await grid.panel.getByRole('row').count()).toBeLessThan(60);
  await grid.panel.getByRole('searchbox').fill('company 987');
  await grid.type('Company 987', 'Fire', '9');
  expect(await grid.text()).toContain('<side name="New side">');
  expect(await grid.text()).toContain('<unit name="Company 987" figures="3" stats="Fire 9"/>');
});

test('in each bundled game, renaming a unit changes only that name', async ({ editor }) => {
  const grid = new Grid(editor);
  const games = readdirSync('scenarios-xml').filter((name) => name.endsWith('.xml'));
  for (const game of games.map((name) => readFileSync(`scenarios-xml/${name}`, 'utf8'))) {
    if (game.includes('<side')) {
      await Grid.of(editor, game);
      await grid.panel.locator('.is-unit').getByRole('rowheader').first().dblclick();
      await editor.page.keyboard.type('(zed)\n');
      const after = await grid.text();
      // In a table it takes the place of spaces.
      const plain = (line: string, at: number): string =>
        after.split('\n')[at]?.includes('(zed)')
          ? line.replaceAll('(zed)', '').replace(/ +/g, ' ').toLowerCase()
          : line;
      expect(after).toContain('(zed)');
      expect(after.split('\n').map(plain)).toEqual(game.split('\n').map(plain));
    }
  }
});

test('a book offers the forces of each of its scenarios', async ({ editor }) => {
  const book =
    '<book format="1" title="Both"><scenario file="a.xml"/><scenario file="b.xml"/></book>';
  const grid = await Grid.of(editor, book, { 'a.xml': EMPTY, 'b.xml': GAME });
  await grid.panel.getByLabel('Which scenario').selectOption('b.xml');
  await grid.type('Guards', 'Figures', '20');
  expect(await grid.text('b.xml')).toBe(changed(GAME, [`'24'`, `'20'`]));
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 820, height: 1180 } });

  test('a second tap opens a cell, and the dot selects a block', async ({ editor }) => {
    const grid = await Grid.of(editor, GAME);
    const cell = await grid.cell('Guards', 'Figures');
    await cell.tap();
    await expect(grid.panel.getByRole('textbox')).toHaveCount(0);
    await cell.tap();
    await grid.panel.getByRole('textbox', { name: 'Figures of Guards' }).pressSequentially('18');
    await (await grid.cell('Guards', 'Name')).tap();
    await cell.tap();
    await grid.panel.locator('.handle').dragTo(await grid.cell('Militia', 'Figures'));
    await grid.choose('Cells', 'Fill down');
    expect(await grid.text()).toBe(
      changed(GAME, [`'24'`, `'18'`], ['"2-2"', '"2-2" figures="18"']),
    );
  });
});

test('a line with an entity that stands for nothing is left as it is', async ({ editor }) => {
  const game = changed(GAME, ['stats="2-2"', 'stats="Fire 2, Melee 2, Cry &war;"']);
  const grid = await Grid.of(editor, game);
  await grid.type('Militia', 'Fire', '3');
  await expect(grid.notice).toContainText('Mend the line of statistics of');
  expect(await grid.text()).toBe(game);
});
