import * as v from "valibot";
import { spendAction } from "../../../platform/combat/actions";
import { phrase, refuse } from "../../../platform/core/refusal";
import { defineCommand } from "../../../platform/engine/commands/command";
import type { CommandDraft } from "../../../platform/engine/commands/command-draft";
import { playerOf } from "../../../platform/engine/commands/senders";
import { findModel, requireModel } from "../../../platform/models/lookup";
import { MetalActor } from "../../actors/metal-actor";
import { applyHit } from "../../attacks/commands";
import { addExalDice, editExal } from "../../exal/edits";
import { modelOfRoller, targetsOf } from "../../rolls/situations";
import { rollTest, spendEffort, spendForTest } from "../../rolls/test-steps";
import { burnDamage } from "../../rules/fluid";
import { newHit, type Exchange, type Hit } from "../../rules/rolling/exchange";
import type { Choices, Order } from "../../rules/rolling/order";
import { needsTargets, type PowerUse } from "../../rules/rolling/power-effects";
import type { Purpose } from "../../rules/rolling/refs";
import { aimsAtTargets, powerOf } from "../../rules/rolling/roller";
import type { Situation } from "../../rules/rolling/situation";
import type { BornePower } from "../borne-weapon";
import { beginActivation, endPowers, setPowersActive } from "./activations";
import { applyPowerEffects } from "./effects";

/** Adds an active power's die to the exal. Returns the damage that the exal deals its bearer. */
function feedExal(draft: CommandDraft, scene: string, bearer: MetalActor): number {
  const exal = editExal(draft, scene);
  const burn = burnDamage(exal.lasting);
  // An exal that has dissipated remembers only those who still maintain a power.
  const stays = (uuid: string): boolean =>
    exal.dice > 0 || Boolean(findModel(uuid, MetalActor)?.maintained.length);
  exal.feeders = [...new Set([...exal.feeders.filter(stays), bearer.uuid])];
  exal.feeds.push({ id: draft.newId(), actor: bearer.uuid });
  addExalDice(draft, scene, 1);
  return burn;
}

function useOf(power: BornePower, order: Order): PowerUse {
  const { effects, augmentations } = structuredClone(power.item._source);
  const mayAim = aimsAtTargets(power) || (power.rolled && augmentations.some(needsTargets));
  return {
    description: power.description,
    feedsExal: power.kind !== "permanent",
    targets: mayAim ? [...new Set(order.targets)] : [],
    effects,
    augmentations: power.rolled ? augmentations : [],
    bought: [],
    restored: [],
  };
}

/** A condition that the target may resist is a hit of its own, since the damage lands whatever comes of that test. */
function hitsOn(draft: CommandDraft, target: MetalActor, power: BornePower): Hit[] {
  const { damage, inflicts, rolled, effects } = power;
  const mayResist = effects.some(({ kind }) => kind === "test");
  const harms = mayResist
    ? [
        { fixed: damage, inflicts: null },
        { fixed: 0, inflicts },
      ]
    : [{ fixed: damage, inflicts }];
  return harms
    .filter((harm) => harm.fixed > 0 || harm.inflicts)
    .map((harm) => newHit(draft.newId(), target, { ...harm, onSuccess: rolled }));
}

export async function triggerPower(
  draft: CommandDraft,
  exchange: Exchange,
  situation: Situation,
  order: Order,
  choices: Choices,
): Promise<void> {
  const model = modelOfRoller(situation);
  const power = powerOf(model, order.ref);
  const { id, name, kind, rolled } = power;
  const use = useOf(power, order);
  if (aimsAtTargets(power) && use.targets.length === 0) refuse("noTarget");
  const targets = targetsOf({ ...order, targets: use.targets });
  for (const target of targets) draft.involve(target.parent);
  const scene = model.combatant?.combat.sceneUuid ?? draft.scene;
  const hits = targets.flatMap((target) => hitsOn(draft, target, power));
  Object.assign(exchange, { label: name, scene, hits, power: id, use });

  const burn = kind === "permanent" ? 0 : feedExal(draft, scene, model);
  beginActivation(draft, model, power, draft.id);
  const purpose: Purpose = { kind: "power", activations: [draft.id] };

  if (rolled)
    await rollTest(draft, exchange, spendForTest(draft, { ...situation, purpose }, choices));
  else {
    spendEffort(draft, model, situation.cost, choices.fatigue);
    if (situation.action) spendAction(draft, model.parent);
    setPowersActive(draft, model, purpose.activations, true);
    applyPowerEffects(draft, exchange, true);
  }

  if (burn > 0) {
    const hit = newHit(draft.newId(), model, { fixed: burn, bearer: true });
    exchange.hits.push(hit);
    applyHit(draft, exchange, hit);
  }
}

export const stopPower = defineCommand(
  "metal.stopPower",
  { by: playerOf("actor"), input: { actor: v.string(), ref: v.string() } },
  (draft, { actor, ref }) => {
    const model = requireModel(actor, MetalActor);
    const power = powerOf(model, ref);
    if (!power.active) return;
    endPowers(draft, model, [power]);
    draft.notice(phrase("BM.Notice.powerStopped", { name: model.name, power: power.name }), {
      about: [model.parent],
      tells: "traits",
    });
  },
);
