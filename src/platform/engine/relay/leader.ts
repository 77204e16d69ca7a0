/* The lead, over Foundry's users: the claim and the lease are flags of the GM's user. */
import * as v from "valibot";
import { valueAt } from "../../core/data";
import { SYSTEM_ID } from "../../core/system";
import { emitOnSocket, sourceOf, updateDocument } from "../../foundry/adapter";
import { notifyOnRefusal } from "../../foundry/i18n";
import { documentStore } from "../store/document-store";
import type { Store } from "../transactions/store";
import { Leadership } from "./leadership";
import type { Message } from "./messages";

/** A GM can be logged in twice, so each tab has an id. */
const TAB = foundry.utils.randomID();

/** Where a tab that closes leaves its id, so that after a reload it need not wait for its own old lease. */
const CLOSED_TAB_KEY = `${SYSTEM_ID}.closedTab`;

const leaseSchema = v.object({ tab: v.string(), renewal: v.string() });

const flagOf = (user: User, key: string): unknown =>
  valueAt(sourceOf(user), ["flags", SYSTEM_ID, key]);

const setFlag = (key: string, value: unknown): Promise<boolean> =>
  updateDocument(game.user, { [`flags.${SYSTEM_ID}.${key}`]: value }, { render: false });

function leadingTab(): string | null {
  const gm = game.users.activeGM;
  if (!gm) return null;
  const tab = flagOf(gm, "tab");
  return typeof tab === "string" ? tab : "";
}

const releaseLease = (): void => emitOnSocket({ kind: "released", tab: TAB } satisfies Message);

export const leadership = new Leadership({
  tab: TAB,
  leadingTab,
  isConnected: (user) => game.users.get(user)?.active ?? false,
  claim: () => setFlag("tab", TAB),
  renewLease: () => setFlag("lease", { tab: TAB, renewal: foundry.utils.randomID() }),
  releaseLease,
});

/** The world for a task in the queue: it is written only under the lease. */
export const leasedStore: Store = {
  ...documentStore,
  async write(writes, hints) {
    await leadership.requireLease();
    await documentStore.write(writes, hints);
  },
};

export const isLeader = (): boolean => leadership.isLeader;

/** Runs `task` after the commands before it. One that writes for long calls `leadership.requireLease` between writes. */
export const enqueue = <T>(task: () => Promise<T>): Promise<T | null> => leadership.enqueue(task);

/** Gives a tab something to catch up on whenever it takes the lead. What it queues at once goes ahead of any command. */
export function onTakingLead(duty: () => Promise<unknown>): void {
  leadership.onChange(() => {
    if (isLeader()) void notifyOnRefusal(duty);
  });
}

export async function claimLead(): Promise<void> {
  if (game.user.isGM && flagOf(game.user, "tab") !== TAB) await leadership.claim();
  else leadership.checkLeader();
}

function userUpdated(user: User, changes: object): void {
  const lease = flagOf(user, "lease");
  const isRenewal = valueAt(changes, ["flags", SYSTEM_ID, "lease"]) !== undefined;
  // A renewal that comes after a newer claim gives no lease.
  if (isRenewal && v.is(leaseSchema, lease) && lease.tab === leadingTab())
    leadership.noteLease(lease.tab, user.id ?? "");
  leadership.checkLeader();
}

function noteStoredLeases(): void {
  const closedTab = sessionStorage.getItem(CLOSED_TAB_KEY);
  for (const user of game.users.filter(({ isGM }) => isGM)) {
    const lease = flagOf(user, "lease");
    if (v.is(leaseSchema, lease) && lease.tab !== closedTab)
      leadership.noteLease(lease.tab, user.id);
  }
}

export function startLeader(): void {
  noteStoredLeases();
  Hooks.on("updateUser", userUpdated);
  Hooks.on("userConnected", () => leadership.checkLeader());
  window.addEventListener("focus", () => void claimLead());
  window.addEventListener("pagehide", () => {
    if (!isLeader()) return;
    sessionStorage.setItem(CLOSED_TAB_KEY, TAB);
    releaseLease();
  });
  void claimLead();
}
