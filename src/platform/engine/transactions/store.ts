import type { Data } from "../../core/data";

/** One document's share of a round trip. An `update` has dotted keys, as Foundry takes them. */
export type Write =
  | { op: "update"; uuid: string; update: Data }
  | { op: "create"; uuid: string; data: Data }
  | { op: "delete"; uuid: string };

export interface ScrollingText {
  actor: string;
  text: string;
}

/** The dice of a command that its message does not hold. An `audience` is users' ids, or null for everyone. */
export interface ShownDice {
  user: string;
  rolls: { json: string; audience: string[] | null }[];
}

/** What travels with a write, to every tab. */
export interface WriteHints {
  /** The command has more to write: no need to redraw yet. */
  more: boolean;
  scrollingTexts?: ScrollingText[];
  dice?: ShownDice;
  /** Whether the write sets values from its sender's tab, outside any queue. */
  direct?: boolean;
  /** An id by which the writer knows its own update when it comes back. */
  flight?: string;
  /** The world's time when the plan was drafted, which tells whether a half-written plan has moved the clock. */
  plannedAt?: number;
}

/** Stops a task whose tab no longer leads, or whose write got no answer. Its command is sent again, and then finished. */
export class Interrupted extends Error {}

export async function unlessInterrupted<T>(task: () => Promise<T>): Promise<T | null> {
  try {
    return await task();
  } catch (error) {
    if (error instanceof Interrupted) return null;
    throw error;
  }
}

/** A user, as far as rights go. */
export interface StoreUser {
  readonly id: string | null;
  readonly isGM: boolean;
  /** Whether a tab of theirs is connected. */
  readonly active?: boolean;
}

/** The world as one tab sees it, by UUID. It is all that the engine knows of Foundry. */
export interface Store {
  /** The user whose tab this is. */
  user(): StoreUser;

  /** The fields of a document that commands may change, or null if it is gone. Do not change them. */
  read(uuid: string): Data | null;

  /** A copy of all its data, embedded documents included. */
  readWhole(uuid: string): Data | null;

  /** The whole data of a document that would be created from `data`, with its defaults. */
  withDefaults(uuid: string, data: Data): Data;

  /** Whether a player may update a document, and so create and delete those that it embeds. */
  playerMayUpdate(player: StoreUser, uuid: string): boolean;

  /** The user who last wrote a document, as the server recorded it. */
  lastWriter(uuid: string): StoreUser;

  /** Whether a card's author is a player, who can rewrite it. */
  isPlayersCard(uuid: string): boolean;

  /** Mends an undo's `system` data that no longer fits the world, or refuses. `exists` tells what is there once the undo is written. */
  checkUndo(uuid: string, system: unknown, exists: (uuid: string) => boolean): void;

  /** The UUIDs of the documents that deleting this one would leave pointing at nothing. */
  dependantsOf(uuid: string): string[];

  /** The UUIDs of all the cards. */
  cards(): string[];

  /** At least those that hold a step later than `time`, found without a walk through the chat. */
  cardsWithStepsAfter(time: number): string[];

  /** Those whose `pending` is not empty, found without a walk through the chat. */
  cardsWithPlans(): string[];

  /** The time in milliseconds, but later than any recorded step: GMs' clocks differ. */
  nextStepTime(): number;

  /** The world's clock, in seconds. */
  worldTime(): number;

  /** Resolves once `condition` holds, which is checked whenever a card changes, or else after `milliseconds`. */
  waitUntil(condition: () => boolean, milliseconds: number): Promise<void>;

  /** Waits a short random while, so that two tabs that have collided do not try again together. */
  pause(): Promise<void>;

  /** Sends all the writes in one round trip. Any may be cancelled or fail: read to know. Throws only `Interrupted`. */
  write(writes: Write[], hints: WriteHints): Promise<void>;

  /** Brings up to date, in one round trip, what follows from the data just written: token statuses. */
  writeDerived(): Promise<void>;
}

export interface DirectStore extends Store {
  /** Sends one write that sets values. Resolves to false if something kept an update from being written. */
  writeDirectly(write: Write): Promise<boolean>;
}
