import type { Control } from "../../platform/ui/controls";
import { campaignControls } from "./campaign-controls";
import {
  copyAsLine,
  openAmend,
  openDamage,
  openForecast,
  openLines,
  openOpposed,
  openParty,
  openRequest,
  openRest,
  openScreen,
  quickFigurant,
} from "./gm-controls";
import { newGodWeapon, openSpeech, openStruggle } from "./god-weapon-controls";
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
import { followTestLink } from "./follow-link";
import { strikeAsBand, strikeAsUsual } from "./turn-controls";

/** All that `data-do` may press besides commands. */
export const metalControls: readonly Control[] = [
  ...campaignControls,
  openParty,
  openScreen,
  openForecast,
  openLines,
  openRest,
  quickFigurant,
  copyAsLine,
  openRequest,
  openOpposed,
  openDamage,
  openAmend,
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
  openStruggle,
  followTestLink,
];
