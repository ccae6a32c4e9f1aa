// What is put to the program, and what the answers are called.
import type { Files, Game } from '../workspace/workspace';
import type { Way } from './answer_view';
import type { Solution } from './replies';

/** Where the files of a pinned answer lie, once the text has moved on. */
const EARLIER = '.pinned/';

const PATIENT_SECONDS = 120;

export interface Question {
  /** The same for a rule, whatever its inputs. */
  key: string;
  title: string;
  /** None for dice, until the text has been sound. */
  game: Game | undefined;
  args: readonly string[];
  way: Way;
}

export function isSame(one: Question, other: Question | undefined): boolean {
  return (
    one.game === other?.game &&
    one.way === other?.way &&
    one.args.join('\n') === other.args.join('\n')
  );
}

/** The last question is of the game in hand, and any other game is an earlier one. */
export function jobOf(questions: readonly Question[]): { args: string[]; files: Files } {
  const latest = questions.at(-1)?.game;
  const files = new Map(latest?.files);
  const args = ['chances'];
  let named: Game | undefined;
  for (const { game, way, args: own } of questions) {
    if (game && game !== named) {
      const folder = game === latest ? '' : EARLIER;
      game.files.forEach((contents, path) => files.set(folder + path, contents));
      args.push(`--file=${folder}${game.main}`);
      named = game;
    }
    args.push(...own, ...(way === 'estimate' ? ['--estimate'] : []));
  }
  if (questions.some(({ way }) => way === 'patient')) {
    args.push(`--limit=seconds=${PATIENT_SECONDS}`);
  }
  return { args, files };
}

export function settingsText(solution: Solution | undefined, unlike?: Solution): string {
  const shared = new Set(unlike?.inputs?.map(({ setting }) => setting));
  const settings = solution?.inputs?.map(({ setting }) => setting) ?? [];
  return settings.filter((setting) => !shared.has(setting)).join(', ');
}

/** A pinned answer and the present one are named by what tells them apart. */
export function comparedNames(
  questions: readonly Question[],
  solutions: readonly Solution[],
): string[] {
  const [pinned, present] = questions;
  const isOneRule = pinned?.key === present?.key;
  return questions.map(({ title }, i) => {
    const marks = [
      isOneRule ? '' : title,
      settingsText(solutions[i], isOneRule ? solutions[1 - i] : undefined),
      i === 0 && pinned?.game !== present?.game ? 'before the edit' : '',
    ].filter(Boolean);
    return `${i === 0 ? 'Pinned' : 'Now'}${marks.length > 0 ? ': ' : ''}${marks.join(', ')}`;
  });
}
