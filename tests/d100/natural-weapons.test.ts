import { expect, test } from "vitest";
import { FIST, type Weapon } from "../../src/d100/rules/fighter/weapon";
import { mace, strike, Table, testsOf } from "./table";

const limb = (id: string, ...traits: Weapon["traits"]): Weapon => ({
  ...FIST,
  id,
  name: id,
  style: "",
  traits: ["natural", ...traits],
});

const allowed = (table: Table, script) =>
  table
    .options(script)
    .filter(({ restriction }) => !restriction)
    .map(({ value }) => value.split(" ")[0]);

test("a Flurry asks a creature for another limb each time", () => {
  const table = new Table({ weapons: [limb("bite"), limb("tail")] }, { weapons: [] });
  table.play(strike(["flurry", "flurry"], { attack: 1, blow: 1 }));
  const again = table.about("a", "flurry", "flurry");
  expect(allowed(table, again)).toEqual(["tail", "unarmed"]);
  const second = table.play({ ...again, answers: ["tail", "none", "none"], dice: { blow: 1 } });
  expect(testsOf(second).attack.purpose.data).toEqual({ weapon: "tail" });
  expect(allowed(table, again)).toEqual(["bite", "unarmed"]);
});

test("a Flurry that format 2 had already rolled keeps its first natural weapon", () => {
  const conditions = [{ kind: "flurry" as const, id: "f", attacksLeft: 1 }];
  const table = new Table({ weapons: [limb("bite"), limb("tail")], conditions });
  const { record } = table.preview({ action: "flurry", ref: "f", answers: ["tail"] });
  const resolution = table.preview({}, { ...record, answers: [] });
  expect(resolution.pending?.id).toBe("defence");
  expect(testsOf(resolution).attack.purpose.data).toEqual({ weapon: "bite" });
});

test("a pincer that grips needs no hand, but taking a weapon does", () => {
  const picks = (pincer: Weapon) => {
    const table = new Table({ weapons: [pincer] }, { weapons: [mace] });
    for (const part of ["leftArm", "rightArm"] as const) table.place("a", part).part = "limb";
    return allowed(table, strike([])).filter((id) => ["grip", "takeWeapon"].includes(id));
  };
  expect(picks(limb("pincer", "gripping"))).toEqual(["grip"]);
  expect(picks(limb("pincer"))).toEqual([]);
});
