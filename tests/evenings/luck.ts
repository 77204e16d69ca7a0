import { Chance } from "../../playground/headless/chance";

export type Lean = "fair" | "low" | "high";

/** Seeded choices. */
export class Luck extends Chance {
  happens(probability: number): boolean {
    return this.uniform() < probability;
  }

  below(limit: number): number {
    return Math.floor(this.uniform() * limit);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  weighted<T>(choices: readonly T[], weightOf: (choice: T) => number): T | undefined {
    const weights = choices.map(weightOf);
    let left = this.uniform() * weights.reduce((total, weight) => total + weight, 0);
    return choices.find((_choice, at) => (left -= weights[at]) < 0);
  }

  /** A step's `dice`, whose remainder by 5 says how they lean. */
  dice(lean: Lean): number {
    return 5 * this.below(200) + { fair: 0, low: 3, high: 4 }[lean];
  }

  /** A name that no text of the system holds, so that a page can be searched for it. */
  name(): string {
    const syllable = () => this.pick([..."bdglmnrstv"]) + this.pick([..."aeiou"]);
    return `Xa${syllable()}${syllable()}${syllable()}`;
  }
}

/** Matches the names that `Luck.name` makes. */
export const INVENTED_NAME = /\bXa(?:[bdglmnrstv][aeiou]){3}\b/g;
