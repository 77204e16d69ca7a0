/* What the GM lets players learn of a test that was kept from them. */
import { defineCardCommand } from "../../platform/cards/card-command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { makePublic } from "../../platform/secrecy/reveal";
import { consequencesOf } from "../rules/rolling/consequences";
import type { Exchange } from "../rules/rolling/exchange";
import { applyConsequence } from "./consequences";
import { ExchangeCard } from "./exchange-card";

function applyWithheld(draft: CommandDraft, exchange: Exchange): void {
  if (!exchange.withheld) return;
  exchange.withheld = false;
  for (const consequence of exchange.tests.flatMap((test) => consequencesOf(test, null)))
    applyConsequence(draft, consequence, exchange);
}

/** Writes the result of a blind roll. The card stays hidden. */
function applyUnseen(draft: CommandDraft, card: ExchangeCard): void {
  applyWithheld(draft, draft.edit(card));
}

// Two names, as each step has its own label to undo it.
export const applyCare = defineCardCommand(
  "metal.applyCare",
  { by: "gm", on: ExchangeCard, input: {} },
  applyUnseen,
);
export const applyPower = defineCardCommand(
  "metal.applyPower",
  { by: "gm", on: ExchangeCard, input: {} },
  applyUnseen,
);

export const revealExchange = defineCardCommand(
  "metal.reveal",
  { by: "gm", on: ExchangeCard, input: {} },
  (draft, card) => {
    const exchange = draft.edit(card);
    applyWithheld(draft, exchange);
    exchange.secret = false;
    // A card that is all about unseen actors would otherwise be shown empty.
    const rows = [...exchange.hits, ...exchange.asks];
    if (card.veiled && rows.every(({ secret }) => secret))
      for (const row of rows) row.secret = false;
    makePublic(draft, card);
  },
);
