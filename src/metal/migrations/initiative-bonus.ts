import { documentNameOf } from "../../platform/core/uuid";
import type { Piece } from "../../platform/migrations/piece";

/** A combatant's `initiativeBonus` was called `edge`. */
export const renameEdge: Piece = {
  to: 2,
  system(system, { documentName }) {
    if (documentName !== "Combatant" || !("edge" in system)) return;
    system.initiativeBonus = system.edge;
    delete system.edge;
  },
  edit(edit, uuid) {
    const isEdge = documentNameOf(uuid) === "Combatant" && edit.path.join(".") === "system.edge";
    return [isEdge ? { ...edit, path: ["system", "initiativeBonus"] } : edit];
  },
};
