/* What failing an ordeal costs. A card holds it as one hit for each actor, so it is previewed, applied and undone as any hit. */
import * as v from "valibot";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput, wholeInput } from "../../platform/engine/commands/inputs";
import { requireModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { conditionInput } from "../conditions/fields";
import { costsNothing, HIGHEST_COST, type Cost } from "../rules/ordeal";
import { newHit, type Ask, type Exchange, type Hit } from "../rules/rolling/exchange";

export const costEntries = {
  damage: v.optional(wholeInput("BM.Card.damageField", 0, HIGHEST_COST), 0),
  social: booleanInput,
  tension: v.optional(wholeInput("BM.Counter.tension", 0, HIGHEST_COST), 0),
  condition: v.optional(v.nullable(conditionInput), null),
};

export const costInput = v.optional(v.object(costEntries), {});

/** The hit that makes one actor pay a cost: at once, or when the ask with the id `onFailureOf` fails. */
export function costHit(draft: CommandDraft, actor: string, cost: Cost, onFailureOf = ""): Hit {
  return newHit(draft.newId(), requireModel(actor, MetalActor), {
    fixed: cost.damage,
    tension: cost.tension,
    inflicts: structuredClone(cost.condition),
    onFailureOf,
  });
}

/** The fields of an exchange in which failing any of these asks has this cost. */
export function costFields(draft: CommandDraft, asks: Ask[], cost?: Cost): Partial<Exchange> {
  if (!cost || costsNothing(cost)) return {};
  return {
    hits: asks.map(({ actor, id }) => costHit(draft, actor, cost, id)),
    social: cost.social && cost.damage > 0,
  };
}
