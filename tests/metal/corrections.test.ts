import { describe, expect, test } from "vitest";
import { withLastLineCleared } from "../../src/metal/rules/counters";
import { missingDice, withoutLostAutomatic } from "../../src/metal/rules/rolled-test";
import { assembleTest, withFittingRisks } from "../../src/metal/rules/rolling/assemble";
import { isPastCare } from "../../src/metal/rules/rolling/exchange";
import { defaultChoices } from "../../src/metal/rules/rolling/order";
import { situationOf } from "../../src/metal/rules/rolling/situation";
import { spelledDifficulty } from "../../src/metal/rules/skills";
import { grantReprieve } from "../../src/metal/rules/wounds";
import { parseWhole } from "../../src/platform/core/numbers";
import { HOUR } from "../../src/platform/time/rules/hours";
import { assembled, character, figurant, refusalOf, rolled, wound } from "./builders";

const plain = { kind: "test" };

test("an automatic success that a correction rules out rolls all that is left of its pool", () => {
  const automatic = rolled([], { base: 6, automatic: true, risks: 1 });
  expect(missingDice(withoutLostAutomatic({ ...automatic, difficulty: -4 }))).toBe(2);
  expect(withoutLostAutomatic({ ...automatic, difficulty: -3 }).automatic).toBe(true);
});

test("a figurant's preparation never serves the pool that made it", () => {
  const preparation = { id: "p", dice: 4, blocked: 0, skill: "speciality", aspects: [] };
  const roll = (rank) => assembled(figurant({ preparation }), plain, { rank, prepared: true });
  expect(refusalOf(() => roll("speciality"))).toBe("preparedWith");
  expect(roll("standard").split.pool).toBe(7);
});

test("help counts only for the skill or the pool that it was given for", () => {
  const helped = (roller, helpedWith, choices) => () =>
    assembleTest(
      { ...situationOf(roller, plain, true), fixed: { helpedWith } },
      { ...defaultChoices(), ...choices },
      [6],
    );
  const medicine = { skill: "physician", rank: "" };
  expect(helped(character(), medicine, { skill: "physician" })().split.pool).toBe(7);
  expect(refusalOf(helped(character(), medicine, { skill: "thief" }))).toBe("helpedWith");
  const standard = { skill: "", rank: "standard" };
  expect(refusalOf(helped(figurant(), standard, { rank: "extra" }))).toBe("helpedWith");
});

test.each([
  [0, 3],
  [-2, 1],
  [-9, 0],
])("at a difficulty of %i, three risks on four dice become %i", (difficulty, risks) => {
  const choices = { ...defaultChoices(), difficulty, risks: 3 };
  expect(withFittingRisks(situationOf(character(), plain), choices).risks).toBe(risks);
});

test.each([
  ["(2)", -2],
  [" ( 3 ) ", -3],
  ["(−2)", -2],
  ["(+1)", 1],
  ["(0)", 0],
  ["1", 1],
])("a link's difficulty written %s is %i", (written, dice) => {
  expect(parseWhole("difficulty", spelledDifficulty(written), -12)).toBe(dice);
});

test("a figurant that gets up clears its last line, if its counter is full", () => {
  expect(withLastLineCleared([5, 5, 5, 5], 20)).toBe(15);
  expect(withLastLineCleared([4, 3, 0, 0], 9)).toBe(4);
  expect(withLastLineCleared([5, 5, 5, 5], 19)).toBe(19);
});

describe("care", () => {
  test("closes an hour after it is rolled, or with no such time when the sequel sets in", () => {
    const care = (rolledAt) => rolled([2], { purpose: "sequel", rolledAt });
    expect(isPastCare(care(HOUR), wound(3), 2 * HOUR - 1)).toBe(false);
    expect(isPastCare(care(HOUR), wound(3), 2 * HOUR)).toBe(true);
    expect(isPastCare(care(null), wound(3), 12 * HOUR)).toBe(false);
    expect(isPastCare(care(null), wound(3), 60 * HOUR)).toBe(true);
    expect(isPastCare(rolled([2], { rolledAt: 0 }), undefined, 60 * HOUR)).toBe(false);
  });

  test("a reprieve holds a mortal wound for an hour, and shortens no hold", () => {
    const wounds = [wound(5), wound(5, { heldUntil: 9 * HOUR }), wound(4)];
    for (const each of wounds) grantReprieve(each, HOUR);
    expect(wounds.map(({ heldUntil }) => heldUntil)).toEqual([2 * HOUR, 9 * HOUR, null]);
  });
});
