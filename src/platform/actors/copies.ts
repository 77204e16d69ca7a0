import { valueAt } from "../core/data";
import { SYSTEM_ID } from "../core/system";

/** The id of the world actor that this one is a copy of; its own, if it is none. */
export function originalIdOf(actor: Actor): string {
  const original = valueAt(actor.flags, [SYSTEM_ID, "copyOf"]);
  return typeof original === "string" ? original : (actor.id ?? "");
}
