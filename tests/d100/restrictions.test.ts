import { expect, test } from "vitest";
import { fitsInHand, whyCannotWield } from "../../src/d100/rules/fighter/wielding";
import { aspis, club, fighter, spear, sword, Table, testsOf } from "./table";

test("a turn holds one proactive action, besides a Flurry and tests", () => {
  const table = new Table({
    hasActed: true,
    conditions: [{ kind: "flurry", id: "f", attacksLeft: 1 }],
  });
  expect(table.restriction()).toBe("hasActed");
  expect(table.restriction({ action: "brace" })).toBe("hasActed");
  expect(table.restriction({ action: "flurry", ref: "f" })).toBeUndefined();
  expect(table.restriction({ action: "test", ref: "brawn" })).toBeUndefined();
});

test("two hands hold a two-handed weapon, or two others", () => {
  const laden = fighter("a", { weapons: [club, spear, aspis] });
  expect(laden.weapons.map((weapon) => whyCannotWield(laden, weapon))).toEqual([
    undefined,
    "handsFull",
    "handsFull",
  ]);
  const armed = fighter("a");
  const fits = [
    [aspis, "left"],
    [aspis, "right"],
    [club, "left"],
    [club, "stowed"],
    [sword, "left"],
  ];
  expect(fits.map(([weapon, hand]) => fitsInHand(armed, weapon, hand))).toEqual([
    true,
    false,
    false,
    true,
    true,
  ]);
});

test.each([
  ["style", 30],
  ["unarmed", 30],
  ["brawn", 60],
])("a plain test of %s, when prone, is at %i", (ref, target) => {
  const rolled = new Table({ conditions: ["prone"] }).play({ action: "test", ref });
  expect(testsOf(rolled).action.target).toBe(target);
});
