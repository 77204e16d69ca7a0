/* The GM's small forms. */
import * as v from "valibot";
import { createDocument, openSheet, updateDocument } from "../../platform/adapter";
import { prompt, Prompt, type PromptField, type PromptOptions } from "../../platform/apps/prompt";
import { defineControl } from "../../platform/controls";
import { phrase, t } from "../../platform/i18n";
import {
  findModel,
  modelIn,
  modelsIn,
  requireModel,
  selectedActors,
  targetedActors,
} from "../../platform/models/lookup";
import type { Data } from "../../platform/rules/changes";
import { parseWhole, sum } from "../../platform/rules/numbers";
import { refuse } from "../../platform/rules/refusal";
import { dealDamage } from "../cards/hit-commands";
import { difficultyKey, difficultyOptions, skillOptions } from "../cards/labels";
import { request } from "../cards/roll-commands";
import { passDays } from "../combat/exal-commands";
import { CharacterModel } from "../models/character";
import { FigurantModel } from "../models/figurant";
import { MetalActor } from "../models/metal-actor";
import { COUNTERS, DEFAULT_LINES, THRESHOLDS, type Counter } from "../rules/counters";
import type { Skill } from "../rules/skills";
import { worldLines } from "../settings";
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
  const who = picker([...new Set([...party(), ...selected])], (model) => !selected.length || selected.includes(model));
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
      { name: "social", label: t("BM.Mode.social"), value: victims.every(({ inSocialConflict }) => inSocialConflict) },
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

/** The form for the lines of one actor's counters, or with no actor, of the world's. */
function linesPrompt(actor?: string): PromptOptions {
  const model = actor ? requireModel(actor, MetalActor) : null;
  const figurant = modelIn(model?.parent, FigurantModel);
  const counters = figurant ? (["ticked"] as const) : COUNTERS;
  const current = (counter: Counter | "ticked"): readonly number[] =>
    counter === "ticked"
      ? (figurant?.counterLines ?? [])
      : (findModel(actor ?? "", CharacterModel)?.linesOf(counter) ?? worldLines.get()[counter]);

  function read(values: Data, counter: string): readonly number[] {
    if (values.reset) return model ? [] : DEFAULT_LINES;
    const lines = THRESHOLDS.map((_, line) =>
      parseWhole(phrase(`BM.Counter.${counter}`), String(values[`${counter}${line}`]), 0, 40),
    );
    return sum(lines) ? lines : refuse("noBoxes");
  }

  return {
    title: model ? `${model.name} · ${t("BM.Menu.lines.name")}` : t("BM.Menu.lines.name"),
    hint: t("BM.Menu.lines.hint"),
    action: t("BM.Tool.save"),
    partial: "metal.lines",
    data: {
      thresholds: THRESHOLDS,
      rows: counters.map((counter) => ({ counter, label: t(`BM.Counter.${counter}`), lines: current(counter) })),
    },
    submit(values) {
      if (!game.user.isGM) refuse("gmOnly");
      if (figurant) return updateDocument(figurant.parent, { "system.lines": read(values, "ticked") });
      const lines = {
        fatigue: read(values, "fatigue"),
        weakness: read(values, "weakness"),
        tension: read(values, "tension"),
      };
      return model ? updateDocument(model.parent, { "system.lines": lines }) : worldLines.set(lines);
    },
  };
}

defineControl("metal.lines", { actor: v.string() }, ({ actor }) => prompt(linesPrompt(actor)));

/** Foundry builds a settings menu with no argument. */
export class WorldLines extends Prompt {
  constructor() {
    super(linesPrompt());
  }
}
