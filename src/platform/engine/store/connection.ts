/* The tab's line to the server. Foundry never sends a lost write again, and never rejects its promise. */
import { Interrupted } from "../transactions/store";

/** How long a write may go unanswered on a line that seems up. */
const TIME_LIMIT_MS = 15_000;

const unanswered = new Set<() => void>();
const lossListeners: (() => void)[] = [];
let isConnected = true;
let wantsReload = false;

/** Calls `write`, but rejects with `Interrupted` if the line is down, drops or stays silent. The write may still land. */
export function answered<T>(write: () => Promise<T>): Promise<T> {
  // The socket would keep it, and send it once it is out of date.
  if (!isConnected) return Promise.reject(new Interrupted());
  return new Promise((resolve, reject) => {
    const timer = setTimeout(giveUp, TIME_LIMIT_MS);
    function stopWaiting(): void {
      clearTimeout(timer);
      unanswered.delete(giveUp);
    }
    function giveUp(): void {
      stopWaiting();
      reject(new Interrupted());
    }
    unanswered.add(giveUp);
    void write().then(resolve, reject).finally(stopWaiting);
  });
}

export const isLineUp = (): boolean => isConnected;

export function onLineLost(listener: () => void): void {
  lossListeners.push(listener);
}

/** Whether the page is being left by `reloadOnceConnected`. */
export const isReloading = (): boolean => wantsReload && isConnected;

export function reloadOnceConnected(): void {
  const wasReloading = isReloading();
  wantsReload = true;
  if (isConnected && !wasReloading) window.location.reload();
}

export function watchConnection(): void {
  game.socket.on("disconnect", () => {
    isConnected = false;
    for (const listener of lossListeners) listener();
    for (const giveUp of unanswered) giveUp();
  });
  game.socket.on("connect", () => {
    isConnected = true;
    if (wantsReload) window.location.reload();
  });
}
