/* Numbers as printed, any skill, and bodies. */
import { describe, expect, test } from "vitest";
import { maxHitPoints } from "../../src/d100/rules/fighter/body";
import {
  completeCharacteristics,
  hasSkill,
  luckLeft,
  SKILLS,
  skillValue,
} from "../../src/d100/rules/fighter/fighter";
import { initiativeTerms } from "../../src/d100/rules/fighter/rating";
import {
  BODIES,
  bodyOf,
  humanBody,
  reshaped,
  templateLocations,
} from "../../src/d100/rules/fighter/templates";
import { FIST, UNARMED } from "../../src/d100/rules/fighter/weapon";
import { skillWith } from "../../src/d100/rules/fighter/wielding";
import { armour, club, fighter, strike, Table, testsOf } from "./table";

describe("a printed total", () => {
  test("stands whatever the characteristics, where training follows them", () => {
    const built = fighter("a", { skills: { brawn: 50 } });
    built.printed.skills.evade = 72;
    built.styles[0].printed = 12;
    built.locations[0].printed = 9;
    Object.assign(built.characteristics, { str: 20, dex: 20, con: 30 });
    expect(skillValue(built, "evade")).toBe(72);
    expect(skillValue(built, built.styles[0])).toBe(12);
    expect(skillValue(built, "brawn")).toBe(58);
    expect(built.locations.slice(0, 2).map((leg) => maxHitPoints(built, leg))).toEqual([9, 9]);
    built.characteristics.con = 3;
    expect(built.locations.slice(0, 2).map((leg) => maxHitPoints(built, leg))).toEqual([9, 3]);
  });

  test("gives Acrobatics, or takes it away", () => {
    const skills = (acrobatics) => ({
      ...Object.fromEntries(SKILLS.map((id) => [id, null])),
      acrobatics,
    });
    expect(hasSkill(fighter("a", { printed: { skills: skills(40) } }), "acrobatics")).toBe(true);
    const lapsed = fighter("a", { skills: { acrobatics: 50 }, printed: { skills: skills(0) } });
    expect(hasSkill(lapsed, "acrobatics")).toBe(false);
  });

  test("of initiative already counts armour, but not fatigue", () => {
    const built = fighter("a", { printed: { initiative: 9 }, armours: [armour(3)], fatigue: 3 });
    expect(initiativeTerms(built)).toEqual({ base: 9, armour: 0, fatigue: -2, surprise: 0 });
  });

  test.each([
    ["1d6", 7],
    ["1d6+1", 8],
    ["-1d4", 0],
    ["0", 3],
  ])("of damage modifier, %s, is what the blow adds", (damageModifier, damage) => {
    const table = new Table({ stats: { str: 40 }, printed: { damageModifier } });
    table.play(strike(["none"], { "blow modifier": 4 }));
    expect(table.place("b", "chest").damage).toBe(damage);
  });

  test("of luck is the only luck that the GM's fighters have", () => {
    expect(luckLeft(fighter("a"))).toBe(0);
    expect(luckLeft(fighter("a", { printed: { luckPoints: 3 }, luckSpent: 1 }))).toBe(2);
    expect(luckLeft(fighter("a", { isPlayerCharacter: true, stats: { pow: 13 } }))).toBe(3);
  });
});

test("a creature with only its SIZ is as strong and as hardy as it is big", () => {
  const none = { str: null, con: null, siz: 24, dex: null, int: null, pow: null, cha: null };
  expect(completeCharacteristics(none)).toMatchObject({ str: 24, con: 24, siz: 24, dex: 10 });
});

test("armour that is printed on a location but worn does not add to other worn armour, and can be sundered", () => {
  const worn = { natural: 4, naturalArmour: false, armours: [armour(3)] };
  const table = new Table({ weapons: [club] }, worn);
  expect(table.armour("b")).toEqual({ worn: 4, natural: 0 });
  table.play(strike(["sunder"], { blow: [3, 3] }));
  expect(table.armour("b")).toEqual({ worn: 2, natural: 0 });
});

describe("any skill", () => {
  const lore = { id: "lore", name: "Savoir (Marécages)", value: 40 };

  test.each(["lore", "savoir (marecages)"])("is rolled as %s", (ref) => {
    const rolled = new Table({ otherSkills: [lore] }).play({ action: "test", ref, grade: "hard" });
    expect(testsOf(rolled).action).toMatchObject({ style: lore.name, target: 27 });
  });

  test("is refused to one who lacks it", () => {
    expect(() => new Table().play({ action: "test", ref: "Natation" })).toThrow("unknownSkill");
  });
});

describe("a natural weapon", () => {
  const claw = { ...FIST, id: "claw", style: "" };

  test("goes with its creature's style, unless it is set to Unarmed", () => {
    const beast = fighter("a");
    expect(skillWith(beast, claw)).toBe(beast.styles[0]);
    expect(skillWith(beast, { ...claw, style: UNARMED })).toBe("unarmed");
    expect(skillWith(beast, FIST)).toBe("unarmed");
  });

  test("goes with Unarmed while that style is a blank", () => {
    expect(skillWith(fighter("a", { skills: { style: 24 } }), claw)).toBe("unarmed");
  });
});

describe("a body", () => {
  test.each(BODIES)("from the %s template covers the d20, and is drawn as such", (body) => {
    const locations = templateLocations(body);
    const faces = locations.map(({ upTo }) => upTo);
    expect(faces).toEqual([...new Set(faces)].sort((a, b) => a - b));
    expect(faces.at(-1)).toBe(20);
    expect(new Set(locations.map(({ id }) => id)).size).toBe(locations.length);
    expect(bodyOf(locations)).toBe(body);
  });

  test("is never drawn as a man for having two pincers", () => {
    const [leg, , , , arm, , head] = humanBody();
    const limb = { ...leg, part: "limb" };
    expect(bodyOf([...Array(8).fill(leg), arm, arm, limb, head])).toBe("insect");
    expect(bodyOf([...Array(9).fill(limb), arm, arm, head])).toBeNull();
    expect(bodyOf([leg, leg, ...Array(7).fill(limb), arm, arm, head])).toBeNull();
  });

  test("keeps its hide, and the wounds of the locations that stay", () => {
    const before = humanBody().map((location) => ({ ...location, natural: 2, damage: 1 }));
    const after = reshaped(before, "serpent");
    expect(after.map(({ natural }) => natural)).toEqual([2, 2, 2, 2, 2]);
    expect(after.filter(({ damage }) => damage > 0).map(({ id }) => id)).toEqual(["head"]);
  });
});
