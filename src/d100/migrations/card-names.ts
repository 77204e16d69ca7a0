import type { MigrationStep } from "../../platform/migrations/step";

/** Splits the title that a format 1 card stored into two names, from which each viewer builds their own. */
export const splitCardTitle: MigrationStep = {
  to: 2,
  system(system, { documentName, type }) {
    if (documentName !== "ChatMessage" || type !== "play") return;
    if (typeof system.title !== "string") return;
    const [actorName, ...rest] = system.title.split(" → ");
    Object.assign(system, { actorName, targetName: rest.join(" → ") });
    delete system.title;
  },
};
