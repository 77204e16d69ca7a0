/* What may still happen to a test once it is rolled. */
import * as v from "valibot";
import { defineCardCommand } from "../../platform/cards/card-command";
import type { CommandDraft } from "../../platform/commands/command-draft";
import { booleanInput, textInput, wholeInput } from "../../platform/commands/inputs";
import { refuse } from "../../platform/core/refusal";
import { requireModel } from "../../platform/models/lookup";
import { TestRoll } from "../dice/rolls";
import { MetalActor } from "../models/metal-actor";
import {
  checkReroll,
  handOf,
  reroll,
  resultOf,
  withAspect,
  withFacilities,
  type TestAspect,
} from "../rules/rolled-test";
import type { TestData } from "./card-data";
import { difficultyInput } from "./orders";
import { fill, pay, settle } from "./perform";
import { isOpen, testOf } from "./play";
import { PlayCard } from "./play-card";

async function correct(
  draft: CommandDraft,
  card: PlayCard,
  id: string,
  change: (test: TestData, model: MetalActor) => TestData | Promise<TestData>,
): Promise<void> {
  const play = draft.edit(card);
  const test = testOf(play, id) ?? refuse("cardMovedOn");
  const model = requireModel(test.actor, MetalActor);
  draft.requireOwner(model.parent);
  if (play.secret) draft.requireGm();
  if (!isOpen(play, test)) refuse("testClosed");
  draft.secretDice = play.secret;
  await settle(draft, play, await change(test, model), resultOf(test));
}

/** Adds an aspect and pays for it, or refunds the boost that it displaces. */
function activate(
  draft: CommandDraft,
  model: MetalActor,
  test: TestData,
  aspect: TestAspect,
  mayTire: boolean,
): TestData {
  const { test: changed, cost } = withAspect(test, aspect);
  const before = model.thresholdOf(draft.edit(model));
  pay(draft, model, cost, mayTire);
  const after = model.thresholdOf(draft.edit(model));
  // The threshold is read after paying, but what else has befallen the roller since does not count.
  const threshold =
    after > before && !test.simple ? Math.max(after, test.threshold) : test.threshold;
  return { ...changed, threshold, paid: test.paid + cost };
}

function aspectOf(model: MetalActor, id: string, use: TestAspect["use"]): TestAspect {
  const { name, score } = model.aspects.find((aspect) => aspect.id === id) ?? refuse("aspectGone");
  return { id, name, score, use, blood: 0, spent: false };
}

const onTest = { test: v.string() };

defineCardCommand(
  "metal.reroll",
  PlayCard,
  {
    ...onTest,
    aspect: v.string(),
    picks: v.array(wholeInput("BM.Dialog.dice")),
    fatigue: booleanInput,
  },
  (draft, card, { test: id, aspect, picks, fatigue }) =>
    correct(draft, card, id, async (rolled, model) => {
      const active = rolled.aspects.some((known) => known.id === aspect);
      if (rolled.barred.includes(aspect))
        refuse("preparedWith", { name: aspectOf(model, aspect, "reroll").name });
      const test = active
        ? rolled
        : activate(draft, model, rolled, aspectOf(model, aspect, "reroll"), fatigue);
      const sorted = picks.toSorted((a, b) => a - b);
      checkReroll(test, aspect, sorted);
      const blood = sorted.filter((at) => at < handOf(test).bloodDice).length;
      return reroll(
        test,
        aspect,
        sorted,
        (await draft.roll(TestRoll.of(sorted.length, blood))).faces,
      );
    }),
);

defineCardCommand("metal.facilities", PlayCard, onTest, (draft, card, { test }) =>
  correct(draft, card, test, withFacilities),
);

/** The GM's correction: another difficulty, a flaw of the actor's (`aspect`), or one made up on the spot (`name`). */
export const amend = defineCardCommand(
  "metal.amend",
  PlayCard,
  {
    ...onTest,
    difficulty: difficultyInput,
    aspect: textInput,
    name: textInput,
    score: v.optional(wholeInput("BM.Field.score", 1, 5), 1),
  },
  (draft, card, { test: id, difficulty, aspect, name, score }) =>
    correct(draft, card, id, (rolled, model) => {
      draft.requireGm();
      const madeUp: TestAspect = {
        id: draft.newId(),
        name,
        score,
        use: "flaw",
        blood: 0,
        spent: false,
      };
      const flaws = [
        ...(aspect ? [aspectOf(model, aspect, "flaw")] : []),
        ...(madeUp.name ? [madeUp] : []),
      ];
      return fill(
        draft,
        flaws.reduce((test, flaw) => activate(draft, model, test, flaw, false), {
          ...rolled,
          difficulty,
        }),
      );
    }),
);
