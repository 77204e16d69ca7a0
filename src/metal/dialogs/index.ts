import type { Control } from "../../platform/ui/controls";
import {
  advanceTime,
  openAmend,
  openDamage,
  openDays,
  openLines,
  openParty,
  openRequest,
  openRest,
  openScreen,
  quickFigurant,
  startScene,
} from "./gm-controls";
import { newGodWeapon, openSpeech } from "./god-weapon-controls";
import {
  changeTarget,
  giveToTarget,
  intervene,
  joinIn,
  rollHelped,
  startAnswer,
  startAttack,
  startPower,
  startTest,
} from "./roll-controls";
import { followTestLink } from "./test-link";
import { strikeAsBand, strikeAsUsual } from "./turn-controls";

/** All that `data-do` may press besides commands. */
export const metalControls: readonly Control[] = [
  openParty,
  openScreen,
  openLines,
  startScene,
  openRest,
  quickFigurant,
  openRequest,
  openDamage,
  openDays,
  openAmend,
  advanceTime,
  startTest,
  startAttack,
  startPower,
  startAnswer,
  strikeAsUsual,
  strikeAsBand,
  intervene,
  joinIn,
  rollHelped,
  changeTarget,
  giveToTarget,
  newGodWeapon,
  openSpeech,
  followTestLink,
];
