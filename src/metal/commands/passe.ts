/* The end of a passe: the exal's decay, its test, and the fluid effect that follows. */
import type { CommandDraft } from "../../platform/commands/command-draft";
import { phrase } from "../../platform/core/refusal";
import { t } from "../../platform/foundry/i18n";
import { ExalRoll } from "../dice/rolls";
import { actorsIn, passeOf, readExal, type Exal } from "../models/exal";
import { newAsk, newExchange, type Ask } from "../rolling/exchange";
import { doublesExal, exalDecay, exalOf, exalTest } from "../rules/exal";
import { effectOf, FLUID_RULES, type FluidRule } from "../rules/fluid";
import { vortexRepeats } from "../settings";
import { endFleetingEffects } from "./activations";
import { editExal } from "./exal-edits";
import { findVictims } from "./victims";

function maintenanceAsks(
  draft: CommandDraft,
  scene: string,
  { maintenanceTest }: FluidRule,
): Ask[] {
  if (!maintenanceTest) return [];
  const bearers = actorsIn(scene).filter(({ maintained }) => maintained.length > 0);
  return bearers.map((bearer) => {
    const refs = bearer.maintained.map(({ activation }) => activation);
    return newAsk(draft.newId(), bearer, { ...maintenanceTest, purpose: "backwash", refs });
  });
}

async function testExal(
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
    return draft.notice(phrase("BM.Notice.effectCancelled"));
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

/** Powers that were triggered before a conflict belong to none of its passes. */
export function beginFirstPasse(draft: CommandDraft, scene: string): void {
  const last = readExal(scene).feeds.at(-1);
  if (last) Object.assign(editExal(draft, scene), { feeds: [], fedBy: last.actor });
}

export async function endPasse(draft: CommandDraft, scene: string): Promise<void> {
  for (const bearer of actorsIn(scene)) endFleetingEffects(draft, bearer);
  const exal = editExal(draft, scene);
  const from = exal.dice;
  if (!from && !exal.feeds.length) return;
  const { testDue, ...decayed } = exalDecay(passeOf(scene, exal));
  Object.assign(exal, decayed, { feeds: [], fedBy: exal.feeds.at(-1)?.actor ?? exal.fedBy });
  if (testDue) await testExal(draft, scene, exal, from);
  else draft.notice(phrase("BM.Notice.passeEnded", { from, to: exal.dice }));
}
