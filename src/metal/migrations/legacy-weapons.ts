/* When god-weapon items become actors: on the leading tab, as soon as the world holds one. */
import { orRefusal, Refusal } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { requireOpenGates } from "../../platform/engine/commands/execute";
import { enqueue, isLeader, leasedStore, onTakingLead } from "../../platform/engine/relay/leader";
import { finishPlans } from "../../platform/engine/transactions/writing";
import { findDocument, hooks, type Doc } from "../../platform/foundry/adapter";
import { notifyOnRefusal } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { DormantWeaponModel } from "./legacy-weapon-model";
import { awakenItems } from "./migrate-items";

function holdsDormant(document: Doc | null): boolean {
  if (document instanceof Scene) return document.tokens.some(holdsDormant);
  if (document instanceof TokenDocument) return !document.actorLink && holdsDormant(document.actor);
  if (document instanceof Actor) return document.items.some(holdsDormant);
  return modelIn(document, DormantWeaponModel) !== null;
}

const worldHoldsDormant = (): boolean =>
  game.items.some(holdsDormant) || game.actors.some(holdsDormant) || game.scenes.some(holdsDormant);

async function awaken(): Promise<void> {
  // A world that is not in this format has already been reported.
  if (orRefusal(requireOpenGates) instanceof Refusal || !worldHoldsDormant()) return;
  // A plan that was left half written may still name an item.
  await finishPlans(leasedStore);
  await awakenItems();
  await leasedStore.writeDerived();
}

export function registerAwakening(): void {
  onTakingLead(async () => worldHoldsDormant() && enqueue(awaken));
  const arrivals = ["createItem", "createActor", "updateActor", "createToken", "updateToken"];
  for (const hook of [...arrivals, "createScene", "updateScene"])
    hooks().on(hook, (document: Doc, changes: object) => {
      const mayBringItems =
        hook.startsWith("create") ||
        ["items", "delta", "actorLink", "tokens"].some((field) => field in changes);
      if (isLeader() && mayBringItems && !document.pack && holdsDormant(document))
        void notifyOnRefusal(() => enqueue(awaken));
    });
}

/** Changes nothing, but is answered only once all that the leader had queued is done. */
export const waitForLeader = defineCommand(
  "metal.waitForLeader",
  { by: "anyone", input: {} },
  () => undefined,
);

/** For a macro that uses a god-weapon item as soon as it has created it. */
export async function untilAwake(actor: string): Promise<void> {
  if (game.users.activeGM && holdsDormant(findDocument(actor))) await waitForLeader({});
}
