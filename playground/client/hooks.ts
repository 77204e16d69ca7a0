import { strict } from "./strict";

type Callback = (...args: never[]) => unknown;

interface Listener {
  id: number;
  callback: Callback;
  once: boolean;
}

const events: Record<string, Listener[]> = {};
let lastId = 0;

function add(hook: string, callback: Callback, once: boolean): number {
  (events[hook] ??= []).push({ id: ++lastId, callback, once });
  return lastId;
}

function off(hook: string, which: number | Callback): void {
  events[hook] = (events[hook] ?? []).filter(
    ({ id, callback }) => id !== which && callback !== which,
  );
}

/** Runs code that belongs to the system: its failure is logged, and does not stop the host. */
export function guarded(what: string, work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    console.error(`Error in ${what}:`, error);
    return undefined;
  }
}

function run(hook: string, { id, callback, once }: Listener, args: unknown[]): unknown {
  if (once) off(hook, id);
  return guarded(`hook ${hook}`, () => callback(...(args as never[])));
}

export const Hooks = strict("Hooks", {
  events,
  off,
  on: (hook: string, callback: Callback): number => add(hook, callback, false),
  once: (hook: string, callback: Callback): number => add(hook, callback, true),
  /** Stops at the first listener that returns false. */
  call: (hook: string, ...args: unknown[]): boolean =>
    [...(events[hook] ?? [])].every((listener) => run(hook, listener, args) !== false),
  callAll(hook: string, ...args: unknown[]): true {
    for (const listener of [...(events[hook] ?? [])]) run(hook, listener, args);
    return true;
  },
});
