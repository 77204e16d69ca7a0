/* The platform's own commands and controls. */
import { answerOwed, showChatControl } from "./cards/owed";
import { reveal } from "./cards/reveal";
import { undo, undoSteps } from "./cards/undo";
import { regainPip, spendPip } from "./combat/actions";
import { createCombat, hideCombatant, selectCombatant, setMode } from "./combat/controls";
import { end, endCombat, endDeleted, leave } from "./combat/ending";
import { join } from "./combat/initiative";
import { followModule, realignTurn } from "./combat/reconcile";
import { nextRound, nextTurn, previousRound, previousTurn, start } from "./combat/turns";
import { popOutControl } from "./combat/pop-out";
import type { CommandDefinition } from "./commands/command";
import type { Control } from "./ui/controls";
import { editCommand } from "./ui/edit-command";
import { addItem, addRow, open, removeItem, removeRow } from "./ui/sheet-controls";
import { importDemoCommand } from "./welcome/welcome";

export const commands: CommandDefinition[] = [
  undoSteps,
  reveal,
  removeItem,
  editCommand,
  setMode,
  start,
  join,
  nextTurn,
  nextRound,
  previousTurn,
  previousRound,
  followModule,
  realignTurn,
  end,
  endDeleted,
  leave,
  spendPip,
  regainPip,
  importDemoCommand,
];

export const controls: Control[] = [
  undo,
  open,
  addItem,
  addRow,
  removeRow,
  createCombat,
  endCombat,
  hideCombatant,
  selectCombatant,
  popOutControl,
  answerOwed,
  showChatControl,
];
