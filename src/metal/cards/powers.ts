import * as v from "valibot";
import { spendAction } from "../../platform/combat/actions";
import { defineCommand } from "../../platform/commands/command";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { phrase, refuse } from "../../platform/core/refusal";
import { dataOf } from "../../platform/foundry/adapter";
import { isUnseen, requireModel } from "../../platform/models/lookup";
import { addExalDice, editExal } from "../models/exal";
import { GodWeaponModel } from "../models/items";
import { MetalActor } from "../models/metal-actor";
import { BLAZE_DAMAGE } from "../rules/exal";
import { newHit, type Play } from "./card-data";
import { setPowers } from "./consequences";
import { applyHit } from "./hit-commands";
import type { Choices, Order } from "./orders";
import { commitTo, pay, perform } from "./perform";
import { powerOf, targetsOf, type Setup } from "./setup";

export async function triggerPower(
  draft: CommandDraft,
  play: Play,
  setup: Setup,
  order: Order,
  choices: Choices,
): Promise<void> {
  const { model } = setup;
  const { id, name, kind, rolled, damage } = powerOf(model, order.ref);
  const targets = damage ? targetsOf(order) : [];
  if (damage && !targets.length) refuse("noTarget");
  const scene = model.combatant?.combat.sceneUuid ?? draft.scene;
  const hits = targets.map((target) =>
    newHit(draft.newId(), target, { fixed: damage, onSuccess: rolled }),
  );
  Object.assign(play, { label: name, scene, hits, power: id });

  const exal = kind === "permanent" ? null : editExal(draft, scene);
  const burns = exal?.lasting.includes("blaze");
  exal?.feeds.push({ id: draft.newId(), actor: model.uuid });
  if (exal) addExalDice(draft, scene, 1);

  if (rolled) await perform(draft, play, commitTo(draft, setup, choices));
  else {
    pay(draft, model, setup.cost, choices.fatigue);
    if (setup.action) spendAction(draft, model.parent);
    setPowers(draft, model, [id], true);
  }

  if (!burns) return;
  const burn = newHit(draft.newId(), model, { fixed: BLAZE_DAMAGE, bearer: true });
  play.hits.push(burn);
  applyHit(draft, play, burn);
}

defineCommand(
  "metal.stopPower",
  { actor: v.string(), ref: v.string() },
  (draft, { actor, ref }) => {
    const model = requireModel(actor, MetalActor);
    const { name, active } = powerOf(model, ref);
    draft.requireOwner(model.parent);
    if (!active) return;
    setPowers(draft, model, [ref], false);
    draft.noticeSpeaker = model.parent;
    draft.notice(phrase("BM.Notice.powerStopped", { name: model.name, power: name }));
  },
);

/** Moves a god-weapon from its bearer to another actor, whole. */
export const giveGodWeapon = defineCommand(
  "metal.give",
  { item: v.string(), to: v.string() },
  (draft, { item, to }) => {
    const { parent: weapon } = requireModel(item, GodWeaponModel);
    const giver = requireModel(weapon.parent?.uuid ?? "", MetalActor);
    const taker = requireModel(to, MetalActor);
    draft.requireOwner(giver.parent);
    if (giver === taker) refuse("alreadyBearer", { name: taker.name });
    if (taker.isBearer)
      draft.warnings.push(phrase("BM.Warning.secondGodWeapon", { name: taker.name }));
    draft.create("Item", dataOf(weapon), taker.parent);
    draft.delete(weapon);
    if (isUnseen(giver.parent) || isUnseen(taker.parent)) draft.noticeVisibility = "gm";
    draft.notice(
      phrase("BM.Notice.given", { weapon: weapon.name, from: giver.name, to: taker.name }),
    );
  },
);
