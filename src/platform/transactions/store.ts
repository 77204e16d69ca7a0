import type { Data } from "../core/data";

/** One document's share of a round trip. An `update` has dotted keys, as Foundry takes them. */
export type Write =
  | { op: "update"; uuid: string; update: Data }
  | { op: "create"; uuid: string; data: Data }
  | { op: "delete"; uuid: string };

/** What travels with a write, to every tab. */
export interface WriteHints {
  /** The command has more to write: no need to redraw yet. */
  more: boolean;
  /** Text to scroll over actors' tokens. */
  scrollingTexts?: { actor: string; text: string }[];
}

/** A user, as far as rights go. */
export interface StoreUser {
  readonly id: string | null;
  readonly isGM: boolean;
}

/** The world as one tab sees it, by UUID. It is all that the engine knows of Foundry. */
export interface Store {
  /** The user whose tab this is. */
  readonly user: StoreUser;

  /** A document's stored data without its embedded documents, or null if it is gone. Do not change it. */
  read(uuid: string): Data | null;

  /** Whether `user` may update a document, and so create and delete those that it embeds. */
  mayUpdate(user: StoreUser, uuid: string): boolean;

  /** The user who last wrote a document, as the server recorded it. */
  lastWriter(uuid: string): StoreUser | null;

  /** False if going back to this `system` data would take away something that has been used since. */
  allowsUndo(uuid: string, system: unknown): boolean;

  /** The actor that a document belongs to or stands for; null for one that concerns no actor. */
  actorOf(uuid: string): string | null;

  /** Resolves to false if something cancelled the write. */
  write(write: Write, hints: WriteHints): Promise<boolean>;
}
