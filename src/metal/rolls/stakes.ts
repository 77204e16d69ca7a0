/* What an opposed test may decide, besides who wins. */
import { isSame } from "../../platform/core/data";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { findModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { handReins } from "../god-weapons/commands";
import type { OpposedOutcome } from "../rules/opposed";
import { oppositionOutcome } from "../rules/rolling/asks";
import type { Exchange } from "../rules/rolling/exchange";

export interface OutcomeChange {
  refs: string[];
  /** Null when the second side has just answered; else what a correction replaces. */
  before: OpposedOutcome | null;
  after: OpposedOutcome;
}

/** The bearer is the first side. A tie leaves the reins with whoever held them. */
function reins(draft: CommandDraft, { refs, after }: OutcomeChange): void {
  const [actor = "", weapon = "", heldBefore] = refs;
  const bearer = findModel(actor, MetalActor);
  const borne = bearer?.borne(weapon);
  if (!bearer || !borne) return;
  const weaponHolds = after.winner === null ? heldBefore === "weapon" : after.winner === 1;
  handReins(draft, bearer, borne, weaponHolds ? "weapon" : "bearer");
}

/** By the `kind` of a stake. Each runs in the command that changes the outcome, and so is undone with it. */
const STAKES: Record<string, (draft: CommandDraft, change: OutcomeChange) => void> = { reins };

/** Runs `change` on a card's tests, then plays what is at stake if that has changed the outcome. */
export function followStake(draft: CommandDraft, exchange: Exchange, change: () => void): void {
  const before = oppositionOutcome(exchange);
  change();
  const after = oppositionOutcome(exchange);
  if (!exchange.opposition || !after || isSame(before, after)) return;
  const { kind, refs } = exchange.opposition;
  if (Object.hasOwn(STAKES, kind)) STAKES[kind]?.(draft, { refs, before, after });
}
