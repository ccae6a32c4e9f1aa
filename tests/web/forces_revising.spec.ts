// Second thoughts in the grid of forces: new names, new headings, and a sheet that is pasted again.
import { expect, test } from './editor';
import { changed, EMPTY, expectBuilds, Grid } from './grid';

const NAMED = `<scenario format="1" title="Ford">
  <role id="earl" name="The Earl" commands="York/Van, Guns"/>
  <side name="York">
    <formation name="Van">
      <unit name="Archers" figures="12"/>
      <unit name="Bills" figures="16"/>
    </formation>
    <unit name="Guns" figures="3" for="York"/>
  </side>
  <map width="72" height="48">
    <troops of="Archers" at="20 20"/>
    <troops of="Bills" at="40 20"/>
  </map>
  <rule id="count" title="Count">
    <input id="who" units="York"/>
    <result value="who.figures"/>
    <example inputs="who=Archers" mean="12"/>
  </rule>
</scenario>
`;

const SHEET = `Side\tCommand\tCommander\tUnit\tFigs\tShoot\tNotes
York\tVan\tNeville\tArchers\t12\t4+\t"Stakes,
and more"
\t\t\tBills\t16\t\t
\tMain\tSalisbury\tGuns\t3\t5+\t
Lancaster\tRear\tAudley\tKnights\t10\t\t
`;

const TREE = ['York', 'Van', 'Archers', 'Bills', 'Main', 'Guns'];
const FLAT = 'Side\tName\tPart\tMen\nYork\tArchers\tVan\t12\n\tBills\t\t16\n\tGuns\tMain\t3\n';

async function expectRows(grid: Grid, names: string[]): Promise<void> {
  await expect(grid.panel.getByRole('rowheader')).toHaveText(names);
  await grid.settled();
}

async function renameColumn(grid: Grid, unit: string, old: string, title: string): Promise<void> {
  await grid.at(unit, old);
  await grid.choose('Column', 'Rename');
  await grid.answer(title);
}

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('what names a force follows it, in one step of the undo', async ({ editor }) => {
  const grid = await Grid.of(editor, NAMED);
  await grid.type('Archers', 'Name', 'Bows & arrows');
  await expect(grid.notice).toContainText('2 other places');
  const renamed = NAMED.replaceAll('Archers', 'Bows &amp; arrows');
  expect(await grid.text()).toBe(renamed);
  await grid.panel.getByRole('rowheader').first().click();
  await grid.enter('White rose');
  await grid.enter('Left wing');
  const all = renamed.replaceAll('York', 'White rose').replaceAll('Van', 'Left wing');
  expect(await grid.text()).toBe(all);
  expectBuilds({ 'g.xml': all });
  await editor.page.keyboard.press('Control+z');
  await editor.page.keyboard.press('Control+z');
  expect(await grid.text()).toBe(renamed);
  await grid.at('Bills', 'Name', 'Control+Delete');
  expect(await grid.text()).toBe(renamed.replace(/.*"Bills".*\n/g, ''));
});

test('two that come to share a name are called by ids', async ({ editor }) => {
  const grid = await Grid.of(editor, NAMED);
  await grid.type('Archers', 'Name', 'Bills');
  const text = await grid.text();
  expect(text).toMatch(/of="archers" at="20 20"[^]*of="bills" at="40 20"[^]*"who=archers"/);
  // The example holds only for the twelve.
  expectBuilds({ 'g.xml': text });
});

