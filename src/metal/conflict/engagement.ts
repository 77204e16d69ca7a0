import { activeMembers, type CombatantModel } from "../../platform/combat/models";
import type { Initiative } from "../../platform/combat/rules/cycle";
import { sum } from "../../platform/core/numbers";
import { uncounted } from "../../platform/effects/rules/shares";
import type { CommandDraft } from "../../platform/engine/commands/command-draft";
import { modelIn } from "../../platform/models/lookup";
import { CharacterModel } from "../actors/character";
import { FigurantModel } from "../actors/figurant";
import { MetalActor, type Term } from "../actors/metal-actor";
import type { Condition } from "../rules/conditions";
import { totalOf } from "../rules/rolling/power-effects";
import { ownStrengths } from "../rules/scene-aspects";
import { findSkill, type Skill } from "../rules/skills";
import { actionsAt, characterInitiative, specialityFits, tiebreakAt } from "../rules/vitals";

/** The `initiativeBonus` of a combatant who takes no free aspect or speciality; an empty one stands for the best. */
export const NO_BONUS = "none";
export const SPECIALITY = "speciality";

type EngagementChoices = Pick<CombatantModel, "skill" | "initiativeBonus">;

/** What a combatant fights with. */
export interface Engagement {
  /** Empty for a figurant. */
  skill: Skill | "";
  /** The free aspect or the speciality that adds to its initiative. */
  initiativeBonus: string;
  /** The score from which the combatant's actions are read. */
  level: number;
  /** The terms of the combatant's initiative. */
  terms: Term[];
}

/** What a combatant fights with. A command passes `data` for choices that are not stored yet. */
export function engagementOf(
  combatant: CombatantModel,
  data: EngagementChoices = combatant,
): Engagement {
  const model = modelIn(combatant.actor, MetalActor);
  const social = combatant.combat.mode === "social";
  if (model instanceof FigurantModel) {
    const fits = specialityFits(model.attack.rank, social);
    const initiativeBonus = data.initiativeBonus || (fits ? SPECIALITY : NO_BONUS);
    const rank = initiativeBonus === SPECIALITY ? SPECIALITY : "standard";
    const terms = [
      { source: rank, value: model.profile[rank][0], shares: model.traitShares[rank] },
      model.termOf("dramaticBonus"),
      ...model.powerTerms("initiative"),
    ];
    return { skill: "", initiativeBonus, level: model.profile.standard[0], terms };
  }
  if (!(model instanceof CharacterModel))
    return { skill: "", initiativeBonus: NO_BONUS, level: 0, terms: [] };
  const skill = findSkill(data.skill) ?? model.circumstance(social, null);
  const aspects = ownStrengths(model.aspects).sort((a, b) => b.score - a.score);
  const aspect =
    data.initiativeBonus === NO_BONUS
      ? undefined
      : (aspects.find(({ id }) => id === data.initiativeBonus) ?? aspects[0]);
  const level = model.skills[skill];
  return {
    skill,
    initiativeBonus: aspect?.id ?? NO_BONUS,
    level,
    terms: [
      ...characterInitiative(model.skillTerm(skill), aspect?.score ?? 0),
      ...model.powerTerms("initiative"),
    ],
  };
}

export function initiativeOf(combatant: CombatantModel, data: EngagementChoices): Initiative {
  const { skill, level, terms } = engagementOf(combatant, data);
  return {
    value: sum(terms.map(({ value }) => value)),
    tiebreak: tiebreakAt(level, skill !== ""),
  };
}

/** The first term of initiative is the skill or the pool from which actions are read too. */
const baseActionTerm = ({ level, terms }: Engagement): Term => ({
  source: "base",
  value: actionsAt(level),
  shares: uncounted(terms[0]?.shares),
});

/** The terms that add up to a combatant's actions in each passe. */
export const actionTerms = (combatant: CombatantModel): Term[] => [
  baseActionTerm(engagementOf(combatant)),
  ...(modelIn(combatant.actor, MetalActor)?.powerTerms("actions") ?? []),
];

export const baseActions = (combatant: CombatantModel): number =>
  Math.max(0, sum(actionTerms(combatant).map(({ value }) => value)));

/** With a draft, it counts the conditions that the command has ended, and gives none to an actor that it has felled. */
export function actionsPerRound(combatant: CombatantModel, draft?: CommandDraft): number {
  const model = modelIn(combatant.actor, MetalActor);
  if (!model || !draft) return baseActions(combatant);
  const data = draft.peek(model);
  if (model.isOutWith(data)) return 0;
  const share = (held: Condition[]): number => sum(held.map(({ actions }) => actions));
  const stored = totalOf(actionTerms(combatant));
  return Math.max(0, stored - share(model.conditions) + share(data.conditions));
}

/** The actions that paying for an aspect of this score adds. */
export function actionsFrom(combatant: CombatantModel, score: number): number {
  const { level } = engagementOf(combatant);
  return actionsAt(level + score) - actionsAt(level);
}

/** A player chooses until the conflict starts; the GM, at any time. */
export const mayChooseEngagement = (user: User, combatant: CombatantModel): boolean =>
  user.isGM || !combatant.combat.isStarted;

/** The members of a band who could still tick a box for their high value. */
export const ableToPush = (band: readonly CombatantModel[]): CombatantModel[] =>
  activeMembers(band).filter((member) => {
    const profile = modelIn(member.actor, FigurantModel)?.profile;
    const gains = profile !== undefined && profile.pushedActions > profile.actions;
    return gains && member.actions.total > 0 && !member.count("bought");
  });
