/* The further attacks that a Flurry owes, each with another part of the body. */
import { refuse } from "../../../platform/core/refusal";
import { isSpent, spendStrike } from "../attack/spending";
import { linePhrase } from "../engine/log";
import { answerIn } from "../engine/record";
import type { ConditionOf } from "../fighter/condition";
import type { Fighter } from "../fighter/fighter";
import { conditionsOf } from "../fighter/state";
import { FIST, hasTrait, itemIdOf, weaponName, type Weapon } from "../fighter/weapon";
import { weaponOf, whyCannotWield } from "../fighter/wielding";
import { resolveAttack } from "./attack";
import type { ActionContext } from "./context";

/** The id of the choice of a natural weapon. */
const LIMB = "limb";

/** The Flurry may be gone: it ends with the turn, which can pass while the card waits. */
const flurryOf = ({ resolution, fighter }: ActionContext): ConditionOf<"flurry"> | undefined =>
  conditionsOf(fighter, "flurry").find(({ id }) => id === resolution.record.ref);

const naturalWeapons = (fighter: Fighter): Weapon[] =>
  fighter.weapons.filter(
    (weapon) =>
      hasTrait(weapon, "natural") &&
      !hasTrait(weapon, "ranged") &&
      !whyCannotWield(fighter, weapon),
  );

/** Asks a creature what it strikes with. `FIST` stands for any part with no weapon of its own, so it may be repeated. */
function chooseLimb(context: ActionContext): Weapon {
  const { resolution, fighter } = context;
  const { record } = resolution;
  const limbs = naturalWeapons(fighter);
  // A card of format 2 was rolled with no such choice, for the first natural weapon.
  const isChosen = answerIn(record, LIMB) !== undefined;
  if (!isChosen && (limbs.length === 0 || record.tests.length > 0)) return limbs[0] ?? FIST;
  const lastUsed = resolution.textAsDeclared("lastLimb", flurryOf(context)?.weapon ?? "");
  const chosen = resolution.choose(fighter, {
    id: LIMB,
    question: linePhrase("limb", { name: fighter.name }),
    options: [...limbs, FIST].map((limb) => ({
      value: limb.id,
      label: weaponName(limb),
      restriction: limb.id === lastUsed ? "sameLimb" : undefined,
    })),
  });
  return weaponOf(fighter, chosen) ?? refuse("d100.weaponGone");
}

function countFlurry(context: ActionContext): void {
  const flurry = flurryOf(context);
  if (!flurry) return;
  flurry.attacksLeft -= 1;
  if (flurry.attacksLeft < 1) context.resolution.endSilently(context.fighter, [flurry]);
}

export function flurryAttack(context: ActionContext): void {
  const { resolution, fighter, target: foe } = context;
  const weapon = chooseLimb(context);
  if (!isSpent(resolution.record)) countFlurry(context);
  const flurry = flurryOf(context);
  if (flurry) flurry.weapon = itemIdOf(weapon);
  resolveAttack(resolution, { fighter, foe, weapon, grade: resolution.record.grade });
}

/** The limb is not chosen yet, and a natural weapon has nothing of its own to use up. */
export function spendFlurry(context: ActionContext): void {
  const { resolution, fighter, target: foe } = context;
  countFlurry(context);
  spendStrike(resolution, { fighter, foe, weapon: FIST });
}
