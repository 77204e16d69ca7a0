import { half, signed, sum } from "../../../platform/core/numbers";
import { formatFormula, parseFormula, raisedModifier } from "../arithmetic/formula";
import { linePhrase, purposePhrase } from "../engine/log";
import type { Resolution } from "../engine/resolution";
import { figureShares } from "../fighter/effect-shares";
import { damageModifier, type Fighter } from "../fighter/fighter";
import { hasTrait, weaponName } from "../fighter/weapon";
import type { Contender } from "./exchange";

interface DamageRequest {
  id: string;
  /** The fighter who takes the damage. */
  victim: Fighter;
  /** How many of the weapon's dice, the largest first, show their top face. */
  maximised?: number;
  /** Whether the weapon's dice are rolled twice, for its wielder to keep either. */
  twice?: boolean;
}

function keepOneRoll(resolution: Resolution, wielder: Fighter, totals: number[]): number {
  const kept = Number(
    resolution.adjustable({
      id: "kept",
      label: purposePhrase("kept"),
      value: String(Math.max(...totals)),
      options: totals.map((total) => ({ value: String(total), label: String(total) })),
      owner: wielder.id,
    }),
  );
  resolution.log("twice", { rolls: totals.join(", "), kept }, { mark: "damage" });
  return kept;
}

/**
 * The name under which the record holds a damage roll. Each luck point spent on it changes the name, so the dice are
 * rolled again.
 */
export function damageDiceName(
  resolution: Resolution,
  wielder: Fighter,
  { id, victim }: DamageRequest,
): string {
  const label = { key: "BM.D100.Luck.damage" };
  for (const { id: actor } of new Set([wielder, victim]))
    resolution.luckOpenings.push({ actor, kind: "damage", subject: id, label });
  const rerolls = resolution.luckSpentOn(id, "damage");
  for (const use of rerolls) resolution.logLuck(use);
  return id + " anew".repeat(rerolls.length);
}

/** Rolls the weapon's dice and the damage modifier. */
export function rollDamage(
  resolution: Resolution,
  { fighter, weapon, modifierSteps = 0, halvesDamage = false }: Contender,
  request: DamageRequest,
): number {
  const { id, maximised = 0, twice = false } = request;
  const dice = damageDiceName(resolution, fighter, request);
  const formula = parseFormula(weapon.damage);
  const largestFirst = formula.dice.toSorted((a, b) => b - a);
  const fixed = sum(largestFirst.slice(0, maximised)) + formula.bonus;
  const rollWeapon = (name: string): number =>
    fixed + resolution.roll(name, largestFirst.slice(maximised));

  const first = rollWeapon(dice);
  const rolled = twice
    ? keepOneRoll(resolution, fighter, [first, rollWeapon(`${dice} again`)])
    : first;
  const added = hasTrait(weapon, "noModifier")
    ? { dice: [], bonus: 0 }
    : raisedModifier(damageModifier(fighter), modifierSteps);
  const modifier = resolution.roll(`${dice} modifier`, added.dice) + added.bonus;
  const total = Math.max(0, rolled + modifier);
  const damage = resolution.adjustableDamage(`damage ${id}`, halvesDamage ? half(total) : total);
  const terms = { formula: formatFormula(formula), rolled, modifier: signed(modifier) };
  const shares = hasTrait(weapon, "noModifier") ? [] : figureShares(fighter, "modifier");
  const names = shares.map(({ label }) => label).join(", ");
  const detail = names
    ? linePhrase("damageUnderEffects", { ...terms, names })
    : linePhrase("damageDetail", terms);
  resolution.log(
    "damage",
    { weapon: weaponName(weapon), damage },
    { mark: "damage", about: fighter.id, detail },
  );
  return damage;
}
