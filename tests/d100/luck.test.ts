import { describe, expect, test } from "vitest";
import { answersAfterLuck, luckOffers, secondChances } from "../../src/d100/rules/actions/luck";
import { swapDigits } from "../../src/d100/rules/arithmetic/rolls";
import type { Resolution } from "../../src/d100/rules/engine/resolution";
import { strike, Table, testsOf, type Script } from "./table";

const lucky = { isPlayerCharacter: true };

const offered = (resolution: Resolution): string[] =>
  luckOffers(resolution).map(({ actor, kind, subject }) => `${actor} ${kind} ${subject}`.trim());

/** Takes an offer, then plays on with `script`. */
function spend(table: Table, before: Resolution, use: string, script: Script = {}, roll = 0) {
  const offer = luckOffers(before)[offered(before).indexOf(use)];
  const answers = answersAfterLuck(before, { ...offer, roll });
  return table.preview(script, { ...structuredClone(before.record), answers });
}

test("digits swap as the dice read", () => {
  expect([73, 5, 50, 10, 100, 44].map(swapDigits)).toEqual([37, 50, 5, 1, 100, 44]);
});

describe("a luck point", () => {
  test("is offered only to those who have one", () => {
    expect(offered(new Table().preview(strike(["none"])))).toEqual([]);
    const spent = new Table({ ...lucky, luckSpent: 2 });
    expect(offered(spent.preview({ dice: { attack: 73 } }))).toEqual([]);
  });

  test("rerolls a roll or swaps its digits, once for an action", () => {
    const table = new Table(lucky);
    const missed = table.preview({ dice: { attack: 73 } });
    expect(offered(missed)).toEqual(["a reroll attack", "a swap attack"]);
    expect(testsOf(spend(table, missed, "a swap attack")).attack.roll).toBe(37);
    const again = spend(table, missed, "a reroll attack", {}, 91);
    expect(testsOf(again).attack).toMatchObject({ roll: 91, level: "failure" });
    expect(offered(again)).toEqual([]);
  });

  test("is not offered to swap for no better", () => {
    expect(offered(new Table(lucky).preview({ dice: { attack: 78 } }))).toEqual([
      "a reroll attack",
    ]);
  });

  test("that turns a miss into a hit lets the foe think again about defending", () => {
    const table = new Table(lucky);
    const missed = table.preview({ answers: ["none"], dice: { attack: 73 } });
    expect(secondChances(missed)).toHaveLength(2);
    expect(spend(table, missed, "a swap attack").pending?.id).toBe("defence");
  });

  test("makes a foe reroll an attack, whose manoeuvres go with it", () => {
    const table = new Table({}, lucky);
    const hit = table.preview(strike(["pressAdvantage"]));
    expect(offered(hit)).toEqual(["b reroll attack", "b damage blow"]);
    const spared = spend(table, hit, "b reroll attack", {}, 80);
    expect(spared.pending).toBeNull();
    expect([...spared.harmed]).toEqual([]);
  });

  test("rerolls damage for either side, on the same location", () => {
    const table = new Table(lucky, lucky);
    const hit = table.preview(strike(["none"]));
    const softer = spend(table, hit, "b damage blow", { dice: { "blow anew": 2 } });
    expect(softer.wounds).toEqual([{ actor: "b", damage: 2, location: "chest" }]);
    const harder = spend(table, softer, "a damage blow", { dice: { "blow anew anew": 6 } });
    expect(harder.wounds).toEqual([{ actor: "b", damage: 6, location: "chest" }]);
  });

  test("rerolls a location for the one who strikes, and keeps the damage", () => {
    const table = new Table(lucky);
    const hit = table.preview({ ...strike(["none"]), adjustments: { "location blow": "head" } });
    const moved = spend(table, hit, "a dice location blow", { dice: { "location blow anew": 8 } });
    expect(moved.wounds).toEqual([{ ...hit.wounds[0], location: "abdomen" }]);
    expect(offered(moved)).toEqual([]);
  });

  test("rerolls the shock of a serious wound for its victim, unless it is the shortest", () => {
    const table = new Table({}, lucky);
    const wounded = (turns) =>
      table.preview({
        ...strike(["none"]),
        adjustments: { "damage blow": "8" },
        dice: { "shock blow": turns },
      });
    expect(offered(wounded(1))).not.toContain("b dice shock blow");
    const eased = spend(table, wounded(3), "b dice shock blow", { dice: { "shock blow anew": 1 } });
    expect(eased.fighter("b").conditions).toContainEqual(
      expect.objectContaining({ kind: "noAttack", turns: 1 }),
    );
  });

  test("turns a major wound into a serious one, a hit point short", () => {
    const table = new Table({}, { ...lucky, stats: { siz: 20, con: 4 } });
    const felled = table.preview({ ...strike(["none"]), adjustments: { "damage blow": "18" } });
    expect(felled.fighter("b").conditions.map(({ kind }) => kind)).toContain("dead");
    const spared = spend(table, felled, "b wound blow");
    expect(spared.wounds).toEqual([{ actor: "b", damage: 13, location: "chest" }]);
    expect(spared.fighter("b").conditions.map(({ kind }) => kind)).not.toContain("dead");
  });

  test("buys an action point only for a defender who has none", () => {
    const waiting = (actionPointsLeft) => new Table({}, { ...lucky, actionPointsLeft }).preview({});
    expect(offered(waiting(0))).toContain("b action");
    expect(offered(waiting(1))).not.toContain("b action");
  });
});

test("a card that format 2 reopened over its own outcome reuses none of its ids", () => {
  const table = new Table();
  const [left] = table.preview({ answers: ["none"], dice: { attack: 80 } }).fighter("b").conditions;
  table.get("b").conditions.push(left);
  table.get("a").conditions.push({ ...left, other: "b" });
  table.play(strike(["compelSurrender"]));
  expect(table.kinds("b")).toEqual(["surrendered"]);
});
