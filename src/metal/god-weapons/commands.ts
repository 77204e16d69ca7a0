/* What happens between a god-weapon and its bearers. */
import * as v from "valibot";
import { isData, type Data } from "../../platform/core/data";
import { namedRow } from "../../platform/core/names";
import { phrase, refuse } from "../../platform/core/refusal";
import { idOf } from "../../platform/core/uuid";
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
import { newBond } from "../rules/rolling/bond";
import { bearerOf } from "./bearers";
import type { BorneWeapon } from "./borne-weapon";
import { currentTenure, GodWeaponModel, type Tenure } from "./model";

function dropBond(draft: CommandDraft, bearer: MetalActor, weapon: string): void {
  const data = draft.edit(bearer);
  data.bonds = data.bonds.filter(({ id }) => id !== idOf(weapon));
}

/** Binds a god-weapon to `taker`. Returns the tenure that the weapon must record. */
function addBond(draft: CommandDraft, taker: MetalActor, weapon: string): Tenure {
  if (taker.isBearer)
    draft.warnings.push(phrase("BM.Warning.secondGodWeapon", { name: taker.name }));
  // A duplicated actor may hold a stale bond with this id.
  dropBond(draft, taker, weapon);
  draft.edit(taker).bonds.push(newBond(idOf(weapon)));
  const from = game.time.worldTime;
  return { id: draft.newId(), ...namedRow(taker.name), from, to: null, note: "" };
}

function weaponOrItsBearer(player: User, { weapon }: { weapon: string }): void {
  const bearer = bearerOf(requireModel(weapon, GodWeaponModel));
  if (!owns(player, bearer?.parent)) requireOwner(player, weapon);
}

/** A god-weapon changes hands. With no `to`, it is put down. */
export const giveGodWeapon = defineCommand(
  "metal.give",
  { by: weaponOrItsBearer, input: { weapon: v.string(), to: textInput } },
  (draft, input) => {
    const weapon = requireModel(input.weapon, GodWeaponModel);
    const giver = bearerOf(weapon);
    const taker = input.to ? requireModel(input.to, MetalActor) : null;
    if (taker?.borne(weapon.uuid)) refuse("alreadyBearer", { name: taker.name });
    if (!giver && !taker) return;

    const { bearers } = draft.edit(weapon);
    const ending = currentTenure(bearers);
    if (ending) ending.to = game.time.worldTime;
    if (giver) dropBond(draft, giver, weapon.uuid);
    if (taker) bearers.push(addBond(draft, taker, weapon.uuid));

    // Between the GM's actors, the notice would tell who bears a god-weapon.
    const concern = {
      about: [giver, taker].flatMap((each) => each?.parent ?? []),
      tells: "traits",
    } as const;
    const names = { weapon: weapon.parent.name, from: giver?.name ?? "", to: taker?.name ?? "" };
    if (giver && taker) draft.notice(phrase("BM.Notice.given", names), concern);
    else draft.notice(phrase(taker ? "BM.Notice.takenUp" : "BM.Notice.putDown", names), concern);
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
    const data: Data = original
      ? ((await copyFromPack(original)) ?? refuse("documentGone"))
      : { type: "godWeapon", name: t("TYPES.Actor.godWeapon") };
    // The weapon takes the command's id, by which the sender finds it.
    const bearers = [addBond(draft, taker, `Actor.${draft.id}`)];
    const system = { ...(isData(data.system) && data.system), bearers };
    draft.create("Actor", { ...data, system }, undefined, draft.id);
    draft.notice(phrase("BM.Notice.takenUp", { weapon: String(data.name), to: taker.name }), {
      about: [taker.parent],
      tells: "traits",
    });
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
    if (borne.bond.reins === input.reins) return;
    handReins(draft, bearer, borne, input.reins);
  },
);

/** A god-weapon speaks in chat, under its own name and portrait. */
export const speak = defineCommand(
  "metal.speak",
  { by: ownerOf("actor"), input: { actor: v.string(), value: v.string() } },
  (draft, { actor, value }) => {
    const weapon = requireModel(actor, GodWeaponModel).parent;
    const words = value.trim() || refuse("nothingToSay");
    draft.post({ type: "voice", system: { ...namedRow(nameOf(weapon)), words }, speaker: weapon });
  },
);
