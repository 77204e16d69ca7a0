import { template } from "../../platform/core/system";
import { labelled, t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { SystemItemSheet } from "../../platform/ui/sheets";
import { skillOptions, type SelectOptions } from "../cards/labels";
import { GodWeaponModel, WeaponModel } from "../models/items";
import { POWER_KINDS } from "../rolling/roller";

interface ItemSheetView {
  /** Its subtypes: a god-weapon is also a weapon. */
  is: Record<string, boolean>;
  kind: string;
  skills: SelectOptions;
  /** The skills to which a god-weapon may add dice. */
  gifts: { id: string; label: string; on: boolean }[];
  giftList: string;
  powerKinds: SelectOptions;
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
    const { type } = this.document;
    const gifted: readonly string[] = modelIn(this.document, GodWeaponModel)?.skills ?? [];
    const skills = skillOptions();
    return {
      is: { [type]: true, weapon: modelIn(this.document, WeaponModel) !== null },
      kind: t(`TYPES.Item.${type}`),
      skills,
      gifts: Object.entries(skills).map(([id, label]) => ({ id, label, on: gifted.includes(id) })),
      giftList: gifted.map((id) => skills[id]).join(", "),
      powerKinds: labelled("BM.PowerKind", POWER_KINDS),
    };
  }
}

export class GodWeaponSheet extends MetalItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-god-weapon"],
    position: { width: 580, height: "auto" },
  };
}
