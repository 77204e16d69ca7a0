/* Warding, bracing, charging and range. */
import { describe, expect, test } from "vitest";
import {
  formatFormula,
  parseFormula,
  raisedModifier,
} from "../../src/d100/rules/arithmetic/formula";
import { bandAt } from "../../src/d100/rules/arithmetic/range";
import { templateLocations } from "../../src/d100/rules/fighter/templates";
import { locationsCovered, ward } from "../../src/d100/rules/fighter/warding";
import { aspis, bow, dagger, fighter, mace, strike, sword, Table, testsOf } from "./table";

const warding = (weapon, ...wards) => ({ ...weapon, wards, warding: true });
const pickRestriction = (table, script, manoeuvre) =>
  table.options(script).find(({ value }) => value.startsWith(manoeuvre)).restriction;

describe("warding", () => {
  test("covers one location with a weapon, and its number with a shield", () => {
    const shields = ["medium", "large", "huge"].map((size) => ({ ...aspis, size }));
    const weapons = [sword, ...shields, { ...aspis, blocks: 6 }];
    expect(weapons.map(locationsCovered)).toEqual([1, 2, 3, 4, 6]);
    const guard = fighter("a");
    expect(() => ward(guard, guard.weapons[0], ["head", "chest"])).toThrow("tooManyWards");
  });

  test.each([
    ["a shield over it", warding(aspis, "chest"), 0],
    ["a dagger over it", warding(dagger, "chest"), 2],
    ["a shield elsewhere", warding(aspis, "head"), 3],
    ["a shield that is put away", { ...warding(aspis, "chest"), hand: "stowed" }, 3],
  ])("leaves of 3 to the chest, with %s", (_, guard, damage) => {
    const table = new Table({}, { weapons: [guard] });
    table.play(strike(["chooseLocation chest"]));
    expect(table.place("b", "chest").damage).toBe(damage);
  });

  test("stops a missile only with a shield", () => {
    const shot = (guard) =>
      new Table(
        { weapons: [{ ...bow, size: "small" }] },
        { weapons: [warding(guard, "chest")] },
      ).play(strike(["none"])).wounds.length;
    expect([sword, aspis].map(shot)).toEqual([1, 0]);
  });

  test("ends when that weapon parries or attacks, and not when another does", () => {
    const table = new Table({}, { weapons: [sword, warding(aspis, "chest")] });
    table.play({ answers: ["parry sword", "none"] });
    expect(table.place("b", "chest").damage).toBe(0);
    table.play({ answers: ["parry aspis", "none"] });
    expect(table.place("b", "chest").damage).toBe(3);
    expect(table.get("b").weapons[1].warding).toBe(false);
    table.get("b").weapons[1].warding = true;
    table.declare({ actor: "b", ref: "aspis" });
    expect(table.get("b").weapons[1].warding).toBe(false);
  });

  test("counts only if it came before the attack", () => {
    const table = new Table({}, { weapons: [aspis] });
    const waiting = table.declare({});
    ward(table.get("b"), table.get("b").weapons[0], ["chest"]);
    expect(table.play(strike(["none"]), waiting).wounds).toHaveLength(1);
  });
});

describe("bracing", () => {
  const braced = (a = {}): Table => {
    const table = new Table(a, { stats: { siz: 13, con: 60 } });
    table.play({ action: "brace", actor: "b", target: "" });
    return table;
  };

  test.each([
    [20, undefined],
    [21, 1],
  ])("makes SIZ 13 count as 20 against a blow of %i", (damage, metres) => {
    const table = braced();
    table.play({ ...strike(["none"]), adjustments: { "damage blow": String(damage) } });
    expect(table.condition("b", "pushed")?.metres).toBe(metres);
  });

  test("doubles SIZ against Bash", () => {
    const bash = (siz) =>
      pickRestriction(braced({ weapons: [mace], stats: { siz } }), strike([]), "bash");
    expect([13, 14].map(bash)).toEqual(["needs.size", undefined]);
  });
});

