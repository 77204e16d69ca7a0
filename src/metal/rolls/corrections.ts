/* What may still happen to a test once it is rolled. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { refuse } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput, textInput, wholeInput } from "../../platform/engine/commands/inputs";
import { requireModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { isTriggerOver } from "../god-weapons/powers/activations";
import {
  checkReroll,
  reroll,
  splitPool,
  withAspect,
  withFacilities,
  withoutLostAutomatic,
  type TestAspect,
} from "../rules/rolled-test";
import { thresholdAfterPaying } from "../rules/rolling/assemble";
import { isCorrectable, testOf, type TestData } from "../rules/rolling/exchange";
import { isPastCareNow } from "../wounds/care";
import { TestRoll } from "./dice";
import { ExchangeCard, mayAnswer } from "./exchange-card";
import { difficultyInput } from "./inputs";
import { recordTest, rollDice, rollMissingDice, spendEffort } from "./test-steps";

/** Whoever rolled a test corrects it, unless it is secret. */
function rollerOfTest(player: User, input: { test: string }, card: ExchangeCard): void {
  const test = testOf(card, input.test) ?? refuse("cardMovedOn");
  const { name } = requireModel(test.actor, MetalActor);
  if (!mayAnswer(player, card, test)) refuse("notYours", { name });
  if (card.secret) refuse("gmOnly");
}

async function correct(
  draft: CommandDraft,
  card: ExchangeCard,
  id: string,
  change: (test: TestData, model: MetalActor) => TestData | Promise<TestData>,
): Promise<void> {
  const exchange = draft.edit(card);
  const test = testOf(exchange, id) ?? refuse("cardMovedOn");
  const model = requireModel(test.actor, MetalActor);
  if (!isCorrectable(exchange, test)) refuse("testClosed");
  if (isPastCareNow(test)) refuse("careClosed");
  if (isTriggerOver(model, test)) refuse("triggerClosed");
  draft.secretDice = exchange.secret;
  await recordTest(draft, exchange, await change(test, model));
}

/** Adds an aspect and pays for it, or refunds the boost that it displaces. */
function addAspect(
  draft: CommandDraft,
  model: MetalActor,
  test: TestData,
  aspect: TestAspect,
  mayTire: boolean,
): TestData {
  const { test: changed, cost } = withAspect(test, aspect);
  const before = model.reservesOf(draft.edit(model));
  spendEffort(draft, model, cost, mayTire);
  const threshold = thresholdAfterPaying(test, before, model.reservesOf(draft.edit(model)));
  return { ...changed, threshold, paid: test.paid + cost };
}

function aspectOf(model: MetalActor, id: string, use: TestAspect["use"]): TestAspect {
  const { name, score } = model.aspects.find((aspect) => aspect.id === id) ?? refuse("aspectGone");
  return { id, name, score, use, blood: 0, spent: false };
}

const onTest = { test: v.string() };

export const rerollDice = defineCardCommand(
  "metal.reroll",
  {
    by: rollerOfTest,
    on: ExchangeCard,
    rolls: true,
    input: {
      ...onTest,
      aspect: v.string(),
      picks: v.array(wholeInput("BM.Dialog.dice")),
      fatigue: booleanInput,
    },
  },
  (draft, card, { test: id, aspect, picks, fatigue }) =>
    correct(draft, card, id, async (rolled, model) => {
      const active = rolled.aspects.some((known) => known.id === aspect);
      if (rolled.barred.includes(aspect))
        refuse("preparedWith", { name: aspectOf(model, aspect, "reroll").name });
      const test = active
        ? rolled
        : addAspect(draft, model, rolled, aspectOf(model, aspect, "reroll"), fatigue);
      const sorted = picks.toSorted((a, b) => a - b);
      checkReroll(test, aspect, sorted);
      const blood = sorted.filter((at) => at < splitPool(test).bloodDice).length;
      const faces = await rollDice(draft, test, TestRoll.of(sorted.length, blood));
      return reroll(test, aspect, sorted, faces);
    }),
);

export const spendFacilities = defineCardCommand(
  "metal.facilities",
  { by: rollerOfTest, on: ExchangeCard, input: onTest },
  (draft, card, { test }) => correct(draft, card, test, withFacilities),
);

/** The GM's correction: another difficulty, a flaw of the actor's (`aspect`), or one made up on the spot (`name`). */
export const amendTest = defineCardCommand(
  "metal.amend",
  {
    by: "gm",
    on: ExchangeCard,
    input: {
      ...onTest,
      difficulty: difficultyInput,
      aspect: textInput,
      name: textInput,
      score: v.optional(wholeInput("BM.Field.score", 1, 5), 1),
    },
  },
  (draft, card, { test: id, difficulty, aspect, name, score }) =>
    correct(draft, card, id, (rolled, model) => {
      let test = { ...rolled, difficulty };
      if (aspect) test = addAspect(draft, model, test, aspectOf(model, aspect, "flaw"), false);
      if (name) {
        const madeUp: TestAspect = {
          id: draft.newId(),
          name,
          score,
          use: "flaw",
          blood: 0,
          spent: false,
        };
        test = addAspect(draft, model, test, madeUp, false);
      }
      return rollMissingDice(draft, withoutLostAutomatic(test));
    }),
);
