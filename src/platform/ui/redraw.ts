import { valueAt } from "../core/data";
import { SYSTEM_ID } from "../core/system";

/** How long to wait for the last write of a command whose tab may have closed. */
const PATIENCE_MS = 1500;

const watchers = new Set<() => void>();
let timer: ReturnType<typeof setTimeout> | undefined;

/** Calls `watcher` after actors or scenes have changed. Returns the function that stops it. */
export function watch(watcher: () => void): () => void {
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}

/** Asks the tracker and other watchers to draw again: once per command, given the options of each of its writes. */
export function redraw(options: object = {}): void {
  clearTimeout(timer);
  const more = valueAt(options, [SYSTEM_ID, "more"]);
  timer = setTimeout(() => watchers.forEach((watcher) => watcher()), more ? PATIENCE_MS : 0);
}
