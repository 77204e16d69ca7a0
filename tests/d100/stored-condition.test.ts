import { describe, expect, test } from "vitest";
import { CONDITION_KINDS } from "../../src/d100/rules/fighter/condition";
import { readCondition, writeCondition } from "../../src/d100/rules/fighter/stored-condition";

describe("a stored condition", () => {
  const blank = {
    id: "id",
    other: "b",
    name: "Lance",
    location: "chest",
    weapon: "spear",
    amount: 0,
    turns: 1,
    since: "first",
    until: 60,
    damage: "",
    barbed: false,
    origin: null,
  };
  const origin = { target: 60, roll: 48, level: "success" } as const;

  test.each([
    [{ kind: "pushed", amount: 3 }, { metres: 3 }],
    [{ kind: "dropped", amount: 2 }, { actionsLeft: 2 }],
    [{ kind: "reloading", amount: 1 }, { actionsLeft: 1 }],
    [{ kind: "flurry", amount: 2 }, { attacksLeft: 2 }],
    [{ kind: "surprised", amount: 1 }, { attacksSuffered: 1 }],
    [
      { kind: "impaled", amount: 2, damage: "1d8", barbed: true },
      { penalty: "formidable", damage: "1d8", barbed: true },
    ],
    [{ kind: "entangling", origin }, { origin }],
  ] as const)("%j is read as %j, and written back the same", (fields, read) => {
    const stored = { ...blank, ...fields };
    expect(readCondition(stored)).toMatchObject(read);
    expect(writeCondition(readCondition(stored))).toEqual(stored);
  });

  test.each(CONDITION_KINDS)("keeps its common fields if it is %s", (kind) => {
    expect(writeCondition(readCondition({ ...blank, kind }))).toEqual({ ...blank, kind });
  });
});
