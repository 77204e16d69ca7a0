/* Weapons in a fighter's hands. */
import type { CombatStyle, Fighter, Skill } from "./fighter";
import { isArm, type HitLocation } from "./location";
import type { Restriction } from "./restrictions";
import { conditionsOf, isDisabled } from "./state";
import {
  FIST,
  hasTrait,
  isBroken,
  isInHand,
  isStowed,
  reachGap,
  UNARMED,
  type Hand,
  type Weapon,
} from "./weapon";

export const weaponOf = (fighter: Fighter, id: string): Weapon | undefined =>
  [...fighter.weapons, FIST].find((weapon) => weapon.id === id);

const UNTRAINED: CombatStyle = {
  id: "",
  name: "",
  training: 0,
  printed: null,
  assassination: false,
  daredevil: false,
};

export const styleOf = ({ styles }: Fighter, weapon: Weapon): CombatStyle =>
  styles.find(({ id }) => id === weapon.style) ?? styles[0] ?? UNTRAINED;

/** Whether a style has been filled in. A new fighter has a blank one. */
const isLearnt = ({ name, training, printed }: CombatStyle): boolean =>
  name !== "" || training > 0 || printed !== null;

/**
 * The skill or style that a weapon is rolled with. A natural weapon uses its creature's style if there is one; bare
 * fists never do.
 */
export function skillWith(fighter: Fighter, weapon: Weapon): Skill | CombatStyle {
  if (weapon.style === UNARMED) return "unarmed";
  const style = styleOf(fighter, weapon);
  return hasTrait(weapon, "natural") && !weapon.style && !isLearnt(style) ? "unarmed" : style;
}

const isArmOf = (hand: Hand, arm: HitLocation): boolean => arm.part === `${hand}Arm`;

export const isHeldBy = (weapon: Weapon, arm: HitLocation): boolean =>
  isInHand(weapon) && isArm(arm) && (hasTrait(weapon, "twoHanded") || isArmOf(weapon.hand, arm));

const workingArms = (fighter: Fighter): HitLocation[] =>
  fighter.locations.filter((arm) => isArm(arm) && !isDisabled(fighter, arm));

const freeArms = (fighter: Fighter): HitLocation[] =>
  workingArms(fighter).filter((arm) => !fighter.weapons.some((weapon) => isHeldBy(weapon, arm)));

export const hasHand = (fighter: Fighter): boolean => workingArms(fighter).length > 0;

export const hasFreeHand = (fighter: Fighter): boolean =>
  freeArms(fighter).length > conditionsOf(fighter, "gripping").length;

/**
 * Whether weapons earlier in the list take the hands that this one needs. A creature with no arms counts as having two
 * hands.
 */
export function lacksHands(fighter: Fighter, weapon: Weapon): boolean {
  let handsLeft = Math.max(2, fighter.locations.filter(isArm).length);
  for (const held of fighter.weapons.filter(isInHand)) {
    const needed = hasTrait(held, "twoHanded") ? 2 : 1;
    if (held.id === weapon.id) return needed > handsLeft;
    if (needed <= handsLeft) handsLeft -= needed;
  }
  return false;
}

/** Whether a weapon can go in that hand with all else staying where it is. */
export function fitsInHand(fighter: Fighter, weapon: Weapon, hand: Hand): boolean {
  const moved = { ...weapon, hand };
  if (!isInHand(moved)) return true;
  const others = fighter.weapons.filter((held) => held.id !== weapon.id && isInHand(held));
  const handsThere = Math.max(1, fighter.locations.filter((arm) => isArmOf(hand, arm)).length);
  if (others.filter((held) => held.hand === hand).length >= handsThere) return false;
  return !lacksHands({ ...fighter, weapons: [...others, moved] }, moved);
}

/** Why a weapon can neither strike nor parry now. */
export function whyCannotWield(fighter: Fighter, weapon: Weapon): Restriction | undefined {
  if (isBroken(weapon)) return "broken";
  const hindrance = conditionsOf(fighter, "dropped", "pinned", "lodged").find(
    (condition) => condition.weapon === weapon.id,
  );
  if (hindrance) return hindrance.kind;
  if (isStowed(weapon)) return "stowed";
  if (lacksHands(fighter, weapon)) return "handsFull";
  const arms = fighter.locations.filter((arm) => isHeldBy(weapon, arm));
  return arms.some((arm) => isDisabled(fighter, arm)) ? "armDisabled" : undefined;
}

/** The hand for a weapon among these arms: a shield prefers the left. */
function handAmong(arms: HitLocation[], weapon: Weapon): Hand | undefined {
  const preferred: Hand[] = hasTrait(weapon, "shield") ? ["left", "right"] : ["right", "left"];
  return preferred.find((hand) => arms.some((arm) => isArmOf(hand, arm)));
}

/** Where a weapon that the fighter is given can go without displacing another. */
export function freeHandFor(fighter: Fighter, weapon: Weapon): Hand {
  const arms = freeArms(fighter);
  const armsNeeded = hasTrait(weapon, "twoHanded") ? 2 : 1;
  if (arms.length < armsNeeded) return "stowed";
  return handAmong(arms, weapon) ?? "stowed";
}

/** Puts a weapon in a free hand, or else in the place of what is held. */
export function wield(fighter: Fighter, weapon: Weapon): void {
  // Stow the weapon first, so that it does not count as filling a hand.
  weapon.hand = "stowed";
  const hand =
    handAmong(freeArms(fighter), weapon) ?? handAmong(workingArms(fighter), weapon) ?? "right";
  for (const held of fighter.weapons.filter(isInHand)) {
    const isInTheWay =
      held.hand === hand || hasTrait(held, "twoHanded") || hasTrait(weapon, "twoHanded");
    if (isInTheWay) held.hand = "stowed";
  }
  weapon.hand = hand;
  weapon.warding = false;
}

export const isUnloaded = (fighter: Fighter, weapon: Weapon): boolean =>
  conditionsOf(fighter, "reloading").some((task) => task.weapon === weapon.id);

/** A fighter's melee weapon: its longest, else a shield, else its fists. */
export function mainWeapon(fighter: Fighter): Weapon {
  const longestFirst = fighter.weapons
    .filter((weapon) => !hasTrait(weapon, "ranged") && !whyCannotWield(fighter, weapon))
    .sort((a, b) => reachGap(b, a));
  return longestFirst.find((weapon) => !hasTrait(weapon, "shield")) ?? longestFirst[0] ?? FIST;
}
