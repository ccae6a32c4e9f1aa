// Runs command lines in the page's engine, with no view in between.
import type { Page } from '@playwright/test';
import type { Answer, Lane } from '../../generator/web/engine/engine';
import type {} from '../../generator/web/main';

export type Files = Record<string, string | Uint8Array>;

export interface Said extends Omit<Answer, 'written'> {
  written: Record<string, Uint8Array>;
}

export function inPage(
  page: Page,
  args: string[],
  files: Files = {},
  lane: Lane = 'download',
): Promise<Said> {
  return page.evaluate(
    async (job) => {
      const entries = Object.entries(job.files) as [string, string | Uint8Array<ArrayBuffer>][];
      const answer = await window.adjutant.engine.run({ ...job, files: new Map(entries) });
      return { ...answer, written: Object.fromEntries(answer.written) };
    },
    { args, files, lane },
  );
}
