import { expect, test } from "vitest";
import { Refusal } from "../../../src/platform/core/refusal";
import * as rules from "../../../src/rules";

const NONSENSE = [
  undefined,
  null,
  "x",
  -1,
  1.5,
  NaN,
  1e9,
  true,
  [],
  [null],
  [{}],
  {},
  Object.create(null),
  1n,
  Symbol("x"),
  () => 0,
];

const outcome = { success: true, qualities: 1 };
const exal = { dice: 6, lasting: [], powerActive: true, pole: false };
const odds = { pool: 4, bloodDice: 1, threshold: 6 };
const fight = {
  party: [{ skill: 3, menace: 2, cover: 1 }],
  foes: [{ value: 2, menace: 1, cover: 0 }],
  runs: 5,
  seed: 1,
};

/** A valid input for each exported function, of which each field is then spoilt in turn. */
const VALID = {
  conflictDamage: { attack: outcome, defence: outcome, menace: 1, cover: 1 },
  hitCharacter: { effort: 5, fatigue: 0, rupture: 4, damage: 3, fatigueBoxes: 25 },
  hitFigurant: { lines: [5, 5], ticked: 0, rupture: 4, damage: 3 },
  exalDecay: exal,
  exalOdds: exal,
  exalTest: { faces: [1, 2, 3, 4, 5], lasting: [] },
  figurantProfile: { value: 2, armour: 1, dramaticBonus: 1 },
  riskChart: odds,
  testOdds: { ...odds, risks: 1 },
  automaticSuccess: { pool: 4, threshold: 6 },
  buildPool: { skill: 3, aspects: [], modifier: 0, bonus: 0 },
  cooperationBonus: { skill: 3, helperPools: [2] },
  resolveTest: { dice: [2], bloodDice: [1], risks: 0, facilities: 0, threshold: 6 },
  damageWeapon: { damage: 5, armourPoints: 2, hitPoints: 8 },
  impalementPenalty: { victimSize: 12, weaponSize: "medium" },
  sunder: { damage: 5, armourPoints: 2 },
  gradeRoll: { skill: 50, roll: 20, grade: "hard" },
  manoeuvresWon: { attack: "success", defence: "failure" },
  readFighters: { text: "Rat\nSIZ 2", bytes: undefined },
  readFigurants: { text: "Brigand V2", bytes: undefined },
  writeFigurant: {
    name: "Brigand",
    value: 2,
    count: 8,
    dramaticBonus: 1,
    armour: 1,
    speciality: "Embuscade",
    extra: "Fuite",
    weapons: [{ name: "Épieu", menace: 2, cover: 1 }],
    language: "fr",
  },
  forecast: fight,
  startForecast: fight,
};

const functions = Object.values(rules)
  .flatMap((ruleset) => Object.entries(ruleset))
  .filter(([, exported]) => typeof exported === "function");

test.each(functions)("%s answers nonsense with a result or a coded error", (name, rule) => {
  const valid = VALID[name];
  expect(rule(valid)).toBeDefined();
  for (const input of NONSENSE) expect(() => rule(input)).toThrow(Refusal);
  const faults = Object.keys(valid).flatMap((field) =>
    NONSENSE.flatMap((value, index) => {
      try {
        const result = JSON.stringify(rule({ ...valid, [field]: value }), (_key, each) =>
          Number.isNaN(each) ? "NaN" : each,
        );
        return result.includes("NaN") ? [`${field} ${index}: NaN`] : [];
      } catch (error) {
        return error instanceof Refusal ? [] : [`${field} ${index}: ${String(error)}`];
      }
    }),
  );
  expect(faults).toEqual([]);
});
