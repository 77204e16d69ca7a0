/* What a new bearer and its god-weapon cost, against the table's budgets. */
import { sum } from "../../platform/core/numbers";
import { CATEGORY_COST, type PowerCategory } from "./god-weapon";
import { SKILLS, type Skill } from "./skills";

export const BEARER_TOTALS = ["skills", "aspects"] as const;
export const WEAPON_TOTALS = [
  "weapon",
  "bonuses",
  "weaponAspects",
  "powers",
  "powerCount",
  "topScore",
  "motivations",
  "motivationRanks",
] as const;
/** The price of one point of each of a god-weapon's bonuses. */
export const PRICES = ["rupture", "combatDice", "skillDice"] as const;

export type TotalId = (typeof BEARER_TOTALS)[number] | (typeof WEAPON_TOTALS)[number];

/** Null stands for a number that the table has not set. */
export type Budgets = Record<TotalId | (typeof PRICES)[number], number | null>;

/** The book's numbers for a new major god-weapon. The others are not known to us. */
export const DEFAULT_BUDGETS: Budgets = {
  skills: null,
  aspects: null,
  weapon: 100,
  bonuses: 40,
  weaponAspects: 50,
  powers: 50,
  powerCount: 4,
  topScore: 3,
  motivations: 5,
  motivationRanks: 10,
  rupture: null,
  combatDice: null,
  skillDice: null,
};

export interface Tariff {
  budgets: Budgets;
  /** The cost of raising a score to 1, 2, 3, 4 and 5. */
  rankCosts: readonly number[];
}

interface ScoredAspect {
  score: number;
  flaw: boolean;
}

export interface BearerBuild {
  skills: Record<Skill, number>;
  aspects: readonly ScoredAspect[];
}

export interface WeaponBuild {
  rupture: number;
  combatDice: number;
  skillDice: number;
  /** The skills that gain `skillDice`. */
  skills: readonly Skill[];
  aspects: readonly ScoredAspect[];
  powers: readonly { rank: number; category: PowerCategory }[];
  motivations: readonly { score: number }[];
}

export interface Total {
  id: TotalId;
  /** Null if it cannot be counted, for want of a price. */
  value: number | null;
  budget: number | null;
  isOver: boolean;
}

/** The rank that a skill has for nothing. */
export const startingRank = (skill: Skill): number => (skill === "bearer" ? 0 : 1);

const rankCost = ({ rankCosts }: Tariff, rank: number, from = 0): number =>
  sum(rankCosts.slice(from, rank));

const aspectsCost = (tariff: Tariff, aspects: readonly ScoredAspect[]): number =>
  sum(aspects.filter(({ flaw }) => !flaw).map(({ score }) => rankCost(tariff, score)));

function totalOf({ budgets }: Tariff, id: TotalId, value: number | null): Total {
  const budget = budgets[id];
  return { id, value, budget, isOver: value !== null && budget !== null && value > budget };
}

export function bearerTotals({ skills, aspects }: BearerBuild, tariff: Tariff): Total[] {
  const skillCosts = SKILLS.map((skill) => rankCost(tariff, skills[skill], startingRank(skill)));
  return [
    totalOf(tariff, "skills", sum(skillCosts)),
    totalOf(tariff, "aspects", aspectsCost(tariff, aspects)),
  ];
}

/** A bonus that has no price counts for nothing, and with no price at all there is no total. */
function bonusesCost(weapon: WeaponBuild, { budgets }: Tariff): number | null {
  if (PRICES.every((bonus) => budgets[bonus] === null)) return null;
  const { rupture, combatDice, skillDice, skills } = weapon;
  const points = { rupture, combatDice, skillDice: skillDice * skills.length };
  return sum(PRICES.map((bonus) => points[bonus] * (budgets[bonus] ?? 0)));
}

export function weaponTotals(weapon: WeaponBuild, tariff: Tariff): Total[] {
  const { aspects, powers, motivations } = weapon;
  const costs = {
    bonuses: bonusesCost(weapon, tariff),
    weaponAspects: aspectsCost(tariff, aspects),
    powers: sum(
      powers.map(({ rank, category }) => rankCost(tariff, rank) * CATEGORY_COST[category]),
    ),
  };
  const values = {
    ...costs,
    weapon: (costs.bonuses ?? 0) + costs.weaponAspects + costs.powers,
    powerCount: powers.length,
    topScore: Math.max(0, ...aspects.map(({ score }) => score), ...powers.map(({ rank }) => rank)),
    motivations: motivations.length,
    motivationRanks: sum(motivations.map(({ score }) => score)),
  };
  return WEAPON_TOTALS.map((id) => totalOf(tariff, id, values[id]));
}
