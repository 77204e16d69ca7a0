/* What happens between a god-weapon and its bearers. */
import * as v from "valibot";
import { isData, type Data } from "../../platform/core/data";
import { phrase, refuse } from "../../platform/core/refusal";
import { uuidOf } from "../../platform/core/uuid";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { textInput } from "../../platform/engine/commands/inputs";
import { ownerOf, requireOwner } from "../../platform/engine/commands/senders";
import { dataOf, loadDocument } from "../../platform/foundry/adapter";
import { t } from "../../platform/foundry/i18n";
import { modelIn, owns, requireModel } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { MetalActor } from "../actors/metal-actor";
import { REINS, type Reins } from "../rules/god-weapon";
import { bearerOf } from "./bearers";
import { addBond, changeHands } from "./bonds";
import type { BorneWeapon } from "./borne-weapon";
import { askForHandover } from "./handover";
import { isDeadly, speaksForBearer } from "./handover-card";
import { GodWeaponModel } from "./model";

function weaponOrItsBearer(player: User, { weapon }: { weapon: string }): void {
  const bearer = bearerOf(requireModel(weapon, GodWeaponModel));
  if (!owns(player, bearer?.parent)) requireOwner(player, weapon);
}

/** A god-weapon changes hands. With no `to`, it is put down. What its sender cannot decide alone is asked on a card. */
export const giveGodWeapon = defineCommand(
  "metal.give",
  { by: weaponOrItsBearer, input: { weapon: v.string(), to: textInput } },
  (draft, input) => {
    const weapon = requireModel(input.weapon, GodWeaponModel);
    const giver = bearerOf(weapon);
    const taker = input.to ? requireModel(input.to, MetalActor) : null;
    if (taker?.borne(weapon.uuid)) refuse("alreadyBearer", { name: taker.name });
    if (taker?.state === "dead") refuse("deadTakesNothing", { name: taker.name });
    if (!giver && !taker) return;
    const handover = { weapon, taker };
    if (isDeadly(handover) || !speaksForBearer(draft.sender, handover))
      return askForHandover(draft, { weapon: weapon.parent, giver, taker });
    changeHands(draft, weapon, taker);
    // The notice is then signed by the GM, who had no part in it.
    if (taker && !giver && !owns(draft.sender, taker.parent))
      draft.notice(phrase("BM.Handover.askedBy", { user: draft.sender.name }), {
        about: [taker.parent],
        tells: "traits",
      });
  },
);

/** The data from which to create a pack's god-weapon in the world. Null if `uuid` is no god-weapon in a pack. */
export async function copyFromPack(uuid: string): Promise<Data | null> {
  const original = modelIn(await loadDocument(uuid), GodWeaponModel)?.parent;
  if (!original?.pack) return null;
  const { name, type, img, system, items, prototypeToken } = dataOf(original);
  return { name, type, img, system, items, prototypeToken, _stats: { compendiumSource: uuid } };
}

/** Puts a new god-weapon in an actor's hands: a blank one, or a copy of the `original` in a pack. */
export const forgeGodWeapon = defineCommand(
  "metal.forge",
  { by: ownerOf("actor"), input: { actor: v.string(), original: textInput } },
  async (draft, { actor, original }) => {
    const taker = requireModel(actor, MetalActor);
    if (original) draft.requireGm();
    if (taker.state === "dead") refuse("deadTakesNothing", { name: taker.name });
    const data: Data = original
      ? ((await copyFromPack(original)) ?? refuse("documentGone"))
      : { type: "godWeapon", name: t("TYPES.Actor.godWeapon") };
    // The weapon takes the command's id, by which the sender finds it.
    const weapon = { uuid: uuidOf("Actor", draft.id), name: String(data.name) };
    const needsGm = isDeadly({ taker });
    const bearers = needsGm ? [] : [addBond(draft, taker, weapon.uuid)];
    const system = { ...(isData(data.system) && data.system), bearers };
    draft.create("Actor", { ...data, system }, undefined, draft.id);
    if (needsGm) return askForHandover(draft, { weapon, giver: null, taker });
    const about = [taker.parent];
    const names = { weapon: weapon.name, to: taker.name };
    // A blank one has yet to be named, so it is no news for the table.
    if (original) draft.notice(phrase("BM.Notice.takenUp", names), { about, tells: "traits" });
    else draft.notice(phrase("BM.Notice.forged", { to: taker.name }), { about });
  },
);

export function handReins(
  draft: CommandDraft,
  bearer: MetalActor,
  borne: BorneWeapon,
  reins: Reins,
): void {
  const bond = draft.edit(bearer).bonds.find(({ id }) => id === borne.bond.id);
  if (bond) bond.reins = reins;
  const holder = reins === "weapon" ? borne.parent : bearer.parent;
  const line = phrase("BM.Reins.held", { name: nameOf(holder) });
  draft.notice(line, { about: [bearer.parent], tells: "traits" });
}

/** The GM settles who holds the reins with no struggle. Whoever holds them may also yield them. */
export const setReins = defineCommand(
  "metal.setReins",
  {
    by: (sender, { bearer, weapon, reins }) =>
      requireOwner(sender, reins === "weapon" ? bearer : weapon),
    input: { bearer: v.string(), weapon: v.string(), reins: v.picklist(REINS) },
  },
  (draft, input) => {
    const bearer = requireModel(input.bearer, MetalActor);
    const borne = bearer.borne(input.weapon) ?? refuse("weaponGone", { name: bearer.name });
    if (bearer.state === "dead") refuse("deadHoldsNoReins", { name: bearer.name });
    if (borne.bond.reins === input.reins) return;
    handReins(draft, bearer, borne, input.reins);
  },
);
