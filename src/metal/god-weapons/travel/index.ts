import type { Feature } from "../../../platform/feature";
import { answerArrival, ArrivalCard } from "./arrival-card";
import { packWeaponsWithBearers } from "./packing";

/** A god-weapon goes with its bearer into a file or a pack. `migrations/legacy-weapons.ts` sets off its unpacking. */
export const weaponTravel: Feature = {
  cards: { arrival: ArrivalCard },
  commands: [answerArrival],
  register: packWeaponsWithBearers,
};
