import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { metalMigrations } from "../../src/metal/migrations";
import { scoredRowsFrom } from "../../src/metal/migrations/scored-lists";
import { earnedExperience, experienceLeft, raiseCost } from "../../src/metal/rules/experience";
import { boxesAfterRest, hasHealed, NO_RECOVERY } from "../../src/metal/rules/recovery";
import { migrateOverrides, migrateSystem } from "../../src/platform/migrations/migrate";
import { DAY, HOUR, momentOf, secondsUntil } from "../../src/platform/time/rules/hours";

describe("experience", () => {
  test("ranks 1 to 5 stand at 1, 6, 11, 21 and 41 points in all", () => {
    let total = 0;
    const totals = [0, 1, 2, 3, 4].map((rank) => (total += raiseCost({ rank, costFactor: 1 })));
    expect(totals).toEqual([1, 6, 11, 21, 41]);
  });

  test("a power's category multiplies the table's own scale", () => {
    expect(raiseCost({ rank: 3, costFactor: 3 })).toBe(30);
    expect(raiseCost({ rank: 3, costFactor: 2 }, [1, 2, 3, 4, 5])).toBe(8);
  });

  test("spending lowers what is left, never what was earned", () => {
    const learner = { experience: 40, experienceLedger: [{ points: 15 }, { points: -20 }] };
    expect([earnedExperience(learner), experienceLeft(learner)]).toEqual([55, 35]);
  });
});

describe("the clock", () => {
  test.each([
    [0, { day: 1, hour: 0, minute: 0 }],
    [2 * DAY + 6 * HOUR + 659, { day: 3, hour: 6, minute: 10 }],
    [-HOUR, { day: 0, hour: 23, minute: 0 }],
  ])("reads %i seconds", (seconds, moment) => expect(momentOf(seconds)).toEqual(moment));

  test("a night ends at the waking hour, within a day", () => {
    const times = fc.integer({ min: -10 * DAY, max: 1000 * DAY });
    const night = fc.property(fc.integer({ min: 0, max: 23 }), times, (hour, now) => {
      const seconds = secondsUntil(hour, now);
      expect(seconds > 0 && seconds <= DAY).toBe(true);
      expect(momentOf(now + seconds)).toMatchObject({ hour, minute: 0 });
    });
    fc.assert(night, { seed: 1 });
    expect(secondsUntil(6, 6 * HOUR)).toBe(DAY);
  });
});

describe("recovery", () => {
  const wound = (more) => ({
    overrun: 2,
    bloodless: false,
    conflict: "",
    at: 0,
    hours: 0,
    ...more,
  });
  const rates = { ...NO_RECOVERY, woundDays: 3, longWoundDays: 30 };

  test("each night clears its boxes, down to none", () => {
    expect([boxesAfterRest(9, 2, 3), boxesAfterRest(9, 2, 5)]).toEqual([3, 0]);
  });

  test.each([
    ["a wound closes at the table's age", {}, 3 * DAY, rates, true],
    ["not before", {}, 3 * DAY - 1, rates, false],
    ["never with no rate", {}, 999 * DAY, NO_RECOVERY, false],
    ["not while its conflict runs", { conflict: "c" }, 9 * DAY, rates, false],
    ["long healing has its own age", { overrun: 4 }, 29 * DAY, rates, false],
    ["a mortal wound stays open", { overrun: 5 }, 99 * DAY, rates, false],
    ["until it is stabilised", { overrun: 5, hours: 48 }, 30 * DAY, rates, true],
  ])("%s", (_, more, now, given, healed) => {
    expect(hasHealed(wound(more), now, given)).toBe(healed);
  });
});

describe("motivations and reputations of format 1", () => {
  test("each line becomes a row, and only a score that is set apart is read as one", () => {
    const rows = scoredRowsFrom(
      "Cruel (3)\r\n\n Fidèle : 2 \nLa légion 3\n(4)\nÀ 12:30\n<b>Or</b>",
    );
    expect(rows.map(({ text, score }) => [text, score])).toEqual([
      ["Cruel", 3],
      ["Fidèle", 2],
      ["La légion 3", 0],
      ["(4)", 0],
      ["À 12:30", 0],
      ["<b>Or</b>", 0],
    ]);
    expect(new Set(rows.map(({ id }) => id)).size).toBe(6);
  });

  test("a character keeps its texts and its experience", () => {
    const system = { version: 1, motivations: "Voir la mer.", reputations: "", experience: 12 };
    expect(migrateSystem(metalMigrations, "Actor", { type: "character", system })).toMatchObject({
      motivations: [{ text: "Voir la mer.", score: 0 }],
      reputations: [],
      experience: 12,
    });
  });

  test("a token gains no list that it did not override", () => {
    const delta = { system: { reputations: "Boucher (2)" } };
    expect(migrateOverrides(metalMigrations, 1, delta, { type: "character" })).toEqual({
      reputations: [{ id: "line1", text: "Boucher", score: 2 }],
    });
  });
});
