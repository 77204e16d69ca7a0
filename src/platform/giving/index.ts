import type { Feature } from "../feature";
import { giveItem } from "./command";
import { registerItemDrops } from "./drops";
import { giveToTarget } from "./forms";

export const giving: Feature = {
  commands: [giveItem],
  controls: [giveToTarget],
  register: registerItemDrops,
};
