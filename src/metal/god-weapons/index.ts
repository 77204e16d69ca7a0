import type { Feature } from "../../platform/feature";
import { registerSheet } from "../../platform/foundry/adapter";
import { forgeGodWeapon, giveGodWeapon, setReins, speak } from "./commands";
import { giveToTarget, newGodWeapon, openSpeech, openStruggle } from "./controls";
import { registerWeaponWriters } from "./derived-writes";
import { answerHandover } from "./handover";
import { HandoverCard } from "./handover-card";
import { watchDeletions } from "./letting-go";
import { GodWeaponModel } from "./model";
import { GodWeaponSheet, registerGodWeaponDrops } from "./sheet";
import { struggleForReins } from "./struggle";
import { VoiceCard } from "./voice-card";

export const godWeapons: Feature = {
  actors: { godWeapon: GodWeaponModel },
  cards: { voice: VoiceCard, handover: HandoverCard },
  commands: [giveGodWeapon, answerHandover, forgeGodWeapon, setReins, speak, struggleForReins],
  controls: [newGodWeapon, openSpeech, openStruggle, giveToTarget],
  register() {
    registerSheet(Actor, GodWeaponSheet, ["godWeapon"]);
    registerGodWeaponDrops();
    registerWeaponWriters();
    watchDeletions();
  },
};
