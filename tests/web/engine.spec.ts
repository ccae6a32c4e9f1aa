// The workers: what they keep between jobs, and what happens when one is cancelled or dies.
import type { Page, Worker } from '@playwright/test';
import { expect, test } from './editor';
import { inPage } from './in_page';

const rule = (value: string): string =>
  `<scenario format="1" title="T"><rule id="r"><result value="${value}"/></rule></scenario>`;
const MEAN = ['odds', 'a.xml', 'r', '--mean', '--json'];

/** It would take days, so it ends only by being ended. */
const ENDLESS = ['simulate', 'a.xml', 'r', '--runs', '1000000000', '--limit', 'seconds=100000'];

async function meanOf(page: Page, value: string): Promise<unknown> {
  const { output } = await inPage(page, MEAN, { 'a.xml': rule(value) });
  return (JSON.parse(output) as { mean: unknown }).mean;
}

/** The worker of the lane that `inPage` uses, found by a mark that only a job of it can make. */
async function workerOf(page: Page): Promise<Worker> {
  await meanOf(page, '1');
  const workers = page.workers();
  for (const worker of workers) {
    await worker
      .evaluate(() => {
        addEventListener('message', ({ data }: MessageEvent<{ args?: string[] }>) => {
          if (data.args?.[0] === '--version') {
            Object.assign(globalThis, { marked: true });
          }
        });
      })
      .catch(() => undefined);
  }
  await inPage(page, ['--version']);
  for (const worker of workers) {
    if (await worker.evaluate(() => 'marked' in globalThis).catch(() => false)) {
      return worker;
    }
  }
  throw new Error('no worker took the job');
}

test('a job sees its own files, and nothing of the job before', async ({ editor: { page } }) => {
  const built = await inPage(page, ['new', 'maps/b.xml'], { 'a.xml': rule('d6') });
  expect(Object.keys(built.written)).toEqual(['maps/b.xml']);
  expect(await meanOf(page, 'd4')).toBe('5/2');
  for (const path of ['a.xml', 'maps/b.xml']) {
    const { status, output, messages } = await inPage(page, ['check', path]);
    expect({ status, output }).toEqual({ status: 1, output: '' });
    expect(messages.map(({ message }) => message)).toEqual([
      `cannot read '${path}': there is no such file`,
    ]);
  }
});

test('a file cannot take the place of a font, or spoil the job by its name', async ({
  editor: { page },
}) => {
  const files = {
    'a.xml': rule('d6'),
    'a.xml/below': '',
    '../usr/local/share/adjutant/fonts/OldStandard-Regular.ttf': 'no font',
    '../usr/local/share/adjutant/fonts/OldStandard-Regular.otf': 'no font',
    '': '',
  };
  expect(await inPage(page, ['check', 'a.xml'], files)).toMatchObject({ status: 0, messages: [] });
});

test('wrong usage is one message, with its hint', async ({ editor: { page } }) => {
  const { status, messages } = await inPage(page, ['build', '--frob']);
  expect(status).toBe(2);
  expect(messages).toMatchObject([
    {
      line: 0,
      severity: 'error',
      message: 'build has no option --frob',
      hint: "see 'adjutant build --help'",
    },
  ]);
});

test('a long job shows progress, holds up no other lane, and can be cancelled', async ({
  editor: { page },
}) => {
  const seen = await page.evaluate(
    async ({ endless, mean, text }) => {
      const { engine } = window.adjutant;
      const files = new Map([['a.xml', text]]);
      const controller = new AbortController();
      const { signal } = controller;
      const ended = (job: Promise<unknown>): Promise<string> => job.then(() => 'answered', String);
      let first = Promise.resolve('');
      const doing = await new Promise<string>((resolve) => {
        const onProgress = (progress: { doing: string }): void => resolve(progress.doing);
        first = ended(engine.run({ lane: 'download', args: endless, files, signal, onProgress }));
      });
      const queued = ended(engine.run({ lane: 'download', args: endless, files, signal }));
      const after = engine.run({ lane: 'download', args: mean, files });
      const beside = await engine.run({ lane: 'odds', args: mean, files });
      controller.abort('edited');
      const late = ended(engine.run({ lane: 'download', args: endless, files, signal }));
      return {
        doing,
        ends: await Promise.all([first, queued, late]),
        outputs: [beside.output, (await after).output],
      };
    },
    { endless: ENDLESS, mean: MEAN, text: rule('100d6') },
  );
  expect(seen.doing).toBe('Playing');
  expect(seen.ends).toEqual(['edited', 'edited', 'edited']);
  expect(seen.outputs).toEqual([
    expect.stringContaining('"mean":"350"'),
    expect.stringContaining('"mean":"350"'),
  ]);
});

test('a worker that dies in a job says so, and starts again', async ({ editor: { page } }) => {
  const worker = await workerOf(page);
  await worker.evaluate(() => {
    globalThis.postMessage = () => {
      throw new Error('struck down');
    };
  });
  const { status, messages } = await inPage(page, ['roll', 'd6']);
  expect(status).toBe(1);
  expect(messages).toHaveLength(1);
  expect(messages[0]?.message).toMatch(/^the program stopped before it had finished .*struck down/);
  expect(await meanOf(page, 'd8')).toBe('9/2');
});

test('a worker that ends without a word starts again', async ({ editor: { page } }) => {
  const worker = await workerOf(page);
  const closed = new Promise((resolve) => worker.once('close', resolve));
  await worker.evaluate(() => void setTimeout(() => close()));
  await closed;
  expect(await meanOf(page, 'd8')).toBe('9/2');
});

test('want of memory or of stack is a plain message, and the next job runs', async ({
  editor: { page },
}) => {
  const worker = await workerOf(page);
  const said = async (args: string[]): Promise<string[]> =>
    (await inPage(page, args, { 'a.xml': rule('d6') })).messages.map(({ message }) => message);

  await worker.evaluate(() => {
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError('no more');
    };
  });
  const greedy = { 'a.xml': rule('d6'), 'b.xml': `<!--${'x'.repeat(30 << 20)}-->${rule('d6')}` };
  const { messages } = await inPage(page, ['check', 'b.xml'], greedy);
  expect(messages.map(({ message }) => message)).toEqual([
    'this needs more memory than the browser gives',
  ]);
  expect(await meanOf(page, 'd8')).toBe('9/2');

  await worker.evaluate(() => {
    const descend = (): number => descend() + 1;
    performance.now = descend;
  });
  expect(await said(['check', 'a.xml'])).toEqual([
    'something here is nested too deeply for this browser',
  ]);
  await worker.evaluate(() => Reflect.deleteProperty(performance, 'now'));
  expect(await said(['check', 'a.xml'])).toEqual([]);
});
