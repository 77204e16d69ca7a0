/* When each manoeuvre may be picked, and what it may name. */
import { parseFormula } from "../arithmetic/formula";
import { locationOptions } from "../attack/blow";
import {
  bypassedLayers,
  dealsDamage,
  isParried,
  isPicked,
  picksOf,
  strikesBody,
  type Viewpoint,
} from "../attack/exchange";
import { MANOEUVRE_IDS, manoeuvreName, writePick, type ManoeuvreId } from "../attack/picks";
import type { ChoiceOption } from "../engine/pending";
import { ARMOUR_LAYERS } from "../fighter/location";
import { whyCannotChangeRange, whyCannotStep, type Restriction } from "../fighter/restrictions";
import { conditionsOf, hasCondition, isClose, sizeAgainst } from "../fighter/state";
import { hasTrait, isInHand } from "../fighter/weapon";
import { hasFreeHand, hasHand, styleOf } from "../fighter/wielding";
import { MANOEUVRES, type Requirement, type TargetKind } from "./table";

/** The weapons that the foe has in hand, except those stuck in someone. */
function foeWeapons({ foe }: Viewpoint): ChoiceOption[] {
  const lodged = conditionsOf(foe.fighter, "lodged").map(({ weapon }) => weapon);
  return foe.fighter.weapons
    .filter((weapon) => isInHand(weapon) && !lodged.includes(weapon.id))
    .map(({ id, name }) => ({ value: id, label: name }));
}

function bystanders({ resolution, user, foe }: Viewpoint): ChoiceOption[] {
  return resolution.world
    .bystanders()
    .filter(({ id }) => id !== user.fighter.id && id !== foe.fighter.id)
    .map(({ id, name }) => ({ value: id, label: name }));
}

function layersLeft({ exchange }: Viewpoint): ChoiceOption[] {
  const left = ARMOUR_LAYERS.filter((layer) => !bypassedLayers(exchange).includes(layer));
  return left.map((layer) => ({ value: layer, label: { key: `BM.D100.Layer.${layer}` } }));
}

const TARGETS: Record<TargetKind, (viewpoint: Viewpoint) => ChoiceOption[]> = {
  foeWeapon: foeWeapons,
  bystander: bystanders,
  armourLayer: layersLeft,
  location: ({ foe }) => locationOptions(foe.fighter),
};

function hasDieToMaximise({ exchange, user }: Viewpoint): boolean {
  if (!dealsDamage(exchange)) return false;
  const addedDice = parseFormula(user.weapon.damage).dice.filter((die) => die > 0);
  return picksOf(exchange, "maximiseDamage").length < addedDice.length;
}

const REQUIREMENTS: Record<Requirement, (viewpoint: Viewpoint) => boolean> = {
  critical: ({ user }) => user.roll.level === "critical",
  fumble: ({ foe }) => foe.roll.level === "fumble",
  paired: ({ exchange, role }) =>
    exchange.picks.some((pick) => pick.role === role && MANOEUVRES[pick.manoeuvre].resisted),
  blow: ({ exchange }) => strikesBody(exchange),
  parry: ({ exchange }) => exchange.defence === "parry",
  parried: ({ exchange }) => isParried(exchange),
  melee: ({ exchange }) => !exchange.isRanged,
  // A missile reaches its target, but the target cannot reach back.
  contact: ({ exchange, role }) => !exchange.isRanged || role === "attacker",
  aimed: ({ exchange, user }) => !exchange.isRanged || user.roll.level === "critical",
  ambush: ({ exchange }) => exchange.isAmbush,

  cutting: ({ user }) => hasTrait(user.weapon, "cutting"),
  bludgeoning: ({ user }) => hasTrait(user.weapon, "bludgeoning"),
  impaling: ({ user }) => hasTrait(user.weapon, "impaling"),
  entangling: ({ user }) => hasTrait(user.weapon, "entangling"),
  ranged: ({ user }) => hasTrait(user.weapon, "ranged"),
  unarmed: ({ user }) => hasTrait(user.weapon, "natural"),
  bashing: ({ user }) => hasTrait(user.weapon, "shield") || hasTrait(user.weapon, "bludgeoning"),
  twoHanded: ({ user }) => hasTrait(user.weapon, "twoHanded") && !hasTrait(user.weapon, "ranged"),
  assassin: ({ user }) => styleOf(user.fighter, user.weapon).assassination,
  breakable: ({ foe }) => !hasTrait(foe.weapon, "natural"),
  armed: (viewpoint) => foeWeapons(viewpoint).length > 0,
  freeHand: ({ user }) => hasTrait(user.weapon, "gripping") || hasFreeHand(user.fighter),
  hand: ({ user }) => hasHand(user.fighter),

  strength: ({ user, foe }) =>
    foe.fighter.characteristics.str < 2 * user.fighter.characteristics.str,
  size: ({ user, foe }) => sizeAgainst(foe.fighter, "bash") < 2 * user.fighter.characteristics.siz,
  standing: ({ foe }) => !hasCondition(foe.fighter, "prone"),
  down: ({ exchange, user }) => exchange.defenderFalls || hasCondition(user.fighter, "prone"),
  held: ({ user }) => hasCondition(user.fighter, "entangled", "pinned", "gripped"),
  legs: ({ user }) => !whyCannotStep(user.fighter),
  mobile: ({ user }) => !whyCannotChangeRange(user.fighter),
  near: ({ user, foe }) => isClose(user.fighter, foe.fighter),
  far: ({ user, foe }) => !isClose(user.fighter, foe.fighter),
  bystander: (viewpoint) => bystanders(viewpoint).length > 0,

  layers: (viewpoint) => layersLeft(viewpoint).length > 0,
  dice: hasDieToMaximise,
  load: ({ exchange, user }) => picksOf(exchange, "rapidReload").length < user.weapon.load,
  points: ({ exchange, user }) =>
    picksOf(exchange, "flurry").length < user.fighter.actionPointsLeft,
};

function whyCannotPick(manoeuvre: ManoeuvreId, viewpoint: Viewpoint): Restriction | undefined {
  const { side, stackable, needs } = MANOEUVRES[manoeuvre];
  const { exchange, role } = viewpoint;
  if (side === "offensive" && role === "defender") return "offensive";
  if (side === "defensive" && role === "attacker") return "defensive";
  if (!stackable && isPicked(exchange, manoeuvre, role)) return "repeated";
  const unmet = needs.find((requirement) => !REQUIREMENTS[requirement](viewpoint));
  return unmet ? `needs.${unmet}` : undefined;
}

/** An option for every manoeuvre, legal or not. A manoeuvre that names a target has one option for each target. */
export function pickOptions(viewpoint: Viewpoint): ChoiceOption[] {
  return MANOEUVRE_IDS.flatMap((manoeuvre): ChoiceOption[] => {
    const restriction = whyCannotPick(manoeuvre, viewpoint);
    const targetKind = MANOEUVRES[manoeuvre].target;
    const targets = targetKind ? TARGETS[targetKind](viewpoint) : [];
    if (targets.length === 0) {
      return [
        {
          value: writePick({ manoeuvre, target: null }),
          label: manoeuvreName(manoeuvre),
          restriction,
        },
      ];
    }
    return targets.map(({ value: target, label }) => ({
      value: writePick({ manoeuvre, target }),
      label,
      restriction,
    }));
  });
}
