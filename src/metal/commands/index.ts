import type { CommandDefinition } from "../../platform/commands/command";
import { buyEffort, dropPreparation, newScene, restParty, tickBoxes } from "./actors";
import { typeBoxes, typeEffort } from "./bars";
import { answerLapse, checkClock, closeWound, showWounds, wakeActor } from "./care";
import { buyActions, setEngagement, setFlight } from "./conflict";
import { amendTest, rerollDice, spendFacilities } from "./corrections";
import { dissipateExal, endPasseByHand, markScene, nudgeExal, passDays, setExal } from "./exal";
import { incarnate, setCentre } from "./fluid";
import {
  applyHits,
  dealDamage,
  retargetHit,
  setDamage,
  setFate,
  setVictim,
  shareAttack,
} from "./hits";
import { giveGodWeapon, stopPower } from "./powers";
import { applyCare, revealExchange } from "./reveal";
import { answerCard, declineTest, helpTest, requestTest, rollOrder } from "./rolls";

/** Every command of Métal. One that is not listed here cannot be sent. */
export const metalCommands: readonly CommandDefinition[] = [
  tickBoxes,
  typeEffort,
  typeBoxes,
  buyEffort,
  dropPreparation,
  newScene,
  restParty,
  checkClock,
  answerLapse,
  showWounds,
  wakeActor,
  closeWound,
  setEngagement,
  buyActions,
  setFlight,
  rerollDice,
  spendFacilities,
  amendTest,
  endPasseByHand,
  nudgeExal,
  setExal,
  markScene,
  dissipateExal,
  passDays,
  setCentre,
  incarnate,
  applyHits,
  setDamage,
  setFate,
  setVictim,
  shareAttack,
  retargetHit,
  dealDamage,
  stopPower,
  giveGodWeapon,
  rollOrder,
  answerCard,
  declineTest,
  helpTest,
  requestTest,
  applyCare,
  revealExchange,
];
