import { sum } from "../../platform/core/numbers";
import { conflictDamage, type DamageInput } from "./damage";
import { qualityOdds, type OddsInput } from "./odds";
import type { Outcome } from "./test";

export interface AttackOddsInput extends Omit<DamageInput, "attack" | "defence"> {
  attack: OddsInput;
  defence: OddsInput | null;
  /** This target's part of the attack's qualities. */
  share?: (qualities: number) => number;
  /** What this much damage would do to the target. */
  effect: (damage: number) => { overrun: number; down: boolean };
}

export interface AttackOdds {
  damage: number;
  overrun: number;
  felled: number;
}

function outcomes(test: OddsInput | null): (Outcome & { chance: number })[] {
  const chances = test ? qualityOdds(test).byQualities : [];
  const successes = chances.map((chance, qualities) => ({ success: true, qualities, chance }));
  return [{ success: false, qualities: 0, chance: Math.max(0, 1 - sum(chances)) }, ...successes];
}

/** Exact chances of an attack, with no reroll or facility on either side. */
export function attackOdds({
  attack,
  defence,
  share,
  effect,
  ...figures
}: AttackOddsInput): AttackOdds {
  const byDamage = new Map<number, number>();
  const parries = outcomes(defence);
  for (const { success, qualities, chance } of outcomes(attack)) {
    const blow = { success, qualities: share?.(qualities) ?? qualities };
    for (const parry of parries) {
      const damage = conflictDamage({ ...figures, attack: blow, defence: parry });
      if (damage) byDamage.set(damage, (byDamage.get(damage) ?? 0) + chance * parry.chance);
    }
  }
  const odds = { damage: 0, overrun: 0, felled: 0 };
  for (const [damage, chance] of byDamage) {
    const { overrun, down } = effect(damage);
    odds.damage += chance;
    if (overrun) odds.overrun += chance;
    if (down) odds.felled += chance;
  }
  return odds;
}
