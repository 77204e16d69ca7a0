import { describe, expect, test } from "vitest";
import { isCorrectable, newExchange, newHit } from "../../../src/metal/rules/rolling/exchange";
import { assessHit, blowOf, setShare } from "../../../src/metal/rules/rolling/hits";
import { refusalOf, rolled } from "../builders";

const FAILURE = [2, 3];
const TWO_QUALITIES = [2, 4, 3];
const FOUR_QUALITIES = [2, 2, 4, 6];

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
