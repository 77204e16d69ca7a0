import { findModel } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";
import { isPastCare, type TestData } from "../rules/rolling/exchange";

/** Whether a test is care that it is now too late to correct. */
export function isPastCareNow(test: TestData): boolean {
  const wounds = findModel(test.target, CharacterModel)?.wounds ?? [];
  const wound = wounds.find(({ id }) => test.refs.includes(id));
  return isPastCare(test, wound, game.time.worldTime);
}
