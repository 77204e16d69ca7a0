import type { Feature } from "../../platform/feature";
import { StuntCard } from "./card";
import { disarmByStunt, hurtByStunt, inflictByStunt } from "./commands";
import { chooseStuntCondition, openStunt } from "./controls";

export const stunts: Feature = {
  cards: { stunt: StuntCard },
  commands: [hurtByStunt, disarmByStunt, inflictByStunt],
  controls: [openStunt, chooseStuntCondition],
};
