import type { Feature } from "../../../platform/feature";
import { registerSheet } from "../../../platform/foundry/adapter";
import { stopPower } from "./commands";
import { startPower } from "./controls";
import { buyAugmentation } from "./effects";
import { PowerModel } from "./model";
import { PowerSheet } from "./sheet";

export const powers: Feature = {
  items: { power: PowerModel },
  commands: [stopPower, buyAugmentation],
  controls: [startPower],
  register: () => registerSheet(Item, PowerSheet, ["power"]),
};
