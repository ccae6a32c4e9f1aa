// Has the program rewrite lines of statistics, all of one gesture's in one question.
import type { Answer } from '../engine/engine';
import type { Files } from '../workspace/workspace';
import { markup } from '../workspace/xml_edits';
import type { Column } from './muster';

/** Runs `adjutant editor …`. */
export type Ask = (args: readonly string[], files: Files) => Promise<Answer>;

/** For a cell. Empty text clears it. */
export interface Value extends Column {
  readonly text: string;
  readonly reduced?: string;
}

interface Request {
  text: string;
  like: string | undefined;
  names: readonly string[];
  values: readonly Value[];
  /** To leave no value bare. */
  spelt?: boolean;
}

export interface StatLine {
  text: string;
  /** What no line can hold, and so must be written in another way. */
  leftOut: Value[];
}

const REQUEST = 'lines.xml';

export class StatLines {
  /** A name that is leaving the lists of names for bare values. */
  dropped: string | undefined;
  private readonly waiting: { request: Request; done: (line: StatLine | undefined) => void }[] = [];

  /** `done` gets no line if the old one has a mistake. */
  request(request: Request, done: (line: StatLine | undefined) => void): void {
    this.waiting.push({ request, done });
  }

  async settle(ask: Ask): Promise<void> {
    if (this.waiting.length === 0) {
      return;
    }
    const lines = this.waiting.map(({ request: { text, like, names, values, spelt } }) => {
      const inside = [
        ...names.map((name) => markup('name', { name })),
        ...values.map((value) =>
          markup('stat', { name: value.title, value: value.text || undefined }),
        ),
      ];
      return markup('line', { text, like, spelt: spelt ? 'yes' : undefined }, inside.join(''));
    });
    const answer = await ask(
      ['stat-lines', REQUEST],
      new Map([[REQUEST, markup('lines', { dropped: this.dropped }, lines.join('\n'))]]),
    );
    if (!answer.output) {
      throw new Error(answer.messages[0]?.message ?? 'the program gave no answer');
    }
    const results = JSON.parse(answer.output) as ({
      text: string;
      leftOut: [string, string][];
    } | null)[];
    for (const [index, { request, done }] of this.waiting.entries()) {
      const result = results[index];
      const leftOut = result?.leftOut.map(([title, text]) => {
        const asked = request.values.find(
          (value) => value.title.toLowerCase() === title.toLowerCase(),
        );
        return { key: asked?.key ?? `:${title.toLowerCase()}`, title, text };
      });
      done(result && leftOut ? { text: result.text, leftOut } : undefined);
    }
  }
}
