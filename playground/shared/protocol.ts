/** What the server and the tabs say to each other, and the shape of a stored world. */
import type { Data } from "./data";

/** In loading order: a token needs its actor, and a combatant its token. */
export const WORLD_DOCUMENTS = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
] as const;

export type WorldDocumentName = (typeof WORLD_DOCUMENTS)[number];
export type DocumentName =
  WorldDocumentName | "ActiveEffect" | "Combatant" | "Token" | "JournalEntryPage";

/** A compendium pack that belongs to the world, and is known as `world.<name>`. */
export interface WorldPack {
  name: string;
  label: string;
  type: WorldDocumentName;
  locked?: boolean;
  documents: Data[];
}

export type WorldData = Record<WorldDocumentName, Data[]> & { packs?: WorldPack[] };

/** The setting that holds `{ locked }` for each pack. */
export const PACK_SETTING = "core.compendiumConfiguration";

/** The longest delay that a tab may ask for, in milliseconds. */
export const MAX_LAG = 5000;
export const lagFrom = (text: string | null): number =>
  Math.min(Math.max(Math.round(Number(text)) || 0, 0), MAX_LAG);

/** For each parent, the field that holds each kind of child. */
export const EMBEDDED: Partial<Record<DocumentName, Partial<Record<DocumentName, string>>>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
};

export function embeddedIn(name: DocumentName): [DocumentName, string][] {
  return Object.entries(EMBEDDED[name] ?? {}) as [DocumentName, string][];
}

export const USER_KEYS = ["gm", "gm2", "player1", "player2"] as const;
export type UserKey = (typeof USER_KEYS)[number];
export const userIdOf = (key: string): string => key.padEnd(16, "0");

export type Action = "create" | "update" | "delete";

export interface Operation {
  action: Action;
  documentName: DocumentName;
  parentUuid: string | null;
  /** The id of the world pack that holds the documents, or their parent. */
  pack?: string;
  /** Whole documents, differences, or bare `{ _id }`, according to the action. */
  entries: Data[];
  options: Data;
}

export interface Write extends Operation {
  userId: string;
  /** The token's new delta, when the write went to the actor of an unlinked token. */
  delta?: { tokenUuid: string; data: Data };
}

export interface PackManifest {
  name: string;
  label: string;
  path?: string;
  type: WorldDocumentName;
  ownership?: Record<string, string>;
}

export interface PackMetadata extends PackManifest {
  id: string;
  packageType: "system" | "world";
  packageName: string;
}

export interface PackSummary {
  metadata: PackMetadata;
  locked: boolean;
  index: Data[];
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Partial<Record<DocumentName, Record<string, { gmOnlyFields?: string[] }>>>;
  packs?: PackManifest[];
  packFolders?: { name: string; packs: string[] }[];
  socket?: boolean;
  grid?: Data;
  initiative?: string;
  primaryTokenAttribute?: string;
}

export interface Welcome {
  kind: "welcome";
  manifest: Manifest;
  world: WorldData;
  activeUserIds: string[];
  packs: PackSummary[];
}

export type Readable = "pack" | "template";

/** In milliseconds. */
export interface Outage {
  duration: number;
  /** For how long neither end knows that the line is down. */
  unnoticed?: number;
}

export type ClientMessage =
  /** `heard` is the tab's latest write that had its answer when this one left. */
  | { kind: "write"; requestId: number; heard: number; operation: Operation }
  | { kind: "read"; requestId: number; what: Readable; name: string }
  | { kind: "pong" }
  | { kind: "drop"; outage: Outage }
  | { kind: "emit"; name: string; payload: unknown };

export type ServerMessage =
  | Welcome
  | { kind: "written"; write: Write; requestId?: number }
  | { kind: "found"; requestId: number; value: unknown }
  | { kind: "ping" }
  | { kind: "reload" }
  | { kind: "line"; isUp: boolean }
  | { kind: "refused"; requestId: number; reason: string }
  | { kind: "emitted"; name: string; payload: unknown; senderId: string }
  | { kind: "presence"; userId: string; active: boolean };
