// How the parts of the page hear of one another.

export class Signal<T = void> {
  private readonly listeners = new Set<(value: T) => void>();

  /** Returns the function that stops it. */
  listen(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** A listener that throws does not keep the others, such as the one that saves, from hearing. */
  send(value: T): void {
    for (const listener of [...this.listeners]) {
      try {
        listener(value);
      } catch (error) {
        reportError(error);
      }
    }
  }
}

/** A value that signals when it changes. */
export class Value<T> extends Signal<T> {
  constructor(private current: T) {
    super();
  }

  get(): T {
    return this.current;
  }

  set(value: T): void {
    if (value !== this.current) {
      this.current = value;
      this.send(value);
    }
  }
}
