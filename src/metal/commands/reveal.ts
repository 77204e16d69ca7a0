/* What the GM lets players learn of a test that was kept from them. */
import { defineCardCommand } from "../../platform/cards/card-command";
import { makePublic } from "../../platform/cards/reveal";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { ExchangeCard } from "../cards/exchange-card";
import { consequencesOf } from "../rolling/consequences";
import type { Exchange } from "../rolling/exchange";
import { applyConsequence } from "./consequences";

function applyWithheld(draft: CommandDraft, exchange: Exchange): void {
  if (!exchange.withheld) return;
  exchange.withheld = false;
  for (const consequence of exchange.tests.flatMap((test) => consequencesOf(test, null)))
    applyConsequence(draft, consequence, exchange);
}

/** Writes on the wound the result of care that was rolled blind. The card stays hidden. */
export const applyCare = defineCardCommand("metal.applyCare", ExchangeCard, {}, (draft, card) => {
  draft.requireGm();
  applyWithheld(draft, draft.edit(card));
});

export const revealExchange = defineCardCommand("metal.reveal", ExchangeCard, {}, (draft, card) => {
  draft.requireGm();
  const exchange = draft.edit(card);
  applyWithheld(draft, exchange);
  exchange.secret = false;
  // A card that is all about unseen actors would otherwise be shown empty.
  const rows = [...exchange.hits, ...exchange.asks];
  if (card.veiled && rows.every(({ secret }) => secret)) for (const row of rows) row.secret = false;
  makePublic(draft, card);
});
