import type { Feature } from "../../platform/feature";
import { noteExperience, raiseScore } from "./commands";
import { openAward, openCosts, openLedgerLine } from "./forms";
import { openRaise } from "./raise-window";

export const experience: Feature = {
  commands: [noteExperience, raiseScore],
  controls: [openAward, openLedgerLine, openCosts, openRaise],
};
