/* Who wins an attack and its defence, and the odds of that before the defence is rolled. */
import { range } from "../../../platform/core/numbers";
import {
  beats,
  excessOf,
  lessExcess,
  levelOf,
  manoeuvresWon,
  succeeds,
  type Role,
  type RollResult,
} from "../arithmetic/rolls";
import type { DefenceOdds } from "../engine/pending";
import type { DefenceKind } from "./exchange";

/** A defender who does not react counts as having failed. */
export const NO_DEFENCE: RollResult = { target: 0, roll: 0, level: "failure" };

interface Contest {
  attack: RollResult;
  defence: RollResult;
  kind: DefenceKind;
  isAmbush: boolean;
}

/** Whether the attack succeeds and is not evaded. */
export const hits = ({ attack, defence, kind }: Contest): boolean =>
  succeeds(attack) && !(kind === "evade" && beats(defence, attack));

export function picksWon({ attack, defence, isAmbush }: Contest): Record<Role, number> {
  const won = { attacker: 0, defender: 0 };
  const { side, count } = manoeuvresWon({ attack: attack.level, defence: defence.level });
  if (side) won[side] = count;
  if (isAmbush && succeeds(attack)) won.attacker += 1;
  return won;
}

interface Prospect extends Omit<Contest, "defence"> {
  /** The defence's skill, at its grade. */
  chance?: number;
  /** Whether the defence is a parry that would stop the whole blow. */
  stopsAll?: boolean;
}

function contestWith(roll: number, { attack, kind, isAmbush, chance = 0 }: Prospect): Contest {
  if (kind === "none") return { attack, defence: NO_DEFENCE, kind, isAmbush };
  const excess = excessOf(attack.target, chance);
  const defence = { target: chance, roll, level: levelOf(chance, roll) };
  return {
    attack: lessExcess(attack, excess),
    defence: lessExcess(defence, excess),
    kind,
    isAmbush,
  };
}

/**
 * The exact odds of a defence. The attack is already rolled, so it is enough to try the hundred faces of the defender's
 * die.
 */
export function defenceOdds(prospect: Prospect): DefenceOdds {
  const odds = { hit: 0, wins: 0, concedes: 0 };
  for (const roll of range(1, 100)) {
    const contest = contestWith(roll, prospect);
    const won = picksWon(contest);
    if (hits(contest) && !(prospect.stopsAll && succeeds(contest.defence))) odds.hit += 1;
    if (won.defender > 0) odds.wins += 1;
    if (won.attacker > 0) odds.concedes += 1;
  }
  return odds;
}
