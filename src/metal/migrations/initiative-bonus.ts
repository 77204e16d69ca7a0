import { documentNameOf } from "../../platform/core/uuid";
import type { MigrationStep } from "../../platform/migrations/step";

/** A combatant's `initiativeBonus` was called `edge`. */
export const renameEdge: MigrationStep = {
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
