/* The engine's Store, over Foundry's documents. */
import { isData, valueAt, type Data } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { documentNameOf, parentOf } from "../core/uuid";
import type { Store, Write, WriteHints } from "../transactions/store";
import { flagDefaults } from "../transactions/tracked";
import {
  canUpdate,
  createDocument,
  deleteDocument,
  findDocument,
  sourceOf,
  updateDocument,
  type Documents,
} from "./adapter";
import { NO_SCENE } from "./scenes";
import { noSceneFlags } from "./settings";

/** The options that mark a write as a command's. */
export const commandOptions = (hints: WriteHints = { more: false }): Data => ({
  [SYSTEM_ID]: hints,
});

/** Whether a command made this write, given its options. */
export const isCommandWrite = (options: unknown): boolean =>
  valueAt(options, [SYSTEM_ID]) !== undefined;

function draftedFields(documentName: string, source: Data, ownFlags: unknown): Data {
  const flags = { ...flagDefaults(documentName), ...(isData(ownFlags) ? ownFlags : {}) };
  // Embedded documents are read on their own, and too heavy to copy for each write.
  const { name, system, round, turn, initiative, hidden, whisper, blind } = source;
  return {
    name,
    system,
    round,
    turn,
    initiative,
    hidden,
    whisper,
    blind,
    flags: { [SYSTEM_ID]: flags },
  };
}

async function updateNoScene(update: Data): Promise<boolean> {
  const flags = { ...noSceneFlags.get() };
  for (const [path, value] of Object.entries(update))
    flags[path.slice(path.lastIndexOf(".") + 1)] = value;
  return Boolean(await noSceneFlags.set(flags));
}

async function write(change: Write, hints: WriteHints): Promise<boolean> {
  const options = commandOptions(hints);
  if (change.op === "create") {
    const parent = findDocument(parentOf(change.uuid) ?? "");
    const documentName = documentNameOf(change.uuid) as keyof Documents;
    const placed = { ...options, parent, keepId: true, keepEmbeddedIds: true };
    return Boolean(await createDocument(documentName, structuredClone(change.data), placed));
  }
  if (change.op === "update" && change.uuid === NO_SCENE) return updateNoScene(change.update);
  const document = findDocument(change.uuid);
  if (!document) return true;
  return change.op === "update"
    ? updateDocument(document, change.update, options)
    : deleteDocument(document, options);
}

interface UndoGuard {
  allowsUndo(system: unknown): boolean;
}

const guardsUndo = (model: unknown): model is UndoGuard =>
  isData(model) && typeof model.allowsUndo === "function";

export const documentStore: Store = {
  get user() {
    return game.user;
  },

  read(uuid) {
    if (uuid === NO_SCENE) return draftedFields("Scene", {}, noSceneFlags.get());
    const document = findDocument(uuid);
    if (!document) return null;
    const source = sourceOf(document);
    return draftedFields(document.documentName, source, valueAt(source, ["flags", SYSTEM_ID]));
  },

  mayUpdate({ id, isGM }, uuid) {
    const user = game.users.get(id ?? "");
    const document = findDocument(uuid);
    // Players may not write a combat's data, although Foundry lets them end their turn.
    if (!user || !document || document.documentName === "Combat") return isGM;
    return isGM || canUpdate(document, user);
  },

  lastWriter(uuid) {
    const document = findDocument(uuid);
    const id = document && valueAt(sourceOf(document), ["_stats", "lastModifiedBy"]);
    return typeof id === "string" ? (game.users.get(id) ?? null) : null;
  },

  allowsUndo(uuid, system) {
    const model = findDocument(uuid)?.system;
    return !guardsUndo(model) || model.allowsUndo(system);
  },

  actorOf(uuid) {
    const document = findDocument(uuid);
    if (document instanceof Combatant) return document.actor?.uuid ?? "";
    if (document instanceof Item) return document.parent?.uuid ?? "";
    return document instanceof Actor ? document.uuid : null;
  },

  write,
};
