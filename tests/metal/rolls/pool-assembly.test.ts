import { describe, expect, test } from "vitest";
import {
  assembleTest,
  repeatedTest,
  withFittingRisks,
} from "../../../src/metal/rules/rolling/assemble";
import { newAsk } from "../../../src/metal/rules/rolling/exchange";
import { defaultChoices } from "../../../src/metal/rules/rolling/order";
import { armOf, attackKindOf } from "../../../src/metal/rules/rolling/roller";
import { situationOf } from "../../../src/metal/rules/rolling/situation";
import { HOUR } from "../../../src/platform/time/rules/hours";
import { assembled, character, figurant, power, refusalOf, reserves, wound } from "../builders";

const plain = { kind: "test" };

test("a figurant's preparation never serves the pool that made it", () => {
  const preparation = { id: "p", dice: 4, blocked: 0, skill: "speciality", aspects: [] };
  const roll = (rank) => assembled(figurant({ preparation }), plain, { rank, prepared: true });
  expect(refusalOf(() => roll("speciality"))).toBe("preparedWith");
  expect(roll("standard").split.pool).toBe(7);
});

test("help counts only for the skill or the pool that it was given for", () => {
  const helped = (roller, helpedWith, choices) => () =>
    assembleTest(
      { ...situationOf(roller, plain, true), fixed: { helpedWith } },
      { ...defaultChoices(), ...choices },
      [6],
    );
  const medicine = { skill: "physician", rank: "" };
  expect(helped(character(), medicine, { skill: "physician" })().split.pool).toBe(7);
  expect(refusalOf(helped(character(), medicine, { skill: "thief" }))).toBe("helpedWith");
  const standard = { skill: "", rank: "standard" };
  expect(refusalOf(helped(figurant(), standard, { rank: "extra" }))).toBe("helpedWith");
});

test.each([
  [0, 3],
  [-2, 1],
  [-9, 0],
])("at a difficulty of %i, three risks on four dice become %i", (difficulty, risks) => {
  const choices = { ...defaultChoices(), difficulty, risks: 3 };
  expect(withFittingRisks(situationOf(character(), plain), choices).risks).toBe(risks);
});

const fighting = { conflict: { social: false, projectiles: 0 } };
const patient = { uuid: "ysolde", name: "Ysolde", state: "dying", wounds: [] };
const axe = {
  uuid: "axe",
  name: "Hache",
  skill: "swordsman",
  menace: 3,
  range: 0,
  projectile: false,
  combatDice: 0,
};
const armWith = (given = {}) => armOf(character({ weapons: [{ ...axe, ...given }] }), "axe");
const attack = (given = {}) => ({ kind: "attack", arm: armWith(), targetCount: 1, ...given });
const defence = (against = {}) => ({
  kind: "defence",
  against: { social: false, projectile: false, ...against },
  costsAction: false,
});
const poolOf = (...given) => assembled(...given).split.pool;
const boost = (id) => ({ id, use: "boost" });

describe("an order", () => {
  test("an attack uses its weapon's skill, bare hands Bagarreur, and words the social circumstance", () => {
    const arms = [armWith(), armOf(character(), "unarmed"), armOf(character(), "social")];
    const skills = arms.map((arm) => situationOf(character(), attack({ arm })).skill);
    expect(skills).toEqual(["swordsman", "brawler", "courtier"]);
  });

  test("an attack needs a target and a weapon that is still there", () => {
    expect(refusalOf(() => situationOf(character(), attack({ targetCount: 0 })))).toBe("noTarget");
    expect(refusalOf(() => armOf(character(), "axe"))).toBe("weaponGone");
  });

  test("several targets cost a die each", () => {
    const pools = [1, 2, 3].map((targetCount) => poolOf(character(), attack({ targetCount })));
    expect(pools).toEqual([4, 2, 1]);
  });

  test("only a weapon with a range can be thrown, and a projectile weapon always shoots", () => {
    const flies = (weapon, thrown) => attackKindOf(armWith(weapon), thrown).projectile;
    expect(flies({}, true)).toBe(false);
    expect(flies({ range: 10 }, false)).toBe(false);
    expect(flies({ range: 10 }, true)).toBe(true);
    expect(flies({ projectile: true }, false)).toBe(true);
  });

  test("each earlier projectile takes a die off a defence, against projectiles only", () => {
    const harried = character({ conflict: { social: false, projectiles: 2 } });
    expect(poolOf(harried, defence({ projectile: true }))).toBe(2);
    expect(poolOf(harried, defence())).toBe(4);
  });

  test("the best god-weapon in hand helps a physical defence", () => {
    const gifts = (combatDice, equipped) => ({ combatDice, equipped, skillDice: 0, skills: [] });
    const bearer = character({ godWeapons: [gifts(1, true), gifts(2, true), gifts(5, false)] });
    expect(poolOf(bearer, defence())).toBe(6);
    expect(poolOf(bearer, defence({ social: true }))).toBe(4);
  });

  test("a conflict rules out automatic successes, and help rules out more help", () => {
    expect(situationOf(character(fighting), plain).modes).toEqual(["roll", "prepare", "cooperate"]);
    expect(situationOf(character(), plain, true).modes).toEqual(["roll", "automatic"]);
  });

  test("the helpless only take imposed tests, and those out of a conflict spend no action", () => {
    const refusal = (given, attempt) => refusalOf(() => situationOf(character(given), attempt));
    expect(refusal({ isHelpless: true }, plain)).toBe("cannotAct");
    expect(refusal({ isHelpless: true }, defence())).toBeNull();
    expect(refusal({ ...fighting, isOut: true }, attack())).toBe("cannotAct");
    expect(refusal({ ...fighting, isOut: true }, plain)).toBeNull();
  });

  test("what the GM asks for overrules what the player picks", () => {
    const ask = newAsk("ask", patient, { skill: "scout", difficulty: -2 });
    const choices = { skill: "thief", difficulty: 1, simple: true };
    expect(assembled(character(), { kind: "ask", ask }, choices).test).toMatchObject({
      skill: "scout",
      difficulty: -2,
      simple: false,
    });
  });

  test("a maintained power is not triggered twice", () => {
    const attempt = { kind: "power", power: power({ kind: "maintained", active: true }) };
    expect(refusalOf(() => situationOf(character(), attempt))).toBe("alreadyMaintained");
  });

  test.each([
    ["patientDead", { kind: "stabilise", patient: { ...patient, state: "dead" }, wound: wound(5) }],
    ["alreadyStable", { kind: "stabilise", patient, wound: wound(2, { hours: 1 }) }],
    [null, { kind: "sequel", patient, wound: wound(3), now: 12 * HOUR }],
    ["tooLateForSequel", { kind: "sequel", patient, wound: wound(3), now: 12 * HOUR + 1 }],
    ["sequelSettled", { kind: "sequel", patient, wound: wound(3, { sequel: 0 }), now: 0 }],
    ["ownPreparation", { kind: "block", opponent: character(), preparationId: "plan" }],
    ["preparationGone", { kind: "block", opponent: figurant(), preparationId: "plan" }],
  ])("care and blocks are checked: %s", (code, attempt) => {
    expect(refusalOf(() => situationOf(character(), attempt))).toBe(code);
  });
});

