/* The documents that the self-check plays with. Players are shown nothing of them. */
import { valueAt } from "../core/data";
import { SYSTEM_ID } from "../core/system";
import { parentOf } from "../core/uuid";
import { findDocument, sourceOf } from "./adapter";

export const STAGED_FLAG = "selfCheck";

/** Whether the self-check made this document, or one that holds it. */
export function isStaged(uuid: string | null | undefined): boolean {
  if (!uuid) return false;
  const found = findDocument(uuid);
  const flag = found && valueAt(sourceOf(found), ["flags", SYSTEM_ID, STAGED_FLAG]);
  return flag === true || isStaged(parentOf(uuid));
}
