/* What the GM turns the margin of a stunt into. Each is a step of its card, and one stunt may buy several. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { nameIn } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import type { MetalActor } from "../actors/metal-actor";
import { applyHit } from "../attacks/commands";
import { conditionInput } from "../conditions/fields";
import { inflict, noteInflicted } from "../conditions/inflict";
import { newHit } from "../rules/rolling/exchange";
import { storedStake } from "../rules/rolling/refs";
import { stuntDamage } from "../rules/stunts";
import { weaponWithId } from "../weapons/commands";
import { moveWeapon } from "../weapons/places";
import { StuntCard } from "./card";

/** Closes the tests of a stunt that has won, and returns what it has won over whom. */
function cash(draft: CommandDraft, card: StuntCard): { target: MetalActor; margin: number } {
  const { margin, target, asks } = card;
  if (margin === null || !asks[1]) refuse("cardMovedOn");
  if (!target) refuse("targetGone", { name: nameIn(asks[1]) });
  draft.edit(card).opposition = storedStake({ kind: "stunt", isCashed: true });
  return { target, margin };
}

export const hurtByStunt = defineCardCommand(
  "metal.stuntDamage",
  { by: "gm", on: StuntCard, input: {} },
  (draft, card) => {
    if (card.hits.length > 0) refuse("alreadyApplied");
    const { target, margin } = cash(draft, card);
    const exchange = draft.edit(card);
    const hit = newHit(draft.newId(), target, { fixed: stuntDamage(margin) });
    exchange.hits.push(hit);
    applyHit(draft, exchange, hit);
  },
);

export const disarmByStunt = defineCardCommand(
  "metal.disarm",
  { by: "gm", on: StuntCard, input: { ref: v.string() } },
  (draft, card, { ref }) => {
    const { target } = cash(draft, card);
    const weapon =
      weaponWithId(target.weaponsInHand, ref) ?? refuse("weaponGone", { name: target.name });
    moveWeapon(draft, target, weapon, "ground");
  },
);

export const inflictByStunt = defineCardCommand(
  "metal.stuntCondition",
  { by: "gm", on: StuntCard, input: { condition: conditionInput } },
  (draft, card, { condition }) => {
    const { target } = cash(draft, card);
    inflict(draft, target, condition);
    noteInflicted(draft, target, condition);
  },
);
