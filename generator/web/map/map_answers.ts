// What the program says of maps: see generator/cli/editor/map_commands.c. Lengths are in the units
// of the table, or in hexes on a board.
import type { Choice } from '../shell/dom';
import type { Place } from '../workspace/places';
import type { Box, Frame, Point } from './plane';

/** An element's attributes as they were read, and under no name the words inside it. */
export type Readings = Record<string, string | undefined>;

export interface FeatureFacts {
  /** Of its element's name. */
  place: Place;
  /** Only for a unit with a place of its own: where that is written. */
  value?: Place;
  element: string;
  kind: string;
  name: string;
  /** The attribute that says where it is. */
  by: string;
  /** A loop ends where it began. */
  outlines: Point[][];
  frame?: Frame;
  smooth?: boolean;
  values?: Readings;
}

export interface BoardFacts {
  /** From the centre of any hex. */
  corners: Point[];
  hexes: [address: string, centre: Point][];
}

export interface Troops {
  element: string;
  name: string;
  /** Its id, name or path. Empty if none of them tells it from another. */
  of: string;
  /** The index of the `<troops>` that names it, if one does. */
  feature?: number;
  place: Place;
  depth: number;
}

export interface Side {
  /** Empty if it has none. */
  id: string;
  name: string;
  place: Place;
}

export interface MapFacts {
  place: Place;
  table: Box;
  /** What `svg` covers. */
  paper: Box;
  /** Points on paper to a unit. */
  scale: number;
  north: number;
  metric: boolean;
  board: BoardFacts | null;
  features: FeatureFacts[];
  forces: Troops[];
  sides: Side[];
  roles: Choice[];
  values: Readings;
  svg: string;
}

export interface MapsAnswer {
  /** Of the scenario that a new map would go in. */
  root: Place;
  maps: { title: string; scenario: string }[];
  chosen?: number;
  map?: MapFacts;
}

export interface Kind {
  kind: string;
  title: string;
  extent: 'point' | 'line' | 'region';
  smooth: boolean;
  /** It can fill hexes. */
  terrain: boolean;
  water: boolean;
  /** Its sign on a table, and in a hex, as SVG. */
  sign?: string;
  hex?: string;
}

export interface AttributeFacts {
  name: string;
  help: string;
  /** What it may be; and whether it may be nothing else. */
  words: string[];
  closed: boolean;
  required: boolean;
}

export interface Signs {
  kinds: Kind[];
  elements: { name: string; help: string; attributes: AttributeFacts[] }[];
}

export interface StrokeAnswer {
  added: string;
  /** What that must be written before, if anything. */
  before?: Place;
  changed: { place: Place; hexes: string }[];
}
