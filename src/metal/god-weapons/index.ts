import type { Feature } from "../../platform/feature";
import { registerSheet } from "../../platform/foundry/adapter";
import { forgeGodWeapon, giveGodWeapon, setReins, speak } from "./commands";
import { giveToTarget, newGodWeapon, openSpeech, openStruggle } from "./controls";
import { registerWeaponWriters } from "./derived-writes";
import { GodWeaponModel } from "./model";
import { stopPower } from "./powers/commands";
import { startPower } from "./powers/controls";
import { buyAugmentation } from "./powers/effects";
import { PowerModel } from "./powers/model";
import { PowerSheet } from "./powers/sheet";
import { GodWeaponSheet, registerGodWeaponDrops } from "./sheet";
import { struggleForReins } from "./struggle";
import { VoiceCard } from "./voice-card";

export const godWeapons: Feature = {
  actors: { godWeapon: GodWeaponModel },
  items: { power: PowerModel },
  cards: { voice: VoiceCard },
  commands: [
    giveGodWeapon,
    forgeGodWeapon,
    setReins,
    speak,
    stopPower,
    buyAugmentation,
    struggleForReins,
  ],
  controls: [newGodWeapon, openSpeech, openStruggle, giveToTarget, startPower],
  register() {
    registerSheet(Actor, GodWeaponSheet, ["godWeapon"]);
    registerSheet(Item, PowerSheet, ["power"]);
    registerGodWeaponDrops();
    registerWeaponWriters();
  },
};
