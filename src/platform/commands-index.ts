/* The platform's own commands and controls. */
import { reveal, undo } from "./cards/commands";
import { regainPip, spendPip } from "./combat/actions";
import { createCombat, endCombatControl, hideCombatant, setMode } from "./combat/controls";
import { end, leave } from "./combat/ending";
import {
  closeRound,
  join,
  nextRound,
  nextTurn,
  previousRound,
  previousTurn,
  start,
} from "./combat/turns";
import type { CommandDefinition } from "./commands/command";
import type { Control } from "./ui/controls";
import {
  addItem,
  addRow,
  open,
  removeItem,
  removeRow,
  removeTrackedRow,
} from "./ui/sheet-controls";
import { importDemoCommand } from "./welcome/welcome";

export const commands: CommandDefinition[] = [
  undo,
  reveal,
  removeItem,
  removeTrackedRow,
  setMode,
  start,
  join,
  nextTurn,
  nextRound,
  previousTurn,
  previousRound,
  closeRound,
  end,
  leave,
  spendPip,
  regainPip,
  importDemoCommand,
];

export const controls: Control[] = [
  open,
  addItem,
  addRow,
  removeRow,
  createCombat,
  endCombatControl,
  hideCombatant,
];
