import { createHash } from "node:crypto";

/** A seeded source of dice and ids: the same seed gives the same draws. */
export class Chance {
  #bytes = Buffer.alloc(0);
  #refills = 0;

  constructor(private readonly seed: string) {}

  bytes(count: number): Buffer {
    if (this.#bytes.length < count) {
      const hash = createHash("shake128", { outputLength: count + 1024 });
      this.#bytes = hash.update(`${this.seed}/${this.#refills++}`).digest();
    }
    const drawn = this.#bytes.subarray(0, count);
    this.#bytes = this.#bytes.subarray(count);
    return drawn;
  }

  /** From 0 up to 1, as `Math.random`. */
  uniform(): number {
    return this.bytes(4).readUInt32BE() / 2 ** 32;
  }

  /** Another source, whose draws take nothing from this one. */
  fork(): Chance {
    return new Chance(this.id());
  }

  id(): string {
    return this.bytes(8).toString("hex");
  }
}
