import type { Feature } from "../feature";
import { giveItem } from "./command";
import { registerItemDrops } from "./drops";
import { openGive } from "./forms";

export const giving: Feature = {
  commands: [giveItem],
  controls: [openGive],
  register: registerItemDrops,
};
