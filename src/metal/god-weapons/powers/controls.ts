/* The buttons that trigger a power. */
import * as v from "valibot";
import { plural, t } from "../../../platform/foundry/i18n";
import { requireModel } from "../../../platform/models/lookup";
import { withTargets, type Posted } from "../../../platform/targeting/targets";
import { defineControl } from "../../../platform/ui/controls";
import { prompt } from "../../../platform/ui/prompt";
import { MetalActor } from "../../actors/metal-actor";
import { byActor, targetsInput, targetUuids, type Use } from "../../rolls/controls";
import type { OrderInput } from "../../rolls/inputs";
import { startRoll } from "../../rolls/start-roll";
import { paymentOf } from "../../rules/rolling/reserves";
import { aimsAtTargets, powerOf } from "../../rules/rolling/roller";

export async function usePower({ actor, targets, quick }: Use, ref: string): Posted {
  const power = powerOf(requireModel(actor, MetalActor), ref);
  const trigger = (aimed: string[]): Posted =>
    sendPowerOrder({ kind: "power", actor, ref, targets: aimed }, quick);
  if (targets || !aimsAtTargets(power)) return trigger(targets ?? targetUuids());
  const title = t("BM.Pick.victims", { name: power.name });
  return withTargets({ title, several: true }, trigger);
}

/** Sends the order for a power. One with no roll opens no window, unless Fatigue must make up for missing Effort. */
async function sendPowerOrder(order: OrderInput & { ref: string }, quick: boolean): Posted {
  const model = requireModel(order.actor, MetalActor);
  const { name, rolled, effort } = powerOf(model, order.ref);
  if (rolled) return startRoll(order, {}, quick);
  const boxes = paymentOf(model.reserves, effort)?.boxes ?? 0;
  if (boxes === 0) return startRoll(order, {}, true);
  const hint = t("BM.Error.shortOfEffort", { name: model.name, cost: effort, boxes });
  await prompt({
    title: name,
    hint,
    action: plural("BM.Dialog.tire", boxes),
    submit: () => startRoll(order, { fatigue: true }, true),
  });
  return null;
}

export const startPower = defineControl(
  "metal.power",
  { ...byActor, ref: v.string(), targets: targetsInput },
  ({ actor, ref, targets, shift, quick }) =>
    usePower({ actor, targets, quick: shift || quick }, ref),
);
