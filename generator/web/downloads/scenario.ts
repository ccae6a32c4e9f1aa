// Downloads a game's own files. It needs no worker, so it works whatever else has failed.
import { leafOf, stemOf } from '../workspace/paths';
import type { Game } from '../workspace/workspace';
import { saveFile, zipFiles } from './saving';

export function scenarioFileName({ main, files }: Game): string {
  return files.size > 1 ? `${stemOf(main)}.zip` : leafOf(main);
}

export function downloadScenario(game: Game): void {
  const { main, files } = game;
  saveFile(scenarioFileName(game), files.size > 1 ? zipFiles(files) : (files.get(main) ?? ''));
}
