import { labelled, t } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";
import { ArmourModel, WeaponModel } from "../models/items";
import { SIZES } from "../rules/arithmetic/damage";
import type { CombatStyle } from "../rules/fighter/fighter";
import { PARTS } from "../rules/fighter/location";
import { REACHES, TRAITS, UNARMED } from "../rules/fighter/weapon";

interface CheckboxView {
  id: string;
  label: string;
  on: boolean;
}

interface ArmourSheetView {
  covers: CheckboxView[];
}

interface WeaponSheetView {
  traits: CheckboxView[];
  ranged: boolean;
  sizes: Record<string, string>;
  reaches: Record<string, string>;
  /** The styles to choose from; null unless a fighter with combat styles carries the weapon. */
  styles: Record<string, string> | null;
}

const checkboxes = (labels: Record<string, string>, ticked: readonly string[]): CheckboxView[] =>
  Object.entries(labels).map(([id, label]) => ({ id, label, on: ticked.includes(id) }));

function styleChoices(styles: CombatStyle[]): Record<string, string> {
  const choices: Record<string, string> = { "": t("BM.D100.Sheet.usualStyle") };
  for (const { id, name } of styles) choices[id] = name || t("BM.D100.Skill.style");
  choices[UNARMED] = t("BM.D100.Skill.unarmed");
  return choices;
}

export type GearSheetView = ArmourSheetView | WeaponSheetView;

export function gearSheetView(item: Item): GearSheetView {
  const armour = modelIn(item, ArmourModel);
  if (armour) return { covers: checkboxes(labelled("BM.D100.Part", PARTS), armour.covers) };
  const traits = modelIn(item, WeaponModel)?.traits ?? [];
  const styles = modelIn(item.parent, FighterModel)?.styles ?? [];
  return {
    traits: checkboxes(labelled("BM.D100.Trait", TRAITS), traits),
    ranged: traits.includes("ranged"),
    sizes: labelled("BM.D100.Size", SIZES),
    reaches: labelled("BM.D100.Reach", REACHES),
    styles: styles.length > 0 ? styleChoices(styles) : null,
  };
}
