// What `editor documents FILE` prints: the documents that a game gives, and who gets each.

export const GAME_MASTER = 'gm';
export const ALL_PLAYERS = 'players';

export interface OfferedDocument {
  /** Its path under the output folder, without `.pdf`: `cards`, or in a book `ambush/cards`. */
  name: string;
  /** Fit for a menu: `Brief – French`. */
  title: string;
  /** In a book, the title of the scenario whose kit it belongs to. */
  scenario?: string;
  /** `players` if all may see it, or else `gm` or the id of one role. */
  audience: string;
}

export interface OfferedRole {
  /** In a book, that of a scenario's role has its folder: `ambush/french`. */
  id: string;
  name: string;
  scenario?: string;
}

export interface Offers {
  /** None while the file has a mistake. */
  documents: OfferedDocument[];
  roles: OfferedRole[];
  /** The names of the bundled themes. */
  themes: string[];
}

/** Those that `reader`, which is as in `View.role`, gets. */
export function documentsFor({ documents }: Offers, reader: string): OfferedDocument[] {
  return documents.filter(({ audience }) => {
    return reader === GAME_MASTER || audience === ALL_PLAYERS || audience === reader;
  });
}
