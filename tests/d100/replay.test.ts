import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { answersAfterAdjusting, replay } from "../../src/d100/rules/actions/replay";
import { isPickChoice, readPick, writePick } from "../../src/d100/rules/attack/picks";
import { testsIn } from "../../src/d100/rules/engine/log";
import { FIST } from "../../src/d100/rules/fighter/weapon";
import { strike, Table } from "./table";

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
  const saved = JSON.parse(readFileSync("tests/saved-worlds/d100-format-1.json", "utf8"));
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
