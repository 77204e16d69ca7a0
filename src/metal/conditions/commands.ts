import * as v from "valibot";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { ownerOf, requireOwner } from "../../platform/engine/commands/senders";
import { findModel, requireModel } from "../../platform/models/lookup";
import { WeaponModel } from "../actors/items";
import { MetalActor } from "../actors/metal-actor";
import { GodWeaponModel } from "../god-weapons/model";
import { PowerModel } from "../god-weapons/powers/model";
import { conditionInput } from "./fields";
import { endCondition, inflict, noteInflicted } from "./inflict";

export const addCondition = defineCommand(
  "metal.addCondition",
  {
    by: (sender, { targets }) => requireOwner(sender, ...targets),
    input: { targets: v.array(v.string()), condition: conditionInput },
  },
  (draft, { targets, condition }) => {
    if (targets.length === 0) refuse("noTarget");
    for (const uuid of new Set(targets)) {
      const model = requireModel(uuid, MetalActor);
      inflict(draft, model, condition);
      noteInflicted(draft, model, condition);
    }
  },
);

/** UUIDs that a data attribute joins with commas. */
const holdersInput = v.pipe(
  v.string(),
  v.transform((uuids) => uuids.split(",")),
);

export const endHeldCondition = defineCommand(
  "metal.endCondition",
  {
    by: (sender, { holders }) => requireOwner(sender, ...holders),
    input: { holders: holdersInput, held: v.string() },
  },
  (draft, { holders, held }) => {
    for (const uuid of holders) endCondition(draft, requireModel(uuid, MetalActor), held);
  },
);

export const requireInflicter = (uuid: string): WeaponModel | PowerModel | GodWeaponModel =>
  findModel(uuid, WeaponModel) ?? findModel(uuid, PowerModel) ?? requireModel(uuid, GodWeaponModel);

/** Sets the condition that a weapon or a power inflicts. With no `condition`, it inflicts none. */
export const setInflicted = defineCommand(
  "metal.setInflicted",
  { by: ownerOf("uuid"), input: { uuid: v.string(), condition: v.optional(conditionInput) } },
  (draft, { uuid, condition = null }) => {
    const inflicter = requireInflicter(uuid);
    const { parent, inflicts: former } = inflicter;
    draft.edit<Pick<WeaponModel, "inflicts">>(inflicter).inflicts = condition;
    const actor = parent instanceof Item ? parent.parent : parent;
    // A player's card needs an actor to sign it.
    if (condition || !former || !(actor || draft.sender.isGM)) return;
    const line = phrase("BM.Condition.noLongerInflicted", { condition: former.name });
    draft.notice(line, { about: actor ? [actor] : [], for: "sender" });
  },
);
