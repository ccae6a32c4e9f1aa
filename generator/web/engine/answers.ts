// Messages from what the program printed, and answers for when it could print nothing.
import type { Message } from '../workspace/places';
import type { Answer } from './engine';

const NOWHERE = { file: '', line: 0, column: 0, end_line: 0, end_column: 0 };

/** A plain line that follows an error of no place, such as the usage, is that error's hint. */
export function messagesOf(errors: string, status: number): Message[] {
  const messages: Message[] = [];
  let plain: Message | undefined;
  for (const line of errors.split('\n').filter((text) => text.trim() !== '')) {
    const [, severity, words = ''] =
      /^(?:adjutant[^:]*: )?(?:(error|warning|hint): )?(.*)/s.exec(line.trim()) ?? [];
    if (line.startsWith('{"file":') && line.endsWith('}')) {
      messages.push(JSON.parse(line) as Message);
      plain = undefined;
    } else if (plain && severity !== 'error' && severity !== 'warning') {
      plain.hint = plain.hint === undefined ? words : `${plain.hint}\n${words}`;
    } else {
      const isError = severity === 'error' || (severity !== 'warning' && status !== 0);
      plain = { ...NOWHERE, severity: isError ? 'error' : 'warning', message: words };
      messages.push(plain);
    }
  }
  return messages;
}

/** `cause` is in the browser's words, which differ from one browser to the next. */
export function failure(cause: string): Answer {
  let message = `the program stopped before it had finished (${cause})`;
  if (/call stack|too much recursion/i.test(cause)) {
    message = 'something here is nested too deeply for this browser';
  } else if (/out of memory|allocat/i.test(cause)) {
    message = 'this needs more memory than the browser gives';
  }
  const hint = 'your text is safe, and the next edit tries again';
  const messages: Message[] = [{ ...NOWHERE, severity: 'error', message, hint }];
  return { status: 1, output: '', messages, written: new Map() };
}

export function causeOf(error: unknown): string {
  return typeof error === 'object' && error !== null && 'message' in error
    ? String(error.message)
    : String(error);
}
