import { retell } from "../../platform/chronicle/rules/deeds";
import type { Feature } from "../../platform/feature";
import { registerSheet } from "../../platform/foundry/adapter";
import { forgeGodWeapon, giveGodWeapon, setReins } from "./commands";
import { giveToTarget, newGodWeapon, openSpeech, openStruggle } from "./controls";
import { registerWeaponWriters } from "./derived-writes";
import { answerHandover } from "./handover";
import { HandoverCard } from "./handover-card";
import { watchDeletions } from "./letting-go";
import { dramatic } from "./drama";
import { GodWeaponModel } from "./model";
import { GodWeaponSheet, registerGodWeaponDrops } from "./sheet";
import { struggleForReins } from "./struggle";
import { noteDesire, speak } from "./voice";
import { VoiceCard } from "./voice-card";

export const godWeapons: Feature = {
  actors: { godWeapon: GodWeaponModel },
  cards: { voice: VoiceCard, handover: HandoverCard },
  commands: [
    giveGodWeapon,
    answerHandover,
    forgeGodWeapon,
    setReins,
    speak,
    noteDesire,
    struggleForReins,
  ],
  controls: [newGodWeapon, openSpeech, openStruggle, giveToTarget],
  dramatic,
  retold: {
    "BM.DesireNote.line.sated": retell("story"),
    "BM.DesireNote.line.denied": retell("story"),
  },
  register() {
    registerSheet(Actor, GodWeaponSheet, ["godWeapon"]);
    registerGodWeaponDrops();
    registerWeaponWriters();
    watchDeletions();
  },
};
