import type { CardModel } from "../../platform/cards/card-model";
import type { Deed } from "../../platform/chronicle/rules/deeds";
import { nameIn, type NamedRow } from "../../platform/core/names";
import { phrase } from "../../platform/core/refusal";
import { kills } from "../succession/cause";

/** The patients of a care card whom the GM has let die on it. */
export function deathsAmong(patients: (NamedRow & { secret: boolean })[], card: CardModel): Deed[] {
  return patients.flatMap((patient): Deed[] => {
    const step = card.steps.find((each) => kills(each, patient.actor));
    const told = phrase("BM.Chronicle.succumbs", { name: nameIn(patient) });
    return step ? [{ topic: "death", phrase: told, secret: patient.secret, step }] : [];
  });
}
