/* Writing a test's consequences into a draft. What has been deleted since the test is skipped. */
import type { CommandDraft } from "../../platform/commands/command-draft";
import { iconPath } from "../../platform/core/system";
import { stableId } from "../../platform/core/text";
import { t } from "../../platform/foundry/i18n";
import { findModel, modelIn } from "../../platform/models/lookup";
import { CharacterModel } from "../models/character";
import { AspectModel } from "../models/items";
import { MetalActor } from "../models/metal-actor";
import { addStabilisation, type Consequence } from "../rolling/consequences";
import type { Exchange } from "../rolling/exchange";
import type { Wound } from "../rules/wounds";
import { setPowersActive } from "./activations";
import { addExalDice } from "./exal-edits";
import { settlePower } from "./power-effects";

/** Gives a wound its flaw, or changes or removes the one that it has. */
export function setSequel(
  draft: CommandDraft,
  patient: CharacterModel,
  wound: Wound,
  score: number,
): void {
  const id = stableId(wound.id);
  const flaw = modelIn(patient.parent.items.get(id), AspectModel);
  wound.sequel = score;
  if (flaw && score > 0) {
    draft.edit(flaw).score = score;
  } else if (flaw) {
    draft.delete(flaw.parent);
  } else if (score > 0) {
    const name = t(wound.cause ? "BM.Wound.sequelOf" : "BM.Wound.sequel", { cause: wound.cause });
    const system = { score, flaw: true };
    const data = { type: "aspect", name, img: iconPath("stitched-wound"), system };
    draft.create("Item", data, patient.parent, id);
  }
}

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
      settlePower(draft, exchange, consequence.active);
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
