import type { Feature } from "../../platform/feature";
import { TimeCard } from "./card";
import { newScene, passTime } from "./commands";
import { openRest, restParty } from "./rest";
import { openDays, openNight } from "./window";

export const time: Feature = {
  cards: { time: TimeCard },
  commands: [passTime, newScene, restParty],
  controls: [openRest, openNight, openDays],
};
