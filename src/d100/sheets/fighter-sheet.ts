import { refuse } from "../../platform/core/refusal";
import { template } from "../../platform/core/system";
import { modelIn } from "../../platform/models/lookup";
import { FULL_SHEET } from "../../platform/ui/placement";
import { SystemActorSheet } from "../../platform/sheets/sheets";
import { FighterModel } from "../models/fighter";
import { fighterView, type FighterView } from "./fighter-view";

export class FighterSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-fighter"],
    position: FULL_SHEET,
  };
  static PARTS = {
    body: { template: template("d100/fighter"), scrollable: [""] },
    notes: { template: template("platform/sheets/notes") },
  };

  protected view(): FighterView {
    return fighterView(modelIn(this.document, FighterModel) ?? refuse("wrongKind"));
  }
}
