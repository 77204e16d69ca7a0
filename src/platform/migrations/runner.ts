import { enqueue, isLeader, onTakingLead } from "../commands/leader";
import { valueAt } from "../core/data";
import { phrase, refuse } from "../core/refusal";
import { FORMAT_VERSION } from "../core/system";
import { sourceOf, updateDocument, type Doc } from "../foundry/adapter";
import { notify, notifyOnRefusal } from "../foundry/i18n";
import { defineSetting } from "../foundry/settings";
import { MIGRATIONS } from "./steps";

const worldFormat = defineSetting<number>("formatVersion", 0, { hidden: true });

/** Each step stamps the document, so that a rerun goes on from where it stopped. */
async function migrate(document: Doc): Promise<void> {
  for (const { to, update } of MIGRATIONS) {
    const version = valueAt(sourceOf(document), ["system", "version"]);
    if (typeof version !== "number" || version >= to) continue;
    const changes = { ...update(sourceOf(document), document.documentName), "system.version": to };
    const done = await updateDocument(document, changes).catch((error: unknown) =>
      console.error(error),
    );
    if (!done) refuse("migrationFailed", { name: document.name ?? "", uuid: document.uuid });
  }
}

const withItems = (actor: Actor): Doc[] => [actor, ...actor.items];

function worldDocuments(): Doc[] {
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter((token) => !token.actorLink),
  );
  const actors = [...game.actors, ...tokens.flatMap((token) => token.actor ?? [])];
  const combats = game.combats.contents.flatMap((combat): Doc[] => [combat, ...combat.combatants]);
  return [...actors.flatMap(withItems), ...game.items, ...combats, ...game.messages];
}

async function migrateWorld(): Promise<void> {
  const stored = worldFormat.get();
  if (stored > FORMAT_VERSION)
    notify("warn", phrase("BM.Warning.newerWorld", { stored, known: FORMAT_VERSION }));
  if (stored >= FORMAT_VERSION) return;
  for (const document of worldDocuments()) await migrate(document);
  await worldFormat.set(FORMAT_VERSION);
}

export function registerMigrations(): void {
  onTakingLead(() => enqueue(migrateWorld));
  // What is imported later, from a file or a pack, may be older than the world.
  const imported = (document: Actor | Item): void => {
    if (!isLeader() || document.pack) return;
    for (const part of document instanceof Actor ? withItems(document) : [document])
      void notifyOnRefusal(() => enqueue(() => migrate(part)));
  };
  Hooks.on("createActor", imported);
  Hooks.on("createItem", imported);
  const replaced = (document: Actor | Item, changes: object): void => {
    if (valueAt(changes, ["system", "version"]) !== undefined) imported(document);
  };
  Hooks.on("updateActor", replaced);
  Hooks.on("updateItem", replaced);
}
