import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SIZES } from "../../src/d100/rules/arithmetic/damage";
import { formatFormula, modifierDice, parseFormula } from "../../src/d100/rules/arithmetic/formula";
import { GRADES, LEVELS } from "../../src/d100/rules/arithmetic/rolls";
import { d100 } from "../../src/rules";

const refusal = (code: string): unknown => expect.objectContaining({ code });

describe("a d100 roll", () => {
  test.each([
    [65, "standard", 7, 65, "critical"],
    [65, "standard", 8, 65, "success"],
    [65, "standard", 65, 65, "success"],
    [65, "standard", 66, 65, "failure"],
    [65, "standard", 99, 65, "fumble"],
    [65, "hard", 5, 44, "critical"],
    [65, "hard", 6, 44, "success"],
    [65, "hard", 45, 44, "failure"],
    [3, "standard", 5, 3, "success"],
    [100, "standard", 99, 100, "fumble"],
    [110, "standard", 11, 110, "critical"],
    [110, "standard", 96, 110, "failure"],
    [110, "standard", 99, 110, "failure"],
    [110, "standard", 100, 110, "fumble"],
  ] as const)(
    "skill %i at %s with %i is under %i, and a %s",
    (skill, grade, roll, target, level) => {
      expect(d100.gradeRoll({ skill, grade, roll })).toMatchObject({ target, level });
    },
  );

  test("grades multiply the skill and round up", () => {
    expect(GRADES.map((grade) => d100.gradeRoll({ skill: 65, grade, roll: 1 }).target)).toEqual([
      130, 98, 65, 44, 33, 13,
    ]);
  });

  test("Herculean can be a tenth instead of a fifth", () => {
    expect(d100.gradeRoll({ skill: 65, grade: "herculean", roll: 1, tenth: true }).target).toBe(7);
  });

  test.each([
    [{ skill: 65, roll: 0 }, "tooSmall"],
    [{ skill: 65, roll: 101 }, "tooLarge"],
    [{ skill: -1, roll: 5 }, "tooSmall"],
    [{ skill: NaN, roll: 5 }, "notWhole"],
    [{ skill: 65, roll: 2.5 }, "notWhole"],
    [{ skill: 65, roll: 5, grade: "tough" as "hard" }, "unknownChoice"],
  ])("%o is refused as %s", (input, code) => {
    expect(() => d100.gradeRoll(input)).toThrow(refusal(code));
  });
});

test("the better level wins as many manoeuvres as the gap, unless both fail", () => {
  const levels = LEVELS.toReversed();
  const table = levels.map((attack) =>
    levels
      .map((defence) => d100.manoeuvresWon({ attack, defence }))
      .map(({ side, count }) => `${side?.[0] ?? "-"}${count}`)
      .join(" "),
  );
  expect(table).toEqual(["-0 a1 a2 a3", "d1 -0 a1 a2", "d2 d1 -0 -0", "d3 d2 -0 -0"]);
});

describe("impalement", () => {
  const TABLE = {
    10: ["formidable", "herculean", "incapacitated", "incapacitated", "incapacitated"],
    20: ["hard", "formidable", "herculean", "incapacitated", "incapacitated"],
    30: ["none", "hard", "formidable", "herculean", "incapacitated"],
    40: ["none", "none", "hard", "formidable", "herculean"],
    50: ["none", "none", "none", "hard", "formidable"],
    60: ["none", "none", "none", "none", "hard"],
    70: ["none", "none", "none", "none", "none"],
  };
  const cells = Object.entries(TABLE).flatMap(([top, row]) =>
    SIZES.map((size, at) => [size, Number(top), row[at]] as const),
  );

  test.each(cells)("a %s weapon in a SIZ of up to %i is %s", (weaponSize, top, penalty) => {
    for (const victimSize of [top - 9, top])
      expect(d100.impalementPenalty({ victimSize, weaponSize })).toBe(penalty);
  });

  test("a victim has a SIZ of 1 at least", () => {
    expect(() => d100.impalementPenalty({ victimSize: 0, weaponSize: "small" })).toThrow(
      refusal("tooSmall"),
    );
  });
});

