import type { Feature } from "../../platform/feature";
import { registerSheet } from "../../platform/foundry/adapter";
import { MetalItemSheet } from "../actors/item-sheet";
import { ChestSheet, openChest } from "./chest-sheet";
import { countCoins, giveCoins, makeCommonChest } from "./commands";
import { openCoins, openGiveCoins, openGiveItem } from "./forms";
import { BelongingModel, ChestModel } from "./model";
import { sendSpoils, shareSpoils } from "./sending-spoils";
import { useUp } from "./using";

export const belongings: Feature = {
  actors: { chest: ChestModel },
  items: { belonging: BelongingModel },
  commands: [countCoins, giveCoins, makeCommonChest, sendSpoils, useUp],
  controls: [openChest, openCoins, openGiveCoins, openGiveItem, shareSpoils],
  register() {
    registerSheet(Actor, ChestSheet, ["chest"]);
    registerSheet(Item, MetalItemSheet, ["belonging"]);
  },
};
