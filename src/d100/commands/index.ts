import type { CommandDefinition } from "../../platform/engine/commands/command";
import { actCommand, adjustCommand, answerCommand, applyCommand } from "./action";
import { setBodyCommand } from "./body";
import {
  dismissCommand,
  passTimeCommand,
  setHitPointsCommand,
  typeWoundCommand,
  wardCommand,
} from "./fighter";
import { buyActionCommand, luckCommand, newEveningCommand } from "./luck";

export const d100Commands: readonly CommandDefinition[] = [
  actCommand,
  answerCommand,
  adjustCommand,
  applyCommand,
  dismissCommand,
  setHitPointsCommand,
  typeWoundCommand,
  passTimeCommand,
  setBodyCommand,
  wardCommand,
  luckCommand,
  buyActionCommand,
  newEveningCommand,
];
