// What `adjutant editor rule-forms` and `chances` print. Every figure comes as it is to be shown.
import type { Message, Place } from '../workspace/places';

export interface Option {
  value: string;
  label: string;
  /** It stands for all the numbers up to this one, which may be past what a double holds. */
  last?: string;
  /** What a chart calls this number. */
  note?: string;
  /** Of a unit; and of a weapon, the value of its unit. */
  side?: string;
  bearer?: string;
}

export interface ListedInput {
  kind: 'numbers' | 'words';
  id: string;
  label: string;
  options: Option[];
  first: string;
  /** Of a weapon, the id of its unit's input. */
  bearer?: string;
}

export interface Modifier {
  id: string;
  label: string;
  amount: string;
  times: number;
  /** At most one of a group applies. */
  group?: string;
}

export interface ModifiersInput {
  kind: 'modifiers';
  id: string;
  label: string;
  modifiers: Modifier[];
  least?: string;
  most?: string;
}

export type Input = ListedInput | ModifiersInput;

export interface Rule {
  id: string;
  title: string;
  place: Place;
  inputs: Input[];
}

/** A scenario; or a book's own file, or one of its scenarios. Only those have a name. */
export interface Part {
  name: string;
  title: string;
  rules: Rule[];
  roles: { id: string; name: string }[];
  secrets: boolean;
}

export interface Figure {
  text: string;
  fraction?: string;
  /** It has a fraction, which is sent only on request. */
  long?: boolean;
  /** Of an estimate: it holds the true figure 95 times in 100. */
  interval?: string;
}

export interface Chance extends Figure {
  /** For drawing only, from 0 to 1; and so are the ends of an estimate's interval. */
  share: number;
  low?: number;
  high?: number;
  one_in?: string;
  /** From the first answer's, in points of percentage. */
  difference?: string;
}

export type Measure = 'exactly' | 'at_least' | 'at_most';

export interface Row {
  label: string;
  meaning?: string;
  fill?: string;
  /** Of a range: its first and last numbers, empty at an open end; and where its results start. */
  at_least?: string;
  at_most?: string;
  from?: number;
  /** One for each answer that has a `method`. */
  cells: Partial<Record<Measure, Chance>>[];
}

export interface Chart {
  numeric: boolean;
  results: number;
  /** Some rows take in several results. */
  summed: boolean;
  /** Where the neighbouring pages of a long list start. */
  earlier?: number;
  later?: number;
  rows: Row[];
}

export interface PlanTable {
  /** In place of a table, if the position makes no difference. */
  always: string;
  headings: string[];
  /** How many columns say what the position is. */
  keys: number;
  cells: string[];
}

export interface Solution {
  /** One with no file points into the expression. */
  messages: Message[];
  /** It is too much work for the solver, so an estimate may do. */
  past_limit: boolean;
  inputs?: { id: string; value: string; setting: string }[];
  reading?: string;
  counted?: string;
  /** None if there is no answer. */
  method?: 'exact' | 'bounded' | 'estimate';
  runs?: number;
  mean?: Figure;
  median?: string;
  deviation?: string;
  plan?: { tables: PlanTable[]; notes: string[] };
}

export interface Chances {
  answers: Solution[];
  chart?: Chart;
}
