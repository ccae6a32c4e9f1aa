// What the user has chosen in the odds, kept for each scenario's name. It may be out of date with
// the text, so whoever reads it checks it. Without storage it lasts as long as the game is open.

export class Memory {
  private readonly key: string;
  private readonly values = new Map<string, string>();

  constructor(scenario: string) {
    this.key = `adjutant odds ${scenario}`;
    try {
      const kept = JSON.parse(localStorage.getItem(this.key) ?? '[]') as unknown[][];
      for (const [name, value] of kept) {
        this.values.set(String(name), String(value));
      }
    } catch {
      // It starts afresh.
    }
  }

  get(name: string): string | undefined {
    return this.values.get(name);
  }

  set(name: string, value: string): void {
    this.values.set(name, value);
    try {
      localStorage.setItem(this.key, JSON.stringify([...this.values]));
    } catch {
      // No work is lost with it.
    }
  }
}
