import { findModel } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";
import { isPastCare, type TestData } from "../rules/rolling/exchange";
import { purposeOf } from "../rules/rolling/refs";

/** Whether a test is care that it is now too late to correct. */
export function isPastCareNow(test: TestData): boolean {
  const purpose = purposeOf(test);
  if (!("woundId" in purpose)) return false;
  const wounds = findModel(purpose.patient, CharacterModel)?.wounds ?? [];
  const wound = wounds.find(({ id }) => id === purpose.woundId);
  return isPastCare(test, wound, game.time.worldTime);
}
