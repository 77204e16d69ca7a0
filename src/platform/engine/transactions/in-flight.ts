/*
 * Writes that cross. Foundry has no conditional write and replaces a list whole, so a write can wipe out one that reached
 * the server just before it. Every tab gets the updates in the server's order: the later writer therefore sees, while
 * its write is on its way, exactly what it is about to wipe out, and puts that back.
 */
import { isData, isSame, valueAt, type Data } from "../../core/data";
import { applyEdit, canApply, diff, toUpdate, type Edit } from "../../core/diff";
import { documentNameOf } from "../../core/uuid";
import { RECEIPTS_PATH } from "./receipts";
import {
  unlessInterrupted,
  type DirectStore,
  type Store,
  type Write,
  type WriteHints,
} from "./store";

/** What players write. Not cards: to put back a player's edit of a card would pass it off as the GM's. */
export const MERGED_DOCUMENTS = ["Actor", "Item", "Combatant"];

/** Two tabs that mend at once cross again. Each then waits a random while, so this many tries is plenty. */
const MOST_MENDS = 8;

/** One document's update, from when it is sent until the server has answered. */
interface Flight {
  id: string;
  uuid: string;
  update: Data;
  /** What the update changes, as this tab saw the document. */
  edits: Edit[];
  /** The edits of each other update that has reached the server first. */
  crossed: Edit[][];
  hasLanded: boolean;
  /** Set once its writer has stopped waiting for it. It may still land, and must then be mended. */
  onLateLanding?: () => void;
}

function withUpdate(data: Data, update: Data): Data {
  const updated = structuredClone(data);
  for (const [key, value] of Object.entries(update)) {
    const path = key.split(".");
    const parent = valueAt(updated, path.slice(0, -1));
    if (isData(parent)) parent[path.at(-1) ?? ""] = structuredClone(value);
  }
  return updated;
}

const startsWith = (path: readonly string[], start: readonly string[]): boolean =>
  start.every((step, depth) => path[depth] === step);

const overlap = (a: Edit, b: Edit): boolean =>
  startsWith(a.path, b.path) || startsWith(b.path, a.path);

const listIn = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function receiptsAddedBy(edits: readonly Edit[]): unknown[] {
  const edit = edits.find(({ path }) => isSame(path, RECEIPTS_PATH));
  return listIn(edit?.after).filter((receipt) => !listIn(edit?.before).includes(receipt));
}

const isCount = ({ before, after }: Edit, data: Data, path: string[]): boolean =>
  [before, after, valueAt(data, path)].every((value) => typeof value === "number");

/**
 * The update that puts back what a landed flight has wiped out, given the document as it now is. Where both writes
 * changed the same value, the flight keeps its own, unless it counted from a number: then both count.
 */
function mendingUpdate(flight: Flight, now: Data, sets: boolean): Data {
  const ownReceipts = receiptsAddedBy(flight.edits);
  // An update with our receipt is this very change, written by a tab that finished our plan for us.
  const others = flight.crossed.filter(
    (edits) => !receiptsAddedBy(edits).some((receipt) => ownReceipts.includes(receipt)),
  );
  const written = Object.keys(flight.update).map((key) => key.split("."));
  const wasOverwritten = ({ path }: Edit): boolean => written.some((key) => startsWith(path, key));
  const mended = structuredClone(now);
  for (const edit of others.flat().filter(wasOverwritten)) {
    if (edit.path[0] !== "system") continue;
    const isContested = flight.edits.some((own) => overlap(own, edit));
    const bothCount = isContested && !sets && isCount(edit, mended, edit.path);
    if (bothCount || (!isContested && canApply(mended, edit))) applyEdit(mended, edit);
  }
  const update = toUpdate(mended, diff(now, mended));

  const receipts = listIn(valueAt(now, RECEIPTS_PATH));
  const lost = others.flatMap(receiptsAddedBy).filter((receipt) => !receipts.includes(receipt));
  if (lost.length > 0) update[RECEIPTS_PATH.join(".")] = [...lost, ...receipts];
  return update;
}

export class WritesInFlight {
  readonly #flights = new Set<Flight>();
  /** Each document that has a flight, as the server last sent it. */
  readonly #lastSeen = new Map<string, Data | null>();

  /** `base`, with the tab's unanswered updates in what it reads, and with writes that mend what they cross. */
  readonly store: DirectStore;

