import type { Feature } from "../../platform/feature";
import { noteExperience, raiseScore, removeExperience } from "./commands";
import { openAward, openCosts, openLedgerLine } from "./forms";
import { openRaise } from "./raise-window";

export const experience: Feature = {
  commands: [noteExperience, raiseScore, removeExperience],
  controls: [openAward, openLedgerLine, openCosts, openRaise],
};
