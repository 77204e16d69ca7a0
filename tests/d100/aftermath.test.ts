/* What an action leaves behind, and when. */
import { describe, expect, test } from "vitest";
import { describeCondition } from "../../src/d100/rules/fighter/state";
import { fitsInHand, whyCannotWield } from "../../src/d100/rules/fighter/wielding";
import { aspis, bow, club, fighter, javelin, spear, strike, sword, Table, testsOf } from "./table";

const hit = (damage: number, face: number) => ({
  ...strike(["none"], { "location blow": face, "wound blow": 55 }),
  adjustments: { "damage blow": String(damage) },
});
const aid = (healing: number) => ({ action: "firstAid", dice: { healing } });

test("a turn holds one proactive action, besides a Flurry and tests", () => {
  const table = new Table({
    hasActed: true,
    conditions: [{ kind: "flurry", id: "f", attacksLeft: 1 }],
  });
  expect(table.restriction()).toBe("hasActed");
  expect(table.restriction({ action: "brace" })).toBe("hasActed");
  expect(table.restriction({ action: "flurry", ref: "f" })).toBeUndefined();
  expect(table.restriction({ action: "test", ref: "brawn" })).toBeUndefined();
});

describe("while an attack waits", () => {
  test("the surprise and the arrow are already spent, and only once", () => {
    const table = new Table({ weapons: [bow] }, { conditions: ["surprised"] }, fighter("c"));
    const waiting = table.declare({});
    expect(table.restriction()).toBe("reloading");
    const picks = (resolution) => resolution.pending.question.data.count;
    expect(picks(table.preview({ ...strike([]), actor: "c", target: "b" }))).toBe(1);
    expect(picks(table.preview(strike([]), structuredClone(waiting)))).toBe(2);
    table.play(strike(["rapidReload", "none"]), waiting);
    expect(table.get("a").conditions).toMatchObject([{ kind: "reloading", actionsLeft: 1 }]);
    expect(table.condition("b", "surprised")?.attacksSuffered).toBe(1);
  });

  test("a javelin has left the hand, and is not on the ground if it lodges", () => {
    const table = new Table({ weapons: [javelin] });
    const waiting = table.declare({});
    expect(table.restriction()).toBe("dropped");
    table.play(strike(["impale"]), waiting);
    expect(table.kinds("a")).toEqual(["lodged"]);
  });

  test("a Flurry has one attack less", () => {
    const table = new Table({ conditions: [{ kind: "flurry", id: "f", attacksLeft: 2 }] });
    const waiting = table.declare({ action: "flurry", ref: "f" });
    table.play(strike(["none"]), waiting);
    expect(table.condition("a", "flurry")?.attacksLeft).toBe(1);
  });
});

test.each(["none", "parry sword"])(
  "a style of 120 takes 20 off the roll that resists it, after %s",
  (defence) => {
    const table = new Table({ skills: { style: 120 } }, { skills: { brawn: 45, evade: 30 } });
    const tripped = table.play({ answers: [defence, "trip"] });
    expect(testsOf(tripped)["trip attacker"].target).toBe(25);
  },
);

test("a success that loses to the attack says so", () => {
  const endurance = (roll: number) =>
    testsOf(new Table().play(strike(["none"], { blow: 8, "wound blow": roll })))["wound blow"];
  expect(endurance(30)).toMatchObject({ level: "success", isBeaten: true });
  expect([55, 90].map((roll) => endurance(roll).isBeaten)).toEqual([undefined, undefined]);
  const evaded = new Table().play({ answers: ["evade"], dice: { evade: 30 } });
  expect(testsOf(evaded).evade.isBeaten).toBe(true);
});

describe("a major wound", () => {
  const sturdy = { stats: { siz: 20, con: 4 } };

  test("to the chest lets its victim wake once it is no longer major", () => {
    const table = new Table({}, sturdy);
    table.play(hit(15, 10));
    table.play(aid(1));
    expect(table.kinds("b")).toContain("unconscious");
    table.place("b", "chest").treated = false;
    table.play(aid(1));
    expect(table.kinds("b")).toEqual(["prone"]);
  });

  test("to an arm drops its weapon, and leaves it useless until its hit points are positive", () => {
    const table = new Table({}, sturdy);
    table.play(hit(8, 13));
    table.play(aid(1));
    expect(table.kinds("b")).toEqual(["useless", "dropped", "prone"]);
  });

  test("that was typed on the sheet does the same as it mends", () => {
    const table = new Table();
    table.place("b", "rightArm").damage = 8;
    table.play(aid(1));
    expect(table.kinds("b")).toEqual(["useless", "dropped"]);
  });
});

test("two hands hold a two-handed weapon, or two others", () => {
  const laden = fighter("a", { weapons: [club, spear, aspis] });
  expect(laden.weapons.map((weapon) => whyCannotWield(laden, weapon))).toEqual([
    undefined,
    "handsFull",
    "handsFull",
  ]);
  const armed = fighter("a");
  const fits = [
    [aspis, "left"],
    [aspis, "right"],
    [club, "left"],
    [club, "stowed"],
    [sword, "left"],
  ];
  expect(fits.map(([weapon, hand]) => fitsInHand(armed, weapon, hand))).toEqual([
    true,
    false,
    false,
    true,
    true,
  ]);
});

test.each([
  ["style", 30],
  ["unarmed", 30],
  ["brawn", 60],
])("a plain test of %s, when prone, is at %i", (ref, target) => {
  const rolled = new Table({ conditions: ["prone"] }).play({ action: "test", ref });
  expect(testsOf(rolled).action.target).toBe(target);
});

test("one who disengages lets go of a spear left in the foe, and must come back for it", () => {
  const table = new Table({ weapons: [spear] });
  table.play(strike(["impale"]));
  table.turn = "second";
  table.play({ action: "disengage", answers: ["none"] });
  expect(table.get("a").weapons[0].hand).toBe("stowed");
  expect(table.restriction(table.about("a", "lodged", "pullOut"))).toBe("outOfReach");
  table.play({ action: "closeIn", answers: ["none"] });
  expect(table.restriction(table.about("a", "lodged", "pullOut"))).toBeUndefined();
});

test("an arrow wound does not name the bow", () => {
  const table = new Table({ weapons: [bow] });
  table.play(strike(["impale"]));
  expect(describeCondition(table.get("b"), table.condition("b", "impaled")).key).toBe(
    "BM.D100.Effect.shot",
  );
});