  constructor(
    private readonly base: Store,
    private readonly newId: () => string,
  ) {
    this.store = {
      ...base,
      read: (uuid) => this.#read(uuid),
      write: async (writes, hints) => void (await this.#write(writes, hints)),
      writeDirectly: (write) => this.#write([write], { more: false, direct: true }),
    };
  }

  /** To call after each update of a document in `MERGED_DOCUMENTS`, with the `flight` of its hints. */
  noteUpdate(uuid: string, flightId: unknown): void {
    const before = this.#lastSeen.get(uuid);
    if (before === undefined) return;
    const after = structuredClone(this.base.read(uuid));
    this.#lastSeen.set(uuid, after);
    const flights = this.#flightsTo(uuid);
    const own = flights.find(({ id }) => id === flightId);
    if (own) {
      own.hasLanded = true;
      own.onLateLanding?.();
    }
    // A flight is drafted on top of the tab's earlier ones, but not on top of those sent after it.
    const unaware = own ? flights.slice(0, flights.indexOf(own)) : flights;
    for (const { crossed } of unaware) crossed.push(diff(before, after));
  }

  #flightsTo(uuid: string): Flight[] {
    return [...this.#flights].filter((flight) => flight.uuid === uuid && !flight.hasLanded);
  }

  #read(uuid: string): Data | null {
    const stored = this.base.read(uuid);
    if (!stored || this.#flights.size === 0) return stored;
    const awaited = this.#flightsTo(uuid).filter(({ onLateLanding }) => !onLateLanding);
    return awaited.reduce((data, { update }) => withUpdate(data, update), stored);
  }

  #takeOff(id: string, write: Write): Flight[] {
    const { uuid } = write;
    const view = this.#read(uuid);
    if (write.op !== "update" || !view || !MERGED_DOCUMENTS.includes(documentNameOf(uuid)))
      return [];
    const { update } = write;
    const edits = diff(view, withUpdate(view, update));
    const flight = { id, uuid, update, edits, crossed: [], hasLanded: false };
    if (!this.#lastSeen.has(uuid)) this.#lastSeen.set(uuid, structuredClone(this.base.read(uuid)));
    this.#flights.add(flight);
    return [flight];
  }

  #forget(flight: Flight): void {
    this.#flights.delete(flight);
    if (![...this.#flights].some(({ uuid }) => uuid === flight.uuid))
      this.#lastSeen.delete(flight.uuid);
  }

  async #fly(writes: Write[], hints: WriteHints): Promise<Flight[]> {
    const id = this.newId();
    const flights = writes.flatMap((write) => this.#takeOff(id, write));
    try {
      await this.base.write(writes, { ...hints, flight: id });
    } catch (error) {
      for (const flight of flights) this.#mendLater(flight, hints);
      throw error;
    }
    for (const flight of flights) this.#forget(flight);
    return flights;
  }

  #mendLater(flight: Flight, hints: WriteHints): void {
    flight.onLateLanding = () => {
      this.#forget(flight);
      void unlessInterrupted(() => this.#mend([flight], hints));
    };
    if (flight.hasLanded) flight.onLateLanding();
  }

  #isStored({ uuid, update, hasLanded }: Flight): boolean {
    const stored = this.base.read(uuid);
    return hasLanded || (stored !== null && isSame(stored, withUpdate(stored, update)));
  }

  /** Resolves to false if something kept an update from being written. */
  async #write(writes: Write[], hints: WriteHints): Promise<boolean> {
    const flights = await this.#fly(writes, hints);
    const isWritten = flights.every((flight) => this.#isStored(flight));
    await this.#mend(flights, hints);
    return isWritten;
  }

  /** A mending write may cross another in its turn, and is then mended too. */
  async #mend(landed: Flight[], { more, direct = false }: WriteHints): Promise<void> {
    let flights = landed;
    for (let mends = 0; mends < MOST_MENDS; mends++) {
      const crossed = flights.filter(
        (flight) => flight.crossed.length > 0 && this.#isStored(flight),
      );
      if (crossed.length > 0 && mends > 0) await this.base.pause();
      const mending = crossed.flatMap((flight): Write[] => {
        const now = this.#read(flight.uuid);
        const update = now ? mendingUpdate(flight, now, direct) : {};
        return Object.keys(update).length > 0 ? [{ op: "update", uuid: flight.uuid, update }] : [];
      });
      if (mending.length === 0) break;
      flights = await this.#fly(mending, { more, direct });
    }
  }
}
