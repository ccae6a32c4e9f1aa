// The values of one rule's inputs: those last chosen, as far as the rule still allows them.
import type { Memory } from './memory';
import type { ListedInput, Modifier, ModifiersInput, Option, Rule } from './replies';

function holds({ value, last }: Option, text: string): boolean {
  return last === undefined
    ? text === value
    : /^-?\d+$/.test(text) && BigInt(value) <= BigInt(text) && BigInt(text) <= BigInt(last);
}

export class Settings {
  constructor(
    readonly rule: Rule,
    private readonly key: string,
    private readonly memory: Memory,
    private readonly changed: () => void,
  ) {}

  /** Of a weapon, only those of the chosen unit. */
  options(input: ListedInput): Option[] {
    const bearer = this.rule.inputs.find(({ id }) => id === input.bearer);
    if (!bearer || bearer.kind === 'modifiers') {
      return input.options;
    }
    const unit = this.value(bearer);
    return input.options.filter((option) => option.bearer === unit);
  }

  value(input: ListedInput): string {
    const options = this.options(input);
    const wanted = [this.memory.get(`${this.key} ${input.id}`), input.first];
    const allowed = wanted.find((text) => text && options.some((option) => holds(option, text)));
    return allowed ?? options[0]?.value ?? '';
  }

  /** False if the input has no such value. */
  choose(input: ListedInput, value: string): boolean {
    const allowed = input.options.some((option) => holds(option, value));
    if (allowed) {
      this.memory.set(`${this.key} ${input.id}`, value);
      this.changed();
    }
    return allowed;
  }

  /** The value after the chosen one, or before it. None at that end. */
  neighbour(input: ListedInput, way: 1 | -1): string | undefined {
    const options = this.options(input);
    const value = this.value(input);
    const at = options.findIndex((option) => holds(option, value));
    const [range, other] = [options[at], options[at + way]];
    if (range?.last !== undefined && value !== (way > 0 ? range.last : range.value)) {
      return String(BigInt(value) + BigInt(way));
    }
    return way > 0 ? other?.value : (other?.last ?? other?.value);
  }

  /** How often each applies, for those that do. */
  counts(input: ModifiersInput): Map<Modifier, number> {
    const counts = new Map<Modifier, number>();
    const groups = new Set<string | Modifier>();
    for (const modifier of input.modifiers) {
      const kept = Number(this.memory.get(`${this.key} ${input.id} ${modifier.id}`));
      if (kept >= 1 && !groups.has(modifier.group ?? modifier)) {
        groups.add(modifier.group ?? modifier);
        counts.set(modifier, Math.min(Math.floor(kept), modifier.times));
      }
    }
    return counts;
  }

  /** It takes the place of any other of its group. */
  apply(input: ModifiersInput, modifier: Modifier, count: number): void {
    for (const other of input.modifiers) {
      if (other === modifier || (other.group !== undefined && other.group === modifier.group)) {
        this.memory.set(`${this.key} ${input.id} ${other.id}`, `${other === modifier ? count : 0}`);
      }
    }
    this.changed();
  }

  clear(input: ModifiersInput): void {
    for (const { id } of input.modifiers) {
      this.memory.set(`${this.key} ${input.id} ${id}`, '0');
    }
    this.changed();
  }

  /** As `chances` takes them. */
  args(): string[] {
    return this.rule.inputs.map((input) => {
      const value =
        input.kind === 'modifiers'
          ? [...this.counts(input)].map(([{ id }, count]) => `${count}*${id}`).join('+')
          : this.value(input);
      return `--input=${input.id}=${value}`;
    });
  }
}
