import { describe, expect, test } from "vitest";
import { exalDecay, exalTest } from "../../../src/metal/rules/exal";
import {
  burnDamage,
  effectOf,
  FLUID_EFFECTS,
  FLUID_RULES,
  LASTING,
} from "../../../src/metal/rules/fluid";
import { newExchange, newHit } from "../../../src/metal/rules/rolling/exchange";
import { assessHit, harmFields, hitSourceOf } from "../../../src/metal/rules/rolling/hits";

/** Twelve dice, `qualities` of which are even. */
const testExal = (qualities, given = {}) =>
  exalTest({
    faces: Array.from({ length: 12 }, (_, at) => (at < qualities ? 2 : 3)),
    lasting: [],
    ...given,
  });
const effectsThat = (rule) => FLUID_EFFECTS.filter((effect) => FLUID_RULES[effect][rule]);
const victim = (effect, bearer) =>
  newHit(
    "hit",
    { name: { actor: "guard", publicName: "Garde" }, isUnseen: false },
    harmFields(FLUID_RULES[effect].harm, bearer),
  );

describe("the fluid effects", () => {
  test.each([
    [0, "sparks", 12, []],
    [1, "flashes", 11, []],
    [2, "reinforcement", 10, ["reinforcement"]],
    [3, "vortex", 21, ["vortex"]],
    [4, "backwash", 8, []],
    [5, "lightning", 7, []],
    [6, "stagnation", 12, ["stagnation"]],
    [7, "pocket", 5, []],
    [8, "blaze", 4, ["blaze"]],
    [9, "breach", 3, []],
    [10, "storm", 2, []],
    [12, "storm", 0, []],
  ])("%i qualities give %s, and leave %i dice of twelve", (qualities, name, dice, lasting) => {
    const { effect, ...left } = testExal(qualities);
    expect(effectOf(effect)).toBe(name);
    expect(left).toEqual({ dice, lasting });
  });

  test("a Stagnation keeps the qualities of later tests, beside the effects that they begin", () => {
    expect(testExal(2, { lasting: ["stagnation"] })).toEqual({
      effect: 2,
      dice: 12,
      lasting: ["stagnation", "reinforcement"],
    });
  });

  test("a lasting Vortex doubles the exal again only by a setting, and once a test", () => {
    const lasting = ["vortex"];
    expect(testExal(0, { lasting }).dice).toBe(12);
    expect(testExal(0, { lasting, vortexRepeats: true }).dice).toBe(24);
    expect(testExal(3, { lasting, vortexRepeats: true }).dice).toBe(21);
  });

  test("of the four lasting effects, a Renforcement stops the decay and a Brasier burns for 3", () => {
    expect(LASTING).toEqual(["reinforcement", "vortex", "stagnation", "blaze"]);
    const decayed = (effect) => exalDecay({ dice: 4, lasting: [effect], powerActive: false }).dice;
    expect(LASTING.map(decayed)).toEqual([4, 3, 3, 3]);
    expect(LASTING.map((effect) => burnDamage([effect]))).toEqual([0, 0, 0, 3]);
  });

  test("only some effects harm, leave a pocket, test bearers or let something in", () => {
    expect(effectsThat("harm")).toEqual(["flashes", "lightning", "storm"]);
    expect(effectsThat("leavesPocket")).toEqual(["pocket", "storm"]);
    expect(effectsThat("maintenanceTest")).toEqual(["backwash"]);
    expect(effectsThat("incarnates")).toEqual(["breach"]);
  });

  test("Éclairs deal 3 to bearers and 5 to others; a bearer picked for Éclairs de fluide takes 1", () => {
    const hits = [victim("lightning", true), victim("lightning", false), victim("flashes", true)];
    expect(hits.map(hitSourceOf)).toEqual([3, 5, 1].map((damage) => ({ kind: "fixed", damage })));
  });

  test("a Tempête's hit deals no damage, yet is ready to destroy its victim", () => {
    const hit = victim("storm", true);
    const conditions = { coverAlways: false, targetIsOut: false };
    expect(hit).toMatchObject({ fixed: 0, fate: "dead" });
    expect(assessHit(newExchange({ hits: [hit] }), hit, conditions)).toMatchObject({
      damage: 0,
      isReady: true,
    });
  });
});
