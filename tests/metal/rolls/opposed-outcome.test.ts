import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { opposedOutcome } from "../../../src/metal/rules/opposed";
import { givenPoolTest, oppositionOutcome } from "../../../src/metal/rules/rolling/asks";
import { newAsk, newExchange } from "../../../src/metal/rules/rolling/exchange";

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
    fc.assert(fc.property(showing, showing, isFair));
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
