// Drawing maps, with a mouse, a finger and the keyboard.
import { readdirSync, readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { MapsAnswer } from '../../generator/web/map/map_answers';
import { expect, native, test } from './editor';
import { Drawing, type Point } from './map_drawing';

const FORCES = `  <side id="red" name="Red">
    <formation id="first" name="First Brigade"><unit name="Foot" copies="2"/></formation>
  </side>`;

function scenario(...lines: string[]): string {
  return ['<scenario format="1" title="T">', FORCES, ...lines, '</scenario>', ''].join('\n');
}

function table(...features: string[]): string {
  return scenario(
    '  <map width="72" height="48">',
    ...features.map((line) => `    ${line}`),
    '  </map>',
  );
}

function board(...features: string[]): string {
  return table(...features).replace('width="72" height="48"', 'columns="9" rows="6"');
}

/** From the manual: columns are √3/2 apart, and the even ones stand half a hex lower. */
function hex(address: string): Point {
  const [column, row] = [Number(address.slice(0, 2)), Number(address.slice(2))];
  return [(3 * column - 1) / Math.sqrt(12), row - (column % 2) / 2];
}

test('a map is made, and drawn on by points and by hand', async ({ editor }) => {
  const map = await Drawing.of(editor, scenario());
  await map.press('Make the map');
  await map.pick('Lines', 'Road');
  await map.click([0, 26], [20, 22]);
  await map.page.mouse.dblclick(...((await map.pixels([72, 30]))[0] ?? [0, 0]));
  await map.pick('Ground', 'Woods');
  await map.drag([8, 32], [15, 32.1], [22, 32], [22, 38], [22, 44], [8, 44], [8, 33]);
  await map.set('Label', 'Tom & "Jerry"');
  await map.pick('Places', 'Label');
  await map.click([40, 10]);
  await map.page.keyboard.type('The <pass>\n');
  await map.pick('Troops', 'First Brigade');
  await map.click([50, 40]);
  const features = [
    '<road points="0,26 20,22 72,30"/>',
    `<woods points="8,32 22,32 22,44 8,44" label='Tom &amp; "Jerry"'/>`,
    '<label at="40,10">The &lt;pass></label>',
    '<troops of="first" at="50,40"/>',
  ];
  await map.has(table(...features));
  await map.settled();
  const before = await map.box();
  await map.panel.getByLabel('Selected feature').selectOption('The map itself');
  await map.set('Title', 'The crossing');
  await map.settled();
  expect(await map.box()).toEqual(before);
  await map.builds();
  expect((await new AxeBuilder({ page: map.page }).include('#map').analyze()).violations).toEqual(
    [],
  );
  await editor.page.getByRole('button', { name: 'Undo' }).click();
  await map.has(table(...features));
});

test('dragging changes only the figures concerned', async ({ editor }) => {
  const wall = (points: string): string => `<wall  points='${points}' label="Old"/> <!-- keep -->`;
  const mill = '<building at="50.2,30" size="6,4"/>';
  const map = await Drawing.of(editor, table(wall('10.0, 10;  30,10\n      30,30'), mill));
  await map.drag([15, 10], [15, 14]);
  await map.drag([30, 34], [36, 34]);
  await map.has(table(wall('10.0, 14;  30,14\n      36,34'), mill));
  await map.drag([20, 14], [20, 8]);
  await map.has(table(wall('10.0, 14 20,8;  30,14\n      36,34'), mill));
  await map.click([30, 14]);
  await map.press('Remove point');
  await map.has(table(wall('10.0, 14 20,8;  36,34'), mill));
  await map.keys('Control+z', 'Control+z', 'Control+z');
  await map.has(table(wall('10.0, 14;  30,14\n      30,34'), mill));
  await map.settled();
  await map.drag([50, 30], [52, 30]);
  await map.dragHandle('size', [56.2, 33]);
  await map.dragHandle('turn', [62.2, 20]);
  await map.press('Duplicate');
  await map.click([15, 14]);
  await map.keys('Delete');
  const turned = (at: string): string => `<building at="${at}" size="8,6" angle="45"/>`;
  await map.has(table('<!-- keep -->', turned('52.2,30'), turned('54.2,32')));
  await map.builds();
});

test('a unit moves and turns by its own place, and a warning is shown', async ({ editor }) => {
  const text = (place: string): string => {
    const army = `<side id="b" name="Blue"><unit name="Horse"${place}/></side>`;
    return table('<troops of="first" at="20,40"/>').replace('  <map', `  ${army}\n  <map`);
  };
  const map = await Drawing.of(editor, text(' at="50,20" facing="north"'));
  await map.drag([50, 20.5], [40, 20.5]);
  await map.dragHandle('turn', [50, 20]);
  await map.has(text(' at="40,20" facing="east"'));
  await map.drag([39.5, 20], [22, 40.5]);
  await expect(map.panel.locator('.banner')).toContainText('stands on top of other troops');
  await map.press('Delete');
  await map.has(text(''));
});

test('a counter whose hex is in a spreadsheet moves there', async ({ editor }) => {
  const text = board().replace('  <map', '  <side id="b" name="Blue" source="b.csv"/>\n  <map');
  const map = await Drawing.of(editor, text, {
    'b.csv': 'Name,Hex,Move\nTanks,202,6\nGuns,0505,2\n',
  });
  await map.drag(hex('0202'), hex('0303'));
  await map.keys('ArrowRight');
  expect(await editor.text('b.csv')).toBe('Name,Hex,Move\nTanks,0403,6\nGuns,0505,2\n');
  await map.has(text);
});

test('hexes are painted, a stroke at a time', async ({ editor }) => {
  const marsh = '<terrain kind="marsh" hexes="0101..0303"/> <!-- wet -->';
  const map = await Drawing.of(
    editor,
    board(marsh, '<terrain kind="town" hexes="0705" label="Caen"/>'),
  );
  await map.pick('Ground', 'Woods');
  await map.drag(hex('0301'), hex('0304'));
  await map.drag(hex('0401'), hex('0404'));
  await map.click(hex('0705'));
  const [caen, woods] = [
    '<terrain kind="town" hexes="0705" label="Caen"/>',
    '<terrain kind="woods" hexes="0301..0404"/>',
  ];
  await map.has(board(marsh, caen, woods, '<terrain kind="woods" hexes="0705"/>'));
  await map.click(hex('0901'));
  await map.keys('Control+z', 'Control+z');
  await map.has(board(marsh, caen, woods));
  await map.press('Erase');
  await map.drag(hex('0401'), hex('0404'));
  await map.pick('Lines', 'Road');
  await map.drag(hex('0601'), hex('0604'), hex('0805'));
  await map.pick('Lines', 'River');
  const [x] = hex('0801');
  await map.drag([x + 0.29, 1.5], [x + 0.58, 2], [x + 0.29, 2.5], [x + 0.58, 3], [x + 0.29, 3.5]);
  await map.settled();
  await map.pick('Places', 'Objective');
  await map.click(hex('0505'), hex('0505'));
  await map.press('Select');
  await map.drag(hex('0505'), hex('0406'));
  await map.has(
    board(
      marsh,
      caen,
      woods.replace('0404', '0304'),
      '<road hexes="0601 0604 0805"/>',
      '<river hexsides="0902/0802..0904/0803"/>',
      '<objective hex="0406"/>',
    ),
  );
  await map.builds();
});

test('towns stay apart, and a secret leaves no gap in the ground', async ({ editor }) => {
  const terrain = (kind: string, hexes: string, more = ''): string => {
    return `<terrain kind="${kind}" hexes="${hexes}"${more}/>`;
  };
  const mountains = terrain('mountains', '0101..0303');
  const map = await Drawing.of(editor, board(mountains));
  await map.pick('Ground', 'Town');
  await map.click(hex('0505'), hex('0802'));
  await map.pick('Ground', 'Fort');
  await map.click(hex('0202'));
  await map.settled();
  await map.press('Select');
  await map.click(hex('0101'), hex('0202'));
  await map.panel.getByLabel('Secret for').selectOption('Game master');
  const open = [mountains, terrain('town', '0505'), terrain('town', '0802')];
  const fort = terrain('fort', '0202', ' for="gm"');
  await map.has(board(...open, fort));
  await map.pick('Ground', 'Woods');
  await map.click(hex('0202'));
  await map.has(board(...open, terrain('woods', '0202'), fort));
  await expect(map.panel.locator('.head option:checked')).toHaveText('Woods at 0202');
});

test('a smaller board keeps what is still on it', async ({ editor }) => {
  const sand = (hexes: string): string => `<terrain kind="sand" hexes="${hexes}"/>`;
  const whole = board(sand('0401..0902'), '<spot hex="0904"/>', '<road hexes="0103 0504 0906"/>');
  const map = await Drawing.of(editor, whole);
  await map.set('Columns', '5');
  await map.has(
    board(sand('0401..0502'), '<road hexes="0103 0504"/>').replace('columns="9"', 'columns="5"'),
  );
  await map.builds();
  await map.keys('Control+z');
  await map.has(whole);
});

test('troops that share a name are placed, by a path or an id', async ({ editor }) => {
  const text = (id: string, ...troops: string[]): string => {
    const levy = `<unit name="Levy"/><unit name="Levy"${id}/><unit name="Levy" points="24" at="9,9"/>`;
    const army = `<side name="Blue"><formation name="First Brigade">${levy}</formation></side>`;
    return table(...troops).replace('<map', `${army}<map`);
  };
  const map = await Drawing.of(editor, text(''));
  const place = async (name: string, index: number, at: Point): Promise<void> => {
    await map.press('Troops');
    await map.page.getByRole('menuitem', { name }).nth(index).click();
    await map.click(at);
    await map.settled();
  };
  await place('First Brigade', 1, [30, 10]);
  await place('First Brigade', 1, [40, 10]);
  await expect(map.panel.locator('.head option:checked')).toHaveText('Troops: Blue/First Brigade');
  await place('Levy', 1, [60, 30]);
  await map.has(
    text(
      ' id="levy_2"',
      '<troops of="Blue/First Brigade" at="40,10"/>',
      '<troops of="levy_2" at="60,30"/>',
    ),
  );
  await map.click([9, 8.5]);
  await expect(map.panel.getByLabel('At', { exact: true })).toHaveValue('9,9');
  await expect(map.panel.getByLabel('Secret for')).toBeVisible();
  await expect(map.panel.getByLabel('Points')).toHaveCount(0);
});

test('a line that makes for the edge runs off it', async ({ editor }) => {
  const map = await Drawing.of(editor, table('<spot at="9,9"/>'));
  await map.pick('Lines', 'Road');
  await map.drag([21, 1], [21, 20], [71, 20]);
  await map.click([1, 30], [1, 40]);
  await map.press('Done');
  await map.has(
    table('<spot at="9,9"/>', '<road points="21,0 21,20 72,20"/>', '<road points="1,30 1,40"/>'),
  );
});

test('an entity is shown as it was read, and can be amended', async ({ editor }) => {
  const text = (spot: string, label: string): string => {
    return table(`<spot at="9,9" label="${spot}"/>`, `<label at="40,20">${label}</label>`);
  };
  const map = await Drawing.of(editor, text('Caf&eacute; &amp;c;', 'L&#146;&Icirc;le'));
  const label = map.panel.getByLabel('Label', { exact: true });
  for (const [at, shown] of [
    [[9, 9], 'Café &c;'],
    [[40, 20], 'L’Île'],
  ] as [Point, string][]) {
    await map.click(at);
    await expect(label).toHaveValue(shown);
    await label.focus();
    await map.keys('End', '2', 'Enter');
  }
  await map.has(text('Café &amp;c;2', 'L’Île2'));
});

test.describe('on a laptop', () => {
  test.use({ viewport: { width: 1366, height: 650 } });

  test('the map has most of the panel, and keeps still', async ({ editor }) => {
    const map = await Drawing.of(editor, table('<spot at="9,9"/>'));
    const before = await map.box();
    const { height = Infinity } = (await map.panel.boundingBox()) ?? {};
    expect((before.width * 48) / 72).toBeGreaterThan((height * 2) / 3);
    await map.click([9, 9]);
    await map.pick('Places', 'Label');
    await map.click([40, 10]);
    const label = map.panel.getByLabel('Label', { exact: true });
    await expect(label).toBeFocused();
    expect(await map.box()).toEqual(before);
    await map.page.keyboard.type('Ford\n');
    await expect(label).toBeHidden();
    await map.has(table('<spot at="9,9"/>', '<label at="40,10">Ford</label>'));
    await map.settled();
    await map.press('Fit the map');
    await map.box();
    await expect(map.panel.locator('.paper')).toBeInViewport({ ratio: 0.999 });
    await map.press('Fit the map');
    expect(await map.box()).toEqual(before);
    await map.press('Details');
    await expect(label).toHaveValue('Ford');
    await expect(label).toBeVisible();
  });
});

test('a river drawn across the middles of hexes is unbroken', async ({ editor }) => {
  const map = await Drawing.of(editor, board());
  await map.pick('Lines', 'River');
  // Each end is nearest a corner, and between them it passes just above the middle of 0303.
  const [x, y] = hex('0303');
  await map.drag([x - 0.6, y - 0.03], [x + 0.6, y - 0.03]);
  await expect.poll(() => editor.text()).toContain('<river');
  const { stdout } = native(['editor', 'map', 'game.xml'], { 'game.xml': await editor.text() });
  const { outlines = [] } = (JSON.parse(stdout) as MapsAnswer).map?.features[0] ?? {};
  const ends = outlines.flatMap((line) => [line[0], line.at(-1)]).map((end) => end?.[0] ?? 0);
  expect(ends.sort().map((end) => (end - x).toFixed(2))).toEqual(['-0.58', '0.58']);
  expect(Math.max(...outlines.flat().map((point) => point[1]))).toBeCloseTo(y, 2);
});

test('all can be done from the keyboard', async ({ editor }) => {
  const map = await Drawing.of(editor, table('<spot at="10,10"/>'));
  await map.panel.getByRole('button', { name: 'Lines' }).focus();
  await map.keys('Enter', 'w', 'Enter', ' ', 'Shift+ArrowRight', ' ', 'ArrowDown', ' ', 'Enter');
  await map.has(table('<spot at="10,10"/>', '<wall points="36,24 41,24 41,24.5"/>'));
  await map.keys('Escape', 'ArrowUp', 'n', 'ArrowLeft', 'ArrowLeft', 'a');
  await map.keys('f', 'Shift+ArrowLeft', 'Shift+ArrowLeft', 'Shift+ArrowLeft');
  await map.keys('Enter', 'N', 'o', 'Escape', 'Enter', 'O', 'P', 'Enter', 'ArrowDown');
  await map.has(
    table('<spot at="0,10.5" label="OP"/>', '<wall points="35,23.5 38,23.5 41,23.5 41,24"/>'),
  );
});

test('slips of the hand are mended with the tool still in it', async ({ editor }) => {
  const map = await Drawing.of(editor, table('<spot at="2,2"/>'));
  await map.pick('Lines', 'Hedge');
  await map.click([5, 40], [15, 40], [30, 20], [40, 20]);
  await map.keys('Control+z');
  await map.press('Back');
  await map.press('Done');
  await map.click([5, 45], [15, 45]);
  await map.keys('Enter', 'Delete');
  await map.pick('Ground', 'Fields');
  await map.drag([20, 4], [34, 4], [34, 16], [20, 16], [20, 4.5], [25, 5]);
  await map.pick('Places', 'Building');
  await map.click([50, 10]);
  await map.drag([50, 10], [54, 12]);
  await map.dragHandle('turn', [64, 12]);
  await map.click([50, 30]);
  const before = await map.box();
  await map.page.mouse.down({ button: 'right' });
  await map.page.mouse.move(before.x + (before.width * 50) / 72 - 40, before.y);
  await map.page.mouse.up({ button: 'right' });
  expect((await map.box()).x - before.x).toBeCloseTo(-40, -1);
  await map.has(
    table(
      '<spot at="2,2"/>',
      '<hedge points="5,40 15,40"/>',
      '<fields points="20,4 34,4 34,16 20,16"/>',
      '<building at="54,12" angle="90"/>',
      '<building at="50,30"/>',
    ),
  );
  await map.panel.getByLabel('Selected feature').selectOption('The map itself');
  await map.press('Delete the map');
  await map.has(scenario());
  await expect(map.panel.getByRole('heading', { name: 'No map yet' })).toBeVisible();
});

test('sides and troops are chosen by name, and the cursor selects', async ({ editor }) => {
  const text = (id: string, side: string, at: string): string => {
    const area = `<area points="2,2 20,2 20,9"${side}/>`;
    const army = `<side name="Été 1"${id}><unit id="ete" name="Horse"/></side>`;
    return table(area, `<troops of="first" at="${at}" label="Van"/>`).replace(
      '<map',
      `${army}<map`,
    );
  };
  const map = await Drawing.of(editor, text('', '', '30,40'));
  await map.page.locator('.cm-line', { hasText: '<area' }).click();
  await expect(map.panel.locator('.head option:checked')).toHaveText('Marked area at 2,2');
  await map.panel.getByRole('combobox', { name: 'Side' }).selectOption('Été 1');
  await map.pick('Troops', /First Brigade/);
  await map.click([50, 30]);
  await map.has(text(' id="ete_2"', ' side="ete_2"', '50,30'));
  await expect(map.panel.locator('.head option:checked')).toHaveText('Troops: First Brigade');
  await expect(map.panel.locator('datalist option[value="south-west"]')).toHaveCount(1);
  await map.builds();
  await map.keys('Control+z', 'Control+z');
  await map.has(text('', '', '30,40'));
});

test('all on the bundled maps can be moved, and only figures change', async ({ editor }) => {
  const games = readdirSync('scenarios-xml')
    .filter((name) => name.endsWith('.xml'))
    .map((name) => readFileSync(`scenarios-xml/${name}`, 'utf8'))
    .filter((text) => text.includes('<map '));
  const words = (text: string): string => text.replace(/-?[\d.]+/g, '#');
  const lines = (text: string): string[] => text.split('\n');
  expect(games.length).toBeGreaterThan(4);
  for (const text of games) {
    const map = await Drawing.of(editor, text);
    const count = (await map.panel.locator('.head option').count()) - 1;
    await map.panel.getByRole('application').focus();
    await map.keys(...Array.from({ length: count }, () => ['f', 'ArrowDown']).flat());
    const moved = await editor.text();
    expect(words(moved)).toBe(words(text));
    // Painted ground, and what is against the bottom edge, stays.
    const changed = lines(moved).filter((line, i) => line !== lines(text)[i]);
    expect(changed.length).toBeGreaterThan(count / 2);
    const { stderr } = native(['editor', 'map', 'game.xml'], { 'game.xml': moved });
    expect(stderr).not.toContain('error');
  }
});

test('a mistake leaves the map, and no edit goes astray', async ({ editor }) => {
  const second =
    '  <map title="Inset" width="72" height="24"/>\n  <rule id="r"><roll dice="banana"/></rule>\n</scenario>';
  const text = (at: string): string => table(`<spot at="${at}"/>`).replace('</scenario>', second);
  const map = await Drawing.of(editor, text('10,10'));
  const type = (insert: string, to = 0): Promise<void> => {
    return map.page.evaluate((change) => window.adjutant.workspace.edit('game.xml', change), {
      from: 0,
      to,
      insert,
    });
  };
  await type('<!-- 🎲 -->\n');
  await map.drag([10, 10], [12, 10]);
  await map.has(`<!-- 🎲 -->\n${text('12,10')}`);
  await type('<!--', 11);
  await expect(map.panel.locator('.banner')).toContainText('This is the map as it last was');
  await map.drag([12, 10], [20, 10]);
  await type('', 5);
  await map.has(text('12,10'));
  await map.panel.getByLabel('Which map').selectOption('Inset');
  await expect(map.panel.getByLabel('Height')).toHaveValue('24');
});

test("in a book, a map is changed in its own scenario's file", async ({ editor }) => {
  const book =
    '<book format="1" title="B"><scenario file="a.xml"/><scenario file="in/b.xml"/></book>';
  const second = (...more: string[]): string => table(...more).replace('"T"', '"Second"');
  const first = table('<spot at="10,10"/>');
  const map = await Drawing.of(editor, book, {
    'a.xml': first,
    'in/b.xml': second('<spot at="20,20"/>'),
  });
  await map.panel.getByLabel('Which map').selectOption({ index: 1 });
  await map.settled();
  await map.drag([20, 20], [30, 20]);
  await map.press('Duplicate');
  expect(await editor.text('in/b.xml')).toBe(second('<spot at="30,20"/>', '<spot at="32,22"/>'));
  expect([await editor.text(), await editor.text('a.xml')]).toEqual([book, first]);
});

test('a photograph is traced over', async ({ editor }) => {
  const map = await Drawing.of(editor, table('<spot at="2,2"/>'));
  const photograph = await map.page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    return canvas.toDataURL('image/jpeg').split(',')[1] ?? '';
  });
  const choosing = map.page.waitForEvent('filechooser');
  await map.press('Trace a picture');
  const buffer = Buffer.from(photograph, 'base64');
  await (await choosing).setFiles({ name: 'Old map.jpeg', mimeType: 'image/jpeg', buffer });
  const underlay = (rest: string): string =>
    table('<spot at="2,2"/>', `<underlay file="Old-map.jpg" ${rest}/>`);
  await map.has(underlay('at="4,0" size="64" fade="50%"'));
  await map.settled();
  await map.dragHandle('size', [44, 30]);
  await map.drag([20, 20], [22, 25]);
  await map.panel.getByLabel('Fade').press('ArrowRight');
  await map.has(underlay('at="6,5" size="40" fade="55%"'));
  const bytes = await map.page.evaluate(() => [
    ...(window.adjutant.workspace.game.files.get('Old-map.jpg') as Uint8Array),
  ]);
  await map.builds({ 'Old-map.jpg': new Uint8Array(bytes) });
  await map.pick('Trace a picture', /Take it away/);
  await map.has(table('<spot at="2,2"/>'));
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, viewport: { width: 768, height: 1024 } });

  test('a tap counts after a quick stroke, and a key at the side can be seen', async ({
    editor,
  }) => {
    const map = await Drawing.of(editor, board());
    await map.pick('Ground', 'Woods');
    await map.flick((await map.pixels(hex('0102')))[0] ?? [0, 0]);
    await map.panel.getByRole('button', { name: 'Ground' }).tap();
    await map.page.getByRole('menuitem', { name: 'Marsh' }).tap();
    await map.settled();
    await map.press('Fit the map');
    await expect(map.panel.locator('.paper')).toBeInViewport({ ratio: 0.999 });
  });

  test('one finger draws, and two zoom and pan', async ({ editor }) => {
    const map = await Drawing.of(editor, table('<spot at="60,40"/>'));
    await map.pick('Ground', 'Hill');
    for (const pixel of await map.pixels([10, 10], [30, 10], [20, 25])) {
      await map.page.touchscreen.tap(...pixel);
    }
    await map.panel.getByRole('button', { name: 'Done' }).tap();
    const { width } = await map.box();
    const [a = [0, 0], b = a, c = a, d = a] = await map.pixels(
      [50, 40],
      [60, 40],
      [45, 40],
      [65, 40],
    );
    await map.touch([a, b], [c, b], [c, d]);
    expect((await map.box()).width / width).toBeCloseTo(2, 1);
    const { x } = await map.box();
    const aside = ([across, down]: Point): Point => [across - 30, down];
    await map.touch([c, d], [aside(c), aside(d)]);
    expect((await map.box()).x - x).toBeCloseTo(-30, 0);
    await map.press('Select');
    await map.touch(...(await map.pixels([60, 40], [58, 39], [55.25, 38])).map((pixel) => [pixel]));
    await map.has(table('<spot at="55.25,38"/>', '<hill points="10,10 30,10 20,25"/>'));
    await map.builds();
    const height = async (): Promise<number> => {
      return (await map.panel.getByRole('application').boundingBox())?.height ?? 0;
    };
    const before = await height();
    await map.press('Details');
    expect(await height()).toBeGreaterThan(before + 100);
  });
});
