import type { CardModel } from "../../platform/cards/card-model";
import type { Deed } from "../../platform/chronicle/rules/deeds";
import { nameIn, type NamedRow } from "../../platform/core/names";
import { phrase } from "../../platform/core/refusal";
import { changesOf, type Step } from "../../platform/engine/transactions/plan";

const kills = (step: Step, actor: string): boolean =>
  changesOf(step)
    .flatMap((change) => (change.op === "update" && change.uuid === actor ? change.edits : []))
    .some(({ path, after }) => path.join(".") === "system.state" && after === "dead");

/** The patients of a care card whom the GM has let die on it. */
export function deathsAmong(patients: (NamedRow & { secret: boolean })[], card: CardModel): Deed[] {
  return patients.flatMap((patient): Deed[] => {
    const step = card.steps.find((each) => kills(each, patient.actor));
    const told = phrase("BM.Chronicle.succumbs", { name: nameIn(patient) });
    return step ? [{ topic: "death", phrase: told, secret: patient.secret, step }] : [];
  });
}
