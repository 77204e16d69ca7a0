import { describe, expect, test } from "vitest";
import { resultOf } from "../../src/metal/rules/rolled-test";
import { addStabilisation, consequencesOf } from "../../src/metal/rules/rolling/consequences";
import { isCorrectable, newExchange, newHit } from "../../src/metal/rules/rolling/exchange";
import { assessHit, blowOf, setShare } from "../../src/metal/rules/rolling/hits";
import { HOUR } from "../../src/platform/time/rules/hours";
import { refusalOf, rolled, wound } from "./builders";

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

describe("a hit", () => {
  const hit = (id, given = {}) =>
    newHit(
      id,
      { name: { actor: id, publicName: id }, isUnseen: false },
      { onSuccess: true, cover: 1, ...given },
    );
  const attack = (faces, hits, ...defences) =>
    newExchange({
      actor: "ragnar",
      name: "Ragnar",
      label: "Hache",
      menace: 3,
      hits,
      tests: [rolled(faces), ...defences],
    });
  const assess = (exchange, conditions = {}) =>
    exchange.hits.map((each) =>
      assessHit(exchange, each, { coverAlways: false, targetIsOut: false, ...conditions }),
    );
  const damages = (...given) => assess(...given).map(({ damage }) => damage);

  test("waits for its defence, unless the target is out or takes it, or the GM sets the damage", () => {
    const hits = [hit("a"), hit("b", { undefended: true }), hit("c", { override: 2 })];
    const exchange = attack(TWO_QUALITIES, hits);
    expect(assess(exchange).map(({ awaitsDefence }) => awaitsDefence)).toEqual([
      true,
      false,
      false,
    ]);
    expect(assess(exchange).map(({ isReady }) => isReady)).toEqual([false, true, true]);
    expect(assess(exchange, { targetIsOut: true })[0].isReady).toBe(true);
  });

  test("a failed attack deals nothing, and asks for no defence", () => {
    expect(assess(attack(FAILURE, [hit("a"), hit("b", { fixed: 4 })]))).toEqual(
      new Array(2).fill({ damage: 0, clash: null, awaitsDefence: false, isReady: false }),
    );
  });

  test("cover counts with a successful defence, or always by a setting", () => {
    const defended = (faces) => attack(FOUR_QUALITIES, [hit("a")], rolled(faces, { id: "a" }));
    expect(damages(defended(TWO_QUALITIES))).toEqual([4]);
    expect(damages(defended(FAILURE))).toEqual([7]);
    expect(damages(defended(FAILURE), { coverAlways: true })).toEqual([6]);
  });

  test("targets share the qualities, and the latest share wins", () => {
    const exchange = attack(FOUR_QUALITIES, [hit("a"), hit("b")]);
    const [first, second] = exchange.hits;
    expect(damages(exchange)).toEqual([5, 5]);
    setShare(exchange, first, 3);
    expect(damages(exchange)).toEqual([6, 4]);
    setShare(exchange, second, 4);
    expect(damages(exchange)).toEqual([3, 7]);
    expect(refusalOf(() => setShare(exchange, first, 5))).toBe("tooFewQualities");
  });

  test("once applied it keeps its damage, and closes the attack and its own defence only", () => {
    const hits = [hit("a", { applied: { damage: 9 } }), hit("b")];
    const exchange = attack(
      FOUR_QUALITIES,
      hits,
      rolled(FAILURE, { id: "a" }),
      rolled(FAILURE, { id: "b" }),
    );
    expect(assess(exchange)[0]).toMatchObject({ damage: 9, isReady: false });
    expect(exchange.tests.map((each) => isCorrectable(exchange, each))).toEqual([
      false,
      false,
      true,
    ]);
    expect(refusalOf(() => setShare(exchange, hits[1], 1))).toBe("testClosed");
  });

  test("its wound names the attacker, unless they hurt themselves", () => {
    const causes = [hit("a"), hit("ragnar")].map(
      (each) => blowOf(attack(FAILURE, []), each, 1).cause,
    );
    expect(causes).toEqual(["Hache · Ragnar", "Hache"]);
  });
});
