// The odds: a rule's form, its chart, and typed dice.
import { readdirSync, readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { expect, test, type Editor } from './editor';

const GAME = `<scenario format="1" title="Skirmish">
  <role id="red" name="Red player"/>
  <side id="reds" name="Reds">
    <unit name="Guards, 1st"><weapon name="Rifles"><stat name="Shots" value="2"/></weapon></unit>
    <unit name="Gunners">
      <weapon name="Gatling"><stat name="Shots" value="8"/></weapon>
      <weapon name="Pistols"><stat name="Shots" value="1"/></weapon>
    </unit>
    <unit name="Ambushers" for="gm"><weapon name="Bows"><stat name="Shots" value="4"/></weapon></unit>
  </side>
  <modifiers id="shooting" least="-2">
    <modifier id="close" add="+1" group="range">Close range</modifier>
    <modifier id="long" add="-1" group="range">Long range</modifier>
    <modifier id="marker" add="-1" times="3">Each marker</modifier>
  </modifiers>
  <die id="averaging" faces="2 3 3 4 4 5"/>
  <rule id="volley" title="A volley">
    <input id="figures" values="1..500"/>
    <input id="needs" values="4..6"/>
    <roll dice="figures d6" each="die at least needs" id="hits"/>
    <result value="hits"/>
    <example inputs="figures=3 needs=4" mean="3/2"/>
  </rule>
  <rule id="shot" title="A shot">
    <input id="bonus" modifiers="shooting"/>
    <outcome id="Miss" tone="bad"/>
    <outcome id="Hit" label="&lt;b>Struck" tone="good">The target falls.</outcome>
    <result value="Hit" if="d6 + bonus at least 4"/>
    <result value="Miss"/>
  </rule>
  <rule id="burst" title="A burst">
    <input id="firer" units="reds"/>
    <input id="gun" weapons="firer"/>
    <roll dice="(gun.shots) d6" each="die at least 4" id="hits"/>
    <result value="hits"/>
  </rule>
  <rule id="gamble" title="A gamble">
    <roll dice="d4" id="first"/>
    <choose id="choice" values="Keep Again" seek="highest"/>
    <result value="first" if="choice is Keep"/>
    <result value="d4"/>
  </rule>
  <rule id="trap" title="The trap" for="gm"><result value="d6"/></rule>
</scenario>
`;

async function openOdds(editor: Editor, text = GAME): Promise<Locator> {
  await editor.open({ 'game.xml': text });
  return editor.show('Odds');
}

function row(panel: Locator, label: string): Locator {
  const heading = panel.page().getByRole('rowheader', { name: label, exact: true });
  return panel.getByRole('table', { name: 'Chances' }).getByRole('row').filter({ has: heading });
}

function statistics(panel: Locator): Locator {
  return panel.getByRole('table', { name: 'Statistics' });
}

function pick(panel: Locator, name: string, label: string): Promise<string[]> {
  return panel.getByRole('combobox', { name, exact: true }).selectOption({ label });
}

function replace(page: Page, old: string, insert: string): Promise<void> {
  return page.evaluate(
    (edit) => {
      const { workspace } = window.adjutant;
      const from = workspace.state('game.xml')?.doc.toString().indexOf(edit.old) ?? -1;
      workspace.edit('game.xml', { from, to: from + edit.old.length, insert: edit.insert });
    },
    { old, insert },
  );
}

async function expectAccessible(page: Page): Promise<void> {
  await expect(page.getByRole('region', { name: 'Answer' })).toHaveCSS('opacity', '1');
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().include('#odds').analyze();
  expect(violations).toEqual([]);
}

test('a rule follows its inputs and the text, and is compared with a pinned answer', async ({
  editor,
  page,
}) => {
  const panel = await openOdds(editor);
  await expect(row(panel, '2')).toContainText('37.50%');
  await expect(statistics(panel)).toContainText('1.500 3/2');
  await panel.getByRole('radio', { name: 'At least' }).check();
  await expect(row(panel, '1')).toContainText('87.50%');
  await panel.getByRole('button', { name: 'Figures: less' }).click();
  await panel.getByRole('radio', { name: '6' }).check();
  await expect(row(panel, '1')).toContainText('30.56%');
  await row(panel, '1').getByRole('button').press('Enter');
  await expect(panel.getByRole('definition')).toHaveText([
    '27.78% 5/18',
    '30.56% 11/36',
    '97.22% 35/36',
  ]);
  await expect(row(panel, '1').getByRole('button')).toBeFocused();

  await panel.getByRole('button', { name: 'Pin' }).click();
  await replace(page, 'figures d6', 'figures d10');
  await expect(row(panel, '1').getByRole('cell')).toHaveText(['30.56%', '75.00% +44.44']);
  await expect(statistics(panel)).toContainText('Pinned: before the edit');
  await expectAccessible(page);
  await panel.getByRole('button', { name: 'Unpin' }).click();

  await replace(page, 'figures d10', 'figurs d10');
  await expect(panel.getByText('The text has a mistake')).toBeVisible();
  await panel.getByRole('textbox', { name: 'Figures' }).fill('1');
  await expect(row(panel, '1').getByRole('cell')).toHaveText(['50.00%']);
  await replace(page, 'figurs', 'figures');
  await expect(panel.getByText('The text has a mistake')).toBeHidden();
  await pick(panel, 'Rule', 'A shot');
  await expect(panel.getByRole('cell', { name: 'The target falls.' })).toBeVisible();
  await pick(panel, 'Rule', 'A gamble');
  await expect(statistics(panel)).toContainText('3.000');
  await expect(panel.getByRole('table', { name: 'Best play' }).getByRole('cell')).toHaveText([
    '1–2',
    '3–4',
  ]);
  await pick(panel, 'Rule', 'A volley');
  await expect(panel.getByRole('textbox', { name: 'Figures' })).toHaveValue('1');
  await expect(panel.getByRole('radio', { name: '6' })).toBeChecked();
});

test('weapons follow their unit, and a player sees no secret', async ({ editor }) => {
  const panel = await openOdds(editor);
  await pick(panel, 'Rule', 'A burst');
  await expect(statistics(panel)).toContainText('1.000');
  await pick(panel, 'Firer', 'Gunners');
  await expect(panel.getByLabel('Gun').getByRole('option')).toHaveText(['Gatling', 'Pistols']);
  await expect(statistics(panel)).toContainText('4.000');
  await pick(panel, 'Firer', 'Ambushers');
  await expect(statistics(panel)).toContainText('2.000');
  await panel.getByRole('button', { name: 'Pin' }).click();
  await pick(panel, 'Seen by', 'Red player');
  await expect(statistics(panel)).toContainText('1.000');
  await expect(panel).toContainText('Seen by Red player');
  await expect(panel).not.toContainText(/Ambushers|Bows|The trap|Pinned/);
});

test('dice are read as they are typed, side by side', async ({ editor, page }) => {
  const panel = await openOdds(editor);
  await panel.getByRole('radio', { name: 'Dice' }).check();
  const box = panel.getByRole('textbox', { name: 'Expression', exact: true });
  await box.clear();
  await box.pressSequentially('4d6kh3');
  await expect(statistics(panel)).toContainText('12.245 15869/1296');
  await expect(box).toHaveAccessibleDescription(/keep the highest 3/);
  await expect(row(panel, '18')).toContainText('1.62%');
  await panel.getByRole('button', { name: '3d6 >= 11' }).click();
  await expect(row(panel, 'Yes')).toContainText('50.00%');
  await box.fill('d6!');
  await expect(panel).toContainText('every digit shown is proven');

  await box.fill('2d6');
  await panel.getByRole('button', { name: 'Compare with another' }).click();
  await page.keyboard.type('2 averagin');
  await expect(panel.locator('mark')).toHaveText('averagin');
  await expect(panel).toContainText("Did you mean 'averaging'?");
  await expect(row(panel, '7').getByRole('cell')).toHaveText(['16.67%']);
  await page.keyboard.type('g');
  await expect(row(panel, '7').getByRole('cell')).toHaveText(['16.67%', '27.78% +11.11']);
  await expectAccessible(page);
  await panel.getByRole('button', { name: 'Remove expression 2' }).click();

  await openOdds(editor, '<scenario format="1"><rule>');
  await box.fill('d1000');
  await expect(row(panel, '1–50')).toContainText('5.00%');
  await panel.getByRole('button', { name: 'List all 1,000 results' }).click();
  await panel.getByRole('button', { name: 'Later results' }).click();
  await expect(row(panel, '101')).toContainText('0.10%');
  await box.fill('200d6cs>=6');
  await row(panel, '33').click();
  await panel.getByRole('definition').getByRole('button').first().click();
  await expect(panel.getByRole('definition').first()).toHaveText(/\d{120}\/\d{120}/);
});

test('a heavy rule can be stopped, edited and estimated', async ({ editor, page }) => {
  // A low limit saves the wait. Asked again, it becomes work that no machine would finish.
  await page.evaluate(() => {
    const { engine } = window.adjutant;
    const run = engine.run.bind(engine);
    const endless = 'simulate game.xml heavy --runs 1000000000 --limit seconds=100000'.split(' ');
    let isEstimated = false;
    engine.run = (job) => {
      if (job.args[0] !== 'chances' || !String(job.files.get('game.xml')).includes('60d')) {
        return run(job);
      }
      const args = isEstimated ? endless : [...job.args, '--limit=states=1000'];
      isEstimated ||= args.includes('--estimate');
      return run({ ...job, args });
    };
  });
  const panel = await openOdds(
    editor,
    `<scenario format="1"><rule id="heavy">
      <roll dice="60d100" pool="kept"/><roll dice="d6" id="guard"/>
      <read pool="kept" each="die above guard" id="wounds"/>
      <result value="wounds at least 0"/></rule></scenario>`,
  );
  await expect(panel.getByRole('alert')).toContainText('past the limit');
  await panel.getByRole('button', { name: 'Estimate it' }).click();
  await expect(panel).toContainText('An estimate from 10,000 plays');
  await row(panel, 'Yes').click();
  // Wilson's interval for n of n starts at n / (n + 1.96²).
  await expect(panel.getByRole('definition')).toHaveText('≈100% 99.96 to 100.00%');

  await panel.getByRole('button', { name: 'Work it out exactly' }).click();
  await panel.getByRole('button', { name: 'Stop' }).click();
  await panel.getByRole('button', { name: 'Try again' }).click();
  await expect(panel.getByRole('progressbar')).toBeVisible();
  await replace(page, '60d100', '2d6');
  await expect(row(panel, 'Yes').getByRole('cell')).toHaveText(['100%']);
  await expect(panel.getByRole('progressbar')).toBeHidden();
});

test('every bundled rule opens with an answer', async ({ editor }) => {
  const panel = await editor.show('Odds');
  const answer = panel.getByRole('region', { name: 'Answer' });
  const names = readdirSync('scenarios-xml').filter((name) => name.endsWith('.xml'));
  for (const name of names) {
    await editor.page.evaluate((main) => {
      const { bundled, workspace } = window.adjutant;
      const folder = 'scenarios-xml/';
      const files = [...bundled].filter(([path]) => path.startsWith(folder));
      const own = files.map(([path, bytes]) => [path.slice(folder.length), bytes] as const);
      workspace.open({ main, files: new Map(own) });
    }, name);
    await expect(answer.getByRole('heading', { level: 2 })).toBeVisible();
    const rules = panel.getByRole('combobox', { name: 'Rule', exact: true });
    const titles = await rules.getByRole('option').allTextContents();
    const written = readFileSync(`scenarios-xml/${name}`, 'utf8').match(/<rule /g) ?? [];
    expect(titles.length).toBeGreaterThanOrEqual(Math.max(1, written.length));
    // The book repeats the rules of its scenarios.
    const every = name === 'last-trains.xml' ? 8 : 1;
    for (let index = 0; index < titles.length; index += every) {
      await rules.selectOption({ index });
      await expect(answer).toContainText(/Worked out exactly|every digit shown is proven/);
      const shown = await answer.innerText();
      expect(shown).toContain(titles[index]);
      expect(await answer.getByRole('alert').count()).toBe(0);
    }
  }
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('modifiers are ticked with the answer in sight, and come back', async ({ editor, page }) => {
    const panel = await openOdds(editor);
    await pick(panel, 'Rule', 'A shot');
    const hit = row(panel, '<b>Struck');
    await expect(hit).toContainText('50.00%');
    await panel.getByRole('checkbox', { name: 'Close range' }).tap();
    await expect(hit).toContainText('66.67%');
    await panel.getByRole('checkbox', { name: 'Long range' }).tap();
    await expect(panel.getByRole('checkbox', { name: 'Close range' })).not.toBeChecked();
    await expect(hit).toContainText('33.33%');
    const more = panel.getByRole('button', { name: 'Each marker: more' });
    await more.tap();
    await more.tap();
    await expect(panel.getByLabel('Bonus: total')).toHaveText('−2');
    await expect(hit).toContainText('16.67%');
    await expect(hit).toBeInViewport({ ratio: 1 });
    await expect(more).toBeInViewport({ ratio: 1 });
    expect((await more.boundingBox())?.height).toBeGreaterThanOrEqual(40);
    await hit.tap();
    await expect(panel.getByText('The target falls.')).toBeVisible();
    await expectAccessible(page);

    await page.reload();
    await editor.started();
    await openOdds(editor);
    await expect(hit).toContainText('16.67%');
    await panel.getByRole('button', { name: 'Clear' }).tap();
    await expect(hit).toContainText('50.00%');

    await panel.getByRole('radio', { name: 'Dice' }).tap();
    await panel.getByRole('textbox').fill('d2 * 1000000000000');
    await expect(statistics(panel)).toContainText('1500000000000');
    await expect(statistics(panel)).toBeInViewport({ ratio: 1 });
  });
});
