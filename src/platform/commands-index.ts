/* The platform's own commands and controls. */
import { advanceTime } from "./actors/clock";
import { answerOwed, showChatControl } from "./cards/owed";
import { reveal } from "./cards/reveal";
import { undo, undoSteps } from "./cards/undo";
import { regainPip, spendPip } from "./combat/actions";
import { unfoldBand } from "./combat/band-view";
import { chooseBand, hideBand, joinBand, setSurprise, splitBand } from "./combat/bands";
import { createCombat, hideCombatant, openJoin, selectCombatant, setMode } from "./combat/controls";
import { end, endCombat, endDeleted, leave } from "./combat/ending";
import { join } from "./combat/initiative";
import { addToCombat } from "./combat/joining";
import { popOutControl } from "./combat/pop-out";
import { followModule, handOverTurns, realignTurn } from "./combat/reconcile";
import { targetCombatant } from "./combat/targets";
import { nextRound, nextTurn, previousRound, previousTurn, start } from "./combat/turns";
import type { CommandDefinition } from "./commands/command";
import { importActors } from "./import/command";
import type { Control } from "./ui/controls";
import { editCommand } from "./ui/edit-command";
import { addItem, addRow, createItem, open, removeItem, removeRow } from "./ui/sheet-controls";
import { importDemoCommand } from "./welcome/welcome";

export const commands: CommandDefinition[] = [
  undoSteps,
  reveal,
  createItem,
  removeItem,
  editCommand,
  setMode,
  splitBand,
  joinBand,
  setSurprise,
  handOverTurns,
  addToCombat,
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
  importActors,
];

export const controls: Control[] = [
  undo,
  open,
  addItem,
  addRow,
  removeRow,
  advanceTime,
  createCombat,
  openJoin,
  targetCombatant,
  endCombat,
  chooseBand,
  hideBand,
  unfoldBand,
  hideCombatant,
  selectCombatant,
  popOutControl,
  answerOwed,
  showChatControl,
];
