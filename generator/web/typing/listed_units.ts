// The units that stand in tables, spreadsheets and rosters, which only the program can read.
import type { Engine } from '../engine/engine';
import { isGroup, isStatistic, type Forces, type Row } from '../forces/muster';
import type { Files } from '../workspace/workspace';
import { closest, everyElement, markup, rootOf, valueOf } from '../workspace/xml_edits';
import type { XmlElement } from '../workspace/xml_tree';

function elementOf({ kind, cells }: Row, { statistics }: Forces, members: string): string {
  const own = Object.entries(cells).flatMap(([key, cell]) => {
    return cell?.text && cell.profile === undefined ? { key, value: cell.text } : [];
  });
  const stats = own
    .filter(({ key }) => isStatistic(key))
    .map(({ key, value }) => {
      return markup('stat', { name: statistics.find((one) => one.key === key)?.title, value });
    });
  const attributes = own.filter(({ key }) => key.startsWith('@'));
  const values = Object.fromEntries(attributes.map(({ key, value }) => [key.slice(1), value]));
  return markup(kind, values, stats.join('') + members);
}

/** As if they were typed as elements, with the sides and formations that they are in. `json` is what
 * `adjutant editor forces` prints. */
export function listedElements(json: string): XmlElement[] {
  const forces = JSON.parse(json) as Forces;
  // Backwards, the members of a group come before it.
  const members: string[] = [];
  for (const row of [...forces.rows].reverse()) {
    const inside = members.splice(row.depth + 1).join('');
    const wanted = row.form !== 'element' || (isGroup(row) && inside !== '');
    members[row.depth] =
      (wanted ? elementOf(row, forces, inside) : '') + (members[row.depth] ?? '');
  }
  return everyElement(rootOf(markup('scenario', {}, members[0]))).slice(1);
}

function listsUnits(element: XmlElement): boolean {
  const isList = element.name === 'table' || valueOf(element, 'source') !== undefined;
  return isList && closest(element, 'side') !== undefined;
}

/** `typed` are the elements of the scenario at `path`. The program is asked only if there is need. */
export async function withListedUnits(
  engine: Engine,
  path: string,
  files: Files,
  typed: readonly XmlElement[],
): Promise<readonly XmlElement[]> {
  if (!typed.some(listsUnits)) {
    return typed;
  }
  const { output } = await engine.run({ lane: 'editing', args: ['forces', '--', path], files });
  return output ? [...typed, ...listedElements(output)] : typed;
}
