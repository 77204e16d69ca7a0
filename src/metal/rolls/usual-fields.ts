import { boolean, choice, group, list, text, whole } from "../../platform/models/fields";
import { ASPECT_USES } from "../rules/pool";
import type { UsualChoices } from "../rules/rolling/order";

export const usualField = list(
  group<UsualChoices>({
    id: text(),
    basis: text(),
    skill: text(),
    rank: text(),
    dice: whole(),
    aspects: list(group({ id: text(), use: choice(ASPECT_USES) })),
    powers: list(text()),
    risks: whole(),
    blood: whole(),
    thrown: boolean(),
  }),
);
