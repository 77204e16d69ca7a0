/* Turns the tests that an actor would roll now into the habits that a forecast takes. */
import { sum } from "../../../platform/core/numbers";
import { RANKS, type Pools } from "../figurant";
import { assembleTest, type AssembledTest } from "../rolling/assemble";
import { defaultChoices } from "../rolling/order";
import { attackKindOf, type Arm, type Roller } from "../rolling/roller";
import { situationOf, type Situation } from "../rolling/situation";
import { usualChoicesOf, usualRoll } from "../rolling/usual";
import { ownStrengths } from "../scene-aspects";
import type { FoeHabit, Habit } from "./input";

export interface HabitualTest extends AssembledTest {
  isRemembered: boolean;
}

export interface Habits {
  arm: Arm;
  projectile: boolean;
  attack: HabitualTest;
  defence: HabitualTest;
}

/**
 * The test that a roller would make with its remembered choices. A character with none takes its best aspect, which is
 * free.
 */
function habitualTest(situation: Situation): HabitualTest {
  const { roller } = situation;
  const isRemembered = usualChoicesOf(situation) !== undefined;
  const [best] = ownStrengths(roller.aspects).sort((a, b) => b.score - a.score);
  if (isRemembered || !best || roller.traits.kind === "figurant") {
    const { test, split, boxes } = usualRoll(situation);
    return { test, split, boxes, isRemembered };
  }
  const aspects = [{ id: best.id, use: "boost" as const }];
  const assembled = assembleTest(situation, { ...defaultChoices(), aspects });
  return { ...assembled, isRemembered };
}

/**
 * How a roller usually attacks and defends. Among `arms`, those with remembered choices come first, then the highest
 * dice plus Menace.
 */
export function habitsOf(roller: Roller, arms: readonly [Arm, ...Arm[]]): Habits {
  const attackWith = (arm: Arm): Pick<Habits, "arm" | "attack"> => ({
    arm,
    attack: habitualTest(situationOf(roller, { kind: "attack", arm, targetCount: 1 })),
  });
  const [best = attackWith(arms[0])] = arms
    .map(attackWith)
    .sort(
      (a, b) =>
        Number(b.attack.isRemembered) - Number(a.attack.isRemembered) ||
        b.attack.split.pool + b.arm.menace - (a.attack.split.pool + a.arm.menace),
    );
  // A thrown weapon stays on the ground, so throwing it is no habit.
  const { social, projectile } = attackKindOf(best.arm, false);
  const against = { social, projectile: false };
  const defence = habitualTest(
    situationOf(roller, { kind: "defence", against, costsAction: false }),
  );
  return { ...best, projectile, defence };
}

const extraDice = ({ test }: AssembledTest): number => sum(test.parts.map(({ dice }) => dice));

/** A character's test as a forecast's habit. `skill` is the score on which the forecast builds the pool. */
export function characterHabit(assembled: AssembledTest, skill: number): Habit {
  const { test, split } = assembled;
  return {
    aspects: test.aspects.filter(({ use }) => use === "boost").map(({ score }) => score),
    modifier: test.base - skill + extraDice(assembled),
    bloodDice: split.bloodDice,
    risks: split.risks,
  };
}

export function figurantHabit(assembled: AssembledTest, pools: Pools): FoeHabit {
  const { test, split } = assembled;
  const rank = RANKS.find((each) => each === test.rank) ?? "standard";
  const [low, highest] = pools[rank];
  const high = test.base === highest;
  const modifier = split.pool - (high ? highest : low);
  return { rank, high, modifier, risks: split.risks };
}
