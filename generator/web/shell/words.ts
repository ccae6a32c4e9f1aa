// Putting the program's messages, and counts, into the page's words.
import type { Message } from '../workspace/places';

export function capital(text: string): string {
  return text.replace(/^./u, (letter) => letter.toUpperCase());
}

/** A message may start with a name, such as `to_hit` or `d6`, which keeps its case. */
export function opening(message: string): string {
  return /^[a-z]+([ ,:-]|$)/.test(message) ? capital(message) : message;
}

/** The program's messages and hints start in lower case, and have no full stop. */
export function sentence(message: string): string {
  return opening(message) + (/[.?]$/.test(message) ? '' : '.');
}

/** A message's hints, but for those about the command line. */
export function hints({ hint }: Message): string[] {
  return hint?.split('\n').filter((one) => !/--\w|adjutant /.test(one)) ?? [];
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-GB')} ${noun}${count === 1 ? '' : 's'}`;
}
