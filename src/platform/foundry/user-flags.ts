/* Texts that a user keeps for themselves, as flags of their user. They follow the user to any browser. */
import { valueAt } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { sourceOf, updateDocument } from "./adapter";

/** The last write of each flag, until it has had its answer. */
const unanswered = new Map<string, { text: string }>();

/** Empty if there is none. A text that is still on its way counts as stored. */
export function rememberedText(key: string): string {
  const text = unanswered.get(key)?.text ?? valueAt(sourceOf(game.user), ["flags", SYSTEM_ID, key]);
  return typeof text === "string" ? text : "";
}

export async function remember(key: string, text: string): Promise<void> {
  const write = { text };
  unanswered.set(key, write);
  // Foundry would leave out a text that it believes unchanged, though a write on its way changes it.
  const options = { diff: false, render: false };
  await updateDocument(game.user, { [`flags.${SYSTEM_ID}.${key}`]: text }, options);
  if (unanswered.get(key) === write) unanswered.delete(key);
}
