import { describe, expect, test } from "vitest";
import { thresholdAfterPaying } from "../../../src/metal/rules/rolling/assemble";
import { paymentOf } from "../../../src/metal/rules/rolling/reserves";
import { figurant, reserves, rolled } from "../builders";

describe("paying", () => {
  test("a full counter forbids ticking Fatigue, but not spending the Effort that is left", () => {
    const exhausted = reserves({ effort: 3, tension: 25 });
    expect(paymentOf(exhausted, 3)).toMatchObject({ boxes: 0, left: { effort: 0 } });
    expect(paymentOf(exhausted, 4)).toBeNull();
  });

  test("a figurant pays box for point, up to its last box, and is refunded down to none", () => {
    const worn = { ...figurant().reserves, ticked: 18 };
    expect([2, 3, -30].map((cost) => paymentOf(worn, cost)?.left.ticked)).toEqual([
      20,
      undefined,
      0,
    ]);
  });

  test("after the roll, only the box that pays for an aspect raises the threshold", () => {
    const wounded = reserves({ weakness: 12 });
    expect(thresholdAfterPaying(rolled([3]), reserves(), reserves({ fatigue: 1 }))).toBe(9);
    expect(thresholdAfterPaying(rolled([3]), wounded, wounded)).toBe(6);
  });
});
