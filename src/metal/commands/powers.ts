import * as v from "valibot";
import { spendAction } from "../../platform/combat/actions";
import { defineCommand } from "../../platform/commands/command";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { phrase, refuse } from "../../platform/core/refusal";
import { dataOf } from "../../platform/foundry/adapter";
import { ANY_PLAYER, knowledgeOf } from "../../platform/foundry/knowledge";
import { requireModel } from "../../platform/models/lookup";
import { GodWeaponModel } from "../models/items";
import { MetalActor } from "../models/metal-actor";
import { newHit, type Exchange } from "../rolling/exchange";
import type { Choices, Order } from "../rolling/order";
import { powerOf } from "../rolling/roller";
import type { Situation } from "../rolling/situation";
import { burnDamage } from "../rules/fluid";
import { setPowersActive } from "./consequences";
import { addExalDice, editExal } from "./exal-edits";
import { applyHit } from "./hits";
import { modelOfRoller, targetsOf } from "./situations";
import { rollTest, spendEffort, spendForTest } from "./test-steps";

/** Adds an active power's die to the exal. Returns the damage that the exal deals its bearer. */
function feedExal(draft: CommandDraft, scene: string, bearer: MetalActor): number {
  const exal = editExal(draft, scene);
  const burn = burnDamage(exal.lasting);
  exal.feeds.push({ id: draft.newId(), actor: bearer.uuid });
  addExalDice(draft, scene, 1);
  return burn;
}

export async function triggerPower(
  draft: CommandDraft,
  exchange: Exchange,
  situation: Situation,
  order: Order,
  choices: Choices,
): Promise<void> {
  const model = modelOfRoller(situation);
  const { id, name, kind, rolled, damage } = powerOf(model, order.ref);
  const targets = damage ? targetsOf(order) : [];
  if (damage && !targets.length) refuse("noTarget");
  const scene = model.combatant?.combat.sceneUuid ?? draft.scene;
  for (const target of targets) draft.involve(target.parent);
  const hits = targets.map((target) =>
    newHit(draft.newId(), target, { fixed: damage, onSuccess: rolled }),
  );
  Object.assign(exchange, { label: name, scene, hits, power: id });

  const burn = kind === "permanent" ? 0 : feedExal(draft, scene, model);

  if (rolled) await rollTest(draft, exchange, spendForTest(draft, situation, choices));
  else {
    spendEffort(draft, model, situation.cost, choices.fatigue);
    if (situation.action) spendAction(draft, model.parent);
    setPowersActive(draft, model, [id], true);
  }

  if (burn > 0) {
    const hit = newHit(draft.newId(), model, { fixed: burn, bearer: true });
    exchange.hits.push(hit);
    applyHit(draft, exchange, hit);
  }
}

export const stopPower = defineCommand(
  "metal.stopPower",
  { actor: v.string(), ref: v.string() },
  (draft, { actor, ref }) => {
    const model = requireModel(actor, MetalActor);
    const { name, active } = powerOf(model, ref);
    draft.requireOwner(model.parent);
    if (!active) return;
    setPowersActive(draft, model, [ref], false);
    draft.noticeSpeaker = model.parent;
    if (!knowledgeOf(model.parent, ANY_PLAYER).traits) draft.noticeVisibility = "gm";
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
    // Between two of the GM's actors, it would tell who bears a god-weapon.
    const isWitnessed = [giver, taker].some(({ parent }) => knowledgeOf(parent, ANY_PLAYER).traits);
    if (!isWitnessed) draft.noticeVisibility = "gm";
    draft.notice(
      phrase("BM.Notice.given", { weapon: weapon.name, from: giver.name, to: taker.name }),
    );
  },
);
