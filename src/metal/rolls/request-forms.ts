/* The GM's forms that ask for tests. */
import * as v from "valibot";
import type { Data } from "../../platform/core/data";
import { refuse } from "../../platform/core/refusal";
import { labelled, t } from "../../platform/foundry/i18n";
import { selectedActors } from "../../platform/models/lookup";
import { preselected, promptWithActors } from "../../platform/targeting/actors-form";
import { candidatesView } from "../../platform/targeting/candidates";
import { defineControl } from "../../platform/ui/controls";
import { prompt, type PromptField } from "../../platform/ui/prompt";
import { party } from "../actors/character";
import { MetalActor } from "../actors/metal-actor";
import { RANKS } from "../rules/figurant";
import { findSkill, type Skill } from "../rules/skills";
import { difficultyField, skillOptions } from "./labels";
import { opposeTest, type sideInput } from "./opposed";
import { requestTest } from "./request";

export function promptRequest(skill: Skill = "athlete", difficulty = 0): Promise<void> {
  const otherOptions = { "": t("BM.Request.noOther"), ...skillOptions() };
  return promptWithActors({
    title: t("BM.Tool.request"),
    action: t("BM.Tool.ask"),
    fields: [
      { name: "skill", label: t("BM.Field.skill"), value: skill, options: skillOptions() },
      { name: "second", label: t("BM.Request.second"), value: "", options: otherOptions },
      { name: "third", label: t("BM.Request.third"), value: "", options: otherOptions },
      difficultyField("difficulty", difficulty),
      { name: "label", label: t("BM.Tool.reason"), value: "" },
      { name: "simple", label: t("BM.Dialog.simple"), value: false },
      { name: "allowsHelp", label: t("BM.Request.allowsHelp"), value: true },
      { name: "allowsAutomatic", label: t("BM.Request.allowsAutomatic"), value: true },
      { name: "secret", label: t("BM.Tool.secret"), value: false },
    ],
    heading: t("BM.Tool.who"),
    ticked: preselected(MetalActor, party()),
    submit: (actors, values) =>
      requestTest({
        skill,
        ...values,
        otherSkills: [values.second, values.third].flatMap((name) => findSkill(String(name)) ?? []),
        alone: !values.allowsHelp,
        mustRoll: !values.allowsAutomatic,
        actors,
      }),
  });
}

type SideName = "first" | "second";

function sideFields(side: SideName, actors: Record<string, string>, actor: string): PromptField[] {
  const traits = { "": t("BM.Opposed.anyTrait"), ...labelled("BM.Rank", RANKS), ...skillOptions() };
  return [
    {
      name: `${side}.actor`,
      heading: t(`BM.Opposed.${side}`),
      label: t(`BM.Opposed.${side}Actor`),
      value: actor,
      options: actors,
    },
    { name: `${side}.trait`, label: t("BM.Opposed.trait"), value: "", options: traits },
    difficultyField(`${side}.difficulty`),
  ];
}

function readSide(values: Data, side: SideName): v.InferInput<typeof sideInput> {
  const trait = String(values[`${side}.trait`]);
  const skill = findSkill(trait);
  // A figurant's Standard stands in for any skill.
  const rank = RANKS.find((each) => each === trait) ?? (skill ? "standard" : "");
  return {
    actor: String(values[`${side}.actor`]),
    skill: skill ?? "",
    rank,
    difficulty: String(values[`${side}.difficulty`]),
  };
}

function promptOpposed(): Promise<void> {
  const { near, far } = candidatesView({});
  const actors = Object.fromEntries([...near, ...far].map(({ uuid, name }) => [uuid, name]));
  // The selected token opposes the targeted one.
  const likely = [...selectedActors(), ...preselected(MetalActor), ...party()].map(
    ({ uuid }) => uuid,
  );
  const [first, second] = [...new Set([...likely, ...Object.keys(actors)])].filter(
    (uuid) => uuid in actors,
  );
  if (!first || !second) refuse("needsTwoSides");
  return prompt({
    title: t("BM.Opposed.title"),
    hint: t("BM.Opposed.hint"),
    action: t("BM.Opposed.action"),
    fields: [
      ...sideFields("first", actors, first),
      ...sideFields("second", actors, second),
      { name: "label", label: t("BM.Tool.reason"), value: "" },
    ],
    submit: (values) =>
      opposeTest({
        first: readSide(values, "first"),
        second: readSide(values, "second"),
        label: String(values.label),
      }),
  });
}

export const openRequest = defineControl("metal.openRequest", {}, () => promptRequest());

export const openOpposed = defineControl("metal.openOpposed", {}, promptOpposed);
