import { signed } from "../../platform/core/numbers";
import { t } from "../../platform/foundry/i18n";
import { sayDay } from "../../platform/time/calendar";
import { earnedExperience, experienceLeft, type ExperienceEntry } from "../rules/experience";
import { findSkill } from "../rules/skills";
import type { Learner } from "./model";

export interface ExperienceView {
  earned: number;
  left: number;
  /** Set when more points have been spent than earned. */
  debt: string | null;
  summary: string;
  /** The latest first. */
  entries: { id: string; day: string; name: string; points: string; isSpent: boolean }[];
}

function entryName({ name, skill: skillId, rank, points, corrects }: ExperienceEntry): string {
  const skill = findSkill(skillId);
  const score = skill ? t(`BM.Skill.${skill}`) : name;
  if (rank > 0) return t("BM.Time.shift", { label: score, from: rank - 1, to: rank });
  if (corrects)
    return name ? t("BM.Experience.corrected", { name }) : t("BM.Experience.correction");
  return name || t(points > 0 ? "BM.Experience.gain" : "BM.Experience.expense");
}

export function experienceView(learner: Learner): ExperienceView {
  const earned = earnedExperience(learner);
  const left = experienceLeft(learner);
  return {
    earned,
    left,
    debt: left < 0 ? t("BM.Experience.debt", { points: -left }) : null,
    summary: t("BM.Experience.summary", { earned, spent: earned - left }),
    entries: learner.experienceLedger.toReversed().map((entry) => ({
      id: entry.id,
      day: sayDay(entry.at),
      name: entryName(entry),
      points: signed(entry.points),
      isSpent: entry.points < 0,
    })),
  };
}
