import type { Feature } from "../../platform/feature";
import { registerSheet } from "../../platform/foundry/adapter";
import { MetalItemSheet } from "../actors/item-sheet";
import { DormantWeaponModel } from "./legacy-weapon-model";
import { registerAwakening, waitForLeader } from "./legacy-weapons";

/** The god-weapon item of format 1, which opens as a plain weapon until the GM's tab makes an actor of it. */
export const legacyWeapons: Feature = {
  items: { godWeapon: DormantWeaponModel },
  commands: [waitForLeader],
  register() {
    registerSheet(Item, MetalItemSheet, ["godWeapon"]);
    registerAwakening();
  },
};
