/* The exal's test, and the card of the fluid effect that follows. */
import { phrase } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { t } from "../../platform/foundry/i18n";
import { isHelpless } from "../actors/metal-actor";
import { ExalRoll } from "../rolls/dice";
import { doublesExal, exalOf, exalTest } from "../rules/exal";
import { effectOf, FLUID_RULES, type FluidRule } from "../rules/fluid";
import { newAsk, newExchange, type Ask } from "../rules/rolling/exchange";
import { storedPurpose } from "../rules/rolling/refs";
import { vortexRepeats } from "../settings";
import { actorsIn, type Exal } from "./model";
import { findVictims } from "./victims";

function maintenanceAsks(
  draft: CommandDraft,
  scene: string,
  { maintenanceTest }: FluidRule,
): Ask[] {
  if (!maintenanceTest) return [];
  const bearers = actorsIn(scene).filter(
    // A condition may just have felled a bearer, and so stopped their powers.
    (model) => !model.absent && model.maintained.length > 0 && !isHelpless(draft.peek(model).state),
  );
  return bearers.map((bearer) => {
    const activations = bearer.maintained.map(({ activation }) => activation);
    const purpose = storedPurpose({ kind: "backwash", activations });
    return newAsk(draft.newId(), bearer, { ...maintenanceTest, ...purpose });
  });
}

export async function testExal(
  draft: CommandDraft,
  scene: string,
  exal: Exal,
  from: number,
): Promise<void> {
  const { faces } = await draft.roll(ExalRoll.of(exal.dice));
  const { effect, ...pool } = exalTest({
    faces,
    lasting: exal.lasting,
    pole: exal.pole,
    vortexRepeats: vortexRepeats.get(),
  });
  if (effect !== null && !draft.hookConsents("preFluidEffect", { scene, effect })) {
    if (exal.pole) Object.assign(exal, exalOf(0, []));
    return draft.notice(phrase("BM.Notice.effectCancelled"), { for: "gm" });
  }
  const name = effect === null ? null : effectOf(effect);
  const rule = name ? FLUID_RULES[name] : {};
  const doubled =
    name !== null && !exal.pole && doublesExal(name, exal.lasting, vortexRepeats.get());
  Object.assign(exal, pool);
  if (rule.leavesPocket) exal.pocket = true;
  const exchange = newExchange({
    scene,
    label: name ? t(`BM.Effect.${name}.name`) : "",
    asks: maintenanceAsks(draft, scene, rule),
  });
  const victims = rule.harm ? findVictims(draft, scene, rule.harm, exal.fedBy) : {};
  draft.post({
    type: "fluid",
    system: {
      ...exchange,
      ...victims,
      faces,
      effect,
      from,
      to: pool.dice,
      doubled,
      pole: exal.pole,
    },
  });
  if (effect !== null) draft.announce("fluidEffect", { scene, effect, dice: pool.dice });
}
