import { describe, expect, test } from "vitest";
import { bonusesOf, isFleeting } from "../../../src/metal/rules/rolling/roller";
import { situationOf } from "../../../src/metal/rules/rolling/situation";
import { assembled, character, power, refusalOf } from "../builders";

const effect = (kind, value, skill = "athlete") => ({ id: kind, kind, value, skill });

describe("a power's changes", () => {
  const menaceOf = (given) =>
    bonusesOf(
      { powers: [power({ effects: [effect("menace", 2)], ...given })], modifiers: [] },
      "menace",
    );

  test("count while it is active, and always for a permanent one", () => {
    expect(menaceOf({ kind: "maintained" })).toEqual([]);
    expect(menaceOf({ kind: "maintained", active: true })).toEqual([{ label: "Lueur", value: 2 }]);
    expect(menaceOf({ kind: "permanent" })).toEqual([{ label: "Lueur", value: 2 }]);
  });

  test("include its augmentations only while it is active", () => {
    const bought = [effect("menace", 1)];
    expect(menaceOf({ kind: "permanent", bought })).toMatchObject([{ value: 2 }]);
    expect(menaceOf({ kind: "permanent", bought, active: true })).toMatchObject([{ value: 3 }]);
  });

  test("give dice to their skill alone", () => {
    const bearer = character({
      powers: [power({ kind: "permanent", effects: [effect("skill", 2)] })],
    });
    const poolOf = (skill) => assembled(bearer, { kind: "test" }, { skill }).split.pool;
    expect([poolOf("athlete"), poolOf("thief")]).toEqual([6, 4]);
  });

  test("end with the passe for an instant power, unlike its ready dice", () => {
    expect(isFleeting(power({ active: true, effects: [effect("cover", 1)] }))).toBe(true);
    expect(isFleeting(power({ active: true, dice: 2 }))).toBe(false);
    expect(
      isFleeting(power({ active: true, kind: "maintained", effects: [effect("cover", 1)] })),
    ).toBe(false);
  });
});

test.each([
  [{ active: true }, "alreadyReady"],
  [{ uses: 1, usesLeft: 0 }, "noUseLeft"],
  [{ uses: 1, usesLeft: 1 }, null],
])("triggering a power with %o is refused as %s", (given, code) => {
  expect(refusalOf(() => situationOf(character(), { kind: "power", power: power(given) }))).toBe(
    code,
  );
});
