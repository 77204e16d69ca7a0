/*
 * Two tabs may draft commands on the same documents at once: with no GM, or while the leader is silent. Each saves its
 * plan before it writes anything else, and the server puts those two writes in an order. The later tab gives way.
 */
import { isSame } from "../../core/data";
import { refuse } from "../../core/refusal";
import { readCard } from "./card-record";
import type { Plan } from "./plan";
import { receiptsOf } from "./receipts";
import type { Store } from "./store";

/** How long a connected player's tab has to finish its own plan, before the leader finishes it. */
const PATIENCE_MS = 3000;
const MOST_ATTEMPTS = 6;

class Overtaken extends Error {}

const pendingPlans = (store: Store): Plan[] =>
  store.cardsWithPlans().flatMap((card) => readCard(store, card)?.plan ?? []);

/** Gives a function that tells whether another command has since begun on the documents that `plan` changes. */
export function watchForRivals(store: Store, plan: Plan): () => boolean {
  const uuids = plan.changes.map(({ uuid }) => uuid);
  const known = [plan.id, ...pendingPlans(store).map(({ id }) => id)];
  // A command that has come and gone leaves a receipt, or has deleted what this one meant to.
  const traces = (): unknown[] =>
    plan.changes.map(({ op, uuid }) =>
      op === "delete" ? store.read(uuid) !== null : store.read(uuid) && receiptsOf(store, uuid),
    );
  const before = structuredClone(traces());
  const isRival = ({ id, changes }: Plan): boolean =>
    !known.includes(id) && changes.some(({ uuid }) => uuids.includes(uuid));
  return () =>
    pendingPlans(store).some(isRival) ||
    traces().some((trace, index) => trace !== null && !isSame(trace, before[index]));
}

/** Makes a card that has just been posted provisional again, and has its command run anew. */
export async function giveWay(store: Store, card: string): Promise<never> {
  const update = { "system.pending": "", "system.steps": [], "system.provisional": true };
  await store.write([{ op: "update", uuid: card, update }], { more: false });
  throw new Overtaken();
}

/** Calls `attempt` again, on fresh data, each time that it has given way. */
export async function untilNotOvertaken<T>(store: Store, attempt: () => Promise<T>): Promise<T> {
  for (let attempts = 1; ; attempts++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Overtaken)) throw error;
      if (attempts === MOST_ATTEMPTS) refuse("overtaken");
      await store.pause();
    }
  }
}

/** Waits for the plans that other players' tabs are writing. */
export async function untilOthersFinish(store: Store): Promise<void> {
  function isBeingWritten(card: string): boolean {
    const { id, isGM, active = false } = store.lastWriter(card);
    return active && !isGM && id !== store.user().id && Boolean(readCard(store, card)?.plan);
  }
  const isClear = (): boolean => !store.cardsWithPlans().some(isBeingWritten);
  if (!isClear()) await store.waitUntil(isClear, PATIENCE_MS);
}
