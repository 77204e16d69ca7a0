/** This tab's copy of the world. It imports no document class, so that every module may import it. */
import type { Data } from "../shared/data";
import type { DocumentName, Manifest, WorldData, WorldDocumentName } from "../shared/protocol";
import { DialogV2 } from "./apps/dialog";
import { Collection } from "./collection";
import { CONFIG } from "./config";
import type { Actor } from "./documents/actor";
import type { Combat } from "./documents/combat";
import type { Document } from "./documents/document";
import { DocumentCollection } from "./documents/document-collection";
import type { Item } from "./documents/item";
import type { ChatMessage } from "./documents/message";
import type { Folder, JournalEntry, Macro, Setting } from "./documents/minor";
import type { Scene } from "./documents/scene";
import type { User } from "./documents/user";
import { say } from "./i18n";
import type { Pack } from "./packs";
import { session } from "./session";

class WorldCollection<T extends Document> extends DocumentCollection<T> {
  constructor(readonly documentName: WorldDocumentName) {
    super(() => CONFIG[documentName].documentClass);
  }

  /** The data of a pack entry, made fit for the world. */
  fromCompendium(entry: Document, { keepId = false } = {}): Data {
    const data = entry.toObject();
    const _stats = { ...entry._stats, compendiumSource: entry.uuid };
    return {
      ...data,
      _id: keepId ? data._id : null,
      folder: null,
      ownership: { default: 0 },
      _stats,
    };
  }
}

class Users extends WorldCollection<User> {
  get activeGM(): User | null {
    const candidates = this.filter((user) => user.active && user.isGM);
    return candidates.sort((a, b) => b.role - a.role || a.id.localeCompare(b.id))[0] ?? null;
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }
}

class Scenes extends WorldCollection<Scene> {
  viewed: Scene | undefined;

  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get current(): Scene | undefined {
    return this.viewed ?? this.active;
  }
}

class ChatMessages extends WorldCollection<ChatMessage> {
  /** What the chat's Clear button calls. Modules replace it, as to spare pinned messages. */
  async flush(): Promise<void> {
    const question = {
      window: { title: say("ClearChat") },
      content: `<p>${say("ClearChatQuestion")}</p>`,
    };
    if (await DialogV2.confirm(question))
      await this.documentClass.deleteDocuments([], { deleteAll: true });
  }
}

class Combats extends WorldCollection<Combat> {
  /** Those of the viewed scene, and those tied to none. */
  get combats(): Combat[] {
    return this.filter((combat) => !combat._source.scene || combat.scene === world.Scene.current);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  #viewed: Combat | null = null;

  /** The tracker stays on its combat until another is activated. Creating an active one does not count. */
  get viewed(): Combat | null {
    const { combats } = this;
    if (!combats.some((combat) => combat === this.#viewed))
      this.#viewed = this.active ?? combats[0] ?? null;
    return this.#viewed;
  }

  set viewed(combat: Combat | null) {
    this.#viewed = combat;
  }
}

export const world = {
  Setting: new WorldCollection<Setting>("Setting"),
  User: new Users("User"),
  Folder: new WorldCollection<Folder>("Folder"),
  Actor: new WorldCollection<Actor>("Actor"),
  Item: new WorldCollection<Item>("Item"),
  Scene: new Scenes("Scene"),
  Combat: new Combats("Combat"),
  JournalEntry: new WorldCollection<JournalEntry>("JournalEntry"),
  Macro: new WorldCollection<Macro>("Macro"),
  ChatMessage: new ChatMessages("ChatMessage"),
};

export function worldCollection(name: string): WorldCollection<Document> | undefined {
  return Object.hasOwn(world, name) ? world[name as WorldDocumentName] : undefined;
}

/** The world as the server sent it, before any cleaning: `game.data`. */
export const storedWorld: Partial<WorldData> = {};

export const packs = new Collection<Pack>();

/** Filled from the server's welcome, before the system loads. */
export const manifest: Manifest = { id: "", title: "", version: "" };

export const subtypesOf = (name: DocumentName): string[] => [
  "base",
  ...Object.keys(manifest.documentTypes?.[name] ?? {}),
];

export const currentUser = (): User => world.User.get(session.userId, { strict: true }) as User;

/** Tells the host's own panels that documents of some kind changed, apart from the system's hooks. */
const watchers: { topics: string[]; redraw: () => void; due: boolean }[] = [];

export function watch(topics: string[], redraw: () => void): void {
  watchers.push({ topics, redraw, due: false });
  redraw();
}

export function announce(
  topic: DocumentName | "selection" | "presence" | "pack" | "sidebar" | "view",
): void {
  for (const watcher of watchers) {
    if (watcher.due || !watcher.topics.includes(topic)) continue;
    watcher.due = true;
    queueMicrotask(() => {
      watcher.due = false;
      watcher.redraw();
    });
  }
}
