/* Messages find their rolls' classes by name, and macros use them: never rename one. */
import { checkWhole } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import { SystemRoll } from "../../platform/foundry/rolls";
import { CALM_EXAL, EXAL_THRESHOLD, exalTest } from "../rules/exal";
import { checkDice } from "../rules/pool";
import { resolveTest, type TestResult } from "../rules/test";

/** Dice So Nice paints dice by the colour set that their flavour names. */
export const BLOOD = "bloodlust-blood";

interface TestRollInput {
  /** Risks and blood dice included. */
  pool: number;
  threshold: number;
  risks?: number;
  bloodDice?: number;
}

export class TestRoll extends SystemRoll {
  /** Dice for a test that has others, such as a reroll. Blood dice come first, as they do on the card. */
  static of(count: number, blood = 0): TestRoll {
    const terms: string[] = [];
    if (blood > 0) terms.push(`${blood}d6[${BLOOD}]`);
    if (count > blood) terms.push(`${count - blood}d6`);
    return new TestRoll(terms.join(" + "));
  }

  /** A whole test. */
  static against({ pool, threshold, risks = 0, bloodDice = 0 }: TestRollInput): TestRoll {
    if (checkDice("pool", pool) === 0) refuse("emptyPool");
    const rolled = pool - checkWhole("risks", risks, 0, pool - 1);
    const roll = TestRoll.of(rolled, checkWhole("bloodDice", bloodDice, 0, rolled));
    Object.assign(roll.options, {
      threshold: checkWhole("threshold", threshold, 1),
      risks,
      bloodDice,
    });
    return roll;
  }

  get threshold(): number | null {
    return this.wholeOption("threshold");
  }

  /** As rolled: a card's later corrections do not change it. */
  get outcome(): TestResult | null {
    const { faces, threshold } = this;
    if (!threshold || faces.length === 0) return null;
    const blood = this.wholeOption("bloodDice") ?? 0;
    return resolveTest({
      dice: faces.slice(blood),
      bloodDice: faces.slice(0, blood),
      risks: this.wholeOption("risks") ?? 0,
      threshold,
    });
  }
}

interface ExalOutcome extends TestResult {
  /** From 0 to 10; null on a failure. */
  effect: number | null;
}

export class ExalRoll extends SystemRoll {
  static of(count: number): ExalRoll {
    if (checkDice("dice", count) <= CALM_EXAL) refuse("exalTooSmall");
    return new ExalRoll(`${count}d6`);
  }

  readonly threshold = EXAL_THRESHOLD;

  get outcome(): ExalOutcome | null {
    const { faces, threshold } = this;
    if (faces.length <= CALM_EXAL) return null;
    const { effect } = exalTest({ faces, lasting: [] });
    return { ...resolveTest({ dice: faces, threshold }), effect };
  }
}
