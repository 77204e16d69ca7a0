/* The ends of a transfer, as a card remembers them. Undo needs both, so neither may be forgotten. */
import type { Edit } from "../../core/diff";
import type { Change, Role } from "./plan";

/** The names of the commands that moved something before changes had a role. */
export const formerTransfers = new Set<string>();

/** Whether an edit removes a list's entry or lowers a number. */
const takesAway = ({ before, after }: Edit): boolean =>
  after === undefined ||
  (typeof before === "number" && typeof after === "number" && after < before);

function roleOf(change: Change): Role {
  const gives = change.op === "update" ? change.edits.some(takesAway) : change.op === "delete";
  return gives ? "gives" : "takes";
}

/** The changes that `command` has recorded, each with its role if it is one of the former transfers. */
export function withRoles(command: string, changes: Change[]): Change[] {
  if (!formerTransfers.has(command) || changes.some(({ role }) => role)) return changes;
  return changes.map((change) => ({ ...change, role: roleOf(change) }));
}

/** What stands for a change that a card can no longer keep: nothing, or for an end of a transfer an update with no edit. */
export const lostEndOf = ({ uuid, role }: Change): Change[] =>
  role ? [{ op: "update", uuid, edits: [], role }] : [];

export const isLostEnd = (change: Change): boolean =>
  change.op === "update" && change.role !== undefined && change.edits.length === 0;
