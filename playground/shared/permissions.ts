/** Who may write what. The server enforces it; `canUserModify` reports it. */
import { asData, type Data } from "./data";
import type { Action, DocumentName } from "./protocol";

export const OWNERSHIP_LEVELS = {
  INHERIT: -1,
  NONE: 0,
  LIMITED: 1,
  OBSERVER: 2,
  OWNER: 3,
} as const;
export const USER_ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

export function ownershipLevel(ownership: unknown, userId: string): number {
  const levels = asData(ownership);
  return Number(levels[userId] ?? levels.default ?? OWNERSHIP_LEVELS.NONE);
}

export interface PlayerWrite {
  action: Action;
  documentName: DocumentName;
  embedded: boolean;
  /** Whether the player owns the document; for a combat, the combatant whose turn it is. */
  owner: boolean;
  changes: Data;
}

export function playerMayWrite({
  action,
  documentName,
  embedded,
  owner,
  changes,
}: PlayerWrite): boolean {
  if (!owner) return false;
  const keys = Object.keys(changes)
    .map((key) => key.replace(/^[-=]=/, ""))
    .filter((key) => key !== "_id" && key !== "_stats");
  const updatesOnly = (...allowed: string[]): boolean =>
    action === "update" && keys.every((key) => allowed.includes(key));
  const keepsRights =
    action !== "update" || !keys.some((key) => ["author", "ownership", "role"].includes(key));

  switch (documentName) {
    case "ChatMessage":
    case "Macro":
      return keepsRights;
    case "Combat":
      return updatesOnly("round", "turn");
    case "Combatant":
      return action === "create" || updatesOnly("initiative", "defeated", "flags", "system");
    case "Item":
    case "ActiveEffect":
    case "JournalEntryPage":
      return keepsRights && (embedded || action === "update");
    case "Actor":
    case "JournalEntry":
    case "Token":
    case "User":
      return keepsRights && action === "update";
    default:
      return false;
  }
}
