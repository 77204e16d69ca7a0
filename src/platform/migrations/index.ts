/* Decides when the world is migrated, and refuses commands until it is. */
import { Refusal, refuse } from "../core/refusal";
import { FORMAT_VERSION } from "../core/system";
import { addCommandGate } from "../engine/commands/registry";
import { enqueue, isLeader, onTakingLead } from "../engine/relay/leader";
import { hooks, sourceOf, type Doc } from "../foundry/adapter";
import { notifyOnRefusal } from "../foundry/i18n";
import { flaggedFormat, ownFlags, worldFormat } from "./formats";
import { guardIncoming } from "./incoming";
import { migrateOnLoad, unsavedResets } from "./loading";
import { migrateWorld } from "./runner";
import type { MigrationStep } from "./step";
import { platformSteps } from "./steps";

/** The refusal that stopped this tab's last migration, if any. */
let failure: Refusal | null = null;

function requireKnownFormat(): void {
  const stored = worldFormat.get();
  if (stored > FORMAT_VERSION) refuse("newerWorld", { stored, known: FORMAT_VERSION });
}

function requireCurrentFormat(): void {
  requireKnownFormat();
  const stored = worldFormat.get();
  if (stored === FORMAT_VERSION) return;
  if (failure) throw failure;
  if (stored > 0) refuse("olderWorld", { stored, known: FORMAT_VERSION });
}

async function run(steps: readonly MigrationStep[]): Promise<void> {
  if (worldFormat.get() > FORMAT_VERSION) return;
  try {
    await migrateWorld(steps);
  } catch (error) {
    if (!(error instanceof Refusal) || worldFormat.get() === FORMAT_VERSION) throw error;
    // Not shown here: `requireCurrentFormat` throws it at the leader's next task, which tells the GM.
    failure = error;
  }
}

function needsSaving(document: Doc): boolean {
  if (document instanceof Scene)
    return flaggedFormat(ownFlags(sourceOf(document))) < FORMAT_VERSION;
  const parts: Doc[] = document instanceof Actor ? [document, ...document.items] : [document];
  return parts.some((part) => unsavedResets(sourceOf(part)));
}

/** Registers the migration. Call it after the document classes are registered, and before any other `onTakingLead`. */
export function registerMigrations(rulesetSteps: readonly MigrationStep[]): void {
  const steps = [...platformSteps, ...rulesetSteps];
  const migrate = (): Promise<unknown> => enqueue(() => run(steps));
  migrateOnLoad(steps);
  addCommandGate(requireCurrentFormat);
  guardIncoming(requireCurrentFormat);
  onTakingLead(migrate);
  // What is imported later, from a file or a pack, may be older than the world.
  for (const hook of ["createActor", "createItem", "createScene", "updateActor", "updateItem"])
    hooks().on(hook, (document: Doc) => {
      const isImport = worldFormat.get() === FORMAT_VERSION && !document.pack;
      if (isLeader() && isImport && needsSaving(document)) void notifyOnRefusal(migrate);
    });
}