test('a side from a CSV file is renamed there too, and takes a decimal comma', async ({
  editor,
}) => {
  const sides =
    '<side name="Nord" source="u.csv"><unit name="Stab"/></side><side name="Süd" source="u.csv"/>';
  const game = EMPTY.replace('\n', sides);
  const list = 'Name;Side;Points\nEins;Nord;1,5\nZwei;ditto;2\nDrei;Süd;3\nVier;nord;4\n';
  const grid = await Grid.of(editor, game, { 'u.csv': list });
  await grid.type('Nord', 'Name', 'Ost; West');
  await grid.type('Stab', 'Points', '2,5');
  await grid.type('Zwei', 'Points', '0,5');
  await expect(await grid.cell('Ost; West', 'Points')).toHaveText('8.5');
  expect(await grid.text('u.csv')).toBe(
    list.replace(/nord/gi, '"Ost; West"').replace(';2', ';0,5'),
  );
  expect(await grid.text()).toBe(
    changed(game, ['Nord', 'Ost; West'], ['"Stab"', '"Stab" points="2.5"']),
  );
});

test('a sheet pasted again clears what was emptied, and a column passes over commanders', async ({
  editor,
}) => {
  const grid = await Grid.of(editor, EMPTY);
  await grid.paste(SHEET);
  await expect(grid.notice).toContainText(
    'Pasted 4 new units and 3 new commanders. New column: Shoot.',
  );
  await expect(await grid.cell('York', 'Figures')).toHaveText('31');
  await grid.paste(changed(SHEET, ['5+', ''], ['"Stakes,\nand more"', '']));
  await expect(grid.notice).toContainText('cleared 2 values, under Note and Shoot');
  expect(await grid.text()).not.toMatch(/Stakes|5\+/);
  await grid.at('Archers', 'Shoot');
  await grid.paste('1\n\n3\n');
  await expect(grid.notice).toContainText('down to Guns. Passed over 1 commander.');
  expect(
    (await grid.text()).match(/\w+(?=".*Shoot)|Shoot \d/g)?.filter((it) => /^[A-Z]/.test(it)),
  ).toEqual(['Archers', 'Shoot 1', 'Guns', 'Shoot 3']);
  await (await grid.cell('Knights', 'Shoot')).click({ modifiers: ['Shift'] });
  await editor.page.keyboard.press('Control+d');
  expect((await grid.text()).match(/<\w+(?=.*Shoot 1)/g)).toEqual(Array(4).fill('<unit'));
});

test('units that a paste has elsewhere are moved, or added, only when asked', async ({
  editor,
}) => {
  const grid = await Grid.of(editor, EMPTY);
  await grid.paste(FLAT);
  const flat = await grid.text();
  const revised = changed(FLAT, ['Part', 'Wing'], ['16', '18']);
  await grid.paste(revised);
  await expect(editor.page.getByRole('dialog')).toContainText(
    'Archers is in York, and the paste moves it to Van of York',
  );
  await grid.reply('Update them');
  await expectRows(grid, TREE);
  await expect(await grid.cell('Bills', 'Men')).toHaveText('18');
  await grid.paste(revised.replace('Main', 'Rear'));
  await grid.reply('Update them');
  await expectRows(grid, TREE.with(4, 'Rear'));
  await editor.page.keyboard.press('Control+z');
  await editor.page.keyboard.press('Control+z');
  expect(await grid.text()).toBe(flat);
  await grid.paste(revised);
  await grid.reply('Cancel');
  expect(await grid.text()).toBe(flat);
  await grid.paste(revised);
  await grid.reply('Add them as well');
  await expect(grid.panel.getByRole('rowheader', { name: 'Bills' })).toHaveCount(2);
});

test('a column of statistics becomes figures, formations or secrets', async ({ editor }) => {
  const grid = await Grid.of(editor, EMPTY);
  await grid.paste(FLAT);
  await renameColumn(grid, 'Guns', 'Men', 'Figures');
  await expect(grid.panel.getByRole('columnheader', { name: 'Figures' })).toBeVisible();
  await expect(await grid.cell('York', 'Figures')).toHaveText('31');
  await renameColumn(grid, 'Guns', 'Part', 'Command');
  await grid.reply('Make formations');
  await expectRows(grid, TREE);
  await grid.at('Guns', 'Name');
  await grid.choose('Column', 'Add a column');
  await grid.answer('Secret');
  await grid.reply('Keep units secret');
  await expect(grid.panel.getByRole('columnheader', { name: 'For' })).toBeVisible();
  await grid.type('Guns', 'For', 'yes');
  const text = await grid.text();
  expect(text).toContain('<unit name="Guns" figures="3" for="gm"/>');
  expect(text).not.toMatch(/Men|Part/);
  expectBuilds({ 'g.xml': text });
});

test('a heading of a CSV file is renamed to a level', async ({ editor }) => {
  const game = EMPTY.replace('\n', '<side name="York" source="u.csv"/>');
  const list = FLAT.replaceAll('\t', ',');
  const grid = await Grid.of(editor, game, { 'u.csv': list });
  await renameColumn(grid, 'Guns', 'Part', 'Brigade');
  await grid.reply('Make formations');
  await expectRows(grid, TREE);
  expect(await grid.text('u.csv')).toBe(list.replace('Part', 'Brigade'));
});

test('a side that is nearly another is queried, and merged by its name', async ({ editor }) => {
  const grid = await Grid.of(editor, EMPTY);
  await grid.paste(`${SHEET}Lancastre\tFlank\tStanley\tRetinue\t12\t\t\n`);
  // The sheet has six rows on seven lines.
  await expect(grid.notice).toContainText("Row 6 of the paste: 'Lancastre' is a side of its own");
  const before = await grid.text();
  await grid.type('Lancastre', 'Name', 'Lancaster');
  await grid.reply('Merge them');
  await expect(grid.notice).toContainText('Merged');
  await expect(await grid.cell('Lancaster', 'Figures')).toHaveText('22');
  expect((await grid.text()).match(/<side/g)).toHaveLength(2);
  await editor.page.keyboard.press('Control+z');
  expect(await grid.text()).toBe(before);
  // A paste that names no side leaves a unit in its own.
  await grid.at('Archers', 'Name');
  await grid.paste('Name\tFigures\nKnights\t9\n');
  await grid.reply('Update them');
  await expect(grid.notice).toContainText('Updated 1 unit.');
  expect(await grid.text()).toBe(changed(before, ['"10"', '"9"']));
});

test('a copy is selected, and a half-typed cell is not left behind', async ({ editor }) => {
  const { page } = editor;
  const grid = await Grid.of(editor, changed(NAMED, ['"Bills" figures', '"Bills 890" figures']));
  await grid.at('Bills 890', 'Figures', 'Alt+Shift+ArrowDown');
  await expect(grid.panel.locator('.status')).toContainText('Bills 891');
  await page.keyboard.type('77');
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await expect.poll(() => grid.text()).toContain('<unit name="Bills 891" figures="77"/>');
});

const HIDDEN = `<scenario format="1" title="Ford">
  <role id="crown" name="British commander" commands="British"/>
  <side name="British">
    <formation name="Line">
      <unit name="Foot" figures="24"/>
    </formation>
    <formation name="Reserve" for="British">
      <unit name="Horse" figures="12"/>
      <unit name="Spies" figures="2" for="gm"/>
      <unit name="Guns" figures="3"/>
    </formation>
  </side>
  <side name="Rebels">
    <unit name="Rifles" figures="9"/>
  </side>
</scenario>
`;

test('what leaves a secret formation stays secret', async ({ editor }) => {
  const grid = await Grid.of(editor, HIDDEN);
  const undo = async (): Promise<void> => {
    await editor.page.keyboard.press('Control+z');
    expect(await grid.text()).toBe(HIDDEN);
  };
  const HORSE = '<unit name="Horse" figures="12" for="British"/>';
  await grid.type('Reserve', 'Name', 'Line');
  await grid.reply('Merge them');
  await expect(grid.notice).toContainText('Merged');
  const merged = await grid.text();
  expect(merged.match(/<unit.*for=.*/g)).toEqual([
    HORSE,
    '<unit name="Spies" figures="2" for="gm"/>',
    '<unit name="Guns" figures="3" for="British"/>',
  ]);
  expectBuilds({ 'g.xml': merged });
  await undo();
  await grid.at('Horse', 'Name', 'Alt+ArrowUp');
  await expect(grid.notice).toContainText('no further up');
  await grid.choose('Row', 'Move to');
  await editor.page.getByLabel('Side or formation').selectOption('1');
  await grid.reply('Move');
  await expect(grid.notice).toContainText('What left Reserve is still secret, for “British”.');
  expect(await grid.text()).toContain(HORSE);
  await undo();
  await grid.paste('Side\tFormation\tName\nBritish\tFlank\tHorse\n');
  await grid.reply('Update them');
  await expect(grid.notice).toContainText('moved 1. What left Reserve is still secret');
  expect(await grid.text()).toContain(HORSE);
});

test('all the units, copied and pasted back in another order, change nothing', async ({
  editor,
}) => {
  const game = `<scenario format="1" title="Ford" turns="6">
  <side name="Rebels">
    <unit name="Virginians" figures="4"/>
    <formation name="Continentals" level="brigade">
      <unit name="Virginians" figures="16" arrives="2"/>
      <formation name="2"><unit name="Virginians" figures="5" arrives="2"/></formation>
    </formation>
    <formation name="A" for="gm">
      <unit name="Virginians" figures="9"/>
      <unit name="Virginians" figures="7"/>
    </formation>
  </side>
</scenario>
`;
  const grid = await Grid.of(editor, game);
  await grid.at('Rebels', 'Name');
  await grid.choose('Cells', 'Copy all');
  const copy = await editor.page.evaluate(() => navigator.clipboard.readText());
  const [headings, ...lines] = copy.split('\n').filter(Boolean);
  expect(headings).toBe('Side\tFormation\tGroup\tName\tFigures\tArrives\tFor');
  expect(lines.at(-1)).toBe('Rebels\tA\t-\tVirginians\t7\t\tgm');
  const reversed = [headings, ...lines.reverse()].join('\n');
  await grid.paste(reversed);
  await expect(grid.notice).toContainText('Nothing needed changing.');
  await grid.paste(changed(reversed, ['16\t2', '18\t3'], ['5\t2', '5\t3'], ['9', '8']));
  await expect(grid.notice).toContainText('Updated 5 units.');
  expect(await grid.text()).toBe(
    changed(game, ['"16"', '"18"'], ['"9"', '"8"']).replaceAll('arrives="2"', 'arrives="3"'),
  );
});

test('a role that a paste makes for a side commands it', async ({ editor }) => {
  const grid = await Grid.of(editor, EMPTY);
  await grid.paste('Side\tName\tFor\nAmericans\tRifles\t\nAmericans\tDragoons\tamericans\n');
  await expect(grid.notice).toContainText('1 new role');
  const text = await grid.text();
  expect(text).toContain('<role id="americans" name="Americans" commands="Americans"/>');
  expectBuilds({ 'g.xml': text });
});

test('For takes the name of a role, a side or a formation', async ({ editor }) => {
  const grid = await Grid.of(editor, changed(HIDDEN, ['Rebels', 'The Rebel Army']));
  for (const [typed, written] of [
    ['british COMMANDER', 'crown'],
    ['BRITISH', 'british'],
    ['Line', 'Line'],
    ['the rebel army', 'the_rebel_army'],
  ] as const) {
    await grid.type('Rifles', 'For', typed);
    expect(await grid.text()).toContain(`"Rifles" figures="9" for="${written}"`);
    expectBuilds({ 'g.xml': await grid.text() });
  }
  await expect(grid.notice).toContainText('Added the role “The Rebel Army”');
  await grid.at('Foot', 'For');
  await grid.paste('British commander');
  await expect(await grid.cell('Foot', 'For')).toHaveText('crown');
  await grid.type('Foot', 'For', 'Rebles');
  expect((await grid.text()).match(/<role.*/g)?.slice(1)).toEqual([
    '<role id="the_rebel_army" name="The Rebel Army" commands="The Rebel Army"/>',
  ]);
});
