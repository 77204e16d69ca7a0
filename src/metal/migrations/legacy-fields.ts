/* The fields in which today's documents keep the ids of format 1. */
import { list, text, type Fields } from "../../platform/models/fields";
import type { LegacyBondIds, LegacyWeaponId } from "./rules/legacy-ids";

export const legacyWeaponFields: Fields<Required<LegacyWeaponId>> = { formerItem: text() };

export const legacyBondFields: Fields<LegacyBondIds> = {
  formerItem: text(),
  formerAspects: list(text()),
};
