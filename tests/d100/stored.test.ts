/* What actors and cards store, and how the rules read it. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { answersAfterAdjusting, replay } from "../../src/d100/rules/actions/replay";
import { isPickChoice, readPick, writePick } from "../../src/d100/rules/attack/picks";
import { testsIn } from "../../src/d100/rules/engine/log";
import { CONDITION_KINDS } from "../../src/d100/rules/fighter/condition";
import { readCondition, writeCondition } from "../../src/d100/rules/fighter/stored-condition";
import { FIST } from "../../src/d100/rules/fighter/weapon";
import { strike, Table } from "./table";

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

test.each([
  ["trip", { manoeuvre: "trip", target: null }],
  ["selectTarget Actor.corvin", { manoeuvre: "selectTarget", target: "Actor.corvin" }],
] as const)("the answer %j is the pick %j", (answer, pick) => {
  expect([readPick(answer), writePick(pick)]).toEqual([pick, answer]);
});

describe("an adjusted grade", () => {
  const answersAt = (grade: string): string[] => {
    const before = new Table().preview(strike(["maximiseDamage", "none"], { attack: 6 }));
    return answersAfterAdjusting(before, { id: "grade attack", value: grade }).map(
      ({ value }) => value,
    );
  };

  test("keeps the picks while the attack stays a critical", () => {
    expect(answersAt("easy")).toEqual(["none", "maximiseDamage", "none", "easy"]);
  });

  test("drops the picks, but not the defence, once it is a plain success", () => {
    expect(answersAt("hard")).toEqual(["none", "hard"]);
  });
});

test("the cards of a world saved in format 1 replay from their records", () => {
  const saved = JSON.parse(readFileSync("tests/browser/saved-worlds/d100-format-1.json", "utf8"));
  const cards = saved.ChatMessage.filter(({ type }) => type === "play").map(({ system }) => system);
  const waiting = cards.find(({ report }) => !report);
  const table = new Table();
  const world = {
    ...table.world,
    fighter: (id) => ({
      ...table.world.fighter("a")!,
      id,
      weapons: [{ ...FIST, id: waiting.ref }],
    }),
  };
  const resolution = replay(waiting, world);
  expect(testsIn(resolution.entries)).toMatchObject(waiting.tests);
  expect(resolution.pending).toMatchObject({ id: "defence", actor: waiting.target });
  expect(resolution.newCircumstances).toEqual([{ id: "wards", value: "" }]);

  const picks = cards.flatMap(({ answers }) =>
    answers.filter(isPickChoice).map(({ value }) => readPick(value)),
  );
  expect(picks).toEqual([
    { manoeuvre: "impale", target: null },
    { manoeuvre: "chooseLocation", target: "rightArm" },
    { manoeuvre: "sunder", target: null },
  ]);
});
