// The browser gives what the native program gives. The C tests hold that to the right values.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { strToU8, zipSync } from 'fflate';
import { expect, native, test, type Ran } from './editor';
import { inPage, type Files, type Said } from './in_page';

function filesBelow(folder: string): Record<string, Uint8Array> {
  return Object.fromEntries(
    readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((path) => statSync(join(folder, path)).isFile())
      .map((path) => [path, new Uint8Array(readFileSync(join(folder, path)))]),
  );
}

const BUNDLED = filesBelow('scenarios-xml');
const GAMES = Object.keys(BUNDLED).filter((path) => path.endsWith('.xml'));

/** The two work at the same time. */
async function runBoth(page: Page, args: string[], files: Files): Promise<[Said, Ran]> {
  const running = inPage(page, args, files);
  await page.evaluate(() => undefined);
  const ran = native(['editor', ...args], files);
  const got = await running;
  const name = args.join(' ');
  const lines = (text: string): string[] => text.split('\n').filter((line) => line !== '');
  expect(got.messages, name).toEqual(lines(ran.stderr).map((line): unknown => JSON.parse(line)));
  expect(got.status, name).toBe(ran.status);
  expect(lines(got.output), name).toEqual(lines(ran.stdout));
  return [got, ran];
}

/** Gives what both printed, having seen that it is the same. */
async function both(page: Page, args: string[], files: Files): Promise<string> {
  const [{ output }] = await runBoth(page, args, files);
  return output;
}

async function textOf(pdf: Uint8Array | undefined): Promise<string> {
  const reading = promisify(execFile)('pdftotext', ['-raw', '-', '-'], { maxBuffer: 1 << 28 });
  reading.child.stdin?.end(pdf);
  return (await reading).stdout;
}

/** Builds in both, and compares the text of every page. Gives all the text. */
async function samePages(page: Page, args: string[], files: Files): Promise<string> {
  const output = `printed-${args.join('').replace(/\W/g, '')}`;
  const command = ['build', ...args, '--paper', 'a4', '-o', output];
  const [got, ran] = await runBoth(page, command, files);
  expect(got.status, JSON.stringify(got.messages)).toBe(0);
  const pdfs = Object.entries(filesBelow(join(ran.folder, output))).filter(([path]) =>
    path.endsWith('.pdf'),
  );
  expect(pdfs.length).toBeGreaterThan(0);
  expect(Object.keys(got.written).filter((path) => path.endsWith('.pdf'))).toHaveLength(
    pdfs.length,
  );
  let all = '';
  for (const [path, wanted] of pdfs) {
    const [ours, theirs] = await Promise.all([
      textOf(got.written[`${output}/${path}`]),
      textOf(wanted),
    ]);
    expect(ours, path).toBe(theirs);
    all += ours;
  }
  return all;
}

test('every bundled rule has the same odds for all its inputs', async ({ editor }) => {
  let rules = 0;
  for (const game of GAMES.filter(
    (path) => !readFileSync(`scenarios-xml/${path}`, 'utf8').includes('<book '),
  )) {
    for (const line of (await both(editor.page, ['odds', game, '--json'], BUNDLED))
      .trim()
      .split('\n')) {
      const { rule } = JSON.parse(line) as { rule: string };
      expect(await both(editor.page, ['odds', game, rule, '--json'], BUNDLED)).toContain('"exact"');
      rules++;
    }
  }
  expect(rules).toBeGreaterThan(40);
});

const QUESTIONS = {
  'workloads.xml': [
    'sum n=100',
    'sum n=1000',
    'keep n=40 sides=6 k=10',
    'keep n=100 sides=10 k=20',
    'risk attackers=100 defenders=100',
    'firefight n=20',
    'firefight n=40',
    'bridge',
  ],
  'large.xml': ['wait --mean', 'wait', 'ruin --mean', 'wild', 'race', 'pig', 'invasion'],
};

for (const [file, questions] of Object.entries(QUESTIONS)) {
  test(`the benchmark's ${file} has the same fractions or bounds`, async ({ editor }) => {
    const files = { [file]: readFileSync(`tests/bench/${file}`, 'utf8') };
    for (const question of questions) {
      const args = ['odds', file, ...question.split(' '), '--json', '--limit', 'seconds=60'];
      expect(await both(editor.page, args, files)).toMatch(/"(exact|mean)"/);
    }
  });
}

