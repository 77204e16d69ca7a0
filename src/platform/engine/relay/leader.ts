/* The lead, over Foundry's users: a claim is a flag of the GM's user. */
import * as v from "valibot";
import { valueAt } from "../../core/data";
import { SYSTEM_ID } from "../../core/system";
import { emitOnSocket, sourceOf, updateDocument } from "../../foundry/adapter";
import { notifyOnRefusal } from "../../foundry/i18n";
import { answered, onLineLost, reloadOnceConnected } from "../store/connection";
import { tabStore } from "../store/tab-store";
import type { Store } from "../transactions/store";
import { Leadership, type Claim } from "./leadership";
import type { Message } from "./messages";

/** A GM can be logged in twice, so each tab has an id. */
const TAB = foundry.utils.randomID();

/** Where a leading tab that closes leaves its id, so that the next one in this browser need not wait for it. */
const CLOSED_TAB_KEY = `${SYSTEM_ID}.closedTab`;

const claimSchema = v.object({ tab: v.string(), number: v.number() });

export const setFlag = (key: string, value: unknown): Promise<boolean> =>
  answered(() =>
    updateDocument(game.user, { [`flags.${SYSTEM_ID}.${key}`]: value }, { render: false }),
  );

const flagOf = (user: User, key: string): unknown =>
  valueAt(sourceOf(user), ["flags", SYSTEM_ID, key]);

function claimOf(user: User): Claim {
  const stored = flagOf(user, "claim");
  return { user: user.id ?? "", ...(v.is(claimSchema, stored) ? stored : { tab: "", number: 0 }) };
}

/** Every tab sorts them alike, so two claims that cross give one leader. */
function latestOf(gms: User[]): Claim | null {
  const claims = gms.map(claimOf).sort((a, b) => b.number - a.number || (a.user < b.user ? -1 : 1));
  return claims[0] ?? null;
}

const connectedGms = (): User[] => game.users.filter(({ isGM, active }) => isGM && active);

const latestClaim = (): Claim | null => latestOf(connectedGms());

export const leadership = new Leadership({
  tab: TAB,
  isGm: () => game.user.isGM,
  latestClaim,
  isConnected: (user) => game.users.get(user)?.active ?? false,
  isAnotherGmConnected: () => connectedGms().some((gm) => gm !== game.user),
  claim() {
    const highest = latestOf(game.users.filter(({ isGM }) => isGM))?.number ?? 0;
    return setFlag("claim", { tab: TAB, number: highest + 1 });
  },
  ping: () => setFlag("ping", foundry.utils.randomID()),
  standBy: (claim) => emitOnSocket({ kind: "standingBy", tab: TAB, claim } satisfies Message),
  catchUp: reloadOnceConnected,
});

/** The world for a task in the queue: it is written only under the lease. */
export const leasedStore: Store = {
  ...tabStore,
  async write(writes, hints) {
    if (writes.length === 0) return;
    await leadership.requireLease();
    await leadership.prove(() => tabStore.write(writes, hints));
  },
};

export const isLeader = (): boolean => leadership.isLeader;

/** The GM whose tab leads, or would if it answered. */
const leadingUser = (): User | undefined => game.users.get(latestClaim()?.user ?? "");

export const leaderName = (): string => leadingUser()?.name ?? "";

export function leaderFlag(key: string): unknown {
  const user = leadingUser();
  return user && flagOf(user, key);
}

/** Runs `task` after the commands before it. One that writes for long calls `leadership.requireLease` between writes. */
export const enqueue = <T>(task: () => Promise<T>): Promise<T | null> => leadership.enqueue(task);

/** Gives a tab something to catch up on whenever it takes the lead. What it queues at once goes ahead of any command. */
export function onTakingLead(duty: () => Promise<unknown>): void {
  leadership.onChange(() => {
    if (isLeader()) void notifyOnRefusal(duty);
  });
}

/** The lead goes to the tab that the active GM last loaded or focused. Another GM takes it only from a silent tab. */
export async function claimLead(): Promise<void> {
  const isEntitled = game.user.isActiveGM || latestClaim()?.user === game.user.id;
  if (isEntitled && !isLeader() && !leadership.isBehind) await leadership.claim();
}

function userUpdated(user: User, changes: object): void {
  if (user.isGM && valueAt(changes, ["flags", SYSTEM_ID, "claim"]) !== undefined)
    leadership.noteRival(claimOf(user).tab);
  leadership.checkLeader();
}

function userConnected(user: User, isConnected: boolean): void {
  const hasLeaderLeft =
    !isConnected && user.isGM && latestOf([user, ...connectedGms()])?.user === user.id;
  if (!isConnected && user.isGM) leadership.noteClosed(claimOf(user).tab);
  leadership.checkLeader();
  if (hasLeaderLeft) void claimLead();
}

function sayGoodbye(): void {
  if (!game.user.isGM) return;
  if (latestClaim()?.tab === TAB) localStorage.setItem(CLOSED_TAB_KEY, TAB);
  emitOnSocket({ kind: "closed", tab: TAB } satisfies Message);
}

export function startLeader(): void {
  leadership.checkLeader();
  leadership.noteClosed(localStorage.getItem(CLOSED_TAB_KEY) ?? "");
  Hooks.on("updateUser", userUpdated);
  Hooks.on("userConnected", userConnected);
  onLineLost(() => {
    // The table is waiting for this tab, so it catches up at once. Any other does so only when it must.
    if (isLeader()) reloadOnceConnected();
    leadership.noteLineLost();
  });
  window.addEventListener("focus", () => void claimLead());
  window.addEventListener("pagehide", sayGoodbye);
  void claimLead();
}
