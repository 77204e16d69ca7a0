import type { MigrationStep } from "../step";

/** The notice that opens a fight now names it inside a sentence, with a text of its own. */
export const rewordOpeningLine: MigrationStep = {
  to: 2,
  system(system, { type }) {
    if (type !== "notice" || typeof system.lines !== "string") return;
    if (system.lines.includes('"BM.Notice.started"'))
      system.lines = system.lines.replace('"BM.Mode.', '"BM.Fight.');
  },
};
