/*
 * What a card records, as far as it can be believed. A player can rewrite their own cards, so one that a player wrote last
 * may hold only changes that this player could make. Any later write drops the others, as it would hide who made them.
 */
import { isData, type Data } from "../../core/data";
import { isGone, mayWrite } from "./guards";
import {
  changesOf,
  parseChanges,
  parsePlan,
  planToText,
  type Change,
  type Plan,
  type Step,
} from "./plan";
import type { Store, StoreUser } from "./store";
import { lostEndOf, withRoles } from "./transfers";

export interface CardRecord {
  uuid: string;
  steps: Step[];
  /** The plan that is being written, or that a tab left unfinished. */
  plan: Plan | null;
  cancelled: boolean;
  /** Whether its steps or its plan had to be set aside. */
  isAltered: boolean;
  /** Whether a player has ever written it, so that the rest of its data may be made up too. */
  writtenByPlayer: boolean;
}

/** The fields that every card's model has, which Foundry has validated. */
interface CardFields extends Data {
  steps: Step[];
  pending: string;
  cancelled: boolean;
  writtenByPlayer: boolean;
}

const isCard = (system: unknown): system is CardFields =>
  isData(system) && Array.isArray(system.steps);

/** A card's steps, unchecked: enough to tell whether it is worth a closer look. */
export function storedSteps(store: Store, uuid: string): Step[] {
  const system = store.read(uuid)?.system;
  return isCard(system) ? system.steps : [];
}

/** The changes, or null unless `writer` may make them all. A deleted document may come back: its changes are dropped. */
function authorisedChanges(
  store: Store,
  writer: StoreUser,
  changes: Change[] | null,
): Change[] | null {
  if (!changes || writer.isGM) return changes;
  const isRefused = (change: Change): boolean => !mayWrite(store, writer, change);
  if (changes.some((change) => isRefused(change) && !isGone(store, change))) return null;
  return changes.flatMap((change) => (isRefused(change) ? lostEndOf(change) : [change]));
}

function authorisedSteps(store: Store, writer: StoreUser, steps: Step[]): Step[] | null {
  const authorised: Step[] = [];
  for (const step of steps) {
    const recorded = parseChanges(step.changes);
    const changes = authorisedChanges(store, writer, recorded && withRoles(step.command, recorded));
    if (!changes) return null;
    authorised.push(changes === recorded ? step : { ...step, changes: JSON.stringify(changes) });
  }
  return authorised;
}

function authorisedPlan(store: Store, writer: StoreUser, text: string): Plan | null {
  const plan = parsePlan(text);
  const changes = plan && authorisedChanges(store, writer, plan.changes);
  return plan && changes ? { ...plan, changes } : null;
}

export function readCard(store: Store, uuid: string): CardRecord | null {
  const system = store.read(uuid)?.system;
  if (!isCard(system)) return null;
  const writer = store.lastWriter(uuid);
  const steps = authorisedSteps(store, writer, system.steps);
  const plan = system.pending ? authorisedPlan(store, writer, system.pending) : null;
  const isAltered = steps === null || (system.pending !== "" && plan === null);
  return {
    uuid,
    steps: steps && !isAltered ? steps : [],
    plan: isAltered ? null : plan,
    cancelled: system.cancelled,
    isAltered,
    writtenByPlayer: system.writtenByPlayer || !writer.isGM,
  };
}

/** Whether `user` could write this card without making its steps unbelievable. */
export function mayRewrite(store: Store, user: StoreUser, card: CardRecord): boolean {
  return authorisedChanges(store, user, card.steps.flatMap(changesOf)) !== null;
}

/** The fields that keep of a card's record only what can be believed. */
export function believedFields({ steps, plan, writtenByPlayer }: CardRecord): Data {
  return { steps, pending: plan ? planToText(plan) : "", writtenByPlayer };
}
