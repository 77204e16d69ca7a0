import { describe, expect, test } from "vitest";
import { resultOf } from "../../../src/metal/rules/rolled-test";
import { addStabilisation, consequencesOf } from "../../../src/metal/rules/rolling/consequences";
import { HOUR } from "../../../src/platform/time/rules/hours";
import { rolled, wound } from "../builders";

const CRITICAL = [1, 1, 3];
const FAILURE = [2, 3];
const TWO_QUALITIES = [2, 4, 3];
const FOUR_QUALITIES = [2, 2, 4, 6];

describe("a test's consequences", () => {
  const follow = (purpose, faces, earlierFaces) =>
    consequencesOf(
      rolled(faces, { purpose, target: "ysolde", refs: ["ref"] }),
      earlierFaces ? resultOf(rolled(earlierFaces)) : null,
    );
  const powers = (active) => ({ kind: "powers", bearer: "ragnar", powerIds: ["ref"], active });

  test("a power works on a success, and a critical failure feeds the exal three dice", () => {
    expect(follow("power", TWO_QUALITIES)).toEqual([powers(true)]);
    expect(follow("power", FAILURE)).toEqual([]);
    expect(follow("power", CRITICAL)).toEqual([{ kind: "exal", dice: 3 }]);
  });

  test("correcting a critical failure takes those dice back", () => {
    expect(follow("power", TWO_QUALITIES, CRITICAL)).toEqual([
      powers(true),
      { kind: "exal", dice: -3 },
    ]);
  });

  test("a failed Remous stops maintained powers, and a correction restarts them", () => {
    expect(follow("backwash", TWO_QUALITIES)).toEqual([]);
    expect(follow("backwash", FAILURE)).toEqual([powers(false)]);
    expect(follow("backwash", TWO_QUALITIES, FAILURE)).toEqual([powers(true)]);
  });

  test("a corrected block or stabilisation gives only the difference", () => {
    expect(follow("block", TWO_QUALITIES, FOUR_QUALITIES)).toMatchObject([{ dice: -2 }]);
    expect(follow("stabilise", TWO_QUALITIES)).toMatchObject([{ patient: "ysolde", hours: 3 }]);
    expect(follow("stabilise", FOUR_QUALITIES, TWO_QUALITIES)).toMatchObject([{ hours: 2 }]);
  });

  test("a failed treatment leaves a sequel of 5, once", () => {
    expect(follow("sequel", FAILURE)).toMatchObject([{ score: 5 }]);
    expect(follow("sequel", CRITICAL, FAILURE)).toEqual([]);
    expect(follow("sequel", TWO_QUALITIES, FAILURE)).toMatchObject([{ score: 3 }]);
  });

  test("the last hour of stabilisation ends the dying, until a correction takes it back", () => {
    const mortal = wound(5, { hours: 46, heldUntil: 5 * HOUR });
    const patient = { state: "dying", wounds: [mortal] };
    addStabilisation(patient, mortal, 2, HOUR);
    expect(patient).toMatchObject({
      state: "unconscious",
      wounds: [{ hours: 48, heldUntil: 7 * HOUR }],
    });
    addStabilisation(patient, mortal, -1, HOUR);
    expect(patient).toMatchObject({ state: "dying", wounds: [{ hours: 47, heldUntil: 6 * HOUR }] });
  });
});
