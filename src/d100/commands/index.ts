import type { CommandDefinition } from "../../platform/engine/commands/command";
import { actCommand, adjustCommand, answerCommand, applyCommand } from "./action";
import { applyUncontested } from "./auto-apply";
import { setBodyCommand } from "./body";
import { setHitPointsCommand, typeWoundCommand, wardCommand } from "./fighter";
import { buyActionCommand, luckCommand, newEveningCommand } from "./luck";
import { dismissCommand, setFatigueCommand, setStateCommand, toggleStateCommand } from "./states";
import { passTimeCommand, restCommand, settleBleedingCommand } from "./time";

export const d100Commands: readonly CommandDefinition[] = [
  actCommand,
  answerCommand,
  adjustCommand,
  applyCommand,
  applyUncontested,
  dismissCommand,
  toggleStateCommand,
  setStateCommand,
  setFatigueCommand,
  setHitPointsCommand,
  typeWoundCommand,
  passTimeCommand,
  restCommand,
  settleBleedingCommand,
  setBodyCommand,
  wardCommand,
  luckCommand,
  buyActionCommand,
  newEveningCommand,
];
