import type { MigrationStep } from "../../platform/migrations/step";

/** Cards listed the targets that the GM had replaced, which their steps now tell. */
export const dropFormerTargets: MigrationStep = {
  to: 2,
  system(system, { documentName }) {
    if (documentName === "ChatMessage") delete system.formerTargets;
  },
  edit: (edit) => (edit.path[0] === "system" && edit.path[1] === "formerTargets" ? [] : [edit]),
};
