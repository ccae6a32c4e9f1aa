// `make bench-web`: prints a table in Markdown. Arguments: the page, and the native program.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium, type Browser, type Page } from '@playwright/test';
import type {} from '../../generator/web/main';
import config from './playwright.config';

declare global {
  interface Window {
    /** When a key last went down, and each time since that the pages were painted. */
    timing: { pressed: number; painted: number[] };
  }
}

const [file = '', program = ''] = process.argv.slice(2);
const GAME = 'scenarios-xml/goldwasser.xml';
const OPENINGS = 5;
const TYPED = ' and the long way round to the sea';

function median(numbers: number[]): number {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1] ?? NaN;
}

async function painted(page: Page): Promise<number> {
  const since = await page.waitForFunction(
    () => {
      const { pressed, painted } = window.timing;
      const first = painted.find((time) => time > pressed);
      return first !== undefined && first - pressed;
    },
    undefined,
    { polling: 250 },
  );
  return Number(await since.jsonValue());
}

/** In a new browser, which has compiled nothing yet. */
async function open(): Promise<{ browser: Browser; page: Page; taken: number }> {
  const browser = await chromium.launch(config.use?.launchOptions);
  const page = await browser.newPage({ locale: 'en-GB', viewport: config.use?.viewport });
  await page.addInitScript(() => {
    window.timing = { pressed: 0, painted: [] };
    addEventListener('keydown', ({ timeStamp }) => (window.timing.pressed = timeStamp), true);
    new PerformanceObserver((marks) => {
      window.timing.painted.push(
        ...marks.getEntriesByName('pages-painted').map(({ startTime }) => startTime),
      );
    }).observe({ type: 'mark' });
  });
  await page.goto(pathToFileURL(file).href);
  return { browser, page, taken: await painted(page) };
}

function buildNatively(folder: string): number {
  const started = performance.now();
  execFileSync(program, [
    'build',
    GAME,
    '--only',
    'reference',
    '--paper',
    'a4',
    '-q',
    '-o',
    folder,
  ]);
  return performance.now() - started;
}

/** Types into the title, and after each key builds the same sheet natively. */
async function typing(page: Page): Promise<{ keys: number[]; builds: number[] }> {
  const text = readFileSync(GAME, 'utf8');
  const title = /<scenario[^>]*\stitle="[^"]*/.exec(text);
  await page.evaluate(
    ({ text, at }) => {
      const { workspace } = window.adjutant;
      const path = 'goldwasser.xml';
      const files = new Map<string, string>([[path, text]]);
      for (const [, name = ''] of text.matchAll(/<use file="(.*?)"/g)) {
        files.set(
          name,
          new TextDecoder().decode(window.adjutant.bundled.get(`scenarios-xml/${name}`)),
        );
      }
      window.timing.pressed = performance.now();
      workspace.open({ main: path, files });
      workspace.revealed.send({ path, from: at, to: at, focus: true });
    },
    { text, at: title ? title.index + title[0].length : 0 },
  );
  await painted(page);
  const folder = mkdtempSync(join(tmpdir(), 'adjutant-'));
  const keys: number[] = [];
  const builds: number[] = [];
  for (const key of TYPED) {
    await page.keyboard.type(key);
    keys.push(await painted(page));
    // The check and the other views follow the pages, and must not slow the native build.
    await page.waitForTimeout(1000);
    builds.push(buildNatively(folder));
  }
  rmSync(folder, { recursive: true });
  if (
    !(await page.locator('#pages').textContent())?.includes(TYPED.trim().split(' ').at(-1) ?? '')
  ) {
    throw new Error('what was typed is not on the page');
  }
  return { keys, builds };
}

function row(name: string, figure: string, target = '', met = true): void {
  console.log(`| ${name} | ${figure} | ${target}${met ? '' : ', **missed**'} |`);
  process.exitCode = met ? process.exitCode : 1;
}

const openings: number[] = [];
let session = await open();
while (openings.push(session.taken) < OPENINGS) {
  await session.browser.close();
  session = await open();
}
const { keys, builds } = await typing(session.page).finally(() => session.browser.close());
const size = statSync(file).size / 1e6;
const opening = median(openings) / 1000;
const times = median(keys) / median(builds);

console.log('| The web editor | Measured | Target |\n|---|---:|---:|');
row('The file', `${size.toFixed(1)} MB`, '20 MB', size <= 20);
row('From opening to the first page', `${opening.toFixed(2)} s`, '3 s', opening <= 3);
row("From a key to Goldwasser's new reference sheet", `${median(keys).toFixed(0)} ms`);
row('The slowest key', `${Math.max(...keys).toFixed(0)} ms`);
row('The native build of that sheet', `${median(builds).toFixed(0)} ms`);
row('A key, in native builds', `${times.toFixed(1)}×`, '5×', times <= 5);
