// What may be typed where, as the program's tables have it.
import type { Engine } from '../engine/engine';
import type { XmlElement } from '../workspace/xml_tree';

export interface Entry {
  readonly name: string;
  readonly help: string;
}

export interface AttributeEntry extends Entry {
  readonly required: boolean;
  readonly takes: 'one' | 'several' | 'expression' | 'inputs' | 'input names' | 'results';
  readonly words: readonly string[];
  /** The elements whose ids it names. */
  readonly ids: readonly string[];
  /** Of the files that it names. */
  readonly endings: readonly string[];
}

export interface ElementEntry extends Entry {
  /** Whether it holds text. */
  readonly text: boolean;
  /** Whether it stands in a sentence. */
  readonly inline: boolean;
  readonly attributes: readonly AttributeEntry[];
  /** A number is a place in the list of all elements. */
  readonly children: readonly (ElementEntry | number)[];
}

interface Tables {
  readonly elements: readonly ElementEntry[];
  readonly roots: ElementEntry['children'];
}

export class Vocabulary {
  private readonly tables: Tables;

  /** `json` is what `adjutant editor vocabulary` prints. */
  constructor(json: string) {
    this.tables = JSON.parse(json) as Tables;
  }

  /** What may stand in it; with no parent, what a file may start with. */
  children(parent: ElementEntry | undefined): ElementEntry[] {
    return (parent?.children ?? this.tables.roots).flatMap((child) => {
      return typeof child === 'number' ? (this.tables.elements[child] ?? []) : child;
    });
  }

  /** None in a file that is no scenario, book or theme. A misplaced element is still known. */
  entry(element: XmlElement): ElementEntry | undefined {
    const named = ({ name }: Entry): boolean => name === element.name;
    let root = element;
    while (root.parent) {
      root = root.parent;
    }
    if (element === root) {
      return this.children(undefined).find(named);
    }
    if (!this.entry(root)) {
      return undefined;
    }
    const parent = element.parent && this.entry(element.parent);
    const here = parent && this.children(parent).find(named);
    return here ?? (root.name === 'theme' ? undefined : this.tables.elements.find(named));
  }

  holds(parent: XmlElement, name: string): boolean {
    const entry = this.entry(parent);
    return entry !== undefined && this.children(entry).some((child) => child.name === name);
  }
}

export type VocabularySource = () => Promise<Vocabulary>;

/** Asks the program when first wanted, and again only if that failed. */
export function vocabularyOf(engine: Engine): VocabularySource {
  let known: Vocabulary | undefined;
  let asking: Promise<Vocabulary> | undefined;
  const ask = async (): Promise<Vocabulary> => {
    const job = { lane: 'editing', args: ['vocabulary'], files: new Map() } as const;
    const { status, output } = await engine.run(job);
    asking = undefined;
    known = status === 0 ? new Vocabulary(output) : undefined;
    return known ?? new Vocabulary('{"elements":[],"roots":[]}');
  };
  return async () => known ?? (asking ??= ask());
}