describe("a player's choices", () => {
  test("the first aspect is free, the second costs 3 Effort, and a flaw nothing", () => {
    const aspects = [boost("strong"), boost("sly"), { id: "lame", use: "flaw" }];
    expect(assembled(character(), plain, { aspects })).toMatchObject({
      test: { paid: 3 },
      split: { pool: 4, threshold: 6 },
      boxes: 0,
    });
  });

  test("the threshold is read after paying, unless the test is simple", () => {
    const tired = character({ reserves: reserves({ effort: 2 }) });
    const aspects = [boost("strong"), boost("sly")];
    expect(assembled(tired, plain, { aspects })).toMatchObject({
      boxes: 1,
      test: { threshold: 9 },
    });
    expect(assembled(tired, plain, { aspects, simple: true }).test.threshold).toBe(6);
    expect(tired.reserves).toEqual(reserves({ effort: 2 }));
  });

  test.each([
    ["aspectGone", { aspects: [boost("lost")] }],
    ["aspectInUse", { aspects: [boost("sly"), boost("sly")] }],
    ["tooManyRisks", { risks: 4 }],
    ["noSkill", { skill: "" }],
    ["preparationGone", { prepared: true }],
  ])("a bad choice is refused: %s", (code, choices) => {
    expect(refusalOf(() => assembled(character(), plain, choices))).toBe(code);
  });

  test("a preparation gives its unblocked dice, to another skill and other aspects", () => {
    const preparation = { id: "plan", dice: 3, blocked: 1, skill: "scout", aspects: ["sly"] };
    const prepared = (choices) =>
      assembled(character({ preparation }), plain, { prepared: true, ...choices });
    expect(prepared({})).toMatchObject({ split: { pool: 6 }, test: { barred: ["sly"] } });
    expect(refusalOf(() => prepared({ skill: "scout" }))).toBe("preparedWith");
    expect(refusalOf(() => prepared({ aspects: [boost("sly")] }))).toBe("preparedWith");
  });

  test("a power lends its dice only while it is at work, and not if they went to its own roll", () => {
    const poolWith = (given) =>
      poolOf(character({ powers: [power({ dice: 2, ...given })] }), plain, { powers: ["glow"] });
    const states = [{}, { active: true }, { kind: "permanent" }, { active: true, rolled: true }];
    expect(states.map(poolWith)).toEqual([4, 6, 6, 4]);
  });

  test("a figurant takes its usual stance, stays within its rank, and pays a box for its extra", () => {
    expect(assembled(figurant(), attack()).split).toMatchObject({ pool: 7, risks: 2 });
    expect(poolOf(figurant(), defence())).toBe(3);
    expect(refusalOf(() => assembled(figurant(), plain, { dice: 6 }))).toBe("tooLarge");
    expect(assembled(figurant(), plain, { rank: "extra" }).test.paid).toBe(1);
  });

  test("a long stabilisation keeps its help and its wound's penalty, but not its preparation", () => {
    const preparation = { id: "plan", dice: 3, blocked: 0, skill: "scout", aspects: [] };
    const attempt = { kind: "stabilise", patient, wound: wound(6) };
    const first = assembled(character({ preparation }), attempt, { prepared: true }, [5]).test;
    expect(repeatedTest(first, "next", reserves({ fatigue: 1 }))).toMatchObject({
      id: "next",
      threshold: 9,
      parts: [
        { source: "wound", dice: -2 },
        { source: "help", dice: 3 },
      ],
    });
  });
});
