import type { Feature } from "../feature";
import { targetCombatant } from "./targets";

export const targeting: Feature = {
  controls: [targetCombatant],
};
