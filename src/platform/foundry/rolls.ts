import * as v from "valibot";

/** A roll that keeps what it was rolled against in its `options`, which Foundry stores and restores after a reload. */
export class SystemRoll extends foundry.dice.Roll {
  /** The faces rolled. Empty until the roll is evaluated. */
  get faces(): number[] {
    return this.dice.flatMap(({ results }) => results.map(({ result }) => result));
  }

  /**
   * A whole number from the roll's options. Null if the roll lacks that option, as do those saved by the first release.
   */
  protected wholeOption(name: string): number | null {
    const value: unknown = Reflect.get(this.options, name);
    return v.is(v.pipe(v.number(), v.integer(), v.minValue(0)), value) ? value : null;
  }
}
