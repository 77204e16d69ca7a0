import type { Feature } from "../../platform/feature";
import { registerSheet } from "../../platform/foundry/adapter";
import { MetalItemSheet } from "../actors/item-sheet";
import { registerFormerTransfers } from "./former-transfers";
import { LegacyWeaponModel } from "./legacy-weapon-model";
import { registerWeaponMigration, waitForLeader } from "./legacy-weapons";
import { redirectOldLinks } from "./old-links";

/** The god-weapon item of format 1, which opens as a plain weapon until the GM's tab makes an actor of it. */
export const legacyWeapons: Feature = {
  items: { godWeapon: LegacyWeaponModel },
  commands: [waitForLeader],
  register() {
    registerSheet(Item, MetalItemSheet, ["godWeapon"]);
    registerWeaponMigration();
    redirectOldLinks();
  },
};

export const legacyGifts: Feature = { register: registerFormerTransfers };
