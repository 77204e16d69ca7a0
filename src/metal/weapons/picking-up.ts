import { spendAction } from "../../platform/combat/actions";
import { phrase, refuse, type Phrase } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { copyTo } from "../../platform/giving/command";
import { WeaponModel } from "../actors/items";
import type { HeldWeapon, MetalActor } from "../actors/metal-actor";
import { changeHands } from "../god-weapons/bonds";
import { askForHandover } from "../god-weapons/handover";
import { isDeadly } from "../god-weapons/handover-card";
import { bearerOf } from "../god-weapons/bearers";
import type { GodWeaponModel } from "../god-weapons/model";
import { storedPlace } from "../rules/weapon-place";
import { publicNameOf, putWeapon, quotedNameOf } from "./places";

const pickedUp = ({ name }: MetalActor, weapon: string | Phrase): Phrase =>
  phrase("BM.Weapons.pickedUp", { name, weapon });

function takeBack(draft: CommandDraft, taker: MetalActor, weapon: HeldWeapon): void {
  putWeapon(draft, taker, weapon, "hand");
  draft.notice(pickedUp(taker, publicNameOf(taker, weapon)), {
    about: [taker.parent],
    tells: "event",
  });
}

function takeItem(draft: CommandDraft, taker: MetalActor, weapon: WeaponModel): void {
  const item = weapon.parent;
  const taken = copyTo(draft, item, taker.parent, { ...storedPlace("hand") });
  draft.transfer({ from: [item.uuid], to: [taken] });
  draft.delete(item);
  draft.notice(pickedUp(taker, quotedNameOf(weapon)), { about: [taker.parent], tells: "event" });
}

function takeGodWeapon(draft: CommandDraft, taker: MetalActor, weapon: GodWeaponModel): void {
  if (isDeadly({ taker }))
    askForHandover(draft, { weapon: weapon.parent, giver: bearerOf(weapon), taker });
  else
    changeHands(
      draft,
      weapon,
      taker,
      phrase("BM.Weapons.seized", { name: taker.name, weapon: weapon.parent.name }),
    );
}

/** Puts a weapon that lies on the ground in `taker`'s hand, for an action. A second god-weapon waits for the GM, on a card. */
export function pickUp(
  draft: CommandDraft,
  taker: MetalActor,
  weapon: WeaponModel | GodWeaponModel,
): void {
  if (taker.isHelpless || (taker.combatant && taker.isOut))
    refuse("cannotAct", { name: taker.name });
  spendAction(draft, taker.parent);
  const own = taker.droppedWeapons.find(({ parent }) => parent.uuid === weapon.parent.uuid);
  if (own) takeBack(draft, taker, own);
  else if (weapon instanceof WeaponModel) takeItem(draft, taker, weapon);
  else if (taker.borne(weapon.parent.uuid)) refuse("alreadyBearer", { name: taker.name });
  else takeGodWeapon(draft, taker, weapon);
}
