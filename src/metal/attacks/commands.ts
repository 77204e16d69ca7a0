import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { announceDamage } from "../../platform/cards/damage";
import { nameIn } from "../../platform/core/names";
import { phrase, refuse } from "../../platform/core/refusal";
import { quantityAfter } from "../../platform/core/typed-numbers";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { textInput, entryInput } from "../../platform/engine/commands/inputs";
import { ownerOfCardActor } from "../../platform/engine/commands/senders";
import { findModel, requireModel } from "../../platform/models/lookup";
import { rememberTargets } from "../../platform/targeting/aims";
import { MetalActor } from "../actors/metal-actor";
import { exchangeSummary } from "../chronicle/summaries";
import { inflict } from "../conditions/inflict";
import { costEntries, costHit } from "../ordeals/cost";
import { costsNothing } from "../rules/ordeal";
import { ExchangeCard } from "../rolls/exchange-card";
import { rollAutomaticDefences } from "../rolls/test-steps";
import {
  FATES,
  MAIN_TEST,
  newExchange,
  newHit,
  strikeOf,
  testOf,
  undoTargetNamed,
  type Exchange,
  type Hit,
} from "../rules/rolling/exchange";
import { exchangeAs } from "../rules/rolling/exchange-kinds";
import { hitSourceOf, reportsOn, setShare } from "../rules/rolling/hits";
import { assessHitNow, mayApplyHit } from "./assessment";

export function applyHit(draft: CommandDraft, exchange: Exchange, hit: Hit): void {
  const target = findModel(hit.actor, MetalActor) ?? refuse("targetGone", { name: nameIn(hit) });
  const { damage } = assessHitNow(exchange, hit);
  hit.takenAfter = reportsOn(exchange, hit.actor).length;
  hit.stateBefore = draft.edit(target).state;
  hit.applied = target.takeHit(draft.edit(target), exchange, hit, damage);
  if (hit.inflicts) inflict(draft, target, hit.inflicts);
  if (damage === 0 && hitSourceOf(hit).kind !== "storm") return;
  announceDamage(draft, {
    ruleset: "metal",
    actor: hit.actor,
    damage,
    overrun: hit.applied.overrun,
  });
}

/** Applies hits, and records each target's share so that it can be undone alone. */
export function applyEach(draft: CommandDraft, exchange: Exchange, hits: Hit[]): void {
  for (const hit of hits)
    draft.forTarget(undoTargetNamed(exchange, hit.id), () => applyHit(draft, exchange, hit));
}

/** Applies one hit, or all those on one `victim`, or else all those that are ready and that the sender may apply. */
export const applyHits = defineCardCommand(
  "metal.apply",
  {
    by: (sender, _input, card) => {
      if (!card.hits.some((hit) => mayApplyHit(sender, card, hit))) refuse("notYoursToApply");
    },
    on: ExchangeCard,
    input: { ref: textInput, victim: textInput },
  },
  (draft, card, { ref, victim }) => {
    const exchange = draft.edit(card);
    const ready = exchange.hits
      .filter(({ id, actor }) => (!ref || id === ref) && (!victim || actor === victim))
      .filter((hit) => assessHitNow(exchange, hit).isReady);
    const allowed = ready.filter((hit) => mayApplyHit(draft.sender, exchange, hit));
    if (!ready.length) refuse("nothingToApply");
    if (!allowed.length) refuse("notYoursToApply");
    // A deleted target must not hold up the others; alone, it gets its message.
    const present = allowed.filter(({ actor }) => findModel(actor, MetalActor));
    applyEach(draft, exchange, present.length ? present : allowed);
  },
);

function unappliedHit(exchange: Exchange, ref: string): Hit {
  const hit = exchange.hits.find(({ id }) => id === ref) ?? refuse("cardMovedOn");
  return hit.applied ? refuse("alreadyApplied") : hit;
}

/** The hit that the GM changes before it is applied. */
function hitToCorrect(draft: CommandDraft, card: ExchangeCard, ref: string): Hit {
  draft.concerns(undoTargetNamed(card, ref));
  return unappliedHit(draft.edit(card), ref);
}

/** The GM's own figure for a hit's damage. An emptied field gives the computed damage back. */
export const setDamage = defineCardCommand(
  "metal.setDamage",
  { by: "gm", on: ExchangeCard, input: { ref: v.string(), value: entryInput } },
  (draft, card, { ref, value }) => {
    const hit = hitToCorrect(draft, card, ref);
    const { damage: current } = assessHitNow(draft.edit(card), hit);
    const field = phrase("BM.Card.damageField");
    hit.override = value.trim() ? quantityAfter(value, { field, current, max: 999 }) : null;
  },
);

