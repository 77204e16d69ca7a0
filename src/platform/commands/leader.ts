import { valueAt } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { sourceOf, updateDocument } from "../foundry/adapter";
import { notifyOnRefusal } from "../foundry/i18n";

/** A GM can be logged in twice: the tab whose id is in their flag leads. */
const TAB = foundry.utils.randomID();

const duties: (() => Promise<unknown>)[] = [];
let queue: Promise<unknown> = Promise.resolve();
let leading = false;

export const isLeader = (): boolean =>
  game.user.isActiveGM && valueAt(sourceOf(game.user), ["flags", SYSTEM_ID, "tab"]) === TAB;

/** Runs `task` once all earlier ones are over, so that it reads what they wrote. */
export function enqueue<T>(task: () => Promise<T>): Promise<T> {
  const result = queue.then(task);
  queue = result.catch(() => undefined);
  return result;
}

/** Gives the leading tab something to catch up on whenever it takes the lead. */
export function onTakingLead(duty: () => Promise<unknown>): void {
  duties.push(duty);
}

function checkLead(): void {
  const led = leading;
  leading = isLeader();
  // Each duty queues its writes at once, ahead of any command.
  if (leading && !led) for (const duty of duties) void notifyOnRefusal(duty);
}

export async function claimLead(): Promise<void> {
  if (game.user.isGM && !isLeader())
    await updateDocument(game.user, { [`flags.${SYSTEM_ID}.tab`]: TAB });
  checkLead();
}

export function startLeader(): void {
  Hooks.on("updateUser", checkLead);
  Hooks.on("userConnected", checkLead);
  window.addEventListener("focus", () => void claimLead());
  void claimLead();
}
