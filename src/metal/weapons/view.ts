import type { CombatModel } from "../../platform/combat/models";
import { knownAs, t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { MetalActor } from "../actors/metal-actor";
import { placeOf, type WeaponPlace } from "../rules/weapon-place";
import { isSecretWeapon } from "./places";

/** For the `carried-weapons` partial. */
export interface CarriedWeaponView {
  id: string | null;
  name: string;
  /** Where its first button puts it. */
  otherPlace: WeaponPlace;
}

export const carriedWeaponViews = ({ weapons }: MetalActor): CarriedWeaponView[] =>
  weapons
    .filter(({ dropped }) => !dropped)
    .map((weapon) => ({
      id: weapon.parent.id,
      name: weapon.parent.name,
      otherPlace: placeOf(weapon) === "hand" ? "sheath" : "hand",
    }));

interface DroppedWeaponView {
  id: string | null;
  holder: string;
  name: string;
  holderName: string;
}

/** For the `ground` partial. */
export interface GroundView {
  /** The UUID of the actor whose turn it is, if `game.user` plays it and it has that turn to itself. */
  taker: string;
  weapons: DroppedWeaponView[];
}

/** The weapons that a combat's fighters have dropped, as far as `game.user` can see. Null if there are none. */
export function groundView(combat: CombatModel | null): GroundView | null {
  const weapons = (combat?.actors ?? []).flatMap((actor) => {
    const holder = modelIn(actor, MetalActor);
    const dropped = holder?.droppedWeapons ?? [];
    if (!holder || dropped.length === 0) return [];
    const known = knowledgeOf(actor);
    return (known.present ? dropped : []).map((weapon) => ({
      id: weapon.parent.id,
      holder: holder.uuid,
      name: isSecretWeapon(holder, weapon, game.user)
        ? t("BM.Weapons.unnamed")
        : weapon.parent.name,
      holderName: knownAs(known),
    }));
  });
  if (weapons.length === 0) return null;
  const [current, ...others] = combat?.current?.bandMembers ?? [];
  const taker = current?.actor?.isOwner && others.length === 0 ? current.actor.uuid : "";
  return { taker, weapons };
}
