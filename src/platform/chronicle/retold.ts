import type { Phrase } from "../core/refusal";
import type { Deed, Retelling } from "./rules/deeds";

const retellings = new Map<string, Retelling>();

export function registerRetellings(retold: Record<string, Retelling>): void {
  for (const [key, retelling] of Object.entries(retold)) retellings.set(key, retelling);
}

/** The deed that a line stands for, if a feature lists its key in `retold`. */
export function deedsOfLine(line: Phrase): Deed[] {
  const deed = retellings.get(line.key)?.(line);
  return deed ? [deed] : [];
}
