/** Foundry's Collection: a Map that iterates over its values, with a few of an array's methods. */
export class Collection<T> implements Iterable<T> {
  readonly #entries = new Map<string, T>();

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this.values()];
  }

  [Symbol.iterator](): Iterator<T> {
    return this.values();
  }

  values(): IterableIterator<T> {
    return this.#entries.values();
  }

  keys(): IterableIterator<string> {
    return this.#entries.keys();
  }

  get(id: string | null | undefined, { strict = false } = {}): T | undefined {
    const entry = this.#entries.get(id ?? "");
    if (strict && entry === undefined)
      throw new Error(`The id ${id} does not exist in this collection.`);
    return entry;
  }

  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name?: string }).name === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, entry: T): this {
    this.#entries.set(id, entry);
    return this;
  }

  delete(id: string): boolean {
    return this.#entries.delete(id);
  }

  find(test: (entry: T, index: number) => unknown): T | undefined {
    return this.contents.find(test);
  }

  filter(test: (entry: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  every(test: (entry: T, index: number) => unknown): boolean {
    return this.contents.every(test);
  }

  map<U>(transform: (entry: T, index: number) => U): U[] {
    return this.contents.map(transform);
  }

  reduce<U>(step: (total: U, entry: T) => U, initial: U): U {
    return this.contents.reduce(step, initial);
  }

  forEach(visit: (entry: T) => void): void {
    this.contents.forEach(visit);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
