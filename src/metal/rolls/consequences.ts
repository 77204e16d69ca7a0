/* Writing a test's consequences into a draft. What has been deleted since the test is skipped. */
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { findModel } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { addExalDice } from "../exal/edits";
import { setPowersActive } from "../god-weapons/powers/activations";
import { applyPowerEffects } from "../god-weapons/powers/effects";
import { addStabilisation, type Consequence } from "../rules/rolling/consequences";
import type { Exchange } from "../rules/rolling/exchange";
import { setSequel } from "../wounds/sequels";

export function applyConsequence(
  draft: CommandDraft,
  consequence: Consequence,
  exchange: Exchange,
): void {
  switch (consequence.kind) {
    case "exal":
      addExalDice(draft, exchange.scene, consequence.dice);
      return;
    case "powers": {
      const bearer = findModel(consequence.bearer, MetalActor);
      if (bearer) setPowersActive(draft, bearer, consequence.powerIds, consequence.active);
      applyPowerEffects(draft, exchange, consequence.active);
      return;
    }
    case "block": {
      const opponent = findModel(consequence.opponent, MetalActor);
      const preparation = opponent && draft.edit(opponent).preparation;
      if (preparation?.id === consequence.preparationId) preparation.blocked += consequence.dice;
      return;
    }
    case "stabilisation":
    case "sequel": {
      const patient = findModel(consequence.patient, CharacterModel);
      if (!patient) return;
      const data = draft.edit(patient);
      const wound = data.wounds.find(({ id }) => id === consequence.woundId);
      if (!wound) return;
      if (consequence.kind === "sequel") setSequel(draft, patient, wound, consequence.score);
      else addStabilisation(data, wound, consequence.hours, game.time.worldTime);
      return;
    }
    default:
      consequence satisfies never;
  }
}
