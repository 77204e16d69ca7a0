import { iconPath } from "../../platform/core/system";
import { stableId } from "../../platform/core/text";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";
import { AspectModel } from "../actors/items";
import type { Wound } from "../rules/wounds";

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
