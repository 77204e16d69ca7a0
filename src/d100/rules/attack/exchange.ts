import { succeeds, type Role } from "../arithmetic/rolls";
import type { KeptRoll, Resolution } from "../engine/resolution";
import type { Fighter } from "../fighter/fighter";
import { ARMOUR_LAYERS, type ArmourLayer, type HitLocation } from "../fighter/location";
import type { Weapon } from "../fighter/weapon";
import type { ManoeuvreId, ManoeuvrePick } from "./picks";

export interface Contender {
  fighter: Fighter;
  /** The weapon that attacks or parries, or else the one that the fighter has in hand. */
  weapon: Weapon;
  roll: KeptRoll;
  /** The steps by which a charge raises the damage modifier. */
  modifierSteps?: number;
  /** Whether the damage is halved, as it is at long range. */
  halvesDamage?: boolean;
}

/** A location that a weapon is held over. Both are ids. */
export interface Ward {
  weapon: string;
  location: string;
}

export type DefenceKind = "parry" | "evade" | "none";

/** Hit points that a location loses. */
export interface Injury {
  /** Sets this injury's rolls apart from those of another in the same action. */
  id: string;
  victim: Fighter;
  location: HitLocation;
  damage: number;
}

export interface Blow extends Injury {
  /** The blow's damage before parry and armour. */
  rolled: number;
}

export interface PickMade extends ManoeuvrePick {
  role: Role;
}

/** An attack and its defence, once both sides have rolled. */
export interface Exchange {
  resolution: Resolution;
  attacker: Contender;
  defender: Contender;
  defence: DefenceKind;
  /** Whether the attack succeeded and was not evaded. */
  isHit: boolean;
  isRanged: boolean;
  /** Whether this is the first attack on a surprised defender. */
  isAmbush: boolean;
  /** The defender's wards, as they were when the attack was declared. */
  wards: Ward[];
  /** The longer weapon that keeps the attacker away, and takes the blow in its bearer's place. */
  keptAtBayBy: Weapon | null;
  /** Whether the defender's evasion will leave it prone. */
  defenderFalls: boolean;
  picks: PickMade[];
  /** The blow to the defender's body, once it is rolled. */
  blow: Blow | null;
}

/** An exchange as seen by the one who picks a manoeuvre: its `user`. */
export interface Viewpoint {
  exchange: Exchange;
  resolution: Resolution;
  role: Role;
  user: Contender;
  foe: Contender;
}

export function viewpointOf(exchange: Exchange, role: Role): Viewpoint {
  const foe = role === "attacker" ? exchange.defender : exchange.attacker;
  return { exchange, resolution: exchange.resolution, role, user: exchange[role], foe };
}

/** The picks of one manoeuvre, by either side unless a role is given. */
export const picksOf = (exchange: Exchange, manoeuvre: ManoeuvreId, role?: Role): PickMade[] =>
  exchange.picks.filter((pick) => pick.manoeuvre === manoeuvre && (!role || pick.role === role));

export const isPicked = (exchange: Exchange, manoeuvre: ManoeuvreId, role?: Role): boolean =>
  picksOf(exchange, manoeuvre, role).length > 0;

export const bypassedLayers = (exchange: Exchange): ArmourLayer[] =>
  ARMOUR_LAYERS.filter((layer) =>
    picksOf(exchange, "bypassArmour").some(({ target }) => target === layer),
  );

export const isParried = ({ defence, defender }: Exchange): boolean =>
  defence === "parry" && succeeds(defender.roll);

/** Whether the attacker's damage is rolled at all. */
export const dealsDamage = (exchange: Exchange): boolean =>
  exchange.isHit && !isPicked(exchange, "compelSurrender");

/** Whether that damage goes to the defender's body, rather than to a weapon. */
export const strikesBody = (exchange: Exchange): boolean =>
  dealsDamage(exchange) && !exchange.keptAtBayBy && !isPicked(exchange, "damageWeapon", "attacker");
