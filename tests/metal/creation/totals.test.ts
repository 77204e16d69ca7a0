import { expect, test } from "vitest";
import {
  bearerTotals,
  DEFAULT_BUDGETS,
  startingRank,
  weaponTotals,
} from "../../../src/metal/rules/creation";
import { DEFAULT_RANK_COSTS } from "../../../src/metal/rules/experience";
import { SKILLS } from "../../../src/metal/rules/skills";

const tariff = (budgets = {}) => ({
  budgets: { ...DEFAULT_BUDGETS, ...budgets },
  rankCosts: DEFAULT_RANK_COSTS,
});
const byId = (totals) => Object.fromEntries(totals.map((total) => [total.id, total]));

const UNTRAINED = Object.fromEntries(SKILLS.map((skill) => [skill, startingRank(skill)]));
const BEARER = {
  skills: { ...UNTRAINED, swordsman: 4, bearer: 2 },
  aspects: [
    { score: 3, flaw: false },
    { score: 5, flaw: true },
  ],
};
const WEAPON = {
  ...{ rupture: 1, combatDice: 2, skillDice: 1, skills: ["orator", "scout"] },
  aspects: [{ score: 3, flaw: false }],
  powers: [
    { rank: 3, category: "superior" },
    { rank: 4, category: "minor" },
  ],
  motivations: [{ score: 6 }, { score: 4 }],
};

test("a bearer pays for ranks above the free ones and for no flaw, against no budget of ours", () => {
  expect(bearerTotals(BEARER, tariff())).toEqual([
    { id: "skills", value: 20 + 6, budget: null, isOver: false },
    { id: "aspects", value: 11, budget: null, isOver: false },
  ]);
});

test("a budget is exceeded only past its last point, and 0 is a budget", () => {
  const totals = bearerTotals(BEARER, tariff({ skills: 26, aspects: 0 }));
  expect(totals.map(({ isOver }) => isOver)).toEqual([false, true]);
});

test("a god-weapon's powers cost by category, and its bonuses are not priced", () => {
  expect(byId(weaponTotals(WEAPON, tariff()))).toMatchObject({
    powers: { value: 33 + 21, budget: 50, isOver: true },
    bonuses: { value: null, isOver: false },
    weapon: { value: 65, budget: 100 },
    topScore: { value: 4, isOver: true },
    motivationRanks: { value: 10, isOver: false },
  });
});

test("bonuses count at the table's prices, a skill's die once for each skill", () => {
  expect(byId(weaponTotals(WEAPON, tariff({ combatDice: 15, skillDice: 6 })))).toMatchObject({
    bonuses: { value: 42, isOver: true },
    weapon: { value: 107, isOver: true },
  });
});
