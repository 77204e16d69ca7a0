import type { MigrationStep } from "../../platform/migrations/step";

/** An action's card held its title as one text. Each viewer now builds it from the two names. */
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
