// The files that a scenario takes in, for the names that they declare.
import type { Bundled } from '../engine/assets';
import { folderOf } from '../workspace/paths';
import type { Files, Game } from '../workspace/workspace';
import { everyElement } from '../workspace/xml_edits';
import { closest, rootOf, valueOf, type XmlElement } from '../workspace/xml_tree';

const BUNDLED = 'scenarios-xml/';
/** Parts with names of their own that `<use>` does not take in. */
const LEFT_BEHIND = ['side', 'role', 'map', 'document'];

/** The bundled scenarios that a file may name. */
export function bundledScenarios(bundled: Bundled): string[] {
  return [...bundled.keys()]
    .filter((path) => folderOf(path) === BUNDLED && path.endsWith('.xml'))
    .map((path) => path.slice(BUNDLED.length));
}

/** The scenario whose forces a file's rules read. Each of a book's has its own. */
export function scenarioOf(path: string, { main, files }: Game): string {
  const text = files.get(main);
  return typeof text === 'string' && rootOf(text)?.name === 'book' ? path : main;
}

/** The elements of those files of the game, and then of all that they use. */
export function elementsInReach(paths: string[], files: Files, bundled: Bundled): XmlElement[] {
  const found: XmlElement[][] = [];
  const wanted = new Set(paths);
  for (const path of wanted) {
    const own = files.get(path);
    const text =
      typeof own === 'string' ? own : new TextDecoder().decode(bundled.get(BUNDLED + path));
    const elements = everyElement(rootOf(text)).filter((element) => {
      return paths.includes(path) || !closest(element, ...LEFT_BEHIND);
    });
    found.push(elements);
    for (const use of elements.filter(({ name }) => name === 'use')) {
      const name = valueOf(use, 'file') ?? '';
      const near = [path, ...paths].map((other) => folderOf(other) + name);
      wanted.add(near.find((other) => files.has(other)) ?? name);
    }
  }
  return found.flat();
}
