import { template } from "../../platform/core/system";
import { labelled, t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { SystemActorSheet, SystemItemSheet } from "../../platform/ui/sheets";
import { readers } from "../../platform/ui/typed-field";
import { FighterModel } from "../models/fighter";
import { ArmourModel, WeaponModel } from "../models/items";
import { PARTS } from "../rules/body";
import { SIZES } from "../rules/damage";
import { formatFormula, parseFormula } from "../rules/formula";
import { REACHES, TRAITS } from "../rules/weapons";
import { fighterView } from "./fighter-view";

readers.damage = (typed) => formatFormula(parseFormula(typed));

const partsOf = (body: string): object => ({
  body: { template: template(body), scrollable: [""] },
  notes: { template: template("platform/notes") },
});

export class FighterSheet extends SystemActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-fighter"],
    position: { width: 760, height: 740 },
  };
  static PARTS = partsOf("d100/fighter");

  protected view(): object {
    const model = modelIn(this.document, FighterModel);
    const { isToken, prototypeToken } = this.document;
    return { ...(model && fighterView(model)), link: !isToken && { on: prototypeToken.actorLink } };
  }
}

const boxes = (prefix: string, ids: readonly string[], ticked: readonly string[]): object[] =>
  ids.map((id) => ({ id, label: t(`${prefix}.${id}`), on: ticked.includes(id) }));

export class GearSheet extends SystemItemSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["bm-item"],
    position: { width: 480, height: "auto" },
  };
  static PARTS = partsOf("d100/gear");

  protected view(): object {
    const armour = modelIn(this.document, ArmourModel);
    if (armour) return { covers: boxes("BM.D100.Part", PARTS, armour.covers) };
    const traits = modelIn(this.document, WeaponModel)?.traits ?? [];
    const styles = modelIn(this.document.parent, FighterModel)?.styles ?? [];
    const named = styles.map(({ id, name }) => [id, name || t("BM.D100.Skill.style")]);
    return {
      traits: boxes("BM.D100.Trait", TRAITS, traits),
      ranged: traits.includes("ranged"),
      sizes: labelled("BM.D100.Size", SIZES),
      reaches: labelled("BM.D100.Reach", REACHES),
      styles: styles.length > 0 && {
        "": t("BM.D100.Sheet.usualStyle"),
        ...Object.fromEntries(named),
      },
    };
  }
}
