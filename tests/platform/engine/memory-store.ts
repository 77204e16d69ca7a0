/** The Store in memory: a world of plain data, and a user's view of it. */
import { refuse } from "../../../src/platform/core/refusal";
import { documentNameOf, parentOf } from "../../../src/platform/core/uuid";
import type {
  Store,
  StoreUser,
  Write,
  WriteHints,
} from "../../../src/platform/engine/transactions/store";

export const GM = { id: "gm", isGM: true };
export const GM2 = { id: "gm2", isGM: true };
export const ALICE = { id: "alice", isGM: false };
export const BOB = { id: "bob", isGM: false };

const CARD_DEFAULTS = {
  steps: [],
  pending: "",
  cancelled: false,
  skipped: false,
  writtenByPlayer: false,
  provisional: false,
};

function setPath(data, path: string, value): void {
  const keys = path.split(".");
  const parent = keys.slice(0, -1).reduce((node, key) => (node[key] ??= {}), data);
  parent[keys.at(-1)] = value;
}

function withDefaults(uuid: string, data) {
  const defaults = { ChatMessage: CARD_DEFAULTS, Item: { notes: "" } }[documentNameOf(uuid)];
  return { ...data, system: { ...defaults, ...data.system } };
}

export class MemoryWorld {
  /** By UUID. A document's `owner`, or a card's `author`, is a user's id. */
  documents = new Map();
  writers = new Map<string, StoreUser>();

  constructor(documents = {}) {
    for (const [uuid, data] of Object.entries(documents))
      this.apply(GM, { op: "create", uuid, data });
  }

  copy(): MemoryWorld {
    const { documents, writers } = this;
    return Object.assign(new MemoryWorld(), structuredClone({ documents, writers }));
  }

  system(uuid: string) {
    return this.documents.get(uuid)?.system;
  }

  /** Whether the server would take a write: like Foundry's, it fails on a missing or a duplicate document. */
  accepts(user: StoreUser, { op, uuid }: Write): boolean {
    if (this.documents.has(uuid) === (op === "create")) return false;
    if (user.isGM || (op === "create" && documentNameOf(uuid) === "ChatMessage")) return true;
    return this.isOwner(user, op === "create" ? parentOf(uuid) : uuid);
  }

  isOwner(user: StoreUser, uuid: string): boolean {
    const document = this.documents.get(parentOf(uuid) ?? uuid);
    return this.documents.has(uuid) && [document?.owner, document?.author].includes(user.id);
  }

  apply(user: StoreUser, given: Write): void {
    const write = JSON.parse(JSON.stringify(given));
    const { uuid } = write;
    this.writers.set(uuid, user);
    if (write.op === "create") this.documents.set(uuid, withDefaults(uuid, write.data));
    if (write.op === "update") {
      for (const [path, value] of Object.entries(write.update))
        setPath(this.documents.get(uuid), path, value);
    }
    if (write.op === "delete") {
      for (const each of [...this.documents.keys()])
        if (each === uuid || parentOf(each) === uuid) this.documents.delete(each);
    }
  }

  /** One round trip. A call fails whole, and there is one for each collection. Returns what was stored. */
  applyAll(user: StoreUser, writes: Write[]): Write[] {
    const callOf = ({ op, uuid }: Write) => [op, parentOf(uuid), documentNameOf(uuid)].join();
    const failedCalls = writes.filter((write) => !this.accepts(user, write)).map(callOf);
    const stored = writes.filter((write) => !failedCalls.includes(callOf(write)));
    for (const write of stored) this.apply(user, write);
    return stored;
  }
}

type Send = (writes: Write[], hints: WriteHints) => unknown;

/** `send` carries writes to the server; by default `world` is the server, and takes them at once. */
export function memoryStore(
  world: MemoryWorld,
  user: StoreUser,
  send: Send = (writes) => world.applyAll(user, writes),
): Store {
  const cards = () =>
    [...world.documents.keys()].filter((uuid) => documentNameOf(uuid) === "ChatMessage");
  return {
    user: () => user,
    read(uuid) {
      const document = world.documents.get(uuid);
      if (!document) return null;
      const { name, system, whisper, flags } = document;
      return { name, system, whisper, flags: { "bloodlust-metal": {}, ...flags } };
    },
    readWhole: (uuid) => structuredClone(world.documents.get(uuid)) ?? null,
    withDefaults,
    playerMayUpdate: (player, uuid) => world.isOwner(player, uuid),
    lastWriter: (uuid) => world.writers.get(uuid),
    isPlayersCard: (uuid) => [ALICE.id, BOB.id].includes(world.documents.get(uuid)?.author),
    checkUndo(uuid, system) {
      if (world.system(uuid).sealed && system.sealed) refuse("undoUsedSince");
    },
    dependantsOf: () => [],
    cards,
    cardsWithStepsAfter: (time) =>
      cards().filter((uuid) => world.system(uuid).steps.some(({ at }) => at > time)),
    cardsWithPlans: () => cards().filter((uuid) => world.system(uuid).pending),
    nextStepTime: () =>
      1 + Math.max(0, ...cards().flatMap((uuid) => world.system(uuid).steps.map(({ at }) => at))),
    worldTime: () => 0,
    async waitUntil() {},
    async pause() {},
    async write(writes, hints) {
      if (writes.length > 0) await send(writes, hints);
    },
    async writeDerived() {},
  };
}
