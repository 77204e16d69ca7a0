import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { isSame } from "../../platform/core/data";
import { sum } from "../../platform/core/numbers";
import { phrase, refuse } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { receive, stacksWith } from "../../platform/giving/command";
import { findModel } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { defineControl } from "../../platform/ui/controls";
import { MetalActor } from "../actors/metal-actor";
import { CareCard } from "../wounds/care-card";
import { addCoins } from "./commands";
import { giveTo } from "./forms";
import { hasPurse, requirePurse, type PurseHolder } from "./model";
import { lotsOf, type Fallen, type Lot } from "./spoils";

/** Takes a lot off one of the fallen. A deleted copy has only its row on the card to change. */
function takeFrom(draft: CommandDraft, fallen: Fallen, { key, thing, quantity }: Lot): void {
  fallen.sent.push(key);
  const model = findModel(fallen.actor, MetalActor);
  if (!model) return;
  if (typeof thing !== "string") draft.delete(thing.parent);
  else if (hasPurse(model)) addCoins(draft, model, thing, -quantity);
  draft.transfer({ from: [typeof thing === "string" ? model.uuid : thing.parent.uuid], to: [] });
}

/** Adds up the lots that `isAlike` cannot tell apart. */
function gathered(lots: Lot[], isAlike: (a: Lot, b: Lot) => boolean): Lot[] {
  return lots.flatMap((lot) => {
    const alike = lots.filter((other) => other === lot || isAlike(lot, other));
    const quantity = sum(alike.map((each) => each.quantity));
    return alike[0] === lot ? [{ ...lot, quantity }] : [];
  });
}

const makeOneStack = ({ thing: a }: Lot, { thing: b }: Lot): boolean =>
  typeof a === "string" || typeof b === "string" ? a === b : stacksWith(a, b);

function deliver(draft: CommandDraft, taker: PurseHolder, lots: Lot[]): void {
  const { parent: actor } = taker;
  for (const { thing, quantity } of gathered(lots, makeOneStack)) {
    if (typeof thing === "string") addCoins(draft, taker, thing, quantity);
    const to = typeof thing === "string" ? actor.uuid : receive(draft, thing, actor, quantity);
    draft.transfer({ from: [], to: [to] });
  }
  for (const { what, quantity } of gathered(lots, (a, b) => isSame(a.what, b.what)))
    draft.notice(phrase("BM.Spoils.sent", { to: nameOf(actor), what, quantity }), {
      about: [actor],
      tells: "event",
    });
}

const entries = { to: v.string(), picks: v.optional(v.array(v.string()), []) };

/** Moves the lots in `picks`, or all of them if none is picked, to a chest or to a character. */
export const sendSpoils = defineCardCommand(
  "metal.sendSpoils",
  { by: "gm", on: CareCard, input: entries },
  (draft, card, { to, picks }) => {
    const taker = requirePurse(to);
    const lots: Lot[] = [];
    for (const fallen of draft.edit(card).fallen.filter(({ actor }) => actor !== to)) {
      const picked = lotsOf(fallen).filter(({ key }) => picks.length === 0 || picks.includes(key));
      for (const lot of picked) takeFrom(draft, fallen, lot);
      lots.push(...picked);
    }
    if (lots.length === 0) refuse("noSpoilsLeft");
    deliver(draft, taker, lots);
  },
);

/** A taker's button, which first creates the common chest if need be. */
export const shareSpoils = defineControl(
  "metal.shareSpoils",
  { card: v.string(), ...entries },
  (input) => giveTo(input.to, () => sendSpoils(input)),
);
