import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { startRound } from "../../src/d100/rules/engine/clock";
import { recover, settleBleeding } from "../../src/d100/rules/engine/recovery";
import { Table, type Build } from "./table";

const HOUR = 3600;
const day = 24 * HOUR;

/** Outside a combat, with a Healing Rate of 2 and a chest of 7. */
const resting = (build: Build = {}) => new Table({ actionPointsLeft: Infinity, ...build });

/** Moves the clock, and says whether the GM is asked. */
function pass(table: Table, seconds: number): boolean {
  const from = table.now;
  let isAsked = false;
  table.now += seconds;
  table.tick("a", (changes, fighter) => (isAsked = recover(changes, fighter, { from, day })));
  return isAsked;
}

describe("a location regains its Healing Rate", () => {
  test.each([
    ["a day while minor", 5, day],
    ["a week while serious", 9, 7 * day],
    ["a month while major", 16, 30 * day],
  ])("%s", (_, damage, period) => {
    const table = resting();
    Object.assign(table.place("a", "chest"), { damage, treated: true });
    pass(table, period - 1);
    expect(table.place("a", "chest").damage).toBe(damage);
    pass(table, 1);
    expect(table.place("a", "chest").damage).toBe(damage - 2);
  });

  test("but not while a major wound is untreated", () => {
    const table = resting();
    table.place("a", "chest").damage = 16;
    pass(table, 100 * day);
    Object.assign(table.place("a", "chest"), { treated: true });
    pass(table, 29 * day);
    expect(table.hitPoints("a")).toBe(-9);
  });

  test("counting from its last wound", () => {
    const table = resting();
    table.place("a", "chest").damage = 2;
    pass(table, 20 * HOUR);
    table.place("a", "chest").damage = 4;
    pass(table, 20 * HOUR);
    expect(table.hitPoints("a")).toBe(3);
  });

  test("and its victim wakes once no wound is major, and uses a limb once it is minor", () => {
    const table = resting({
      conditions: ["unconscious", { kind: "useless", location: "leftLeg" }],
    });
    Object.assign(table.place("a", "chest"), { damage: 16, treated: true });
    table.place("a", "leftLeg").damage = 6;
    pass(table, 59 * day);
    expect(table.kinds("a")).toEqual(["incapacitated", "unconscious"]);
    pass(table, day);
    expect([table.kinds("a"), table.hitPoints("a")]).toEqual([[], -5]);
  });
});

test("each level of fatigue goes after its period over the Healing Rate", () => {
  const table = resting({ fatigue: 3 });
  const levels = [3 * HOUR - 1, 1, 1.5 * HOUR, 450].map((seconds) => {
    pass(table, seconds);
    return table.get("a").fatigue;
  });
  expect(levels).toEqual([3, 2, 1, 0]);
  expect(table.get("a").restCounts).toEqual([]);
});

test("a level lost to bleeding takes a day", () => {
  const table = resting({ fatigue: 1, conditions: ["bleeding"] });
  table.tick("a", startRound);
  table.get("a").conditions = [];
  pass(table, day - 1);
  expect(table.get("a").fatigue).toBe(2);
  pass(table, 451);
  expect(table.get("a").fatigue).toBe(0);
});

test("nobody recovers in a combat, nor once dead", () => {
  for (const build of [{ actionPointsLeft: 2 }, { conditions: ["dead" as const] }]) {
    const table = resting({ fatigue: 2, ...build });
    pass(table, 9 * day);
    expect(table.get("a").fatigue).toBe(2);
  }
});

describe("bleeding outside a combat", () => {
  test("costs a level each round short of death, and asks the GM at first and at the brink", () => {
    const table = resting({ conditions: ["bleeding"] });
    const steps = [5, 10, day, day].map((seconds) => [
      pass(table, seconds),
      table.get("a").fatigue,
    ]);
    expect(steps).toEqual([
      [true, 1],
      [false, 3],
      [true, 8],
      [false, 8],
    ]);
  });

  test.each([
    ["tended", [], 0],
    ["stops", ["fatigued"], 6],
    ["dies", ["dead"], 8],
  ] as const)("two days on, the ruling %s", (fate, kinds, fatigue) => {
    const table = resting({ fatigue: 1, conditions: ["bleeding"] });
    pass(table, 2 * day);
    table.tick("a", (changes, fighter) =>
      settleBleeding(changes, fighter, { fate, fatigue: 1, from: 0, day }),
    );
    expect([table.kinds("a"), table.get("a").fatigue]).toEqual([kinds, fatigue]);
  });
});

test("a move that is played twice, by a rest and then by the clock, counts once", () => {
  const table = resting();
  table.place("a", "chest").damage = 5;
  pass(table, day);
  table.tick("a", (changes, fighter) => recover(changes, fighter, { from: 0, day }));
  expect(table.place("a", "chest").damage).toBe(3);
});

test("time does the same in one move as in many", () => {
  const moves = fc.array(fc.integer({ min: 1, max: 20 * day }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(moves, fc.nat(20), fc.nat(8), (spans, damage, fatigue) => {
      const [once, often] = [0, 1].map(() =>
        resting({ fatigue, bledLevels: Math.min(fatigue, 2) }),
      );
      for (const table of [once, often])
        Object.assign(table.place("a", "chest"), { damage, treated: true });
      pass(
        once,
        spans.reduce((total, span) => total + span),
      );
      for (const span of spans) pass(often, span);
      expect(often.get("a")).toEqual(once.get("a"));
    }),
  );
});