export const setFate = defineCardCommand(
  "metal.setFate",
  { by: "gm", on: ExchangeCard, input: { ref: v.string(), value: v.picklist(FATES) } },
  (draft, card, { ref, value }) => {
    hitToCorrect(draft, card, ref).fate = value;
  },
);

export const setVictim = defineCardCommand(
  "metal.setVictim",
  { by: "gm", on: ExchangeCard, input: { ref: v.string(), value: v.boolean() } },
  (draft, card, { ref, value: struck }) => {
    hitToCorrect(draft, card, ref).spared = !struck;
  },
);

export const shareAttack = defineCardCommand(
  "metal.share",
  {
    by: ownerOfCardActor,
    on: ExchangeCard,
    input: { ref: v.string(), value: entryInput },
  },
  (draft, card, { ref, value }) => {
    const exchange = draft.edit(card);
    const hit = unappliedHit(exchange, ref);
    if (!testOf(exchange, MAIN_TEST)) refuse("cardMovedOn");
    const current = assessHitNow(exchange, hit).clash?.attack.qualities ?? 0;
    setShare(exchange, hit, quantityAfter(value, { field: phrase("BM.Card.shareField"), current }));
  },
);

/** Gives back what a defence cost, and forgets it. */
function dropDefence(draft: CommandDraft, exchange: Exchange, hit: Hit): void {
  const test = testOf(exchange, hit.id);
  const defender = findModel(hit.actor, MetalActor);
  exchange.tests = exchange.tests.filter((kept) => kept !== test);
  if (!test || !defender) return;
  defender.pay(draft.edit(defender), -test.paid);
  if (!defender.combatant) return;
  const combatant = draft.edit(defender.combatant);
  combatant.ledger = combatant.ledger.filter(({ id }) => !test.entries.includes(id));
}

async function retarget(
  draft: CommandDraft,
  card: ExchangeCard,
  ref: string,
  to: string,
): Promise<void> {
  const exchange = draft.edit(card);
  const hit = unappliedHit(exchange, ref);
  if (hit.onFailureOf) refuse("cardMovedOn");
  const target = requireModel(to, MetalActor);
  // A band's blows may all fall on one target.
  const rivals = strikeOf(exchange, hit) ? [hit] : exchange.hits;
  if (rivals.some(({ actor }) => actor === to)) refuse("alreadyTarget", { name: target.name });
  draft.involve(target.parent);
  dropDefence(draft, exchange, hit);
  const { fixed, onSuccess, share, tension, inflicts } = hit;
  const cover = target.coverFields(exchange.social);
  Object.assign(
    hit,
    newHit(hit.id, target, { fixed, onSuccess, share, tension, inflicts, ...cover }),
  );
  await rollAutomaticDefences(draft, exchange);
}

export const retargetHit = defineCardCommand(
  "metal.retarget",
  { by: "gm", on: ExchangeCard, input: { ref: v.string(), to: v.string() } },
  (draft, card, { ref, to }) => retarget(draft, card, ref, to),
);

/** Moves one of a band's blows to the target picked in a list. The members who strike it remember the new target. */
export const reassignStrike = defineCardCommand(
  "metal.reassign",
  { by: "gm", on: ExchangeCard, input: { ref: v.string(), value: v.string() } },
  async (draft, card, { ref, value: to }) => {
    const strike =
      exchangeAs(card, "band")?.strikes.find(({ id }) => id === ref) ?? refuse("cardMovedOn");
    await retarget(draft, card, ref, to);
    for (const striker of [testOf(card, strike.test), ...strike.helpers]) {
      const model = findModel(striker?.actor ?? "", MetalActor);
      if (model) rememberTargets(draft, model.parent, [to]);
    }
  },
);

/** Damage, Tension or a condition with no roll: a fall, a fire. It is applied at once, and the card undoes it. */
export const dealDamage = defineCommand(
  "metal.damage",
  {
    by: "gm",
    input: {
      targets: v.array(v.string()),
      ...costEntries,
      label: textInput,
    },
  },
  (draft, { targets, label, ...cost }) => {
    if (!targets.length) refuse("noTarget");
    if (costsNothing(cost)) refuse("costsNothing");
    const victims = [...new Set(targets)].map((uuid) => requireModel(uuid, MetalActor));
    const hits = victims.map(({ uuid }) => costHit(draft, uuid, cost));
    const exchange = draft.post({
      type: "attack",
      system: newExchange({ hits, social: cost.social && cost.damage > 0, label }),
      summary: exchangeSummary,
      about: victims.map(({ parent }) => parent),
    });
    applyEach(draft, exchange, hits);
  },
);
