/* When god-weapon items become actors: on the leading tab, as soon as the world holds one. */
import { orRefusal, Refusal } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import { requireOpenGates } from "../../platform/engine/commands/registry";
import { enqueue, isLeader, leasedStore, onTakingLead } from "../../platform/engine/relay/leader";
import { finishPlans } from "../../platform/engine/transactions/finishing";
import { findDocument, hooks, type Doc } from "../../platform/foundry/adapter";
import { notifyOnRefusal } from "../../platform/foundry/i18n";
import { modelIn } from "../../platform/models/lookup";
import { LegacyWeaponModel } from "./legacy-weapon-model";
import { migrateWeaponItems } from "./migrate-items";

function holdsLegacyWeapon(document: Doc | null): boolean {
  if (document instanceof Scene) return document.tokens.some(holdsLegacyWeapon);
  if (document instanceof TokenDocument)
    return !document.actorLink && holdsLegacyWeapon(document.actor);
  if (document instanceof Actor) return document.items.some(holdsLegacyWeapon);
  return modelIn(document, LegacyWeaponModel) !== null;
}

const worldHoldsLegacyWeapon = (): boolean =>
  game.items.some(holdsLegacyWeapon) ||
  game.actors.some(holdsLegacyWeapon) ||
  game.scenes.some(holdsLegacyWeapon);

async function migrateWeapons(): Promise<void> {
  // A world that is not in this format has already been reported.
  if (orRefusal(requireOpenGates) instanceof Refusal || !worldHoldsLegacyWeapon()) return;
  // A plan that was left half written may still name an item.
  await finishPlans(leasedStore);
  await migrateWeaponItems();
  await leasedStore.writeDerived();
}

export function registerWeaponMigration(): void {
  onTakingLead(async () => worldHoldsLegacyWeapon() && enqueue(migrateWeapons));
  const arrivals = ["createItem", "createActor", "updateActor", "createToken", "updateToken"];
  for (const hook of [...arrivals, "createScene", "updateScene"])
    hooks().on(hook, (document: Doc, changes: object) => {
      const mayBringItems =
        hook.startsWith("create") ||
        ["items", "delta", "actorLink", "tokens"].some((field) => field in changes);
      if (isLeader() && mayBringItems && !document.pack && holdsLegacyWeapon(document))
        void notifyOnRefusal(() => enqueue(migrateWeapons));
    });
}

/** Changes nothing, but is answered only once all that the leader had queued is done. */
export const waitForLeader = defineCommand(
  "metal.waitForLeader",
  { by: "anyone", input: {} },
  () => undefined,
);

/** For a macro that uses a god-weapon item as soon as it has created it. */
export async function untilMigrated(actor: string): Promise<void> {
  if (game.users.activeGM && holdsLegacyWeapon(findDocument(actor))) await waitForLeader({});
}
