import { labelled } from "../../../platform/foundry/i18n";
import { inflictsView, type InflictsView } from "../../conditions/view";
import { skillOptions, type SelectOptions } from "../../rolls/labels";
import { POWER_CATEGORIES } from "../../rules/god-weapon";
import {
  AUGMENTATION_KINDS,
  EFFECT_KINDS,
  restoredBy,
  type PowerEffect,
} from "../../rules/rolling/power-effects";
import { POWER_KINDS } from "../../rules/rolling/roller";
import { USE_PERIODS, type PowerModel } from "./model";

/** For the `power-effect` partial. */
interface EffectRow extends PowerEffect {
  /** The prefix of the names of this row's fields. */
  path: string;
  kinds: SelectOptions;
  hasValue: boolean;
  hasSkill: boolean;
  restores: boolean;
}

export interface PowerSheetView {
  skills: SelectOptions;
  kinds: SelectOptions;
  categories: SelectOptions;
  periods: SelectOptions;
  inflicts: InflictsView;
  effects: EffectRow[];
  augmentations: EffectRow[];
}

function rowsOf(effects: PowerEffect[], list: string, kinds: SelectOptions): EffectRow[] {
  return effects.map((effect) => ({
    ...effect,
    path: `system.${list}.${effect.id}`,
    kinds,
    hasValue: effect.kind !== "note",
    hasSkill: effect.kind === "skill" || effect.kind === "test",
    restores: restoredBy(effect) !== undefined,
  }));
}

export function powerSheetView(power: PowerModel): PowerSheetView {
  const stored = power._source;
  return {
    inflicts: inflictsView(power),
    skills: skillOptions(),
    kinds: labelled("BM.PowerKind", POWER_KINDS),
    categories: labelled("BM.PowerCategory", POWER_CATEGORIES),
    periods: labelled("BM.Power.per", USE_PERIODS),
    effects: rowsOf(stored.effects, "effects", labelled("BM.PowerEffect", EFFECT_KINDS)),
    augmentations: rowsOf(
      stored.augmentations,
      "augmentations",
      labelled("BM.PowerEffect", AUGMENTATION_KINDS),
    ),
  };
}
