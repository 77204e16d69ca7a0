import * as v from "valibot";
import { refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { textInput } from "../../platform/engine/commands/inputs";
import { ownerOf, playerOf } from "../../platform/engine/commands/senders";
import { t } from "../../platform/foundry/i18n";
import { requireModel } from "../../platform/models/lookup";
import { knowledgeOf } from "../../platform/secrecy/knowledge";
import { withActor } from "../../platform/targeting/targets";
import { defineControl } from "../../platform/ui/controls";
import { MetalActor, type HeldWeapon } from "../actors/metal-actor";
import { BorneWeapon } from "../god-weapons/borne-weapon";
import { placeOf, WEAPON_PLACES } from "../rules/weapon-place";
import { pickUp } from "./picking-up";
import { moveWeapon } from "./places";

/** Weapons go by their id here, as a UUID would tell a god-weapon from an ordinary one. */
export const weaponWithId = (weapons: HeldWeapon[], id: string): HeldWeapon | undefined =>
  weapons.find(({ parent }) => parent.id === id);

/** Draws, sheathes or drops a weapon, which costs no action. */
export const placeWeapon = defineCommand(
  "metal.placeWeapon",
  {
    by: playerOf("actor"),
    input: { actor: v.string(), ref: v.string(), place: v.picklist(WEAPON_PLACES) },
  },
  (draft, { actor, ref, place }) => {
    const holder = requireModel(actor, MetalActor);
    const weapon = weaponWithId(holder.weapons, ref) ?? refuse("weaponGone", { name: holder.name });
    if (placeOf(weapon) === place) return;
    if (weapon.dropped) refuse("weaponDropped", { weapon: weapon.parent.name });
    moveWeapon(draft, holder, weapon, place);
  },
);

/** `holder` is whoever dropped the weapon; by default, the actor who picks it up. */
export const pickUpWeapon = defineCommand(
  "metal.pickUp",
  { by: ownerOf("actor"), input: { actor: v.string(), holder: textInput, ref: v.string() } },
  (draft, input) => {
    const taker = requireModel(input.actor, MetalActor);
    const holder = input.holder ? requireModel(input.holder, MetalActor) : taker;
    const isInSight = holder === taker || knowledgeOf(holder.parent, draft.sender).present;
    const weapon =
      weaponWithId(isInSight ? holder.droppedWeapons : [], input.ref) ?? refuse("notOnGround");
    pickUp(draft, taker, weapon instanceof BorneWeapon ? weapon.weapon : weapon);
  },
);

/** A press on a weapon that lies on the ground. With no `taker`, the user's token or character takes it, or they are asked who. */
export const reachForWeapon = defineControl(
  "metal.reachFor",
  { taker: textInput, holder: v.string(), ref: v.string() },
  ({ taker, holder, ref }) => {
    const send = (actor: string): Promise<string | null> => pickUpWeapon({ actor, holder, ref });
    return taker ? send(taker) : withActor({ title: t("BM.Weapons.whoPicksUp") }, send);
  },
);
