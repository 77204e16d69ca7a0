import type { Feature } from "../../platform/feature";
import { leaveLying, newBearer, raiseHeir, takeUp, undoDeath, writeEpitaph } from "./commands";
import { DeathCard } from "./death-card";
import { mourn, offerWeapon } from "./fall";
import { makeCharacter, promoteFigurant } from "./promotion";
import { watchDeaths } from "./watch";

export const succession: Feature = {
  cards: { death: DeathCard },
  commands: [mourn, offerWeapon, takeUp, raiseHeir, leaveLying, writeEpitaph, promoteFigurant],
  controls: [newBearer, undoDeath, makeCharacter],
  offer: watchDeaths,
};
