/* The rows of the tracker that this user targets, where there is no token to target. Like Foundry's targets, they last until the page is closed. */
import { findDocument } from "../foundry/adapter";
import { knowledgeOf } from "../secrecy/knowledge";

/** The UUIDs of combatants. */
export const markedRows = new Set<string>();

export function markedActors(): Actor[] {
  return [...markedRows].flatMap((uuid) => {
    const row = findDocument(uuid);
    return row instanceof Combatant && knowledgeOf(row).present ? (row.actor ?? []) : [];
  });
}
