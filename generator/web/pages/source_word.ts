// From a stretch of source and the printed words under the pointer, to what should be selected.
import type { Range } from '../workspace/places';

const WORD = /[\p{L}\p{N}]+/gu;
/** A value or a name that is no longer than this is selected whole. */
const SHORT = 48;
const NEIGHBOURS = [-3, -2, -1, 1, 2, 3];

function wordsOf(text: string): (Range & { word: string })[] {
  return [...text.matchAll(WORD)].map(({ 0: word, index }) => {
    return { word: word.toLowerCase(), from: index, to: index + word.length };
  });
}

/** Within `source`. `printed` is some words, and how far into them the pointer is. */
export function partToSelect(source: string, printed?: [string, number]): Range {
  const trimmed = source.trim();
  const start = source.indexOf(trimmed);
  if (trimmed.length <= SHORT && !trimmed.includes('\n')) {
    return { from: start, to: start + trimmed.length };
  }
  const typed = wordsOf(source);
  const shown = wordsOf(printed?.[0] ?? '');
  const at = shown.findLastIndex(({ from }, i) => i === 0 || from <= (printed?.[1] ?? 0));
  let best: Range = typed[0] ?? { from: start, to: start };
  let most = -1;
  typed.forEach((candidate, i) => {
    if (candidate.word === shown[at]?.word) {
      const agreeing = NEIGHBOURS.filter((step) => {
        return shown[at + step] !== undefined && shown[at + step]?.word === typed[i + step]?.word;
      }).length;
      [best, most] = agreeing > most ? [candidate, agreeing] : [best, most];
    }
  });
  return best;
}
