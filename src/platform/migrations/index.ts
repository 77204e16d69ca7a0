/* When the world is migrated, and what stops commands until it is. */
import { Refusal, refuse } from "../core/refusal";
import { FORMAT_VERSION } from "../core/system";
import { addCommandGate } from "../engine/commands/execute";
import { enqueue, isLeader, onTakingLead } from "../engine/relay/leader";
import { hooks, sourceOf, type Doc } from "../foundry/adapter";
import { notifyOnRefusal } from "../foundry/i18n";
import { flaggedFormat, ownFlags, worldFormat } from "./formats";
import { guardIncoming } from "./incoming";
import { migrateOnLoad, unsavedResets } from "./loading";
import { migrateWorld } from "./runner";
import type { MigrationStep } from "./step";
import { platformPieces } from "./steps";

/** Why this tab's last run stopped. */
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

async function run(pieces: readonly MigrationStep[]): Promise<void> {
  if (worldFormat.get() > FORMAT_VERSION) return;
  try {
    await migrateWorld(pieces);
  } catch (error) {
    if (!(error instanceof Refusal) || worldFormat.get() === FORMAT_VERSION) throw error;
    // The leader's next duty meets the gate, which tells the GM.
    failure = error;
  }
}

function needsSaving(document: Doc): boolean {
  if (document instanceof Scene)
    return flaggedFormat(ownFlags(sourceOf(document))) < FORMAT_VERSION;
  const parts: Doc[] = document instanceof Actor ? [document, ...document.items] : [document];
  return parts.some((part) => unsavedResets(sourceOf(part)));
}

/** Call it once the document classes are registered, and before any other duty of the leader. */
export function registerMigrations(rulesetPieces: readonly MigrationStep[]): void {
  const pieces = [...platformPieces, ...rulesetPieces];
  const migrate = (): Promise<unknown> => enqueue(() => run(pieces));
  migrateOnLoad(pieces);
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
