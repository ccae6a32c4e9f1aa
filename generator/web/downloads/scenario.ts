// Downloads a game's own files. It needs no worker, so it works whatever else has failed.
import { titleOf } from '../games/keeper';
import { endingOf, stemOf } from '../workspace/paths';
import type { Game } from '../workspace/workspace';
import { saveFile, zipFiles } from './saving';

/** The names that a game begins with, which say nothing of it, and those of their duplicates. */
const UNNAMED = /^(?:scenario|starter)((?:-copy(?:-\d+)?)*)$/;
const LONGEST_STEM = 60;

/** What the names of a game's downloads start with: its file's name, or else its title. */
export function downloadStem(game: Game): string {
  const stem = stemOf(game.main);
  const copy = UNNAMED.exec(stem)?.[1];
  const words = titleOf(game)
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu);
  if (copy === undefined || !words || titleOf(game) === stem) {
    return stem;
  }
  return Array.from(words.join('-')).slice(0, LONGEST_STEM).join('').replace(/-$/, '') + copy;
}

export function scenarioFileName(game: Game): string {
  return downloadStem(game) + (game.files.size > 1 ? '.zip' : endingOf(game.main));
}

export function downloadScenario(game: Game): void {
  const { main, files } = game;
  saveFile(scenarioFileName(game), files.size > 1 ? zipFiles(files) : (files.get(main) ?? ''));
}
