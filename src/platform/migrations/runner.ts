/*
 * Stores every older document in the current format. A run that stops can be resumed, as it skips what is already
 * stored.
 */
import { isData, isSame, valueAt, type Data } from "../core/data";
import { FORMAT_VERSION, SYSTEM_ID } from "../core/system";
import { leadership } from "../engine/relay/leader";
import { documentStore } from "../engine/store/document-store";
import { believedFields, readCard } from "../engine/transactions/card-record";
import { dataOf, sourceOf, type Doc } from "../foundry/adapter";
import { noSceneFlags } from "../foundry/settings";
import { flaggedFormat, ownFlags, worldFormat } from "./formats";
import { shapeOf, unsavedResets } from "./loading";
import { formatOf, migrateOverrides, migrateSceneFlags } from "./migrate";
import { repair } from "./repair";
import { failOn, saveAll, type Save } from "./saving";
import type { MigrationStep } from "./step";

function systemSave(document: Doc): Save[] {
  const source = sourceOf(document);
  const isOurs = !String(source.type).includes(".");
  if (isOurs && (formatOf(source.system) ?? FORMAT_VERSION) < FORMAT_VERSION) failOn(document);
  const reset = unsavedResets(source);
  if (!reset || !isData(source.system)) return [];
  // Saving makes the GM the card's last writer, and so trusted. Keep only what its present writer was authorised to
  // write.
  const card = document instanceof ChatMessage ? readCard(documentStore, document.uuid) : null;
  const system = { ...source.system, ...(card && believedFields(card)), unsaved: null };
  return [{ document, fields: { system: structuredClone(system) }, reset }];
}

const saveSystems = (documents: Iterable<Doc>): Promise<void> =>
  saveAll([...documents].flatMap(systemSave));

async function saveActors(actors: Actor[]): Promise<void> {
  await saveSystems(actors);
  for (const actor of actors) await saveSystems(actor.items);
}

function stampedFlags(document: Doc, own: Data): Data {
  const { flags } = dataOf(document);
  return { ...(isData(flags) && flags), [SYSTEM_ID]: { ...own, format: FORMAT_VERSION } };
}

function deltaOf(token: TokenDocument): Data {
  const delta: unknown = token.actorLink ? null : token.delta?.toObject();
  return isData(delta) ? delta : {};
}

function tokenSave(
  steps: readonly MigrationStep[],
  token: TokenDocument,
  sceneFormat: number,
): Save[] {
  const delta = deltaOf(token);
  if (!token.baseActor || !isData(delta.system)) return [];
  const flags = ownFlags(sourceOf(token));
  const from = Math.max(sceneFormat, flaggedFormat(flags));
  const system = migrateOverrides(steps, from, delta, sourceOf(token.baseActor));
  const shape = shapeOf("Actor", token.baseActor.type);
  const reset = shape ? repair(shape, system) : [];
  if (isSame(system, delta.system)) return [];
  const fields = { delta: { ...delta, system }, flags: stampedFlags(token, flags) };
  return [{ document: token, fields, reset }];
}

/**
 * The items that a token overrides. Those that it only inherits are left out, as writing one would make it the token's
 * own.
 */
function ownItems(token: TokenDocument): Doc[] {
  const { items } = deltaOf(token);
  const ids = Array.isArray(items) ? items.map((item) => valueAt(item, ["_id"])) : [];
  return ids.length > 0 ? (token.actor?.items.filter(({ id }) => ids.includes(id)) ?? []) : [];
}

/** Migrates scenes and their tokens. A scene is stamped after its tokens, so its stamp stands for them all. */
async function saveScenes(steps: readonly MigrationStep[], scenes: Scene[]): Promise<void> {
  const saves: Save[] = [];
  for (const scene of scenes) {
    const flags = ownFlags(sourceOf(scene));
    const from = flaggedFormat(flags);
    await saveAll(scene.tokens.contents.flatMap((token) => tokenSave(steps, token, from)));
    for (const token of scene.tokens) await saveSystems(ownItems(token));
    if (from >= FORMAT_VERSION) continue;
    const migrated = migrateSceneFlags(steps, from, ownFlags(sourceOf(scene)));
    saves.push({ document: scene, fields: { flags: stampedFlags(scene, migrated) }, reset: [] });
  }
  await saveAll(saves);
}

async function saveNoScene(steps: readonly MigrationStep[]): Promise<void> {
  const flags = noSceneFlags.get();
  const migrated = migrateSceneFlags(steps, flaggedFormat(flags), flags);
  if (isSame(migrated, flags)) return;
  await leadership.requireLease();
  await noSceneFlags.set({ ...migrated, format: FORMAT_VERSION });
}

async function savePacks(steps: readonly MigrationStep[]): Promise<void> {
  for (const pack of game.packs) {
    if (pack.metadata.packageType !== "world" || pack.locked) continue;
    if (!["Actor", "Item", "Scene"].includes(pack.documentName)) continue;
    const documents: unknown[] = await pack.getDocuments();
    await saveActors(documents.filter((each): each is Actor => each instanceof Actor));
    await saveSystems(documents.filter((each) => each instanceof Item));
    await saveScenes(
      steps,
      documents.filter((each) => each instanceof Scene),
    );
  }
}

export async function migrateWorld(steps: readonly MigrationStep[]): Promise<void> {
  await saveActors(game.actors.contents);
  await saveSystems(game.items);
  await saveScenes(steps, game.scenes.contents);
  await saveSystems(game.combats);
  for (const combat of game.combats) await saveSystems(combat.combatants);
  await saveSystems(game.messages);
  if (worldFormat.get() === FORMAT_VERSION) return;
  await saveNoScene(steps);
  await savePacks(steps);
  await leadership.requireLease();
  await worldFormat.set(FORMAT_VERSION);
}
