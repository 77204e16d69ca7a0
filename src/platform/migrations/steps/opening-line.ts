import type { MigrationStep } from "../step";

/** Format 2 names a fight in its opening notice with a `BM.Fight` text, where format 1 used the mode's label. */
export const rewordOpeningLine: MigrationStep = {
  to: 2,
  system(system, { type }) {
    if (type !== "notice" || typeof system.lines !== "string") return;
    if (system.lines.includes('"BM.Notice.started"'))
      system.lines = system.lines.replace('"BM.Mode.', '"BM.Fight.');
  },
};