test.each([
  [11, 10, false],
  [6, 15, false],
  [21, 0, true],
  [40, 0, true],
])("%i damage leaves a weapon of 6 AP and 15 HP with %i", (damage, hitPoints, broken) => {
  expect(d100.damageWeapon({ damage, armourPoints: 6, hitPoints: 15 })).toEqual({
    hitPoints,
    broken,
  });
});

test.each([
  [5, 6, 0],
  [10, 2, 0],
  [15, 0, 3],
])(
  "sundering 6 AP with %i damage leaves %i AP and a wound of %i",
  (damage, armourPoints, wound) => {
    expect(d100.sunder({ damage, armourPoints: 6 })).toEqual({ armourPoints, wound });
  },
);

test("negative damage is refused", () => {
  expect(() => d100.sunder({ damage: -1, armourPoints: 6 })).toThrow(refusal("tooSmall"));
  expect(() => d100.damageWeapon({ damage: 1, armourPoints: 6, hitPoints: -1 })).toThrow(
    refusal("tooSmall"),
  );
});

test("there are 33 manoeuvres: 14 offensive, 10 defensive and 9 for both, of which 5 stack", () => {
  const count = (side: string): number =>
    d100.manoeuvres.filter((manoeuvre) => manoeuvre.side === side).length;
  expect(["offensive", "defensive", "both"].map(count)).toEqual([14, 10, 9]);
  const stacking = d100.manoeuvres.filter(({ stackable }) => stackable).map(({ id }) => id);
  expect(stacking).toEqual([
    "overextend",
    "bypassArmour",
    "maximiseDamage",
    "rapidReload",
    "flurry",
  ]);
});

describe("a damage formula", () => {
  test.each([
    ["1D8 + 1", "1d8+1"],
    [" d6 ", "1d6"],
    ["2 d 6 − 1", "2d6-1"],
    ["1d6+1d6+1d4", "2d6+1d4"],
    ["+3", "3"],
    ["1d8-1d4", "1d8-1d4"],
  ])("%j is read as %s", (typed, read) => {
    expect(formatFormula(parseFormula(typed))).toBe(read);
  });

  test.each([
    "",
    "d",
    "1d",
    "1d8+",
    "1d8 1",
    "1d8++1",
    "0d6",
    "1d1",
    "1d101",
    "21d6",
    "1d8*2",
    "@str",
    "1,5",
    "<b>",
  ])("%j is refused", (typed) => {
    expect(() => parseFormula(typed)).toThrow(refusal("d100.formula"));
  });

  test("what is written is read back the same", () => {
    const dice = fc.array(fc.constantFrom(2, 6, 8, 100, -4), { maxLength: 20 });
    const written = fc
      .record({ dice, bonus: fc.integer({ min: -999, max: 999 }) })
      .map(formatFormula);
    fc.assert(
      fc.property(written, (text) => void expect(formatFormula(parseFormula(text))).toBe(text)),
    );
  });
});

test("the damage modifier follows STR + SIZ, and goes on past its table", () => {
  const totals = [
    2, 6, 15, 20, 21, 25, 26, 35, 40, 45, 50, 51, 70, 71, 90, 100, 101, 120, 130, 150, 160,
  ];
  expect(
    totals.map((total) => formatFormula({ dice: modifierDice(total), bonus: 0 })).join(" "),
  ).toBe(
    "-1d8 -1d6 -1d4 -1d2 0 0 1d2 1d4 1d6 1d8 1d10 1d12 2d6 1d8+1d6 2d8 1d10+1d8 2d10 2d10+1d2 2d10+1d4 2d10+1d8 3d10",
  );
});
