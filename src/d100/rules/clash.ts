import type { Fighter } from "./fighter";
import type { Manoeuvre, ManoeuvreId } from "./manoeuvres";
import type { Result, Role } from "./rolls";
import type { Run } from "./run";
import type { Weapon } from "./weapons";
import type { Injury } from "./wounds";

export interface Party {
  fighter: Fighter;
  /** What it attacks or parries with; else what it has in hand. */
  weapon: Weapon;
  roll: Result;
}

export interface Pick {
  manoeuvre: Manoeuvre;
  role: Role;
  /** The location, weapon, bystander or kind of armour that it names. */
  option: string;
}

/** An exchange once both sides have rolled. */
export interface Clash extends Record<Role, Party> {
  run: Run;
  defence: "parry" | "evade" | "none";
  /** Whether the attack succeeded and was not evaded. */
  hit: boolean;
  ranged: boolean;
  /** The longer weapon that keeps the attacker away, and takes the blow in its bearer's place. */
  guard: Weapon | undefined;
  /** Whether it is the first attack on a surprised defender. */
  ambush: boolean;
  /** Whether the defender's evasion will leave it prone. */
  falls: boolean;
  picks: Pick[];
  /** The blow to the defender's body, once it is rolled, with its damage before parry and armour. */
  blow?: Injury & { rolled: number };
}

/** A clash as seen by the one who picks a manoeuvre. */
export interface Move {
  clash: Clash;
  run: Run;
  role: Role;
  user: Party;
  foe: Party;
}

export function moveOf(clash: Clash, role: Role): Move {
  return {
    clash,
    run: clash.run,
    role,
    user: clash[role],
    foe: clash[role === "attacker" ? "defender" : "attacker"],
  };
}

export const picked = ({ picks }: Clash, id: ManoeuvreId, role?: Role): Pick[] =>
  picks.filter((pick) => pick.manoeuvre.id === id && pick.role === (role ?? pick.role));

/** Whether the attacker's damage is rolled at all. */
export const dealsDamage = (clash: Clash): boolean =>
  clash.hit && !picked(clash, "compelSurrender").length;

/** Whether that damage goes to the defender's body, rather than to a weapon. */
export const strikesBody = (clash: Clash): boolean =>
  dealsDamage(clash) && !clash.guard && !picked(clash, "damageWeapon", "attacker").length;
