import * as v from "valibot";
import type { ActorName } from "../core/names";
import { phrase, refuse } from "../core/refusal";
import { defineCommand } from "../engine/commands/command";
import type { CommandDraft } from "../engine/commands/command-draft";
import { wholeInput } from "../engine/commands/inputs";
import { ownerOf, requireOwner } from "../engine/commands/senders";
import { requireModel } from "../models/lookup";
import { nameOf } from "../secrecy/knowledge";
import { CombatantModel, combatantOf } from "./models";
import { actionsIn, remembered } from "./rules/cycle";

/** Adds to what a combatant has done or gained this round. Returns the entry's id. */
export function addToLedger(
  draft: CommandDraft,
  combatant: CombatantModel,
  kind: string,
  actions = 0,
): string {
  const { round, turnId: turn } = combatant.combat;
  const id = draft.newId();
  const data = draft.appendTo(combatant);
  data.ledger = [...remembered(data.ledger, round), { id, round, turn, kind, actions }];
  return id;
}

/** A combatant's actions left, as the command has left them so far. */
export function actionsLeft(draft: CommandDraft, combatant: CombatantModel): number {
  const { ledger } = draft.appendTo(combatant);
  return actionsIn(combatant.combat.round, { ...combatant.asContender(), ledger }).left;
}

/** Refuses a player, and warns a GM. */
function overrule(
  draft: CommandDraft,
  rule: "noActionLeft" | "alreadyActed",
  name: ActorName,
): void {
  if (!draft.sender.isGM) refuse(rule, { name });
  draft.warnings.push(phrase(`BM.Warning.${rule}`, { name }));
}

/**
 * Spends one of the actor's actions, if it is in a running combat. A turn allows one, besides reactions; `mayRepeat` is
 * for a ruleset that keeps that count itself. The GM may go on with none left, or a second time.
 */
export function spendAction(
  draft: CommandDraft,
  actor: Actor,
  { reaction = false, mayRepeat = false } = {},
): string | null {
  const combatant = combatantOf(actor);
  if (!combatant) return null;
  const name = nameOf(actor);
  const left = actionsLeft(draft, combatant);
  const isRepeated = !reaction && !mayRepeat && combatant.spentThisTurn.length > 0;
  if (!left) overrule(draft, "noActionLeft", name);
  else if (isRepeated) overrule(draft, "alreadyActed", name);
  else if (!reaction && !combatant.isCurrent)
    draft.warnings.push(phrase("BM.Warning.outOfTurn", { name }));
  return addToLedger(draft, combatant, reaction ? "reaction" : "action", left ? -1 : 0);
}

/** A combatant and its actor, which the sender must own: a band's members may have different owners. */
export function ownCombatant(
  draft: CommandDraft,
  uuid: string,
): { combatant: CombatantModel; actor: Actor } {
  const combatant = requireModel(uuid, CombatantModel);
  const actor = combatant.actor ?? refuse("documentGone");
  requireOwner(draft.sender, uuid);
  return { combatant, actor };
}

/** `left` is how many actions the sender saw, so that a press on an old drawing changes nothing. */
const onPips = { combatant: v.string(), left: wholeInput("BM.Tracker.actionsLeft") };

// The pips of the tracker, for what is narrated rather than rolled. Each takes the other back.
export const spendPip = defineCommand(
  "spendPip",
  { by: ownerOf("combatant"), input: onPips },
  (draft, input) => {
    const { combatant, actor } = ownCombatant(draft, input.combatant);
    if (combatant.actions.left < input.left) return;
    if (!combatant.actions.left) refuse("noActionLeft", { name: nameOf(actor) });
    addToLedger(draft, combatant, "pip", -1);
  },
);

export const regainPip = defineCommand(
  "regainPip",
  { by: ownerOf("combatant"), input: onPips },
  (draft, input) => {
    const { combatant } = ownCombatant(draft, input.combatant);
    if (combatant.actions.left > input.left) return;
    const { ledger } = draft.edit(combatant);
    const spent = ledger.filter(
      ({ round, actions }) => round === combatant.combat.round && actions < 0,
    );
    const entry =
      spent.findLast(({ kind }) => kind === "pip") ?? spent.at(-1) ?? refuse("nothingToUndo");
    // An action spent on a roll comes back by undoing that roll, unless the GM says otherwise.
    if (entry.kind !== "pip") draft.requireGm();
    ledger.splice(ledger.indexOf(entry), 1);
  },
);
