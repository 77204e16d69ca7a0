import { checkWhole } from "../../../platform/core/numbers";
import { phrase } from "../../../platform/core/refusal";
import { ItemModel } from "../../../platform/models/base";
import {
  boolean,
  choice,
  group,
  list,
  maybe,
  text,
  whole,
  withFields,
  type Fields,
} from "../../../platform/models/fields";
import { conditionField } from "../../conditions/fields";
import { POWER_CATEGORIES } from "../../rules/god-weapon";
import {
  AUGMENTATION_KINDS,
  isLasting,
  type Augmentation,
  type PowerEffect,
} from "../../rules/rolling/power-effects";
import { POWER_KINDS } from "../../rules/rolling/roller";
import { EASIEST, HARDEST, SKILLS } from "../../rules/skills";

export const USE_PERIODS = ["scene", "day"] as const;
export type UsePeriod = (typeof USE_PERIODS)[number];

const effectFields: Fields<PowerEffect> = {
  id: text(),
  kind: choice(AUGMENTATION_KINDS, "menace"),
  value: whole(1, -20, 99),
  skill: choice(SKILLS, "athlete"),
  onTargets: boolean(),
};

export const effectsField = list(group(effectFields));

export const augmentationsField = list(
  group<Augmentation>({
    ...effectFields,
    kind: choice(AUGMENTATION_KINDS, "note"),
    name: text(),
    cost: whole(1, 1, 20),
  }),
);

export const powerFields = {
  description: text(),
  kind: choice(POWER_KINDS),
  rolled: boolean(),
  skill: choice(SKILLS, "bearer"),
  effort: whole(0, 0, 99),
  dice: whole(0, 0, 20),
  damage: whole(0, 0, 99),
  /** The condition that its targets suffer, unless they pass the test that it asks of them. */
  inflicts: maybe(conditionField),
  category: choice(POWER_CATEGORIES),
  rank: whole(2, 2, 5),
  prerequisite: text(),
  /** How many times the power may be used `per` scene or day; 0 for no limit. */
  uses: whole(0, 0, 99),
  per: choice(USE_PERIODS),
  spent: whole(0, 0, 99),
  effects: effectsField,
  augmentations: augmentationsField,
};

export class PowerModel extends withFields(ItemModel, powerFields) {
  /** How many uses the power has left; null if it has no limit. */
  get usesLeft(): number | null {
    return this.uses ? Math.max(0, this.uses - this.spent) : null;
  }

  override checkEdited({ effects, augmentations }: this["_source"]): void {
    for (const effect of [...effects, ...augmentations]) {
      const field = phrase(`BM.PowerEffect.${effect.kind}`);
      if (effect.kind === "test") checkWhole(field, effect.value, HARDEST, EASIEST);
      else if (effect.kind && !isLasting(effect)) checkWhole(field, effect.value, 0, 99);
    }
  }
}
