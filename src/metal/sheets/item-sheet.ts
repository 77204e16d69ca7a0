import { template } from "../../platform/core/system";
import { labelled, t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { newRows } from "../../platform/ui/sheet-controls";
import { SystemItemSheet } from "../../platform/ui/sheets";
import { skillOptions } from "../cards/labels";
import { GodWeaponModel, POWER_KINDS, WeaponModel } from "../models/items";

newRows["system.aspects"] = () => ({ name: t("TYPES.Item.aspect") });
newRows["system.powers"] = () => ({ name: t("BM.Field.power") });

export class MetalItemSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-item"],
    position: { width: 440, height: "auto" },
  };

  static PARTS = {
    body: { template: template("metal/sheets/item"), scrollable: [""] },
    notes: { template: template("platform/notes") },
  };

  protected view(): object {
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
