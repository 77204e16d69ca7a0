import { describe, expect, test } from "vitest";
import { strike, Table } from "./table";

const hit = (damage: number, face: number) => ({
  ...strike(["none"], { "location blow": face, "wound blow": 55 }),
  adjustments: { "damage blow": String(damage) },
});
const aid = (healing: number) => ({ action: "firstAid", dice: { healing } });

describe("a major wound", () => {
  const sturdy = { stats: { siz: 20, con: 4 } };

  test("to the chest lets its victim wake once it is no longer major", () => {
    const table = new Table({}, sturdy);
    table.play(hit(15, 10));
    table.play(aid(1));
    expect(table.kinds("b")).toContain("unconscious");
    table.place("b", "chest").treated = false;
    table.play(aid(1));
    expect(table.kinds("b")).toEqual(["prone"]);
  });

  test("to an arm drops its weapon, and leaves it useless until its hit points are positive", () => {
    const table = new Table({}, sturdy);
    table.play(hit(8, 13));
    table.play(aid(1));
    expect(table.kinds("b")).toEqual(["useless", "dropped", "prone"]);
  });

  test("that was typed on the sheet does the same as it mends", () => {
    const table = new Table();
    table.place("b", "rightArm").damage = 8;
    table.play(aid(1));
    expect(table.kinds("b")).toEqual(["useless", "dropped"]);
  });
});
