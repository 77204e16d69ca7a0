/* The holds between two fighters, whether a manoeuvre makes them or the GM sets them by hand. */
import { impalementPenalty } from "../arithmetic/damage";
import type { RollResult } from "../arithmetic/rolls";
import { naming } from "../fighter/condition";
import type { Fighter } from "../fighter/fighter";
import type { HitLocation } from "../fighter/location";
import { isOut } from "../fighter/state";
import { hasTrait, type Weapon } from "../fighter/weapon";
import type { FighterChanges } from "./fighter-changes";

interface Hold {
  holder: Fighter;
  victim: Fighter;
}

/** A grip or a pin needs both fighters on their feet, and the blow that earned it may have felled one. */
const canHold = ({ holder, victim }: Hold): boolean => !isOut(holder) && !isOut(victim);

export function gripVictim(changes: FighterChanges, { holder, victim }: Hold): void {
  if (!canHold({ holder, victim })) return;
  changes.setRange(holder, victim, "close");
  const gripped = changes.inflict(victim, { kind: "gripped", ...naming(holder.name) });
  changes.tie(victim, gripped, { bearer: holder, details: { kind: "gripping" } });
}

/** `weapon` is the victim's. */
export function pinVictimsWeapon(
  changes: FighterChanges,
  { holder, victim, weapon }: Hold & { weapon: Weapon },
): void {
  if (!canHold({ holder, victim })) return;
  const pinned = changes.inflict(victim, { kind: "pinned", weapon: weapon.id, name: weapon.name });
  changes.tie(victim, pinned, { bearer: holder, details: { kind: "pinning" } });
}

interface Entanglement extends Hold {
  location: HitLocation;
  /** The id of the holder's weapon, if the hold ends when it leaves the hand. */
  weapon: string;
  origin: RollResult | null;
}

export function entangleVictim(
  changes: FighterChanges,
  { holder, victim, location, weapon, origin }: Entanglement,
): void {
  const entangled = changes.inflict(victim, { kind: "entangled", location: location.id });
  changes.tie(victim, entangled, {
    bearer: holder,
    details: { kind: "entangling", weapon, origin },
  });
}

/** `weapon` is the holder's. */
export function impaleVictim(
  changes: FighterChanges,
  { holder, victim, weapon, location }: Hold & { weapon: Weapon; location: HitLocation },
): void {
  const isRanged = hasTrait(weapon, "ranged");
  // An arrow stays in the wound, but the bow is free.
  const isShot = isRanged && !hasTrait(weapon, "thrown");
  const impaled = changes.inflict(victim, {
    kind: "impaled",
    other: isShot ? "" : holder.id,
    location: location.id,
    name: weapon.name,
    damage: weapon.damage,
    barbed: hasTrait(weapon, "barbed"),
    penalty: impalementPenalty({
      victimSize: Math.max(1, victim.characteristics.siz),
      weaponSize: isRanged ? weapon.missileSize : weapon.size,
    }),
  });
  if (isShot) return;
  changes.tie(victim, impaled, { bearer: holder, details: { kind: "lodged", weapon: weapon.id } });
}
