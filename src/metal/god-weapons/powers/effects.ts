/* What a power does once, when it works or when an augmentation is bought. */
import * as v from "valibot";
import { defineCardCommand } from "../../../platform/cards/card-command";
import { namedRow } from "../../../platform/core/names";
import { clamp } from "../../../platform/core/numbers";
import { refuse } from "../../../platform/core/refusal";
import type { CommandDraft } from "../../../platform/engine/commands/command-draft";
import { ownerOfCardActor } from "../../../platform/engine/commands/senders";
import { findModel, requireModel } from "../../../platform/models/lookup";
import { MetalActor } from "../../actors/metal-actor";
import { restore } from "../../actors/restore";
import { ExchangeCard } from "../../rolls/exchange-card";
import { resultOf } from "../../rules/rolled-test";
import { newAsk, newHit, type Exchange, type TestData } from "../../rules/rolling/exchange";
import { exchangeAs } from "../../rules/rolling/exchange-kinds";
import {
  isLasting,
  needsTargets,
  qualitiesLeft,
  restoredBy,
  type PowerEffect,
  type PowerUse,
} from "../../rules/rolling/power-effects";
import { activationsOf } from "../../rules/rolling/refs";
import { EASIEST, HARDEST } from "../../rules/skills";
import { editActivations, isOpenToAugment } from "./activations";

function addDamage(
  draft: CommandDraft,
  exchange: Exchange,
  target: MetalActor,
  damage: number,
): void {
  // A Brasier's hit on the bearer needs no success.
  const hit = exchange.hits.find(
    ({ actor, onSuccess, onFailureOf }) => actor === target.uuid && onSuccess && !onFailureOf,
  );
  if (hit?.applied) refuse("alreadyApplied");
  if (hit) hit.fixed = (hit.fixed ?? 0) + damage;
  else exchange.hits.push(newHit(draft.newId(), target, { fixed: damage, onSuccess: true }));
}

function playEffect(
  draft: CommandDraft,
  exchange: Exchange,
  use: PowerUse,
  effect: PowerEffect,
): void {
  const { kind, value, skill } = effect;
  const restored = restoredBy(effect);
  for (const uuid of needsTargets(effect) ? use.targets : [exchange.actor]) {
    const model = findModel(uuid, MetalActor);
    if (!model) continue;
    if (kind === "test") {
      const difficulty = clamp(value, HARDEST, EASIEST);
      exchange.asks.push(newAsk(draft.newId(), model, { skill, difficulty }));
    } else if (kind === "damage" && value > 0) {
      addDamage(draft, exchange, model, value);
    } else if (restored && value > 0) {
      const amount = restore(draft, model, restored, value);
      use.restored.push({ id: draft.newId(), ...namedRow(model.name), kind: restored, amount });
    }
  }
}

/** Plays the effects of the power on a card, or takes them back when a correction makes it fail. */
export function applyPowerEffects(draft: CommandDraft, exchange: Exchange, works: boolean): void {
  const use = exchangeAs(exchange, "power")?.use;
  if (!use) return;
  if (works) {
    for (const effect of use.effects) playEffect(draft, exchange, use, effect);
    // A target who is asked for a test suffers the power's condition only by failing it.
    for (const hit of exchange.hits.filter(({ inflicts }) => inflicts))
      hit.onFailureOf = exchange.asks.find(({ actor }) => actor === hit.actor)?.id ?? "";
    return;
  }
  for (const { actor, kind, amount } of use.restored) {
    const model = findModel(actor, MetalActor);
    if (model) restore(draft, model, kind, -amount);
  }
  use.restored = [];
  exchange.asks = [];
}

/** Whether the trigger that this test rolled is still its power's latest, in a scene that is not over. */
export const mayAugment = (bearer: MetalActor, test: TestData): boolean =>
  bearer.powers.some(
    (power) => activationsOf(test).includes(power.activation) && isOpenToAugment(power),
  );

export const buyAugmentation = defineCardCommand(
  "metal.augment",
  { by: ownerOfCardActor, on: ExchangeCard, input: { augmentation: v.string() } },
  (draft, card, input) => {
    const exchange = draft.edit(card);
    const bearer = requireModel(exchange.actor, MetalActor);
    if (exchange.withheld) refuse("cardMovedOn");
    const { use, test } = exchangeAs(exchange, "power") ?? refuse("cardMovedOn");
    if (!use || !test) refuse("cardMovedOn");
    const augmentation =
      use.augmentations.find(({ id }) => id === input.augmentation) ?? refuse("cardMovedOn");
    if (use.bought.includes(augmentation.id)) return;
    const qualities = qualitiesLeft(use, resultOf(test).qualities);
    if (augmentation.cost > qualities) refuse("tooDear", { cost: augmentation.cost, qualities });
    if (needsTargets(augmentation) && use.targets.length === 0) refuse("powerHadNoTarget");

    if (!mayAugment(bearer, test)) refuse("powerOver", { name: exchange.label });

    use.bought.push(augmentation.id);
    if (!isLasting(augmentation)) return playEffect(draft, exchange, use, augmentation);
    for (const { activation } of editActivations(draft, bearer, activationsOf(test))) {
      activation.bought.push(augmentation.id);
      activation.on = true;
    }
  },
);
