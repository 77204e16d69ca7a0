/* The commands that move the turn. Each names the turn or round that its sender saw, and does nothing once that is over. */
import * as v from "valibot";
import { phrase, refuse } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { wholeInput } from "../engine/commands/inputs";
import { plays, requireModel } from "../models/lookup";
import { rulesetNamed } from "../models/rulesets";
import { CombatModel } from "./models";
import { begin, moveTo, moveToNextRound, moveToNextTurn, orderOf, playTurnEnd } from "./moves";
import { previousRoundOf, previousTurnOf, ROUNDS_REMEMBERED, type Progress } from "./rules/cycle";

const onTurn = { combat: v.string(), turn: v.string() };
const onRound = { combat: v.string(), round: wholeInput("BM.Tracker.round") };

function startedCombat(uuid: string): CombatModel {
  const combat = requireModel(uuid, CombatModel);
  return combat.isStarted ? combat : refuse("notStarted");
}

export const start = defineCommand(
  "start",
  { by: "gm", input: { combat: v.string() } },
  async (draft, input) => {
    const combat = requireModel(input.combat, CombatModel);
    if (combat.isStarted) refuse("alreadyStarted");
    if (combat.combatants.length === 0) refuse("noCombatants");
    await begin(draft, combat, 1);
  },
);

/** A player ends their own turn. Pressing Next on a turn that is over does nothing, and needs no refusal. */
function playerOfTurn(player: User, input: { combat: string; turn: string }): void {
  const { turnId, current } = startedCombat(input.combat);
  if (input.turn === turnId && !plays(player, current?.actor)) refuse("gmOnly");
}

export const nextTurn = defineCommand(
  "nextTurn",
  { by: playerOfTurn, input: onTurn },
  async (draft, input) => {
    const combat = startedCombat(input.combat);
    if (input.turn !== combat.turnId) return;
    await playTurnEnd(draft, combat);
    await moveToNextTurn(draft, combat);
  },
);

export const nextRound = defineCommand(
  "nextRound",
  { by: "gm", input: onRound },
  async (draft, input) => {
    const combat = startedCombat(input.combat);
    if (input.round !== combat.round) return;
    await playTurnEnd(draft, combat);
    await moveToNextRound(draft, combat);
  },
);

function goBack(draft: CommandDraft, combat: CombatModel, earlier: Progress | null): void {
  if (earlier) return moveTo(draft, combat, earlier, -1);
  const oldestRound = combat.pastRounds[0]?.round ?? combat.round;
  if (oldestRound === 1) refuse("firstTurn");
  const { id } = rulesetNamed(combat.ruleset);
  refuse("tooFarBack", { kept: phrase(`BM.Rounds.${id}.kept`, { rounds: ROUNDS_REMEMBERED }) });
}

export const previousTurn = defineCommand(
  "previousTurn",
  { by: "gm", input: onTurn },
  (draft, input) => {
    const combat = startedCombat(input.combat);
    if (input.turn !== combat.turnId) return;
    goBack(draft, combat, previousTurnOf(combat.progress, orderOf(combat)));
  },
);

export const previousRound = defineCommand(
  "previousRound",
  { by: "gm", input: onRound },
  (draft, input) => {
    const combat = startedCombat(input.combat);
    if (input.round !== combat.round) return;
    goBack(draft, combat, previousRoundOf(combat.progress, orderOf(combat)));
  },
);
