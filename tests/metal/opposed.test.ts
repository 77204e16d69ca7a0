import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { groupTotal, opposedOutcome } from "../../src/metal/rules/opposed";
import { givenPoolTest, oppositionOutcome } from "../../src/metal/rules/rolling/asks";
import { assembleTest } from "../../src/metal/rules/rolling/assemble";
import { newAsk, newExchange } from "../../src/metal/rules/rolling/exchange";
import { defaultChoices } from "../../src/metal/rules/rolling/order";
import { situationOf } from "../../src/metal/rules/rolling/situation";
import { character, refusalOf } from "./builders";

const success = (qualities) => ({ success: true, qualities });
const failure = { success: false, qualities: 0 };
const ask = (id, given = {}) =>
  newAsk(id, { name: { actor: "Actor.a", publicName: "A" }, isUnseen: false }, given);

describe("an opposed test", () => {
  test.each([
    [success(3), success(1), { winner: 0, margin: 2 }],
    [success(1), success(4), { winner: 1, margin: 3 }],
    [success(0), failure, { winner: 0, margin: 0 }],
    [failure, success(2), { winner: 1, margin: 2 }],
    [success(2), success(2), { winner: null, margin: 0 }],
    [failure, failure, { winner: null, margin: 0 }],
  ])("%j against %j", (first, second, outcome) => {
    expect(opposedOutcome(first, second)).toEqual(outcome);
  });

  test("favours neither side", () => {
    const showing = fc.record({ success: fc.boolean(), qualities: fc.nat(9) });
    const isFair = (a, b) => {
      const { winner, margin } = opposedOutcome(a, b);
      const swapped = { winner: winner === null ? null : 1 - winner, margin };
      expect(opposedOutcome(b, a)).toEqual(swapped);
    };
    fc.assert(fc.property(showing, showing, isFair), { seed: 1 });
  });

  test("waits for both sides, and takes declining for a failure", () => {
    const pool = { name: "Braise", dice: 2, user: "" };
    const asks = [ask("one"), ask("two", { pool })];
    const dice = [4, 3].map((face) => ({ face, was: 0 }));
    const tests = [{ ...givenPoolTest(asks[1], pool, []), dice }];
    const exchange = newExchange({ asks, tests, opposition: { kind: "", refs: [] } });
    expect(oppositionOutcome(exchange)).toBeNull();
    asks[0].declined = true;
    expect(oppositionOutcome(exchange)).toEqual({ winner: 1, margin: 1 });
  });
});

describe("a request", () => {
  const swordsman = character();
  swordsman.traits.skills.swordsman = 5;
  const asked = (given) =>
    situationOf(swordsman, { kind: "ask", ask: ask("one", given), secret: false });

  test("starts from the best skill offered, and refuses any other", () => {
    const situation = asked({ skill: "artist", otherSkills: ["swordsman"] });
    const roll = (skill) => assembleTest(situation, { ...defaultChoices(), skill }).test.skill;
    expect(roll(undefined)).toBe("swordsman");
    expect(roll("artist")).toBe("artist");
    expect(refusalOf(() => roll("orator"))).toBe("skillNotAsked");
  });

  test("allows help and automatic success, unless the GM says not", () => {
    expect(asked({ skill: "artist" }).modes).toEqual(["roll", "automatic", "cooperate"]);
    expect(asked({ skill: "artist", alone: true, mustRoll: true }).modes).toEqual(["roll"]);
    expect(asked({ skill: "bearer", purpose: "backwash" }).modes).toEqual(["roll"]);
  });

  test("totals the successes and their qualities", () => {
    expect(groupTotal([success(2), failure, success(3)])).toEqual({ successes: 2, qualities: 5 });
  });
});
