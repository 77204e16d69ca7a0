/* Where one rule meets another, and where the table moves on while a card waits. */
import { expect, test } from "vitest";
import { endTurn } from "../../src/d100/rules/engine/clock";
import { newCondition } from "../../src/d100/rules/fighter/condition";
import type { Weapon } from "../../src/d100/rules/fighter/weapon";
import {
  aspis,
  dagger,
  javelin,
  loggedIn,
  loggedKinds,
  mace,
  net,
  type Script,
  spear,
  strike,
  sword,
  Table,
  testsOf,
} from "./table";

const restrictionsOf = (table: Table, script: Script): Record<string, string | undefined> =>
  Object.fromEntries(table.options(script).map(({ value, restriction }) => [value, restriction]));

test("a flurry's further attack, once declared, outlasts the turn that owed it", () => {
  const table = new Table({ weapons: [] }, { weapons: [mace] });
  table.play(strike(["flurry"], { blow: 1 }));
  const followUp = { ...table.about("a", "flurry", "flurry"), ...strike(["none"], { blow: 2 }) };
  table.tick("a", endTurn);
  expect(() => table.restriction(followUp)).toThrow("d100.over");
  table.play(followUp);
  expect(table.hitPoints("b")).toBe(4);
});

test.each(["reload", "pickUp", "stand", "breakFree", "flurry"])(
  "%s is no cure for bleeding",
  (action) => {
    expect(() =>
      new Table({ conditions: ["bleeding"] }).restriction({ action, ref: "bleeding" }),
    ).toThrow("badInput");
  },
);

test("a parry stops a blow from out of reach, which would have struck the longer weapon", () => {
  const table = new Table({ weapons: [dagger] }, { weapons: [spear, aspis] });
  table.play({ answers: ["parry aspis"], dice: { parry: 20, blow: 4 } });
  expect(table.get("b").weapons.map(({ wear }) => wear)).toEqual([0, 0]);
  table.play({ answers: ["parry aspis", "none"], dice: { blow: 4 } });
  expect(table.get("b").weapons.map(({ wear }) => wear)).toEqual([1, 0]);
});

test("a grip stops the fighter who was moving away", () => {
  const table = new Table({ weapons: [mace] }, { weapons: [] });
  table.play({ action: "disengage", answers: ["strike", "grip"], dice: { action: 90 } });
  expect(table.kinds("a")).toEqual(["close", "gripped"]);
});

test("a fighter who pins a weapon and then leaves is said to let it go", () => {
  const table = new Table({ weapons: [mace] }, { weapons: [sword] });
  const resolution = table.play({
    action: "disengage",
    answers: ["strike", "pinWeapon sword"],
    dice: { action: 1, strike: 50 },
  });
  expect(loggedKinds(resolution)).toContain("pinned");
  expect(loggedIn(resolution, "loses")).toBeDefined();
  expect(table.kinds("b")).toEqual([]);
});

test("opening the range does not free a pinned weapon", () => {
  const table = new Table();
  table.play(strike(["pinWeapon sword", "closeRange"], { attack: 1 }));
  table.play({ action: "backOff", actor: "b", answers: ["none"] });
  expect([table.kinds("a"), table.kinds("b")]).toEqual([["pinning"], ["pinned"]]);
});

test("a foe who is stunned in the head keeps nobody from standing up", () => {
  const table = new Table({}, { weapons: [mace] });
  table.play(strike(["trip"]));
  table.get("a").conditions.push(newCondition("stun", { kind: "stunned", location: "head" }));
  expect(testsOf(table.play(table.about("b", "prone", "stand")))).toEqual({});
});

test.each([
  ["surprised", { kind: "surprised" }],
  ["legDisabled", { kind: "entangled", location: "leftLeg" }],
] as const)(
  "a foe who cannot evade (%s) cannot oppose a change of range",
  (restriction, condition) => {
    expect(
      restrictionsOf(new Table({}, { conditions: [condition] }), { action: "closeIn" }).oppose,
    ).toBe(restriction);
  },
);

test("a thrown net stays on its victim", () => {
  const table = new Table({ weapons: [{ ...net, traits: ["entangling", "ranged", "thrown"] }] });
  table.play(strike(["entangle"]));
  expect(table.kinds("b")).toEqual(["entangled"]);
});

test("a javelin that its victim pulls out falls to the ground", () => {
  const table = new Table({ weapons: [javelin] });
  table.play(strike(["impale"], { blow: 1 }));
  table.play({ ...table.about("b", "impaled", "pullOut"), dice: { action: 20 } });
  expect(table.kinds("a")).toEqual(["dropped"]);
});

test("claws added to a fighter with full hands strike and parry", () => {
  const claws: Weapon = { ...dagger, id: "claws", traits: ["natural"], hand: "stowed" };
  const table = new Table({ weapons: [sword, aspis, claws] });
  expect(table.restriction({ ref: "claws" })).toBeUndefined();
  expect(restrictionsOf(table, { actor: "b" })).toHaveProperty(["parry claws"], undefined);
});

test("a kept roll that is no longer one of the two gives way to the better", () => {
  const table = new Table();
  table.play({ ...strike(["impale"], { blow: 2, "blow again": 3 }), adjustments: { kept: "6" } });
  expect(table.hitPoints("b")).toBe(4);
});
