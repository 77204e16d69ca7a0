/* The GM puts right the amount of a hit that was applied, and undoes nothing of what followed. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { announceDamage } from "../../platform/cards/damage";
import { nameIn } from "../../platform/core/names";
import { phrase, refuse } from "../../platform/core/refusal";
import { quantityAfter } from "../../platform/core/typed-numbers";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { entryInput, textInput } from "../../platform/engine/commands/inputs";
import { tabStore } from "../../platform/engine/store/tab-store";
import { storedSteps } from "../../platform/engine/transactions/card-record";
import { changesOf, type Step } from "../../platform/engine/transactions/plan";
import { t } from "../../platform/foundry/i18n";
import { findModel, modelsIn, requireModel } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { CharacterModel } from "../actors/character";
import { FigurantModel } from "../actors/figurant";
import { MetalActor } from "../actors/metal-actor";
import { wordingOf } from "../debates/wording";
import { ExchangeCard } from "../rolls/exchange-card";
import {
  undoTargetNamed,
  type Exchange,
  type Hit,
  type HitReport,
  type Shift,
} from "../rules/rolling/exchange";
import { hitSourceOf } from "../rules/rolling/hits";
import { rectifyCharacter, rectifyFigurant } from "../rules/rolling/rectifying";
import type { Reserves } from "../rules/rolling/reserves";
import { DeathCard } from "../succession/death-card";

/** The commands that set Effort afresh. */
const RENEWALS = ["metal.newScene", "metal.passTime"];

function appliedHit(exchange: Exchange, ref: string): { hit: Hit; report: HitReport } {
  const hit = exchange.hits.find(({ id }) => id === ref);
  if (!hit?.applied || hitSourceOf(hit).kind === "storm") refuse("cardMovedOn");
  return { hit, report: hit.applied };
}

/** Whether a later card has begun a new scene for the target of a hit. */
function isEffortRenewed(card: ExchangeCard, hit: Hit): boolean {
  const changesTarget = (step: Step): boolean =>
    changesOf(step).some(({ uuid }) => uuid === hit.actor);
  const applying = card.steps.findLast(
    (step) => step.command !== "metal.rectify" && changesTarget(step),
  );
  const since = applying?.at ?? 0;
  return tabStore
    .cardsWithStepsAfter(since)
    .flatMap((uuid) => storedSteps(tabStore, uuid))
    .some((step) => step.at > since && RENEWALS.includes(step.command) && changesTarget(step));
}

/** Whether a card tells of an actor's death, and so has let its god-weapons fall. */
const isMourned = ({ uuid }: MetalActor): boolean =>
  modelsIn(game.messages, DeathCard).some(({ actor, cancelled }) => actor === uuid && !cancelled);

const valuesOf = (reserves: Reserves): Record<string, number> =>
  reserves.kind === "figurant"
    ? { ticked: reserves.ticked }
    : { effort: reserves.effort, ...reserves.counters };

function shiftsBetween(before: Reserves, after: Reserves): Shift[] {
  const now = valuesOf(after);
  return Object.entries(valuesOf(before))
    .map(([field, from]) => ({ field, from, to: now[field] ?? from }))
    .filter(({ from, to }) => from !== to);
}

function applyDifference(
  draft: CommandDraft,
  card: ExchangeCard,
  ref: string,
  damage: number,
): HitReport {
  const { hit, report } = appliedHit(card, ref);
  const applied = { report, stateBefore: hit.stateBefore, tension: hit.tension };
  const figurant = findModel(hit.actor, FigurantModel);
  if (figurant) {
    const fall = figurant.fallFrom(figurant.blowFrom(card, hit, damage));
    const lines = figurant.counterLines;
    return rectifyFigurant(draft.edit(figurant), applied, { damage, lines, fall });
  }
  const character = requireModel(hit.actor, CharacterModel);
  const isRenewed = isEffortRenewed(card, hit);
  if (isRenewed) {
    const line = phrase("BM.Rectify.effortRenewed", { name: character.name });
    draft.notice(line, { about: [character.parent], tells: "numbers" });
  }
  return rectifyCharacter(draft.edit(character), applied, {
    damage,
    blankWound: character.woundFrom(character.blowFrom(card, hit, damage), 0),
    isEffortRenewed: isRenewed,
  });
}

export const rectifyHit = defineCardCommand(
  "metal.rectify",
  { by: "gm", on: ExchangeCard, input: { ref: v.string(), value: entryInput, reason: textInput } },
  (draft, card, { ref, value, reason }) => {
    const { hit, report } = appliedHit(draft.edit(card), ref);
    const target = findModel(hit.actor, MetalActor) ?? refuse("targetGone", { name: nameIn(hit) });
    const from = report.damage;
    const field = phrase(wordingOf(card).damageField);
    const to = quantityAfter(value, { field, current: from, max: 999 });
    if (to === from) refuse("rectifySame", { damage: from });
    draft.concerns(undoTargetNamed(card, ref));

    const data = draft.edit(target);
    const before = target.reservesOf(data);
    hit.applied = applyDifference(draft, card, ref, to);
    if (target.state === "dead" && data.state !== "dead" && isMourned(target))
      refuse("rectifyMourned", { name: target.name });
    target.stopPowersIfFallen(data);
    const shifts = shiftsBetween(before, target.reservesOf(data));
    hit.rectifications.push({ id: draft.newId(), from, to, reason, shifts });
    const { overrun } = hit.applied;
    if (to > from)
      announceDamage(draft, { ruleset: "metal", actor: hit.actor, damage: to - from, overrun });
  },
);

function promptRectification(card: string, ref: string): Promise<void> {
  const exchange = requireModel(card, ExchangeCard);
  const { hit, report } = appliedHit(exchange, ref);
  const words = wordingOf(exchange);
  return prompt({
    title: t(words.rectify, { name: nameIn(hit) }),
    hint: t("BM.Rectify.hint"),
    action: t("BM.Rectify.action"),
    fields: [
      { name: "value", label: t(words.damageField), value: report.damage },
      { name: "reason", label: t("BM.Amend.reason"), value: "" },
    ],
    submit: (values) =>
      rectifyHit({ card, ref, value: String(values.value), reason: String(values.reason) }),
  });
}

export const openRectify = defineControl(
  "metal.openRectify",
  { card: v.string(), ref: v.string() },
  ({ card, ref }) => promptRectification(card, ref),
);
