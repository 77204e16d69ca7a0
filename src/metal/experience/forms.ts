import * as v from "valibot";
import { isAbsent, wholePartyOf } from "../../platform/actors/party";
import { quantityAfter } from "../../platform/core/typed-numbers";
import { refuse } from "../../platform/core/refusal";
import { say, t } from "../../platform/foundry/i18n";
import { modelsIn } from "../../platform/models/lookup";
import { nameOf } from "../../platform/secrecy/knowledge";
import { defineControl } from "../../platform/ui/controls";
import { prompt, type PromptField } from "../../platform/ui/prompt";
import { CharacterModel } from "../actors/character";
import { GodWeaponModel } from "../god-weapons/model";
import { rankCosts } from "../settings";
import { noteExperience } from "./commands";
import { requireLearner } from "./model";

/** The god-weapons that the party bears or that a player plays. */
function partyWeapons(party: CharacterModel[]): GodWeaponModel[] {
  const borne = party.flatMap(({ godWeapons }) => godWeapons.map(({ weapon }) => weapon));
  const played = modelsIn(game.actors, GodWeaponModel).filter(
    ({ parent }) => parent.hasPlayerOwner,
  );
  return [...new Set([...borne, ...played])];
}

/** Characters earn experience each evening and god-weapons each scenario, so each kind has its own amount. */
function promptAward(): Promise<void> {
  const party = wholePartyOf(CharacterModel);
  const isAway = (actor: Actor): boolean =>
    isAbsent(actor) || party.some(({ absent, partners }) => absent && partners.includes(actor));
  const groups = [
    { name: "characters", heading: t("BM.Experience.characters"), members: party },
    { name: "weapons", heading: t("BM.Experience.weapons"), members: partyWeapons(party) },
  ].filter(({ members }) => members.length > 0);
  if (groups.length === 0) refuse("noCharacters");
  const fields = groups.flatMap(({ name, heading, members }): PromptField[] => [
    { name, heading, label: t("BM.Experience.each"), value: 0 },
    ...members.map(({ parent }) => ({
      name: parent.uuid,
      label: say(nameOf(parent)),
      value: !isAway(parent),
    })),
  ]);
  return prompt({
    title: t("BM.Experience.award"),
    hint: t("BM.Experience.awardHint"),
    action: t("BM.Experience.grant"),
    fields: [{ name: "label", label: t("BM.Tool.reason"), value: "" }, ...fields],
    submit(values) {
      const shares = groups.flatMap(({ name, members }) =>
        members
          .filter(({ parent }) => values[parent.uuid])
          .map(({ parent }) => ({ actor: parent.uuid, points: String(values[name]) })),
      );
      return noteExperience({ shares, label: String(values.label), corrects: true });
    },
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
