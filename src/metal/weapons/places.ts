/* Moving a weapon between the hand, the sheath and the ground. */
import type { Departure } from "../../platform/combat/ruleset";
import { phrase, type Phrase } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { modelsIn } from "../../platform/models/lookup";
import { ANY_PLAYER, knowledgeOf, type Viewer } from "../../platform/secrecy/knowledge";
import { MetalActor, type HeldWeapon } from "../actors/metal-actor";
import { BorneWeapon } from "../god-weapons/borne-weapon";
import { isThrowable, type Arm } from "../rules/rolling/roller";
import { placeOf, storedPlace, type WeaponPlace } from "../rules/weapon-place";

/** Whether a weapon is a god-weapon whose name `viewer` may not know. */
export const isSecretWeapon = (holder: MetalActor, weapon: HeldWeapon, viewer: Viewer): boolean =>
  weapon instanceof BorneWeapon &&
  !weapon.weapon.hasPublicName &&
  !knowledgeOf(holder.parent, viewer).traits;

/** An ordinary weapon's name is a common noun, which a sentence puts in quotes. */
export const quotedNameOf = ({ parent }: HeldWeapon): Phrase =>
  phrase("BM.Weapons.named", { name: parent.name });

/** What a notice that players read calls a weapon. */
export function publicNameOf(holder: MetalActor, weapon: HeldWeapon): string | Phrase {
  if (isSecretWeapon(holder, weapon, ANY_PLAYER)) return phrase("BM.Weapons.secret");
  return weapon instanceof BorneWeapon ? weapon.parent.name : quotedNameOf(weapon);
}

/** Puts one of an actor's weapons in a place, and says nothing. The powers of a god-weapon that falls stop for good. */
export function putWeapon(
  draft: CommandDraft,
  holder: MetalActor,
  weapon: HeldWeapon,
  place: WeaponPlace,
): void {
  const stored =
    weapon instanceof BorneWeapon
      ? draft.edit(holder).bonds.find(({ id }) => id === weapon.bond.id)
      : draft.edit(weapon);
  if (!stored) return;
  Object.assign(stored, storedPlace(place));
  if (place === "ground" && "activations" in stored) stored.activations = [];
}

/** Like `putWeapon`, with a notice. */
export function moveWeapon(
  draft: CommandDraft,
  holder: MetalActor,
  weapon: HeldWeapon,
  place: WeaponPlace,
): void {
  putWeapon(draft, holder, weapon, place);
  const names = { name: holder.name, weapon: publicNameOf(holder, weapon) };
  draft.notice(phrase(`BM.Weapons.Moved.${place}`, names), {
    about: [holder.parent],
    tells: "event",
  });
}

/** What an attack does to its weapon: a thrown one lands on the ground, and a sheathed one is drawn. */
export function wield(draft: CommandDraft, attacker: MetalActor, arm: Arm, thrown: boolean): void {
  if (arm.kind !== "weapon") return;
  const weapon = attacker.weapons.find(({ parent }) => parent.uuid === arm.weapon.uuid);
  const place = thrown && isThrowable(arm) ? "ground" : "hand";
  if (weapon && placeOf(weapon) !== place) moveWeapon(draft, attacker, weapon, place);
}

/** Reminds the players of the weapons that they have left on the ground, once a conflict is over. */
export function noteWeaponsLeft(draft: CommandDraft, { actors, endsCombat }: Departure): void {
  if (!endsCombat) return;
  const played = actors.filter(({ hasPlayerOwner }) => hasPlayerOwner);
  for (const holder of modelsIn(played, MetalActor).filter(({ state }) => state !== "dead"))
    for (const { parent } of holder.droppedWeapons) {
      const line = phrase("BM.Weapons.leftBehind", { name: holder.name, weapon: parent.name });
      draft.notice(line, { about: [holder.parent] });
    }
}
