/* What an undo brings back may point at a document that has been deleted since. */
import { isData, type Data } from "../../core/data";
import { refuse } from "../../core/refusal";
import { documentNameOf, uuidOf } from "../../core/uuid";
import type { Draft } from "./draft";

const isDeleted = (draft: Draft, documentName: string, id: unknown, parent?: string): boolean =>
  typeof id === "string" && !draft.exists(uuidOf(documentName, id, parent));

/** A row outlives its scene, as it does in Foundry, but not its token alone. */
function isLostRow(draft: Draft, { actorId, sceneId, tokenId }: Data): boolean {
  if (isDeleted(draft, "Actor", actorId)) return true;
  if (typeof sceneId !== "string" || isDeleted(draft, "Scene", sceneId)) return false;
  return isDeleted(draft, "Token", tokenId, uuidOf("Scene", sceneId));
}

/** True if a row is left out. */
function mendCombat(draft: Draft, combat: Data): boolean {
  if (isDeleted(draft, "Scene", combat.scene)) combat.scene = null;
  const rows = Array.isArray(combat.combatants) ? combat.combatants.filter(isData) : [];
  const kept = rows.filter((row) => !isLostRow(draft, row));
  combat.combatants = kept;
  return kept.length < rows.length;
}

/** Leaves the drafted documents pointing at nothing that is deleted, or refuses. True if something is left out. */
export function tieLooseEnds(draft: Draft): boolean {
  let isAnyLeftOut = false;
  for (const { op, uuid } of draft.changes()) {
    if (op === "delete") continue;
    const documentName = documentNameOf(uuid);
    const source = draft.source(uuid);
    if (documentName === "Token" && isDeleted(draft, "Actor", source.actorId))
      refuse("undoEndGone");
    if (documentName === "Actor" && isDeleted(draft, "Folder", source.folder)) source.folder = null;
    if (documentName === "User" && isDeleted(draft, "Actor", source.character))
      source.character = null;
    if (documentName === "Combat" && op === "create" && mendCombat(draft, source))
      isAnyLeftOut = true;
  }
  return isAnyLeftOut;
}
