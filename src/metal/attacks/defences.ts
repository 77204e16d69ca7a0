/* One click answers every blow that a card aims at an actor. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { refuse } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput, wholeInput } from "../../platform/engine/commands/inputs";
import { requireOwner } from "../../platform/engine/commands/senders";
import { requireModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { ExchangeCard } from "../rolls/exchange-card";
import { concernOne, rollUsualDefence } from "../rolls/test-steps";
import type { Ask, Hit } from "../rules/rolling/exchange";
import { defencesOwedBy, forgoDefence } from "./assessment";

const victimOf = (card: ExchangeCard, ref: string): string =>
  [...card.hits, ...card.asks].find(({ id }) => id === ref)?.actor ?? refuse("cardMovedOn");

const defender = (player: User, { ref }: { ref: string }, card: ExchangeCard): void =>
  requireOwner(player, victimOf(card, ref));

/** The hit that `ref` names, and with `all` the others that wait for the same actor. */
function hitsToAnswer(
  draft: CommandDraft,
  card: ExchangeCard,
  ref: string,
  all: boolean,
): (Hit | Ask)[] {
  const actor = requireModel(victimOf(card, ref), MetalActor).uuid;
  concernOne(draft, card, ref);
  const hits = defencesOwedBy(draft.edit(card), actor).filter(({ id }) => all || id === ref);
  return hits.length > 0 ? hits : refuse("alreadyAnswered");
}

/** Rolls the usual defence against one hit, or `all` those on its actor. `effort` is the total that the button showed. */
export const defendAsUsual = defineCardCommand(
  "metal.defend",
  {
    by: defender,
    on: ExchangeCard,
    rolls: true,
    input: {
      ref: v.string(),
      all: booleanInput,
      effort: v.optional(wholeInput("BM.Counter.effort"), 0),
    },
  },
  async (draft, card, { ref, all, effort }) => {
    let left = effort;
    for (const hit of hitsToAnswer(draft, card, ref, all))
      left -= await rollUsualDefence(draft, draft.edit(card), hit, left);
  },
);

export const takeBlows = defineCardCommand(
  "metal.takeBlows",
  { by: defender, on: ExchangeCard, input: { ref: v.string() } },
  (draft, card, { ref }) => {
    for (const hit of hitsToAnswer(draft, card, ref, true)) forgoDefence(hit);
  },
);
