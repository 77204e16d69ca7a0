import * as v from "valibot";
import { LIMITS } from "../../platform/core/limits";
import { phrase, refuse } from "../../platform/core/refusal";
import { defineCommand } from "../../platform/engine/commands/command";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { booleanInput, textInput, wholeInput } from "../../platform/engine/commands/inputs";
import { ownerOf, requireOwner } from "../../platform/engine/commands/senders";
import { findDocument } from "../../platform/foundry/adapter";
import { nameOf } from "../../platform/secrecy/knowledge";
import { noteRemoval } from "../../platform/sheets/edit-command";
import { applySheetEdit } from "../../platform/sheets/edits";
import {
  earnedExperience,
  experienceLeft,
  raiseCost,
  type Experience,
  type ExperienceEntry,
} from "../rules/experience";
import { findSkill } from "../rules/skills";
import { rankCosts } from "../settings";
import { MAX_POINTS, requireLearner, type Learner } from "./model";

/** Points that are taken away may have been spent already. That is allowed, as the mistake may be an old one. */
function warnOfDebt(draft: CommandDraft, learner: Learner, data: Experience): void {
  const left = experienceLeft(data);
  if (left >= 0) return;
  const name = nameOf(learner.parent);
  draft.warnings.push(phrase("BM.Warning.experienceOverspent", { name, points: -left }));
}

function addEntry(
  draft: CommandDraft,
  learner: Learner,
  entry: Pick<ExperienceEntry, "points" | "name"> & Partial<ExperienceEntry>,
): void {
  // What is earned stands whatever is undone before it; what is spent rests on what was there to spend.
  const data = entry.points > 0 ? draft.appendTo(learner) : draft.edit(learner);
  const name = nameOf(learner.parent);
  if (data.experienceLedger.length >= LIMITS.list) refuse("ledgerFull", { name, max: LIMITS.list });
  const { points, corrects = false } = entry;
  const [earned, left] = [earnedExperience(data), experienceLeft(data)];
  if (corrects && earned + points < 0) refuse("neverEarned", { name, earned, points: -points });
  if (!corrects && points < 0 && left + points < 0)
    refuse("shortOfExperience", { name, left, cost: -points });
  const at = game.time.worldTime;
  data.experienceLedger.push({ id: draft.newId(), skill: "", rank: 0, at, ...entry, corrects });
  if (corrects) warnOfDebt(draft, learner, data);
}

/** An award to the group, or one line that an owner writes in their own ledger. */
export function noteShares(
  draft: CommandDraft,
  input: { shares: { actor: string; points: number }[]; label: string; corrects: boolean },
): void {
  const { shares, label, corrects } = input;
  const noted = shares
    .filter(({ points }) => points !== 0)
    .map(({ actor, points }) => ({ learner: requireLearner(actor), points }));
  if (noted.length === 0) refuse("noExperience");
  const concern = { about: noted.map(({ learner }) => learner.parent), tells: "affairs" } as const;
  draft.notice(
    label ? phrase("BM.Experience.heading", { label }) : phrase("BM.Field.experience"),
    concern,
  );
  for (const { learner, points } of noted) {
    addEntry(draft, learner, { points, name: label, corrects: corrects && points < 0 });
    const data = { name: nameOf(learner.parent), points: Math.abs(points) };
    const loss = corrects ? "BM.Experience.takenBack" : "BM.Experience.spends";
    draft.notice(phrase(points > 0 ? "BM.Experience.earns" : loss, data), concern);
  }
}

function raise(
  draft: CommandDraft,
  input: { actor: string; score: string; rank: number; cost?: number },
): void {
  const { rank } = input;
  const learner = requireLearner(input.actor);
  const score = learner.raisableScores.find(({ id }) => id === input.score) ?? refuse("scoreGone");
  if (score.rank >= rank) return;
  if (score.rank < rank - 1) refuse("scoreGone");
  const suggested = raiseCost(score, rankCosts.get().ranks);
  const { cost = suggested } = input;
  if (cost !== suggested) draft.requireGm();

  const name = typeof score.name === "string" ? score.name : "";
  addEntry(draft, learner, { points: 0 - cost, name, skill: findSkill(score.id) ?? "", rank });
  applySheetEdit(findDocument(score.holder) ?? refuse("scoreGone"), draft.source(score.holder), {
    kind: "setValue",
    path: score.path,
    value: String(rank),
    label: name,
  });
  draft.notice(
    phrase("BM.Experience.raised", { name: nameOf(learner.parent), score: score.name, rank, cost }),
    { about: [learner.parent], tells: "affairs" },
  );
}

export const shareEntries = {
  shares: v.array(
    v.object({
      actor: v.string(),
      points: wholeInput("BM.Experience.points", -MAX_POINTS, MAX_POINTS),
    }),
  ),
};

export const noteExperience = defineCommand(
  "metal.noteExperience",
  {
    by: (sender, { shares }) =>
      requireOwner(
        sender,
        ...shares.filter(({ points }) => points !== 0).map(({ actor }) => actor),
      ),
    input: {
      ...shareEntries,
      label: textInput,
      /** Whether negative points take back a gain, rather than spend. */
      corrects: booleanInput,
    },
  },
  (draft, input) => noteShares(draft, input),
);

export const removeExperience = defineCommand(
  "metal.removeExperience",
  { by: ownerOf("actor"), input: { actor: v.string(), row: v.string() } },
  (draft, { actor, row }) => {
    const learner = requireLearner(actor);
    const data = draft.edit(learner);
    const entry = data.experienceLedger.find(({ id }) => id === row);
    if (!entry) return;
    data.experienceLedger = data.experienceLedger.filter((other) => other !== entry);
    const item = entry.skill ? phrase(`BM.Skill.${entry.skill}`) : entry.name;
    noteRemoval(draft, learner.parent, {
      name: nameOf(learner.parent),
      item: item || phrase("BM.Field.experience"),
    });
    if (entry.points > 0) warnOfDebt(draft, learner, data);
    if (entry.rank > 0) draft.warnings.push(phrase("BM.Warning.scoreStays", { score: item }));
  },
);

/** `rank` is the one to reach. With no `cost`, the suggested one. */
export const raiseScore = defineCommand(
  "metal.raise",
  {
    by: ownerOf("actor"),
    input: {
      actor: v.string(),
      score: v.string(),
      rank: wholeInput("BM.Field.score", 1, 5),
      cost: v.optional(wholeInput("BM.Experience.cost", 0, MAX_POINTS)),
    },
  },
  (draft, input) => raise(draft, input),
);
