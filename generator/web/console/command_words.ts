// A typed line as the words that a shell would make of it.

export interface CommandLine {
  /** What follows `adjutant`. */
  args: string[];
  /** The file after a last `>`, for what it prints. */
  into?: string;
}

/** A tablet's keyboard curls quotation marks, and makes a dash of two hyphens. */
function straighten(line: string): string {
  return line
    .replace(/[“”„]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/(^|\s)[—–](?=[a-z])/g, '$1--')
    .replace(/\\\n/g, ' ');
}

function unquote(word: string): string {
  return word.replace(
    /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/g,
    (_, double?: string, single?: string, escaped?: string) => {
      return double?.replace(/\\(["\\$])/g, '$1') ?? single ?? escaped ?? '';
    },
  );
}

/** A string says why it cannot be run. */
export function readCommandLine(line: string): CommandLine | string {
  const word = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.?|[^\s"'\\])+/g;
  const text = straighten(line);
  if (text.replace(word, '').trim() !== '') {
    return 'A quotation mark is not closed.';
  }
  const words = [...(text.match(word) ?? [])];
  if (words.some((one) => ['|', '&&', '||', ';'].includes(one))) {
    return 'This runs one adjutant command at a time, and no other program.';
  }
  for (const lead of [/^\$$/, /(^|\/)adjutant$/i]) {
    words.splice(0, lead.test(words[0] ?? '') ? 1 : 0);
  }
  const args = words.map(unquote);
  const isRedirected =
    words.at(-2) === '>' && /\.(xsd|xml|csv|json|md|txt|1|bash)$/.test(args.at(-1) ?? '');
  return isRedirected ? { args: args.slice(0, -2), into: args.at(-1) } : { args };
}

/** As one word of such a line. */
export function quoted(word: string): string {
  return /^[\w./=-]+$/.test(word) ? word : `"${word.replace(/["\\$]/g, '\\$&')}"`;
}
