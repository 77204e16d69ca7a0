/* The end of a passe: conditions, then the exal's decay, its test, and the fluid effect that follows. */
import type { Battlefield } from "../../platform/combat/ruleset";
import { phrase } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { modelsIn } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { playConditions } from "../conditions/passe";
import { editExal } from "../exal/edits";
import { actorsIn, passeOf, readExal } from "../exal/model";
import { testExal } from "../exal/test";
import { endFleetingEffects } from "../god-weapons/powers/activations";
import { exalDecay } from "../rules/exal";

/** Powers that were triggered before a conflict belong to none of its passes. */
export function beginFirstPasse(draft: CommandDraft, scene: string): void {
  const last = readExal(scene).feeds.at(-1);
  if (last) Object.assign(editExal(draft, scene), { feeds: [], fedBy: last.actor });
}

/** `actors` are those whose passe it is. */
export async function endPasse(draft: CommandDraft, { scene, actors }: Battlefield): Promise<void> {
  playConditions(draft, modelsIn(actors, MetalActor));
  for (const bearer of actorsIn(scene)) endFleetingEffects(draft, bearer);
  const exal = editExal(draft, scene);
  const from = exal.dice;
  if (!from && !exal.feeds.length) return;
  const { testDue, ...decayed } = exalDecay(passeOf(scene, exal));
  Object.assign(exal, decayed, { feeds: [], fedBy: exal.feeds.at(-1)?.actor ?? exal.fedBy });
  if (testDue) await testExal(draft, scene, exal, from);
  else draft.notice(phrase("BM.Notice.passeEnded", { from, to: exal.dice }), { for: "everyone" });
}
