import * as v from "valibot";
import { refuse } from "../../platform/core/refusal";
import { quantityAfter } from "../../platform/core/typed-numbers";
import { say, t } from "../../platform/foundry/i18n";
import { nameOf } from "../../platform/secrecy/knowledge";
import { defineControl } from "../../platform/ui/controls";
import { prompt } from "../../platform/ui/prompt";
import { rankCosts } from "../settings";
import { awardFields, awardGroups, sharesIn } from "./award";
import { noteExperience } from "./commands";
import { requireLearner } from "./model";

function promptAward(): Promise<void> {
  const fields = awardGroups().flatMap(awardFields);
  if (fields.length === 0) refuse("noCharacters");
  return prompt({
    title: t("BM.Experience.award"),
    hint: t("BM.Experience.awardHint"),
    action: t("BM.Experience.grant"),
    fields: [{ name: "label", label: t("BM.Tool.reason"), value: "" }, ...fields],
    submit: (values) =>
      noteExperience({ shares: sharesIn(values), label: String(values.label), corrects: true }),
  });
}

function promptLedgerLine(actor: string): Promise<void> {
  return prompt({
    title: `${say(nameOf(requireLearner(actor).parent))} · ${t("BM.Field.experience")}`,
    hint: t("BM.Experience.noteHint"),
    action: t("BM.Experience.note"),
    fields: [
      { name: "label", label: t("BM.Tool.reason"), value: "" },
      { name: "points", label: t("BM.Experience.points"), value: 0 },
      { name: "corrects", label: t("BM.Experience.corrects"), value: false },
    ],
    submit: ({ label, points, corrects }) =>
      noteExperience({
        shares: [{ actor, points: String(points) }],
        label: String(label),
        corrects: corrects === true,
      }),
  });
}

function promptCosts(): Promise<void> {
  const fields = rankCosts.get().ranks.map((cost, from) => ({
    name: `rank${from}`,
    label: t("BM.Experience.step", { from, to: from + 1 }),
    value: cost,
  }));
  return prompt({
    title: t("BM.Experience.costs"),
    hint: t("BM.Experience.costsHint"),
    action: t("BM.Tool.save"),
    fields,
    submit(values) {
      if (!game.user.isGM) refuse("gmOnly");
      const ranks = fields.map(({ name, label, value }) =>
        quantityAfter(String(values[name]), { field: label, current: value, max: 999 }),
      );
      return rankCosts.set({ ranks });
    },
  });
}

export const openAward = defineControl("metal.openAward", {}, promptAward);

export const openLedgerLine = defineControl(
  "metal.openLedgerLine",
  { actor: v.string() },
  ({ actor }) => promptLedgerLine(actor),
);

export const openCosts = defineControl("metal.openCosts", {}, promptCosts);
