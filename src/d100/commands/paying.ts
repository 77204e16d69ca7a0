/* Action points and luck points. */
import { addToLedger, spendAction } from "../../platform/combat/actions";
import { combatantOf } from "../../platform/combat/models";
import { refuse } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import type { FighterModel } from "../models/fighter";
import { ACTED } from "../models/world";
import { takesTheTurn } from "../rules/actions/replay";
import { hasSpentLuck, writeLuck } from "../rules/engine/luck";
import type { ActionRecord } from "../rules/engine/record";
import { luckLeft } from "../rules/fighter/fighter";

/** The kind of the ledger entry of an action point that luck has bought. */
const BOUGHT = "luck";

export function spendLuckPoint(draft: CommandDraft, model: FighterModel): void {
  if (luckLeft(model.asFighter()) < 1) refuse("d100.noLuck");
  draft.edit(model).luckSpent += 1;
}

export function gainActionPoint(draft: CommandDraft, actor: Actor): void {
  const combatant = combatantOf(actor);
  if (!combatant || combatant.actions.left > 0) refuse("d100.pointsLeft");
  addToLedger(draft, combatant, BOUGHT, 1);
}

/** Spends an action point. If luck bought that point, no other luck may be spent on the action. */
export function payActionPoint(
  draft: CommandDraft,
  record: ActionRecord,
  actor: Actor,
  { reaction }: { reaction: boolean },
): void {
  spendAction(draft, actor, { reaction, mayRepeat: true });
  const combatant = combatantOf(actor);
  if (!combatant) return;
  if (!reaction && takesTheTurn(record)) addToLedger(draft, combatant, ACTED);
  const last = combatant.ledger.findLast(
    ({ round, actions }) => round === combatant.combat.round && actions !== 0,
  );
  if (last?.kind === BOUGHT && !hasSpentLuck(record, actor.uuid))
    record.answers.push(writeLuck({ actor: actor.uuid, kind: "action", subject: "" }));
}
