import * as v from "valibot";
import type { Data } from "../../platform/core/data";
import { nameIn } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import { labelled, t } from "../../platform/foundry/i18n";
import { requireModel } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { prompt, type PromptField } from "../../platform/ui/prompt";
import { MetalActor } from "../actors/metal-actor";
import { grantedDice } from "../rules/amendment";
import { ASPECT_COST, ASPECT_USES, MAX_ASPECTS } from "../rules/pool";
import { testOf, type TestData } from "../rules/rolling/exchange";
import { amendTest, type AmendInput } from "./corrections";
import { difficultyScale } from "./difficulty";
import { ExchangeCard } from "./exchange-card";
import { aspectOptions, priceOf } from "./labels";

const useFieldOf = (id: string): string => `use:${id}`;

/** A list for each active aspect, which changes its use or removes it. */
function activeAspectFields({ aspects }: TestData): PromptField[] {
  const options = { ...labelled("BM.Use", ASPECT_USES), none: t("BM.Amend.removed") };
  return aspects.map(({ id, name, score, use }, at) => ({
    name: useFieldOf(id),
    label: `${name} (${score})`,
    value: use,
    options,
    ...(at === 0 && { heading: t("BM.Amend.active") }),
  }));
}

function newAspectFields(test: TestData, model: MetalActor): PromptField[] {
  const unused = model.aspects.filter(({ id }) => !test.aspects.some((each) => each.id === id));
  const flawsFirst = unused.sort((a, b) => Number(b.flaw) - Number(a.flaw));
  const fields: PromptField[] = [
    {
      name: "aspect",
      heading: t("BM.Amend.added"),
      label: t("BM.Amend.aspect"),
      value: "",
      options: { "": t("BM.Amend.none"), ...aspectOptions(flawsFirst) },
    },
    { name: "name", label: t("BM.Amend.other"), value: "" },
    { name: "score", label: t("BM.Amend.score"), value: 1 },
    {
      name: "use",
      label: t("BM.Amend.use"),
      value: "flaw",
      options: labelled("BM.Use", ASPECT_USES),
    },
  ];
  const mayLackEffort = priceOf(model, (MAX_ASPECTS - 1) * ASPECT_COST)?.fatigue;
  if (mayLackEffort) fields.push({ name: "fatigue", label: t("BM.Amend.mayTire"), value: false });
  return fields;
}

/** An emptied field of dice or qualities grants none. */
const grantIn = (typed: unknown): string => String(typed).trim() || "0";

function readAmendment(test: TestData, values: Data): AmendInput {
  return {
    ...values,
    test: test.id,
    difficulty: String(values.difficulty),
    dice: grantIn(values.dice),
    qualities: grantIn(values.qualities),
    uses: test.aspects.map(({ id }) => ({
      id,
      use: ASPECT_USES.find((use) => use === values[useFieldOf(id)]) ?? null,
    })),
  };
}

function promptAmendment(card: string, testId: string): Promise<void> {
  const test = testOf(requireModel(card, ExchangeCard), testId) ?? refuse("cardMovedOn");
  return prompt({
    title: t("BM.Amend.title", { name: nameIn(test) }),
    action: t("BM.Card.amend"),
    fields: [
      { name: "dice", label: t("BM.Amend.dice"), value: grantedDice(test) },
      { name: "qualities", label: t("BM.Amend.qualities"), value: test.grantedQualities },
      difficultyScale("difficulty", test.difficulty),
      { name: "reason", label: t("BM.Amend.reason"), value: "" },
      ...activeAspectFields(test),
      ...newAspectFields(test, requireModel(test.actor, MetalActor)),
    ],
    submit: (values) => amendTest({ ...readAmendment(test, values), card }),
  });
}

export const openAmend = defineControl(
  "metal.openAmend",
  { card: v.string(), test: v.string() },
  ({ card, test }) => promptAmendment(card, test),
);
