/* What sheets show of experience, coins, things, and what drives a character. */
import { signed } from "../../platform/core/numbers";
import { sayText, t } from "../../platform/foundry/i18n";
import { ItemModel } from "../../platform/models/base";
import { itemsOf } from "../../platform/models/lookup";
import { momentOf } from "../../platform/time/rules/hours";
import { CharacterModel } from "../actors/character";
import { FigurantModel } from "../actors/figurant";
import type { MetalActor } from "../actors/metal-actor";
import type { Learner } from "../experience/model";
import { earnedExperience, experienceLeft, type ExperienceEntry } from "../rules/experience";
import { findSkill } from "../rules/skills";
import { BelongingModel, coinName, coinsOf, isThing, type PurseHolder } from "./model";

export interface ExperienceView {
  earned: number;
  left: number;
  summary: string;
  /** The latest first. */
  entries: { id: string; day: string; name: string; points: string; isSpent: boolean }[];
}

export interface BelongingRow {
  id: string | null;
  uuid: string;
  name: string;
  img: string | null;
  /** Null for a weapon or an armour. */
  quantity: number | null;
  isStack: boolean;
}

export interface HoldingsView {
  purse: { coin: string; name: string; amount: number }[];
  belongings: BelongingRow[];
}

/** Besides its belongings, a figurant has only `unique`, and a character all the rest. */
export interface CampaignView {
  belongings: BelongingRow[];
  unique?: boolean;
  purse?: HoldingsView["purse"];
  experience?: ExperienceView;
  /** Its désirs, motivations and reputations that have a score, for the GM to let stand as aspects. */
  standIns?: { id: string; name: string; on: boolean }[];
}

function entryName({ name, skill: skillId, rank, points }: ExperienceEntry): string {
  const skill = findSkill(skillId);
  const score = skill ? t(`BM.Skill.${skill}`) : name;
  if (rank > 0) return t("BM.Time.shift", { label: score, from: rank - 1, to: rank });
  return name || t(points > 0 ? "BM.Experience.gain" : "BM.Experience.expense");
}

export function experienceView(learner: Learner): ExperienceView {
  const earned = earnedExperience(learner);
  const left = experienceLeft(learner);
  return {
    earned,
    left,
    summary: t("BM.Experience.summary", { earned, spent: earned - left }),
    entries: learner.experienceLedger.toReversed().map((entry) => ({
      id: entry.id,
      day: t("BM.Clock.day", { day: momentOf(entry.at).day }),
      name: entryName(entry),
      points: signed(entry.points),
      isSpent: entry.points < 0,
    })),
  };
}

function belongingRow(model: ItemModel): BelongingRow {
  const { id, uuid, name, img } = model.parent;
  const isStack = model instanceof BelongingModel;
  return { id, uuid, name, img, isStack, quantity: isStack ? model.quantity : null };
}

/** A character's weapons and armour are listed here too, to be given. */
export function holdingsView({ parent, purse }: PurseHolder): HoldingsView {
  return {
    purse: coinsOf(purse).map((coin) => ({
      coin,
      name: sayText(coinName(coin)),
      amount: purse[coin],
    })),
    belongings: itemsOf(parent, ItemModel)
      .filter((item) => isThing(item.parent))
      .map(belongingRow)
      .sort((a, b) => Number(a.isStack) - Number(b.isStack)),
  };
}

export function campaignView(model: MetalActor): CampaignView {
  if (!(model instanceof CharacterModel)) {
    return {
      belongings: itemsOf(model.parent, BelongingModel).map(belongingRow),
      unique: model instanceof FigurantModel && model.isUnique,
    };
  }
  return {
    ...holdingsView(model),
    experience: experienceView(model),
    standIns: model.drives.map(({ id, name }) => ({ id, name, on: model.standIns.includes(id) })),
  };
}
