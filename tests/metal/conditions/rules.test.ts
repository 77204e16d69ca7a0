import { expect, test } from "vitest";
import {
  hasRunOut,
  modifierOf,
  newCondition,
  withCondition,
} from "../../../src/metal/rules/conditions";
import { bonusesOf } from "../../../src/metal/rules/rolling/roller";
import { searchKey, stableId } from "../../../src/platform/core/text";
import { assembled, character, power } from "../builders";

const poolOf = (condition, skill) =>
  assembled(character({ modifiers: [modifierOf(condition)] }), { kind: "test" }, { skill }).split
    .pool;

test.each([
  ["Aveuglé", "Aveuglement"],
  ["Entravé", "Entraves"],
  ["Effrayé", "Effroi"],
])("a condition held as « %s » is the one now named « %s »", (former, name) => {
  const held = withCondition([], newCondition(former), 0);
  expect(held[0].id).toBe(stableId(searchKey(former)));
  expect(withCondition(held, newCondition(name), 0)).toMatchObject([{ name, id: held[0].id }]);
});

test("a condition's dice go to every test, or to its skills alone", () => {
  expect(poolOf(newCondition("Ivre", { dice: -2 }), "orator")).toBe(2);
  const lame = newCondition("Boiteux", { dice: -1, skills: ["athlete", "scout"] });
  expect([poolOf(lame, "athlete"), poolOf(lame, "orator")]).toEqual([3, 4]);
});

test("powers and conditions add to the same number, each under its name", () => {
  const powers = [power({ kind: "permanent", effects: [{ kind: "cover", value: 2 }] })];
  const modifiers = [modifierOf(newCondition("Entravé", { cover: -1 }))];
  expect(bonusesOf({ powers, modifiers }, "cover")).toEqual([
    { label: "Lueur", value: 2 },
    { label: "Entravé", value: -1 },
  ]);
  expect(bonusesOf({ powers, modifiers }, "menace")).toEqual([]);
});

test("a condition of the same name starts afresh rather than add up", () => {
  const [first] = withCondition([], newCondition("Gelé", { dice: -1 }), 0);
  const again = withCondition([{ ...first, passes: 2 }], newCondition("GELE", { dice: -3 }), 60);
  expect(again).toMatchObject([{ id: first.id, dice: -3, passes: 0, since: 60 }]);
});

test("hours run out on the second", () => {
  const [held] = withCondition([], newCondition("Ivre", { ends: "hours", count: 2 }), 100);
  expect([hasRunOut(held, 7299), hasRunOut(held, 7300)]).toEqual([false, true]);
});
