import type { Feature } from "../feature";
import { openSaveEncounter } from "./from-combat";
import { copyEncounter, encounterLink, launchEncounter } from "./link";
import { saveEncounter } from "./saving";
import { startEncounter } from "./start";

export const encounters: Feature = {
  commands: [saveEncounter, startEncounter],
  controls: [openSaveEncounter, launchEncounter, copyEncounter],
  links: [encounterLink],
};
