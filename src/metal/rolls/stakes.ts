/* What an opposed test may decide, besides who wins. */
import { isSame } from "../../platform/core/data";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { findModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { handReins } from "../god-weapons/commands";
import type { OpposedOutcome } from "../rules/opposed";
import { oppositionOutcome } from "../rules/rolling/asks";
import type { Exchange } from "../rules/rolling/exchange";
import { exchangeAs } from "../rules/rolling/exchange-kinds";
import type { ReinsStake } from "../rules/rolling/refs";

/** Hands the reins to the winner of a struggle, in which the bearer is the first side. A tie leaves the reins with whoever held them. */
function awardReins(draft: CommandDraft, stake: ReinsStake, { winner }: OpposedOutcome): void {
  const bearer = findModel(stake.bearer, MetalActor);
  const borne = bearer?.borne(stake.weapon);
  if (!bearer || !borne) return;
  const holder = winner === 0 ? "bearer" : "weapon";
  handReins(draft, bearer, borne, winner === null ? stake.heldBefore : holder);
}

/** Runs `change` on a card's tests, then plays what is at stake if that has changed the outcome. Both are undone together. */
export function followStake(draft: CommandDraft, exchange: Exchange, change: () => void): void {
  const before = oppositionOutcome(exchange);
  change();
  const after = oppositionOutcome(exchange);
  if (!after || isSame(before, after)) return;
  const stake = exchangeAs(exchange, "opposed")?.stake;
  if (stake?.kind === "reins") awardReins(draft, stake, after);
}
