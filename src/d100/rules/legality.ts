import { barToChangeRange, barToStep } from "./abilities";
import { byFace, locationName } from "./body";
import { dealsDamage, picked, strikesBody, type Move } from "./clash";
import { conditionsOf, has } from "./conditions";
import { parseFormula } from "./formula";
import { manoeuvreName, manoeuvres, type Manoeuvre, type ManoeuvreId } from "./manoeuvres";
import type { Option } from "./play";
import { succeeds } from "./rolls";
import { hasFreeHand, is, isClose, isInHand, styleOf, type Trait } from "./weapons";

/** What the foe has in hand, and is not stuck in someone. */
function foeWeapons({ foe: { fighter } }: Move): Option[] {
  const lodged = conditionsOf(fighter, "lodged").map(({ weapon }) => weapon);
  const held = fighter.weapons.filter((weapon) => isInHand(weapon) && !lodged.includes(weapon.id));
  return held.map(({ id, name }) => ({ value: id, label: name }));
}

function bystanders({ run, user, foe }: Move): Option[] {
  const others = run.world
    .bystanders()
    .filter(({ id }) => id !== user.fighter.id && id !== foe.fighter.id);
  return others.map(({ id, name }) => ({ value: id, label: name }));
}

function layers({ clash }: Move): Option[] {
  const left = ["worn", "natural"].filter(
    (layer) => !picked(clash, "bypassArmour").some(({ option }) => option === layer),
  );
  return left.map((value) => ({ value, label: { key: `BM.D100.Layer.${value}` } }));
}

/** What a manoeuvre must name when it is picked. */
const TARGETS: Partial<Record<ManoeuvreId, (move: Move) => Option[]>> = {
  disarm: foeWeapons,
  takeWeapon: foeWeapons,
  pinWeapon: foeWeapons,
  selectTarget: bystanders,
  bypassArmour: layers,
  chooseLocation: ({ foe }) =>
    byFace(foe.fighter).map((place) => ({ value: place.id, label: locationName(place) })),
};

const trait =
  (name: Trait) =>
  ({ user }: Move): boolean =>
    is(user.weapon, name);

const underDouble =
  (key: "str" | "siz") =>
  ({ user, foe }: Move): boolean =>
    foe.fighter.characteristics[key] < 2 * user.fighter.characteristics[key];

/** Each condition that a manoeuvre can have. `BM.Error.d100.needs.<name>` says why it is not met. */
const REQUIREMENTS = {
  critical: ({ user }) => user.roll.level === "critical",
  fumble: ({ foe }) => foe.roll.level === "fumble",
  paired: ({ clash, role }) =>
    clash.picks.some((pick) => pick.role === role && pick.manoeuvre.resisted),
  blow: ({ clash }) => strikesBody(clash),
  parry: ({ clash }) => clash.defence === "parry",
  parried: ({ clash }) => clash.defence === "parry" && succeeds(clash.defender.roll),
  melee: ({ clash }) => !clash.ranged,
  // A missile reaches its target, but the target cannot reach back.
  contact: ({ clash, role }) => !clash.ranged || role === "attacker",
  aimed: ({ clash, user }) => !clash.ranged || user.roll.level === "critical",
  ambush: ({ clash }) => clash.ambush,

  cutting: trait("cutting"),
  bludgeoning: trait("bludgeoning"),
  impaling: trait("impaling"),
  entangling: trait("entangling"),
  ranged: trait("ranged"),
  unarmed: trait("natural"),
  bashing: ({ user }) => is(user.weapon, "shield") || is(user.weapon, "bludgeoning"),
  twoHanded: ({ user }) => is(user.weapon, "twoHanded") && !is(user.weapon, "ranged"),
  assassin: ({ user }) => styleOf(user.fighter, user.weapon).assassination,
  breakable: ({ foe }) => !is(foe.weapon, "natural"),
  armed: (move) => foeWeapons(move).length > 0,
  freeHand: ({ user }) => hasFreeHand(user.fighter),

  strength: underDouble("str"),
  size: underDouble("siz"),
  standing: ({ foe }) => !has(foe.fighter, "prone"),
  down: ({ clash, user }) => clash.falls || has(user.fighter, "prone"),
  held: ({ user }) => has(user.fighter, "entangled", "pinned", "gripped"),
  legs: ({ user }) => !barToStep(user.fighter),
  mobile: ({ user }) => !barToChangeRange(user.fighter),
  near: ({ user, foe }) => isClose(user.fighter, foe.fighter),
  far: ({ user, foe }) => !isClose(user.fighter, foe.fighter),
  bystander: (move) => bystanders(move).length > 0,

  // How far each manoeuvre that stacks can go.
  layers: (move) => layers(move).length > 0,
  dice: ({ clash, user }): boolean =>
    dealsDamage(clash) &&
    picked(clash, "maximiseDamage").length <
      parseFormula(user.weapon.damage).dice.filter((die) => die > 0).length,
  load: ({ clash, user }): boolean => picked(clash, "rapidReload").length < user.weapon.load,
  points: ({ clash, user }): boolean => picked(clash, "flurry").length < user.fighter.pointsLeft,
} satisfies Record<string, (move: Move) => boolean>;

export type Requirement = keyof typeof REQUIREMENTS;

/** Why a manoeuvre cannot be picked now: a code under `BM.Error.d100`. */
function barTo({ id, side, stackable, needs }: Manoeuvre, move: Move): string | undefined {
  if (side === (move.role === "attacker" ? "defensive" : "offensive")) return side;
  if (!stackable && picked(move.clash, id, move.role).length) return "repeated";
  const unmet = needs.find((need) => !REQUIREMENTS[need](move));
  return unmet && `needs.${unmet}`;
}

/** All 33, as `<id>`, or as `<id> <target>` for each thing that one can name. */
export function pickOptions(move: Move): Option[] {
  return manoeuvres.flatMap((manoeuvre) => {
    const { id } = manoeuvre;
    const bar = barTo(manoeuvre, move);
    const targets = TARGETS[id]?.(move).map(({ value, label }) => ({
      value: `${id} ${value}`,
      label,
      bar,
    }));
    return targets?.length ? targets : [{ value: id, label: manoeuvreName(id), bar }];
  });
}
