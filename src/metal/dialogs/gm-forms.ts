/* The GM's small forms. */
import type { Data } from "../../platform/core/data";
import { parseWhole } from "../../platform/core/numbers";
import { phrase, refuse } from "../../platform/core/refusal";
import { nameIn } from "../../platform/core/secrecy";
import { createDocument, openSheet } from "../../platform/foundry/adapter";
import { say, t } from "../../platform/foundry/i18n";
import {
  modelsIn,
  requireModel,
  selectedActors,
  targetedActors,
} from "../../platform/models/lookup";
import { prompt, type PromptField } from "../../platform/ui/prompt";
import { ExchangeCard } from "../cards/exchange-card";
import { aspectOptions, difficultyKey, difficultyOptions, skillOptions } from "../cards/labels";
import { restParty } from "../commands/actors";
import { amendTest } from "../commands/corrections";
import { dealDamage } from "../commands/hits";
import { requestTest } from "../commands/rolls";
import { party } from "../models/character";
import { MetalActor } from "../models/metal-actor";
import { testOf } from "../rolling/exchange";
import { COUNTERS } from "../rules/counters";
import type { Skill } from "../rules/skills";

export function promptFigurant(): Promise<void> {
  return prompt({
    title: t("BM.Tool.figurant"),
    action: t("BM.Tool.create"),
    fields: [
      { name: "title", label: t("BM.Field.name"), value: "" },
      { name: "value", label: t("BM.Field.value"), value: 2 },
    ],
    async submit({ title, value }) {
      const name = String(title).trim() || refuse("emptyName");
      const system = { value: parseWhole(phrase("BM.Field.value"), String(value), 1, 5) };
      openSheet(await createDocument("Actor", { type: "figurant", name, system }));
    },
  });
}

/** Checkboxes for `models`, and the way to read them back. */
function actorPicker(
  models: MetalActor[],
  ticked: (model: MetalActor) => boolean,
): { fields: PromptField[]; read: (values: Data) => string[] } {
  return {
    fields: models.map((model, at) => ({
      name: `pick${at}`,
      label: say(model.name),
      value: ticked(model),
      heading: at ? "" : t("BM.Tool.who"),
    })),
    read: (values) => models.filter((_, at) => values[`pick${at}`]).map(({ uuid }) => uuid),
  };
}

export function promptRequest(skill: Skill = "athlete", difficulty = 0): Promise<void> {
  const selected = modelsIn(selectedActors(), MetalActor);
  const who = actorPicker(
    [...new Set([...party(), ...selected])],
    (model) => !selected.length || selected.includes(model),
  );
  return prompt({
    title: t("BM.Tool.request"),
    action: t("BM.Tool.ask"),
    fields: [
      { name: "skill", label: t("BM.Field.skill"), value: skill, options: skillOptions() },
      {
        name: "difficulty",
        label: t("BM.Dialog.difficulty"),
        value: difficultyKey(difficulty),
        options: difficultyOptions(),
      },
      { name: "label", label: t("BM.Tool.reason"), value: "" },
      { name: "simple", label: t("BM.Dialog.simple"), value: false },
      { name: "secret", label: t("BM.Tool.secret"), value: false },
      ...who.fields,
    ],
    submit: (values) => requestTest({ skill, ...values, actors: who.read(values) }),
  });
}

export function promptDamage(): Promise<void> {
  const targeted = targetedActors();
  const victims = modelsIn(targeted.length ? targeted : selectedActors(), MetalActor);
  if (!victims.length) refuse("noTarget");
  const who = actorPicker(victims, () => true);
  return prompt({
    title: t("BM.Tool.damage"),
    action: t("BM.Card.apply"),
    fields: [
      { name: "damage", label: t("BM.Card.damageField"), value: 1 },
      { name: "label", label: t("BM.Tool.reason"), value: "" },
      {
        name: "social",
        label: t("BM.Mode.social"),
        value: victims.every(({ inSocialConflict }) => inSocialConflict),
      },
      ...who.fields,
    ],
    submit: (values) => dealDamage({ damage: 0, ...values, targets: who.read(values) }),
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
