import { documentStore } from "../../platform/engine/store/document-store";
import { storedSteps } from "../../platform/engine/transactions/card-record";
import { changesOf, type Step } from "../../platform/engine/transactions/plan";

/** The recorded step that killed someone. */
export interface Cause {
  card: string;
  step: string;
  target: string;
}

/** Whether a step killed the actor with this UUID. A death card's first step only records a death. */
export const kills = (step: Step, actor: string): boolean =>
  step.command !== "metal.mourn" &&
  // Reading the text first spares parsing every step of a long chat.
  step.changes.includes('"dead"') &&
  changesOf(step)
    .flatMap((change) => (change.op === "update" && change.uuid === actor ? change.edits : []))
    .some(({ path, after }) => path.join(".") === "system.state" && after === "dead");

/** The latest step that killed an actor. Null if a token's status or a macro did. */
export function causeOfDeath(actor: string): Cause | null {
  const steps = documentStore.cards().flatMap((card) =>
    storedSteps(documentStore, card)
      .filter((step) => kills(step, actor))
      .map((step) => ({ card, step })),
  );
  const last = steps.sort((a, b) => a.step.at - b.step.at).at(-1);
  return last ? { card: last.card, step: last.step.id, target: last.step.target } : null;
}
