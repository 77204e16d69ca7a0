/* What may still happen to a test once it is rolled. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import { refuse } from "../../platform/core/refusal";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import {
  booleanInput,
  textInput,
  wholeInput,
  type Input,
} from "../../platform/engine/commands/inputs";
import { requireModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { isTriggerOver } from "../god-weapons/powers/activations";
import { amended, grantedDice } from "../rules/amendment";
import { ASPECT_USES, aspectsCost, MAX_DICE, type AspectUse } from "../rules/pool";
import {
  checkReroll,
  reroll,
  splitPool,
  withAspect,
  withFacilities,
  type TestAspect,
} from "../rules/rolled-test";
import { givenPoolOf } from "../rules/rolling/asks";
import { thresholdAfterPaying } from "../rules/rolling/assemble";
import { isCorrectable, sourceTestId, testOf, type TestData } from "../rules/rolling/exchange";
import { kindOf } from "../rules/rolling/exchange-kinds";
import { isPastCareNow } from "../wounds/care";
import { TestRoll } from "./dice";
import { ExchangeCard, mayAnswer } from "./exchange-card";
import { difficultyInput } from "./inputs";
import { concernOne, recordTest, rollDice, rollMissingDice, spendEffort } from "./test-steps";

/** Whoever rolled a test corrects it, unless it is secret. */
function rollerOfTest(player: User, input: { test: string }, card: ExchangeCard): void {
  const test = testOf(card, input.test) ?? refuse("cardMovedOn");
  const { name } = requireModel(test.actor, MetalActor);
  if (!mayAnswer(player, card, test)) refuse("notYours", { name });
  if (card.secret) refuse("gmOnly");
}

/** On a band's card, a blow or its defence is about one victim, and changing it leaves the others' blows alone. */
function concernVictim(draft: CommandDraft, card: ExchangeCard, test: string): void {
  if (kindOf(card) !== "band") return;
  const hit = card.hits.find((each) => each.id === test || sourceTestId(card, each) === test);
  if (hit) concernOne(draft, card, hit.id);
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
  concernVictim(draft, card, id);
  draft.secretDice = exchange.secret;
  await recordTest(draft, exchange, await change(test, model));
}

/** Pays for the aspects that a test has gained since it was `rolled`, or refunds those that it has lost. */
function settleAspects(
  draft: CommandDraft,
  model: MetalActor,
  { rolled, changed }: { rolled: TestData; changed: TestData },
  mayTire: boolean,
): TestData {
  const cost = aspectsCost(changed.aspects) - aspectsCost(rolled.aspects);
  if (cost === 0) return changed;
  const before = model.reservesOf(draft.edit(model));
  spendEffort(draft, model, cost, mayTire);
  const threshold = thresholdAfterPaying(rolled, before, model.reservesOf(draft.edit(model)));
  return { ...changed, threshold, paid: rolled.paid + cost };
}

/** One of the roller's aspects, to activate on a test. A barred one may still be imposed as a flaw. */
function aspectFor(model: MetalActor, test: TestData, id: string, use: AspectUse): TestAspect {
  const { name, score, blood } =
    model.aspects.find((aspect) => aspect.id === id) ?? refuse("aspectGone");
  if (use !== "flaw" && test.barred.includes(id)) refuse("preparedWith", { name });
  return { id, name, score, use, blood, spent: false };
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
      const changed = rolled.aspects.some((known) => known.id === aspect)
        ? rolled
        : withAspect(rolled, aspectFor(model, rolled, aspect, "reroll")).test;
      const test = settleAspects(draft, model, { rolled, changed }, fatigue);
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

const amendEntries = {
  ...onTest,
  difficulty: difficultyInput,
  /** With none, what the GM has already granted stays. */
  dice: v.optional(wholeInput("BM.Amend.dice", -MAX_DICE, MAX_DICE)),
  qualities: v.optional(wholeInput("BM.Amend.qualities", -MAX_DICE, MAX_DICE)),
  uses: v.optional(
    v.array(v.object({ id: v.string(), use: v.nullable(v.picklist(ASPECT_USES)) })),
    () => [],
  ),
  /** An aspect of the roller's to add, and one made up on the spot. Both are put to this `use`. */
  aspect: textInput,
  name: textInput,
  score: v.optional(wholeInput("BM.Field.score", 1, 5), 1),
  use: v.optional(v.picklist(ASPECT_USES), "flaw"),
  fatigue: booleanInput,
  reason: textInput,
};

export type AmendInput = Input<typeof amendEntries>;

/** The GM's correction: another difficulty, and more or fewer dice, qualities and aspects. */
export const amendTest = defineCardCommand(
  "metal.amend",
  { by: "gm", on: ExchangeCard, input: amendEntries },
  (draft, card, { test: id, aspect, name, score, use, fatigue, reason, ...input }) =>
    correct(draft, card, id, (rolled, model) => {
      const added = aspect ? [aspectFor(model, rolled, aspect, use)] : [];
      if (name) added.push({ id: draft.newId(), name, score, use, blood: 0, spent: false });
      const changed = amended(rolled, {
        difficulty: input.difficulty,
        dice: input.dice ?? grantedDice(rolled),
        qualities: input.qualities ?? rolled.grantedQualities,
        uses: input.uses,
        added,
      });
      if (reason) changed.reasons = [...rolled.reasons, reason];
      // A pool that the GM has given costs its actor nothing.
      const test = givenPoolOf(card, id)
        ? changed
        : settleAspects(draft, model, { rolled, changed }, fatigue);
      return rollMissingDice(draft, test);
    }),
);