describe("a charge", () => {
  test.each([
    ["-1d2", 1, "0"],
    ["0", 1, "1d2"],
    ["1d12", 2, "1d8+1d6"],
    ["2d10", 1, "2d10+1d2"],
    ["1d6+1", 1, "1d10"],
  ])("raises a modifier of %s by %i to %s", (modifier, steps, raised) => {
    expect(formatFormula(raisedModifier(parseFormula(modifier), steps))).toBe(raised);
  });

  test("is Hard, with a weapon one size bigger and a higher modifier", () => {
    const table = new Table();
    const dice = { attack: 30, parry: 40, blow: 6, "blow modifier": 2 };
    const charged = table.play({ action: "charge", ref: "sword", answers: ["parry sword"], dice });
    expect(testsOf(charged).attack.target).toBe(40);
    expect(table.place("b", "chest").damage).toBe(4);
  });

  test("gains two steps on four legs", () => {
    const table = new Table({ locations: templateLocations("quadruped") });
    const { record } = table.play({
      ...strike(["none"], { attack: 30 }),
      action: "charge",
      ref: "sword",
    });
    expect(record.dice.map(({ id }) => id)).toContain("blow modifier 4");
  });

  test("takes a run", () => {
    const restriction = (conditions) =>
      new Table({ conditions }).restriction({ action: "charge", ref: "sword" });
    expect([[], ["prone"], ["engaged"]].map(restriction)).toEqual([undefined, "prone", "engaged"]);
  });
});

describe("range", () => {
  const shooting = (metres: number | null, b = {}): Table =>
    Object.assign(new Table({ weapons: [{ ...bow, range: "15/100/200" }] }, b), { metres });

  test("is read from a weapon as printed", () => {
    const bands = [15, 16, 100, 200, 201].map((metres) => bandAt("15m / 100m / 200m", metres));
    expect(bands).toEqual(["close", "effective", "effective", "long", "beyond"]);
    expect(bandAt("-/25/50", 3)).toBe("effective");
    expect(["", "loin", "50", "30/20/10"].map((text) => bandAt(text, 5))).toEqual(
      Array(4).fill(null),
    );
  });

  test("halves damage and lowers Force when it is long, measured or chosen", () => {
    const buckler = { weapons: [{ ...aspis, size: "small" }] };
    const parried = { answers: ["parry aspis"], dice: { parry: 50, blow: 7 } };
    const damage = (table, adjustments = {}) =>
      table.play({ ...parried, adjustments }).wounds[0].damage;
    expect(damage(shooting(100, buckler))).toBe(7);
    expect(damage(shooting(101, buckler))).toBe(2);
    expect(damage(shooting(null, buckler), { range: "long" })).toBe(2);
  });

  test("is the shooter's to choose only where nothing measures it", () => {
    const owner = (metres) =>
      shooting(metres)
        .preview({})
        .adjustments.find(({ id }) => id === "range").owner;
    expect([null, 20].map(owner)).toEqual(["a", undefined]);
  });

  test("allows no shot beyond long", () => {
    expect([200, 201].map((metres) => shooting(metres).restriction())).toEqual([
      undefined,
      "outOfRange",
    ]);
  });

  test("has no say in Choose Location, which takes a critical even on a surprised foe close by", () => {
    const aim = (table, attack) =>
      pickRestriction(table, { ...strike([]), dice: { attack } }, "chooseLocation");
    expect(aim(shooting(10, { conditions: ["surprised"] }), 30)).toBe("needs.aimed");
    expect(aim(shooting(150), 2)).toBeUndefined();
  });

  test("stays what it was when the shot was declared", () => {
    const table = shooting(150);
    const waiting = table.declare({});
    table.metres = 5;
    expect(table.play(strike(["none"]), waiting).wounds[0].damage).toBe(2);
  });
});
