import { retell } from "../../platform/chronicle/rules/deeds";
import type { Feature } from "../../platform/feature";
import { pickUpWeapon, placeWeapon, reachForWeapon } from "./commands";

export const weapons: Feature = {
  commands: [placeWeapon, pickUpWeapon],
  controls: [reachForWeapon],
  retold: { "BM.Weapons.seized": retell("bearer") },
};
