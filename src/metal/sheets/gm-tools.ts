/* The GM's small forms. */
import * as v from "valibot";
import type { Data } from "../../platform/core/data";
import { parseWhole } from "../../platform/core/numbers";
import { phrase, refuse } from "../../platform/core/refusal";
import { createDocument, openSheet } from "../../platform/foundry/adapter";
import { t } from "../../platform/foundry/i18n";
import { modelsIn, selectedActors, targetedActors } from "../../platform/models/lookup";
import { defineControl } from "../../platform/ui/controls";
import { prompt, type PromptField } from "../../platform/ui/prompt";
import { dealDamage } from "../cards/hit-commands";
import { difficultyKey, difficultyOptions, skillOptions } from "../cards/labels";
import { request } from "../cards/roll-commands";
import { passDays } from "../combat/exal-commands";
import { MetalActor } from "../models/metal-actor";
import type { Skill } from "../rules/skills";
import { party } from "./party-panel";

defineControl("metal.quickFigurant", {}, () =>
  prompt({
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
  }),
);

/** Checkboxes for `models`, and the way to read them back. */
function picker(
  models: MetalActor[],
  ticked: (model: MetalActor) => boolean,
): { fields: PromptField[]; read: (values: Data) => string[] } {
  return {
    fields: models.map((model, at) => ({
      name: `pick${at}`,
      label: model.name,
      value: ticked(model),
      heading: at ? "" : t("BM.Tool.who"),
    })),
    read: (values) => models.filter((_, at) => values[`pick${at}`]).map(({ uuid }) => uuid),
  };
}

export function openRequest(skill: Skill = "athlete", difficulty = 0): Promise<void> {
  const selected = modelsIn(selectedActors(), MetalActor);
  const who = picker(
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
    submit: (values) => request({ skill, ...values, actors: who.read(values) }),
  });
}

defineControl("metal.openRequest", {}, () => openRequest());

defineControl("metal.openDamage", {}, () => {
  const targeted = targetedActors();
  const victims = modelsIn(targeted.length ? targeted : selectedActors(), MetalActor);
  const who = picker(victims.length ? victims : refuse("noTarget"), () => true);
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
});

defineControl("metal.openDays", { scene: v.string() }, ({ scene }) =>
  prompt({
    title: t("BM.Exal.passDays"),
    hint: t("BM.Exal.passDaysHint"),
    action: t("BM.Exal.passDays"),
    fields: [{ name: "days", label: t("BM.Exal.days"), value: 1 }],
    submit: ({ days }) => passDays({ days: String(days), scene }),
  }),
);
