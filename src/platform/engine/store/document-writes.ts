/* Sending the engine's writes to Foundry: one call for each collection, and nearly all the calls at once. */
import { valueAt, type Data } from "../../core/data";
import { SYSTEM_ID } from "../../core/system";
import { documentNameOf, idOf, parentOf } from "../../core/uuid";
import { collectionWriter, findDocument, updateDocument } from "../../foundry/adapter";
import { publicMessage } from "../../foundry/compat";
import { NO_SCENE } from "../../foundry/scenes";
import { noSceneFlags, worldClockFlags, type Setting } from "../../foundry/settings";
import { WORLD_CLOCK, writeWorldClock } from "../../time/world-clock";
import type { Write, WriteHints } from "../transactions/store";

/** The options that mark a write as a command's. */
export const commandOptions = (hints: WriteHints = { more: false }): Data => ({
  [SYSTEM_ID]: hints,
});

/** Whether a command made this write, given its options. */
export const isCommandWrite = (options: unknown): boolean =>
  valueAt(options, [SYSTEM_ID]) !== undefined;

/** Foundry would leave out a value that this tab believes unchanged, though a write on its way may change it. */
const AS_GIVEN = { diff: false };

/** Whether a user's tab wrote this outside any queue, given its options. */
export const isDirectWrite = (options: unknown): boolean =>
  valueAt(options, [SYSTEM_ID, "direct"]) === true;

/** For what keeps its flags in a setting: those flags, once updated. */
function updatedFlags(setting: Setting<Data>, update: Data): Data {
  const flags = { ...setting.get() };
  for (const [path, value] of Object.entries(update))
    flags[path.slice(path.lastIndexOf(".") + 1)] = value;
  return flags;
}

/** An unlinked token's actor is in no collection: it is written through its token. */
const isTokenActor = (uuid: string): boolean =>
  documentNameOf(uuid) === "Actor" && parentOf(uuid) !== null;

function creationOptions(documentName: string, [data]: Data[]): Data {
  const options = { keepId: true, keepEmbeddedIds: true };
  if (documentName !== "ChatMessage") return options;
  const isPublic = !(Array.isArray(data?.whisper) && data.whisper.length > 0);
  return { ...options, chatBubble: false, ...(isPublic && publicMessage()) };
}

/** `writes` all do the same thing in the same collection. */
async function sendCall(first: Write, writes: Write[], hints: WriteHints): Promise<unknown> {
  const { uuid } = first;
  if (first.op === "update" && uuid === NO_SCENE)
    return noSceneFlags.set(updatedFlags(noSceneFlags, first.update));
  if (first.op === "update" && uuid === WORLD_CLOCK)
    return writeWorldClock(updatedFlags(worldClockFlags, first.update), hints.plannedAt);
  if (first.op === "update" && isTokenActor(uuid)) {
    const actor = findDocument(uuid);
    return actor && updateDocument(actor, first.update, { ...commandOptions(hints), ...AS_GIVEN });
  }
  const documentName = documentNameOf(uuid);
  const writer = collectionWriter(documentName);
  const options = { ...commandOptions(hints), parent: findDocument(parentOf(uuid) ?? "") };
  switch (first.op) {
    case "create": {
      const data = writes.flatMap((write): Data[] =>
        write.op === "create" ? [structuredClone(write.data)] : [],
      );
      return writer.createDocuments(data, { ...options, ...creationOptions(documentName, data) });
    }
    case "update": {
      const updates = writes.flatMap((write) =>
        write.op === "update" ? { ...write.update, _id: idOf(write.uuid) } : [],
      );
      return writer.updateDocuments(updates, { ...options, ...AS_GIVEN });
    }
    case "delete":
      return writer.deleteDocuments(
        writes.map((write) => idOf(write.uuid)),
        options,
      );
  }
}

/** Writes with the same key go in one call. Each setting and each token's actor needs a call of its own. */
function callKeyOf({ op, uuid }: Write): string {
  const isAlone = uuid === NO_SCENE || uuid === WORLD_CLOCK || isTokenActor(uuid);
  return (isAlone ? [op, uuid] : [op, parentOf(uuid), documentNameOf(uuid)]).join();
}

async function sendTogether(writes: Write[], hints: WriteHints): Promise<void> {
  const calls = new Map<string, [Write, ...Write[]]>();
  for (const write of writes) {
    const key = callKeyOf(write);
    const call = calls.get(key);
    if (call) call.push(write);
    else calls.set(key, [write]);
  }
  const results = await Promise.allSettled(
    [...calls.values()].map((call) => sendCall(call[0], call, hints)),
  );
  // The engine reads the documents to learn what has been written.
  for (const result of results) if (result.status === "rejected") console.warn(result.reason);
}

/** A row needs its token, and Foundry deletes a token's rows with it: so tokens are created first, and deleted last. */
export async function writeDocuments(writes: Write[], hints: WriteHints): Promise<void> {
  const tokens = writes.filter(({ uuid }) => documentNameOf(uuid) === "Token");
  const created = tokens.filter(({ op }) => op === "create");
  const deleted = tokens.filter(({ op }) => op === "delete");
  const others = writes.filter((write) => !created.includes(write) && !deleted.includes(write));
  for (const group of [created, others, deleted])
    if (group.length > 0) await sendTogether(group, hints);
}
