import { template } from "../../platform/core/system";
import { t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { SystemItemSheet } from "../../platform/ui/sheets";
import { skillOptions, type EmptyView, type SelectOptions } from "../cards/labels";
import { AspectModel, WeaponModel } from "../models/items";
import { MetalActor } from "../models/metal-actor";
import { PowerModel } from "../models/power";
import type { PowerSheetView } from "./power-sheet-view";

interface ItemSheetView {
  /** Its subtypes: a god-weapon that is still an item is also a weapon. */
  is: Record<string, boolean>;
  kind: string;
  skills: SelectOptions;
  /** Only a god-weapon's aspects have blood dice. */
  mayBleed: boolean;
}

export class MetalItemSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-item"],
    position: { width: 440, height: "auto" },
  };

  static PARTS = {
    body: { template: template("metal/sheets/item"), scrollable: [""] },
    notes: { template: template("platform/notes") },
  };

  protected view(): ItemSheetView {
    const { type, parent } = this.document;
    return {
      is: { [type]: true, weapon: modelIn(this.document, WeaponModel) !== null },
      kind: t(`TYPES.Item.${type}`),
      skills: skillOptions(),
      mayBleed: !modelIn(parent, MetalActor) || Boolean(modelIn(this.document, AspectModel)?.blood),
    };
  }
}

export class PowerSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-item"],
    position: { width: 560, height: "auto" },
  };

  static PARTS = { body: { template: template("metal/sheets/power"), scrollable: [""] } };

  protected async view(): Promise<PowerSheetView | EmptyView> {
    const { powerSheetView } = await import("./power-sheet-view");
    const power = modelIn(this.document, PowerModel);
    return power ? powerSheetView(power) : {};
  }
}
