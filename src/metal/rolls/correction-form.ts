import * as v from "valibot";
import { nameIn } from "../../platform/core/names";
import { refuse } from "../../platform/core/refusal";
import { t } from "../../platform/foundry/i18n";
import { requireModel } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { MetalActor } from "../actors/metal-actor";
import { testOf } from "../rules/rolling/exchange";
import { amendTest } from "./corrections";
import { ExchangeCard } from "./exchange-card";
import { aspectOptions, difficultyField } from "./labels";

function promptAmendment(card: string, testId: string): Promise<void> {
  const test = testOf(requireModel(card, ExchangeCard), testId) ?? refuse("cardMovedOn");
  const unused = requireModel(test.actor, MetalActor).aspects.filter(
    (aspect) => !test.aspects.some(({ id }) => id === aspect.id),
  );
  const flawsFirst = unused.sort((a, b) => Number(b.flaw) - Number(a.flaw));
  return prompt({
    title: t("BM.Amend.title", { name: nameIn(test) }),
    action: t("BM.Card.amend"),
    fields: [
      difficultyField("difficulty", test.difficulty),
      {
        name: "aspect",
        label: t("BM.Amend.aspect"),
        value: "",
        options: { "": t("BM.Amend.none"), ...aspectOptions(flawsFirst) },
      },
      { name: "name", label: t("BM.Amend.other"), value: "" },
      { name: "score", label: t("BM.Amend.score"), value: 1 },
    ],
    submit: (values) => amendTest({ difficulty: 0, ...values, card, test: testId }),
  });
}

export const openAmend = defineControl(
  "metal.openAmend",
  { card: v.string(), test: v.string() },
  ({ card, test }) => promptAmendment(card, test),
);
