import type { CommandDefinition } from "../../platform/commands/command";
import { buyEffort, dropPreparation, restParty, tickBoxes } from "./actors";
import { waitForLeader } from "./awakening";
import { attackAsBand } from "./band";
import { typeBoxes, typeEffort } from "./bars";
import { countCoins, giveCoins, giveItem, makeCommonChest } from "./belongings";
import { answerLapse, checkClock, closeWound, showWounds, wakeActor } from "./care";
import { buyActions, pushBand, routBand, setEngagement, setFlight } from "./conflict";
import { amendTest, rerollDice, spendFacilities } from "./corrections";
import { defendAsUsual, takeBlows } from "./defences";
import { dissipateExal, endPasseByHand, markScene, nudgeExal, setExal } from "./exal";
import { noteExperience, raiseScore } from "./experience";
import { incarnate, setCentre } from "./fluid";
import { forgeGodWeapon, giveGodWeapon, setReins, speak } from "./god-weapons";
import {
  applyHits,
  dealDamage,
  reassignStrike,
  retargetHit,
  setDamage,
  setFate,
  setVictim,
  shareAttack,
} from "./hits";
import { opposeTest, rollPool } from "./opposed";
import { buyAugmentation } from "./power-effects";
import { stopPower } from "./powers";
import { requestTest } from "./request";
import { applyCare, applyPower, revealExchange } from "./reveal";
import { answerCard, declineTest, helpTest, rollOrder } from "./rolls";
import { struggleForReins } from "./struggle";
import { newScene, passTime } from "./time";
import { markUnique } from "./unique";

/** Every command of Métal. One that is not listed here cannot be sent. */
export const metalCommands: readonly CommandDefinition[] = [
  tickBoxes,
  typeEffort,
  typeBoxes,
  buyEffort,
  dropPreparation,
  passTime,
  newScene,
  noteExperience,
  raiseScore,
  countCoins,
  giveCoins,
  giveItem,
  makeCommonChest,
  markUnique,
  restParty,
  checkClock,
  answerLapse,
  showWounds,
  wakeActor,
  closeWound,
  setEngagement,
  buyActions,
  setFlight,
  pushBand,
  routBand,
  rerollDice,
  spendFacilities,
  amendTest,
  endPasseByHand,
  nudgeExal,
  setExal,
  markScene,
  dissipateExal,
  setCentre,
  incarnate,
  applyHits,
  setDamage,
  setFate,
  setVictim,
  shareAttack,
  retargetHit,
  reassignStrike,
  attackAsBand,
  defendAsUsual,
  takeBlows,
  dealDamage,
  stopPower,
  buyAugmentation,
  giveGodWeapon,
  forgeGodWeapon,
  setReins,
  struggleForReins,
  speak,
  waitForLeader,
  rollOrder,
  answerCard,
  declineTest,
  helpTest,
  requestTest,
  opposeTest,
  rollPool,
  applyCare,
  applyPower,
  revealExchange,
];
