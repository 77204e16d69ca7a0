import * as v from "valibot";

/** A roll whose terms come with what it was rolled against. Foundry stores `options`, and gives them back after a reload. */
export class SystemRoll extends foundry.dice.Roll {
  /** Empty until it is evaluated. */
  get faces(): number[] {
    return this.dice.flatMap(({ results }) => results.map(({ result }) => result));
  }

  /** Null if it was made without that option, as were the rolls of the first release. */
  protected wholeOption(name: string): number | null {
    const value: unknown = Reflect.get(this.options, name);
    return v.is(v.pipe(v.number(), v.integer(), v.minValue(0)), value) ? value : null;
  }
}
