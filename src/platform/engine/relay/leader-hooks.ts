/*
 * A GM's macro or module may cancel anyone's test from a hook on the leading tab. While that tab has such a listener, it
 * says so in a flag of its user, and players' tests go through its queue.
 */
import { SYSTEM_ID } from "../../core/system";
import { unlessInterrupted } from "../transactions/store";
import { isLeader, leaderFlag, setFlag } from "./leader";

const FLAG = "vetsTests";
/** Foundry does not say when a listener is added. */
const CHECK_MS = 1000;

export const leaderVetsTests = (): boolean => !isLeader() && leaderFlag(FLAG) === true;

export function advertiseListeners(): void {
  if (!game.user.isGM) return;
  let isWriting = false;
  async function check(): Promise<void> {
    const listeners = Object.entries(Hooks.events).find(
      ([hook]) => hook === `${SYSTEM_ID}.preTest`,
    );
    const listens = Boolean(listeners?.[1]?.length);
    if (isWriting || !isLeader() || listens === (leaderFlag(FLAG) === true)) return;
    isWriting = true;
    await unlessInterrupted(() => setFlag(FLAG, listens)).finally(() => (isWriting = false));
  }
  setInterval(() => void check(), CHECK_MS);
}
