import type { CommandDraft } from "../../platform/engine/commands/command-draft";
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

/** A sequel gets one attempt. A blind one uses it up at once, though its result waits for the GM. */
export function noteBlindTreatment(draft: CommandDraft, test: TestData): void {
  const purpose = purposeOf(test);
  if (purpose.kind !== "sequel") return;
  const patient = findModel(purpose.patient, CharacterModel);
  const wound = patient && draft.edit(patient).wounds.find(({ id }) => id === purpose.woundId);
  if (wound) wound.treated = true;
}
