/* The engine's Store, over Foundry's documents. */
import { isData, valueAt, type Data } from "../../core/data";
import { SYSTEM_ID } from "../../core/system";
import { documentNameOf, parentOf } from "../../core/uuid";
import { buildDocument, canUpdate, dataOf, findDocument, sourceOf } from "../../foundry/adapter";
import { NO_SCENE } from "../../foundry/scenes";
import { noSceneFlags, worldClockFlags } from "../../foundry/settings";
import { dependantsOf } from "../../models/dependants";
import { WORLD_CLOCK } from "../../time/world-clock";
import { storedSteps } from "../transactions/card-record";
import type { Store, StoreUser } from "../transactions/store";
import { answered } from "./connection";
import { writeDocuments } from "./document-writes";
import { StepTimes } from "./step-times";

/** What commands may change besides the system's flags. Embedded documents are read on their own. */
const DRAFTED_FIELDS = [
  "name",
  "img",
  "system",
  "folder",
  "prototypeToken",
  "character",
  "actorId",
  "actorLink",
  "disposition",
  "bar1",
  "sight",
  "character",
  "round",
  "turn",
  "initiative",
  "hidden",
  "disabled",
  "whisper",
  "blind",
];

/** Stands for a user who has been deleted, and has no rights left. */
const NOBODY: StoreUser = { id: null, isGM: false };

/** A few round trips of an ordinary line. */
const LONGEST_PAUSE_MS = 1000;

const cardWatchers = new Set<() => void>();
const cardsWithPlans = new Set<string>();
const derivedWriters: (() => Promise<unknown>)[] = [];
const stepTimes = new StepTimes();

function draftedFields(source: Data, ownFlags: unknown): Data {
  const fields: Data = { flags: { [SYSTEM_ID]: isData(ownFlags) ? ownFlags : {} } };
  for (const field of DRAFTED_FIELDS) if (field in source) fields[field] = source[field];
  return fields;
}

function userAt(uuid: string, path: string[]): StoreUser {
  const document = findDocument(uuid);
  const id = document && valueAt(sourceOf(document), path);
  return (typeof id === "string" && game.users.get(id)) || NOBODY;
}

/** A model may define this, to mend or refuse an undo whose data no longer fits the world. */
interface UndoGuard {
  checkUndo(system: unknown, exists: (uuid: string) => boolean): void;
}

const guardsUndo = (model: unknown): model is UndoGuard =>
  isData(model) && typeof model.checkUndo === "function";

export const documentStore: Store = {
  user: () => game.user,

  read(uuid) {
    if (uuid === NO_SCENE) return draftedFields({}, noSceneFlags.get());
    if (uuid === WORLD_CLOCK) return draftedFields({}, worldClockFlags.get());
    const document = findDocument(uuid);
    if (!document) return null;
    const source = sourceOf(document);
    return draftedFields(source, valueAt(source, ["flags", SYSTEM_ID]));
  },

  readWhole(uuid) {
    const document = findDocument(uuid);
    return document && dataOf(document);
  },

  withDefaults(uuid, data) {
    const parent = findDocument(parentOf(uuid) ?? "");
    return dataOf(buildDocument(documentNameOf(uuid), structuredClone(data), parent));
  },

  playerMayUpdate({ id }, uuid) {
    const player = game.users.get(id ?? "");
    const document = findDocument(uuid);
    // Players may not write a combat's data, although Foundry lets them end their turn.
    if (!player || !document || document.documentName === "Combat") return false;
    return canUpdate(document, player);
  },

  lastWriter: (uuid) => userAt(uuid, ["_stats", "lastModifiedBy"]),

  isPlayersCard: (uuid) => !userAt(uuid, ["author"]).isGM,

  checkUndo(uuid, system, exists) {
    const model = findDocument(uuid)?.system;
    if (guardsUndo(model)) model.checkUndo(system, exists);
  },

  dependantsOf,

  cards: () => game.messages.map((message) => message.uuid),

  cardsWithStepsAfter: (time) => stepTimes.cardsAfter(time),

  cardsWithPlans: () => [...cardsWithPlans],

  nextStepTime: () => Math.max(Date.now(), stepTimes.latest + 1),

  worldTime: () => game.time.worldTime,

  waitUntil(condition, milliseconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(stop, milliseconds);
      function stop(): void {
        clearTimeout(timer);
        cardWatchers.delete(check);
        resolve();
      }
      function check(): void {
        if (condition()) stop();
      }
      cardWatchers.add(check);
      check();
    });
  },

  pause: () => new Promise((resolve) => setTimeout(resolve, Math.random() * LONGEST_PAUSE_MS)),

  write: (writes, hints) => answered(() => writeDocuments(writes, hints)),

  async writeDerived() {
    await answered(() => Promise.all(derivedWriters.map((write) => write())));
  },
};

/** `write` is called at the end of each command, in the same round trip as its last write. */
export function addDerivedWriter(write: () => Promise<unknown>): void {
  derivedWriters.push(write);
}

function indexCard({ uuid }: ChatMessage): void {
  if (valueAt(documentStore.read(uuid), ["system", "pending"])) cardsWithPlans.add(uuid);
  else cardsWithPlans.delete(uuid);
  for (const { at } of storedSteps(documentStore, uuid)) stepTimes.note(uuid, at);
  for (const check of cardWatchers) check();
}

/** Keeps what the store knows of the chat, so that no command has to walk through it. */
export function watchCards(): void {
  for (const message of game.messages) indexCard(message);
  Hooks.on("createChatMessage", indexCard);
  Hooks.on("updateChatMessage", indexCard);
  Hooks.on("deleteChatMessage", indexCard);
}
