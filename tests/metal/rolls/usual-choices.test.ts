import fc from "fast-check";
import { expect, test } from "vitest";
import { bandAttacks } from "../../../src/metal/rules/rolling/band";
import { defaultChoices } from "../../../src/metal/rules/rolling/order";
import { situationOf } from "../../../src/metal/rules/rolling/situation";
import { usualAfter, usualCost, usualRoll } from "../../../src/metal/rules/rolling/usual";
import { aspect, character, figurant, reserves } from "../builders";

const FISTS = { kind: "unarmed", menace: 0 };
const ATTACK = { kind: "attack", arm: FISTS, targetCount: 1 };
const DEFENCE = { kind: "defence", against: { social: false, projectile: false } };
const boost = (id) => ({ id, use: "boost" });

/** The roller, once it has made these choices. */
function having(roller, attempt, choices) {
  const usual = usualAfter(situationOf(roller, attempt), { ...defaultChoices(), ...choices });
  return { ...roller, usual };
}
const usual = (roller, attempt, effort?) => usualRoll(situationOf(roller, attempt), effort);

test("aspects and risks are remembered for one weapon, but no flaw or difficulty", () => {
  const aspects = [boost("strong"), { id: "lame", use: "flaw" }];
  const roller = having(character(), ATTACK, { aspects, risks: 2, difficulty: -2 });
  expect(usual(roller, ATTACK).split).toMatchObject({ pool: 6, risks: 2 });
  expect(usual(roller, DEFENCE).split).toMatchObject({ pool: 4, risks: 0 });
});

test("an aspect that is gone is left out, and risks give way to the smaller pool", () => {
  const roller = having(character(), ATTACK, { aspects: [boost("strong")], risks: 5 });
  expect(usual({ ...roller, aspects: [] }, ATTACK).split).toMatchObject({ pool: 4, risks: 3 });
});

test("a usual roll never ticks Fatigue, nor spends more than was agreed", () => {
  const aspects = [aspect("a", 1), aspect("b", 1), aspect("c", 1)];
  const roller = having(character({ aspects }), DEFENCE, { aspects: [..."abc"].map(boost) });
  fc.assert(
    fc.property(fc.nat(10), fc.nat(10), (effort, agreed) => {
      const { test, boxes } = usual({ ...roller, reserves: reserves({ effort }) }, DEFENCE, agreed);
      expect(boxes).toBe(0);
      expect(test.paid).toBe(Math.min(6, 3 * Math.floor(Math.min(effort, agreed) / 3)));
      expect(test.aspects[0].id).toBe("a");
    }),
    { numRuns: 100 },
  );
});

test("several defences cost what the Effort lasts for", () => {
  const roller = having(character(), DEFENCE, { aspects: [boost("strong"), boost("sly")] });
  expect(usualCost(situationOf(roller, DEFENCE), 2)).toBe(6);
  expect(usualCost(situationOf(roller, DEFENCE), 5)).toBe(9);
});

test("a figurant's extra needs a button, and its sheet wins once it is changed", () => {
  const roller = having(figurant(), DEFENCE, { rank: "extra", dice: 8 });
  expect(usual(roller, DEFENCE).test).toMatchObject({ base: 8, paid: 1 });
  expect(usual(roller, DEFENCE, 0).test).toMatchObject({ base: 3, paid: 0 });
  const defence = { rank: "speciality", high: false, risks: 0 };
  const edited = { ...roller, traits: { ...roller.traits, defence } };
  expect(usual(edited, DEFENCE).test).toMatchObject({ base: 6, paid: 0 });
});

test("together, the best pool on each target leads and the others give half of theirs", () => {
  const weak = { rank: "standard", high: false, risks: 0 };
  const member = (uuid, target, given = {}) => ({
    roller: figurant({ uuid, traits: { ...figurant().traits, ...given } }),
    arm: FISTS,
    target,
  });
  const band = [member("a", "x", { attack: weak }), member("b", "x"), member("c", "y")];
  const pools = (together) =>
    bandAttacks(band, together).map(({ roller, situation }) => [
      roller.uuid,
      usualRoll(situation).split.pool,
    ]);
  expect(pools(true)).toEqual([
    ["b", 9],
    ["c", 7],
  ]);
  expect(pools(false)).toEqual([
    ["a", 3],
    ["b", 7],
    ["c", 7],
  ]);
});
