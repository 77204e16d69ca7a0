/* What characters and god-weapons share: a ledger of experience, and scores to spend it on. */
import { isData } from "../../platform/core/data";
import { phrase, refuse, type Phrase } from "../../platform/core/refusal";
import { ActorModel } from "../../platform/models/base";
import { boolean, group, list, number, text, whole } from "../../platform/models/fields";
import { itemsOf, requireModel } from "../../platform/models/lookup";
import { AspectModel } from "../actors/items";
import type { ExperienceEntry } from "../rules/experience";
import type { Skill } from "../rules/skills";

export const MAX_POINTS = 9999;

export const experienceFields = {
  /** The points that the actor held before its ledger began. */
  experience: whole(),
  experienceLedger: list(
    group<ExperienceEntry>({
      id: text(),
      points: whole(0, -MAX_POINTS, MAX_POINTS),
      corrects: boolean(),
      name: text(),
      skill: text(),
      rank: whole(),
      at: number(),
    }),
  ),
};

/** A skill, an aspect or a power, which experience can raise. */
export interface Score {
  id: string;
  name: string | Phrase;
  rank: number;
  costFactor: number;
  /** The UUID of the document that holds the rank, and its path there. */
  holder: string;
  path: string;
}

export const skillScore = (actor: Actor, skill: Skill, rank: number): Score => ({
  id: skill,
  name: phrase(`BM.Skill.${skill}`),
  rank,
  costFactor: 1,
  holder: actor.uuid,
  path: `system.skills.${skill}`,
});

export const itemScore = (item: Item, field: string, rank: number, costFactor = 1): Score => ({
  id: item.id ?? "",
  name: item.name,
  rank,
  costFactor,
  holder: item.uuid,
  path: `system.${field}`,
});

/** The actor's aspects that experience can raise. Flaws are left out. */
export const aspectScores = (actor: Actor): Score[] =>
  itemsOf(actor, AspectModel)
    .filter(({ flaw }) => !flaw)
    .map(({ parent, _source }) => itemScore(parent, "score", _source.score));

interface StoredExperience {
  experience: number;
  experienceLedger: ExperienceEntry[];
}

/** An actor whose model has `experienceFields`, and lists its scores. */
export type Learner = ActorModel &
  StoredExperience & { readonly _source: StoredExperience; readonly raisableScores: Score[] };

const isLearner = (model: unknown): model is Learner => isData(model) && "raisableScores" in model;

export function requireLearner(uuid: string): Learner {
  const model = requireModel(uuid, ActorModel);
  return isLearner(model) ? model : refuse("wrongKind");
}
