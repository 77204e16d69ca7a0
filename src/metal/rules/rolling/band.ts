/* A band is only a way to roll: these are its attacks, whether its members strike together or each on their own. */
import type { Arm, Roller } from "./roller";
import { situationOf, type Situation } from "./situation";
import { usualRoll } from "./usual";

export interface Striker {
  roller: Roller;
  arm: Arm;
  /** An actor's UUID. */
  target: string;
}

export interface BandAttack extends Striker {
  situation: Situation;
}

function attackBy(striker: Striker, helpers: Striker[] = []): BandAttack {
  const situation = situationOf(striker.roller, {
    kind: "attack",
    arm: striker.arm,
    targetCount: 1,
    helpers: helpers.map(({ roller }) => roller),
  });
  return { ...striker, situation };
}

/** The strikers from the best pool to the worst, and among equals from the lowest threshold. */
function byMerit(strikers: Striker[]): Striker[] {
  const rated = strikers.map((striker) => ({
    striker,
    ...usualRoll(attackBy(striker).situation).split,
  }));
  rated.sort((a, b) => b.pool - a.pool || a.threshold - b.threshold);
  return rated.map(({ striker }) => striker);
}

/** A band's attacks: one for each striker, or if `together` one for each target, led by the best pool and helped by the rest. */
export function bandAttacks(strikers: readonly Striker[], together: boolean): BandAttack[] {
  if (!together) return strikers.map((striker) => attackBy(striker));
  const targets = new Set(strikers.map(({ target }) => target));
  return [...targets].flatMap((target) => {
    const [leader, ...helpers] = byMerit(strikers.filter((striker) => striker.target === target));
    return leader ? attackBy(leader, helpers) : [];
  });
}
