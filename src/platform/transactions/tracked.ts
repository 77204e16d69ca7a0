import type { Data } from "../core/data";
import type { Amount, AmountAt } from "../core/diff";
import { documentNameOf } from "../core/uuid";

/** An amount is undone by its difference; any other value, only if it has not changed since. */
export type Tracking = Amount | "value";

export const amount = (min = 0, max = 9999): Amount => ({ min, max });

const paths = new Map<string, Tracking>();
const initialFlags = new Map<string, Data>();

/**
 * Lists what commands may change on a kind of document: nothing else is ever written from a card. A path covers all
 * that is under it, and `*` stands for the id of a list entry.
 */
export function track(
  documentName: string,
  tracked: Record<string, Tracking>,
  flags: Data = {},
): void {
  for (const [path, tracking] of Object.entries(tracked))
    paths.set(`${documentName}.${path}`, tracking);
  initialFlags.set(documentName, { ...initialFlags.get(documentName), ...flags });
}

/** What the system's flags hold on a document that has none yet. */
export const flagDefaults = (documentName: string): Data =>
  structuredClone(initialFlags.get(documentName) ?? {});

export const isTracked = (documentName: string, path: readonly string[]): boolean =>
  !path.includes("__proto__") &&
  path.some((_, depth) => paths.has([documentName, ...path.slice(0, depth + 1)].join(".")));

export const amountsOf =
  (uuid: string): AmountAt =>
  (path) => {
    const documentName = documentNameOf(uuid) || "Scene";
    const spellings = [path, ...path.map((_, depth) => path.with(depth, "*"))];
    const found = spellings
      .map((steps) => paths.get([documentName, ...steps].join(".")))
      .find(Boolean);
    return typeof found === "object" ? found : null;
  };
