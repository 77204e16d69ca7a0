/* The GM's small forms. */
import { candidatesView, pickedCandidates } from "../../platform/combat/candidates";
import { CombatModel } from "../../platform/combat/models";
import { refuse } from "../../platform/core/refusal";
import { nameIn } from "../../platform/core/secrecy";
import { t } from "../../platform/foundry/i18n";
import {
  modelIn,
  modelsIn,
  requireModel,
  selectedActors,
  targetedActors,
} from "../../platform/models/lookup";
import { prompt } from "../../platform/ui/prompt";
import { ExchangeCard } from "../cards/exchange-card";
import { aspectOptions, difficultyKey, difficultyOptions } from "../cards/labels";
import { restParty } from "../commands/actors";
import { amendTest } from "../commands/corrections";
import { dealDamage } from "../commands/hits";
import { MetalActor } from "../models/metal-actor";
import { testOf } from "../rolling/exchange";
import { COUNTERS } from "../rules/counters";

export function promptDamage(): Promise<void> {
  const targeted = targetedActors();
  const victims = modelsIn(targeted.length ? targeted : selectedActors(), MetalActor);
  const social = victims.length
    ? victims.every(({ inSocialConflict }) => inSocialConflict)
    : modelIn(game.combat, CombatModel)?.mode === "social";
  return prompt({
    title: t("BM.Tool.damage"),
    action: t("BM.Card.apply"),
    fields: [
      { name: "damage", label: t("BM.Card.damageField"), value: 1 },
      { name: "label", label: t("BM.Tool.reason"), value: "" },
      { name: "social", label: t("BM.Mode.social"), value: social },
    ],
    partial: "metal.who",
    data: candidatesView(
      {},
      victims.map(({ uuid }) => uuid),
    ),
    submit: (values) => dealDamage({ damage: 0, ...values, targets: pickedCandidates(values) }),
  });
}

export function promptRest(actors: () => string[]): Promise<void> {
  return prompt({
    title: t("BM.Party.rest"),
    hint: t("BM.Party.restHint"),
    action: t("BM.Party.rest"),
    fields: COUNTERS.map((counter) => ({
      name: counter,
      label: t(`BM.Counter.${counter}`),
      value: 0,
    })),
    submit: (boxes) =>
      restParty({ fatigue: 0, weakness: 0, tension: 0, ...boxes, actors: actors() }),
  });
}

export function promptAmendment(card: string, testId: string): Promise<void> {
  const test = testOf(requireModel(card, ExchangeCard), testId) ?? refuse("cardMovedOn");
  const unused = requireModel(test.actor, MetalActor).aspects.filter(
    (aspect) => !test.aspects.some(({ id }) => id === aspect.id),
  );
  const flawsFirst = unused.sort((a, b) => Number(b.flaw) - Number(a.flaw));
  return prompt({
    title: t("BM.Amend.title", { name: nameIn(test) }),
    action: t("BM.Card.amend"),
    fields: [
      {
        name: "difficulty",
        label: t("BM.Dialog.difficulty"),
        value: difficultyKey(test.difficulty),
        options: difficultyOptions(),
      },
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
