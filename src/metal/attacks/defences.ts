/* One click answers every blow that a card aims at an actor. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { refuse } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput, wholeInput } from "../../platform/engine/commands/inputs";
import { requireModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { ExchangeCard } from "../rolls/exchange-card";
import { rollUsualDefence } from "../rolls/test-steps";
import { undoTargetNamed, type Hit } from "../rules/rolling/exchange";
import { unansweredHits } from "./assessment";

/** The hit that `ref` names, and with `all` the others that wait for the same actor. */
function hitsToAnswer(draft: CommandDraft, card: ExchangeCard, ref: string, all: boolean): Hit[] {
  const { actor } = card.hits.find(({ id }) => id === ref) ?? refuse("cardMovedOn");
  draft.requireOwner(requireModel(actor, MetalActor).parent);
  draft.concerns(undoTargetNamed(card, ref));
  const hits = unansweredHits(draft.edit(card), actor).filter(({ id }) => all || id === ref);
  return hits.length > 0 ? hits : refuse("alreadyAnswered");
}

/** `effort` is what its button said that it would cost in all. */
export const defendAsUsual = defineCardCommand(
  "metal.defend",
  ExchangeCard,
  { ref: v.string(), all: booleanInput, effort: v.optional(wholeInput("BM.Counter.effort"), 0) },
  async (draft, card, { ref, all, effort }) => {
    let left = effort;
    for (const hit of hitsToAnswer(draft, card, ref, all))
      left -= await rollUsualDefence(draft, draft.edit(card), hit, left);
  },
);

export const takeBlows = defineCardCommand(
  "metal.takeBlows",
  ExchangeCard,
  { ref: v.string() },
  (draft, card, { ref }) => {
    for (const hit of hitsToAnswer(draft, card, ref, true)) hit.undefended = true;
  },
);