test('every bundled page has the same text', async ({ editor }) => {
  for (const game of GAMES) {
    expect((await samePages(editor.page, [game], BUNDLED)).length).toBeGreaterThan(1000);
  }
});

function scenario(contents: string, attributes = ''): string {
  return `<scenario format="1" title="Trial" ${attributes}>${contents}</scenario>`;
}

test('every theme, and the specimen with its pictures, has the same text', async ({ editor }) => {
  const files = { ...BUNDLED, ...filesBelow('tests/look') };
  for (const theme of ['manual', 'gazette', 'staff', 'bold']) {
    const args = ['specimen-book.xml', '--only', 'book', '--theme', theme];
    expect(await samePages(editor.page, args, files)).toContain('skirmish');
  }
  expect(await samePages(editor.page, ['specimen.xml'], files)).toContain(
    'The hill, from the south',
  );
});

test('the libraries that no bundled game needs are there', async ({ editor }) => {
  const long = 'Достопримечательностипереосвидетельствования';
  const files = {
    'all.xml': scenario(
      `<document id="reference" columns="4"/>
       <side id="zipped" name="Zipped" source="column.rosz"/>
       <side id="json" name="Json" source="patrol.json"/>
       <side id="old" name="Old" source="old.csv" encoding="windows-1251"/>
       <section title="Marked" file="notes.md"/>
       <section title="Scripts"><p>שלום 2.5 &eacute;</p><p>${long}</p></section>`,
      'language="ru"',
    ),
    'column.rosz': zipSync({ 'column.ros': readFileSync('tests/read/column.ros') }),
    'patrol.json': readFileSync('tests/read/patrol.json', 'utf8'),
    'old.csv': new Uint8Array([
      ...strToU8('name,move\n'),
      0xcf,
      0xee,
      0xeb,
      0xea,
      ...strToU8(',6\n'),
    ]),
    'notes.md': 'A *marked* word.\n',
  };
  const text = await samePages(editor.page, ['all.xml'], files);
  expect(text).toContain('Полк');
  expect(text).toContain('A marked word.');
  expect(text).toMatch(/[а-я]-\n[а-я]/);
});

test('a book goes to a printer in the inks of a profile', async ({ editor }) => {
  const profile = new Uint8Array(readFileSync('/usr/share/color/icc/ghostscript/default_cmyk.icc'));
  const files = {
    'book.xml':
      '<book format="1" title="Inks"><section title="Hill"><picture file="hill.jpg"/><p>A hill.</p></section></book>',
    'hill.jpg': new Uint8Array(readFileSync('tests/look/hill.jpg')),
    'press.icc': profile,
  };
  const args = ['book.xml', '--pdf', 'x-1a', '--profile', 'press.icc'];
  expect(await samePages(editor.page, args, files)).toContain('A hill.');
});

test('what is nested up to the limits fits on the stack, and what is past them is refused', async ({
  editor,
}) => {
  const nest = (open: string, middle: string, close: string, depth: number): string =>
    open.repeat(depth) + middle + close.repeat(depth);
  const result = (value: string): string => `<rule id="r"><result value="${value}"/></rule>`;
  const calls = Array.from(
    { length: 90 },
    (_, n) => `<rule id="c${n}"><result value="${n ? `c${n - 1}() + 1` : 'd2'}"/></rule>`,
  );
  const means = {
    [result(nest('(1 + ', 'd2', ')', 98))]: '199/2',
    [result(`d2${'+1'.repeat(500)}`)]: '1003/2',
    [`<rule id="r">${nest('<if test="d2 is 1">', '<result value="0"/>', '</if>', 96)}<result value="0"/></rule>`]:
      '0',
    [calls.join('') + result('c89()')]: '181/2',
  };
  for (const [rules, mean] of Object.entries(means)) {
    const files = { 'deep.xml': scenario(rules) };
    expect(await both(editor.page, ['odds', 'deep.xml', 'r', '--json'], files)).toContain(
      `"mean":"${mean}"`,
    );
    await both(editor.page, ['check', 'deep.xml'], files);
  }
  const forces = `<side id="s" name="S">${nest('<formation name="F">', '<unit name="Innermost"/>', '</formation>', 96)}</side>`;
  const prose = nest('<section title="S">', '<p>Innermost</p>', '</section>', 96);
  for (const contents of [
    forces,
    prose,
    result(nest('(', '1', ')', 200)),
    nest('<section>', '', '</section>', 200),
  ]) {
    await both(editor.page, ['check', 'deep.xml'], { 'deep.xml': scenario(contents) });
  }
});
