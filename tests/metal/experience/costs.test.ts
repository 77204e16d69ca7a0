import { describe, expect, test } from "vitest";
import { earnedExperience, experienceLeft, raiseCost } from "../../../src/metal/rules/experience";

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
