import { expect, test } from "vitest";
import { FLUID_RULES, isStruck } from "../../../src/metal/rules/fluid";
import { metresPerUnit } from "../../../src/platform/targeting/rules/units";

test("a radius includes its edge, and spares those who cannot be measured", () => {
  expect(
    [15, 15.1, null].map((distance) => isStruck(FLUID_RULES.lightning.harm, true, distance)),
  ).toEqual([true, false, false]);
  expect([true, false].map((bearer) => isStruck(FLUID_RULES.flashes.harm, bearer, null))).toEqual([
    false,
    true,
  ]);
});

test("a scene's units are read as people write them", () => {
  expect(["m", "Mètres", " ft.", "km", "cases", ""].map(metresPerUnit)).toEqual([
    1,
    1,
    0.3048,
    1000,
    null,
    null,
  ]);
});
