import { template } from "../../platform/core/system";
import { modelIn } from "../../platform/models/lookup";
import { SystemItemSheet } from "../../platform/sheets/sheets";
import { knownConditions } from "../conditions/known";
import { inflictsView, type InflictsView } from "../conditions/view";
import { skillOptions, type SelectOptions } from "../rolls/labels";
import { AspectModel, WeaponModel } from "./items";
import { MetalActor } from "./metal-actor";

interface ItemSheetView {
  /** The item's type as a key, and `weapon` for any type whose model extends `WeaponModel`. */
  is: Record<string, boolean>;
  skills: SelectOptions;
  /** Only a god-weapon's aspects have blood dice. */
  mayBleed: boolean;
  /** The names suggested for the condition that an ordinary item ends, and the id of their list. */
  cures: { list: string; names: string[] };
  inflicts: InflictsView | null;
}

export class MetalItemSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-item"],
    position: { width: 440, height: "auto" },
  };

  static PARTS = {
    body: { template: template("metal/actors/item"), scrollable: [""] },
    notes: { template: template("platform/sheets/notes") },
  };

  protected view(): ItemSheetView {
    const { type, parent } = this.document;
    const weapon = modelIn(this.document, WeaponModel);
    return {
      inflicts: weapon && inflictsView(weapon),
      is: { [type]: true, weapon: weapon !== null },
      skills: skillOptions(),
      cures: { list: `${this.id}-cures`, names: knownConditions().map(({ name }) => name) },
      mayBleed: !modelIn(parent, MetalActor) || Boolean(modelIn(this.document, AspectModel)?.blood),
    };
  }
}
