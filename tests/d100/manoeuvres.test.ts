/* What each of the 33 changes. `a` attacks `b`. */
import { describe, expect, test } from "vitest";
import { humanBody } from "../../src/d100/rules/body";
import { endRound, endTurn, startRound } from "../../src/d100/rules/clock";
import { FATIGUE } from "../../src/d100/rules/fighter";
import { armour, aspis, bow, club, dagger, fighter, mace, net, pike, saidIn, spear, sword } from "./table";
import { Table, testsOf, type Script } from "./table";

type Dice = Script["dice"];

/** The attacker wins against an undefended foe: two picks with `attack: 1`. */
const strike = (picks: string[], dice?: Dice): Script => ({ answers: ["none", ...picks], dice });

/** The defender wins with a parry: two picks with `parry: 1`, or with `attack: 99`. */
const riposte = (picks: string[], dice?: Dice, weapon = "sword"): Script => ({
  answers: [`parry ${weapon}`, ...picks],
  dice: { attack: 90, parry: 48, ...dice },
});

function nextTurnOf(table: Table, id: string): void {
  table.turn += "+";
  table.tick(id, endTurn);
}

describe("whatever the roll and the weapon", () => {
  test("Press Advantage bars the defender's attacks for one turn, but not their defence", () => {
    const table = new Table();
    table.play(strike(["pressAdvantage"]));
    expect(table.bar({ actor: "b" })).toBe("noAttack");
    expect(table.options({})[0]).toMatchObject({ value: "parry sword", bar: undefined });
    nextTurnOf(table, "b");
    expect(table.bar({ actor: "b" })).toBeUndefined();
  });

  test("Overextend bars one turn per pick, and the turn in progress does not count", () => {
    const table = new Table();
    table.play(riposte(["overextend", "overextend"], { parry: 1 }));
    table.tick("a", endTurn);
    nextTurnOf(table, "a");
    expect(table.bar()).toBe("noAttack");
    nextTurnOf(table, "a");
    expect(table.bar()).toBeUndefined();
  });

  test("Damage Weapon: 11 on an aspis of 6 AP leaves 10 of its 15 HP, and its bearer unhurt", () => {
    const table = new Table({ weapons: [club] }, { weapons: [aspis] });
    table.play({ answers: ["parry aspis", "damageWeapon"], dice: { attack: 1, parry: 48, blow: [5, 6] } });
    expect(table.get("b").weapons[0]?.wear).toBe(5);
    expect(table.hitPoints("b")).toBe(7);
  });

  test("Damage Weapon in defence strikes the attacking weapon, which is useless at 0 HP", () => {
    const table = new Table({ weapons: [{ ...sword, wear: 5 }] });
    table.play(riposte(["damageWeapon"], { riposte: 8 }));
    expect(table.kinds("a")).toEqual(["broken"]);
    expect(table.bar()).toBe("broken");
  });

  test.each([
    ["standFast", undefined],
    ["none", 2],
  ])("Stand Fast cancels the knockback of 19 damage on SIZ 13: %s gives %s m", (pick, metres) => {
    const table = new Table({ weapons: [club] }, { weapons: [aspis], stats: { siz: 13 } });
    table.play({ ...riposte([pick], { attack: 48, parry: 1 }, "aspis"), tweaks: { "damage blow": "19" } });
    expect(table.condition("b", "pushed")?.amount).toBe(metres);
  });

  test.each([
    [35, ["prone"]],
    [48, ["prone"]],
    [55, []],
    [4, []],
    [72, ["prone"]],
  ])("Trip with a 48 against a skill of 60 that rolls %i leaves %j", (roll, kinds) => {
    const table = new Table();
    table.play(strike(["trip"], { "trip attacker": roll }));
    expect(table.kinds("b")).toEqual(kinds);
  });

  test("Trip is one grade easier to resist on four legs, and Athletics counts", () => {
    const legs = humanBody()
      .slice(0, 2)
      .map((leg) => ({ ...leg, id: `fore${leg.id}` }));
    const table = new Table({}, { locations: [...humanBody(), ...legs], skills: { athletics: 64 } });
    expect(testsOf(table.play(strike(["trip"])))["trip attacker"]).toMatchObject({ skill: "athletics", target: 96 });
  });

  test("Close Range leaves a long spear with 1d3+1, a small size and no parry against a dagger", () => {
    const table = new Table({ weapons: [pike] }, { weapons: [dagger] });
    table.play(riposte(["closeRange"], {}, "dagger"));
    expect(table.options({ actor: "b" })[0]).toMatchObject({ value: "parry pike", bar: "tooLong" });
    const parried = table.preview({ answers: ["parry dagger"], dice: { parry: 48 } });
    expect(parried.play.dice[0]?.id).toBe("blow 3");
    expect(saidIn(parried, "parried")).toMatchObject({ stopped: 4 });
  });

  test("Open Range brings both back to the longer reach", () => {
    const table = new Table();
    table.play(strike(["closeRange"]));
    expect([table.kinds("a"), table.kinds("b")]).toEqual([["close"], ["close"]]);
    table.play(riposte(["openRange"]));
    expect([table.kinds("a"), table.kinds("b")]).toEqual([[], []]);
    expect(table.condition("a", "engaged")?.other).toBe("b");
  });

  test.each([
    [90, ["surrendered"]],
    [55, []],
  ])("Compel Surrender deals no damage, and a Willpower roll of %i leaves %j", (roll, kinds) => {
    const table = new Table();
    table.play(strike(["compelSurrender"], { "compelSurrender attacker": roll }));
    expect([table.kinds("b"), table.hitPoints("b")]).toEqual([kinds, 7]);
  });

  test("Disarm by a weapon two sizes larger halves a style of 70, and flings the weapon a modifier roll away", () => {
    const table = new Table({ weapons: [pike], stats: { str: 20 } }, { weapons: [dagger], skills: { style: 70 } });
    const run = table.play(strike(["disarm dagger"], { disarm: 3 }));
    expect(testsOf(run)["disarm attacker"]).toMatchObject({ grade: "formidable", target: 35 });
    expect(saidIn(run, "flung")).toMatchObject({ metres: 3 });
    expect(table.bar({ actor: "b" })).toBe("dropped");
  });

  test("Disarm with a negative modifier drops the weapon at its bearer's feet", () => {
    expect(saidIn(new Table({ stats: { str: 7 } }).play(strike(["disarm sword"])), "atFeet")).toMatchObject({
      metres: 0,
    });
  });

  test("Withdraw ends the engagement with this foe only", () => {
    const table = new Table({}, {}, fighter("c"));
    table.play({ actor: "c", target: "b", answers: ["none"], dice: { attack: 90 } });
    table.play(riposte(["withdraw"]));
    expect(table.get("b").conditions.map(({ other }) => other)).toEqual(["c"]);
    expect(table.get("a").conditions).toEqual([]);
  });

  test("Arise stands the defender up, and spares the fall of an evasion", () => {
    const table = new Table({}, { conditions: ["prone"] });
    table.play({ answers: ["evade", "arise"], dice: { attack: 90, evade: 48 } });
    expect(table.kinds("b")).toEqual([]);
  });
});

describe("on a critical", () => {
  test.each([
    [["bypassArmour worn", "none"], 3],
    [["bypassArmour natural", "none"], 4],
    [["bypassArmour worn", "bypassArmour natural"], 1],
  ])("Bypass Armour %j leaves a chest of 3 worn and 2 natural AP with %i HP after 6 damage", (picks, left) => {
    const table = new Table({}, { armours: [armour(3)], natural: 2 });
    table.play(strike(picks, { attack: 1, blow: 6 }));
    expect(table.hitPoints("b")).toBe(left);
  });

  test.each([
    [["maximiseDamage", "none"], ["blow 6", "blow modifier 4"], 6 + 2 + 1],
    [["maximiseDamage", "maximiseDamage"], ["blow modifier 4"], 12 + 1],
  ])("Maximise Damage %j on 2d6 + 1d4 rolls only %j", (picks, rolled, damage) => {
    const run = new Table({ weapons: [club], stats: { str: 20 } }).play(strike(picks, { attack: 1, blow: 2 }));
    expect(run.play.dice.map(({ id }) => id).filter((id) => id.startsWith("blow"))).toEqual(rolled);
    expect(saidIn(run, "damage")).toMatchObject({ damage });
  });

  test("Circumvent Parry lets a parried blow through whole", () => {
    const table = new Table();
    table.play({ answers: ["parry sword", "circumventParry"], dice: { attack: 1, parry: 48 } });
    expect(table.hitPoints("b")).toBe(4);
  });

  test("Pin Weapon stops that weapon from striking and parrying", () => {
    const table = new Table();
    table.play(riposte(["pinWeapon sword", "none"], { parry: 1 }));
    expect([table.bar(), table.options({ actor: "b" })[0]?.bar]).toEqual(["pinned", "pinned"]);
  });

  test("Enhance Parry lets a sword stop a great club", () => {
    const table = new Table({ weapons: [club] });
    table.play(riposte(["enhanceParry"], { attack: 48, parry: 1 }));
    expect(table.hitPoints("b")).toBe(7);
  });

  test("Slip Free ends a hold on both sides, but no impalement", () => {
    const table = new Table({ weapons: [net] }, { conditions: ["impaled"] });
    table.play(strike(["entangle"]));
    table.play(riposte(["slipFree", "none"], { parry: 1 }));
    expect([table.kinds("a"), table.kinds("b")]).toEqual([[], ["impaled"]]);
  });

  test("Blind makes the attacker's fighting Herculean for 1d3 turns", () => {
    const table = new Table();
    table.play(riposte(["blind", "none"], { parry: 1, blind: 2 }));
    expect(table.condition("a", "blinded")?.turns).toBe(2);
    expect(testsOf(table.preview({})).attack).toMatchObject({ grade: "herculean", target: 12 });
  });
});

describe("on a fumble", () => {
  test("Force Failure takes away the roll against every other manoeuvre, but not the wound roll", () => {
    const table = new Table();
    const run = table.play({
      answers: ["parry sword", "trip", "bleed", "forceFailure"],
      dice: { attack: 1, parry: 99, blow: 7, "wound blow": 2 },
    });
    expect(Object.keys(testsOf(run))).toEqual(["attack", "parry", "wound blow"]);
    expect(table.kinds("b")).toEqual(["prone", "bleeding", "noAttack"]);
  });

  test("Select Target hits the bystander, through armour and with no defence", () => {
    const table = new Table({}, {}, fighter("c", { armours: [armour(1)] }));
    table.play(riposte(["selectTarget c", "none"], { attack: 99, stray: 4, "location stray": 10 }));
    expect([table.hitPoints("b"), table.hitPoints("c")]).toEqual([7, 4]);
  });

  test("Accidental Injury hurts the attacker, whose Endurance roll is then unopposed", () => {
    const table = new Table();
    table.play(
      riposte(["accidentalInjury", "none"], { attack: 99, accident: 5, "location accident": 1, "wound accident": 20 }),
    );
    expect([table.hitPoints("a", "rightLeg"), table.kinds("a")]).toEqual([0, ["noAttack"]]);
  });

  test("Accidental Injury ignores the armour of an unarmed attacker", () => {
    const table = new Table({ weapons: [], armours: [armour(6)] });
    table.play(riposte(["accidentalInjury", "none"], { attack: 99, accident: 2, "location accident": 10 }));
    expect(table.hitPoints("a")).toBe(5);
  });
});

describe("by weapon or style", () => {
  test("Stun Location puts an arm out of action for as many turns as the damage that got through", () => {
    const table = new Table({ weapons: [mace] }, { armours: [armour(3)], skills: { endurance: 50 } });
    table.play(strike(["stunLocation"], { attack: 41, blow: 6, "location blow": 13, "stunLocation attacker": 30 }));
    expect([table.hitPoints("b", "rightArm"), table.condition("b", "stunned")?.turns]).toEqual([1, 3]);
    expect(table.bar({ actor: "b" })).toBe("armDisabled");
  });

  test.each([
    [10, "winded", undefined],
    [20, "senseless", "senseless"],
  ])("Stun Location on a %i bars actions as %s, and defence as %s", (face, acting, defending) => {
    const table = new Table({ weapons: [mace] });
    table.play(strike(["stunLocation"], { "location blow": face }));
    expect([table.bar({ actor: "b" }), table.options({})[0]?.bar]).toEqual([acting, defending]);
  });

  test("Bleed makes its victim winded at the first round, incapacitated at the sixth and dead at the ninth", () => {
    const table = new Table();
    table.play(strike(["bleed"]));
    const levels = Array.from({ length: 10 }, () => (table.tick("b", startRound), FATIGUE[table.get("b").fatigue]));
    expect([levels[0], levels[5], levels[8], levels[9]]).toEqual(["winded", "incapacitated", "dead", "dead"]);
    expect(table.kinds("b")).toEqual(["dead"]);
  });

  test.each(["bleed", "impale", "stunLocation"])("%s is wasted on a blow that armour stops", (pick) => {
    const table = new Table(
      { weapons: [{ ...sword, traits: ["cutting", "impaling", "bludgeoning"] }] },
      { armours: [armour(3)] },
    );
    expect(saidIn(table.play(strike([pick])), "wasted")).toBeDefined();
    expect(table.kinds("b")).toEqual([]);
  });

  test.each([
    [aspis, 6, 3],
    [aspis, 7, 4],
    [mace, 6, 2],
  ])("Bash by $id with %i damage pushes %i m, even when it is all parried", (weapon, blow, metres) => {
    const table = new Table({ weapons: [weapon] }, { weapons: [aspis] });
    table.play({ answers: ["parry aspis", "bash"], dice: { attack: 1, parry: 48, blow } });
    expect(table.get("b").conditions).toMatchObject([{ kind: "pushed", amount: metres }]);
    expect(table.hitPoints("b")).toBe(7);
  });

  test("Bash into an obstacle calls for Athletics at Hard, or its victim falls", () => {
    const table = new Table({ weapons: [mace] });
    const run = table.play({ ...strike(["bash"], { obstacle: 41 }), tweaks: { obstacle: "yes" } });
    expect(testsOf(run).obstacle).toMatchObject({ skill: "athletics", target: 40 });
    expect(table.kinds("b")).toEqual(["pushed", "prone"]);
  });

  test.each([
    [["rapidReload", "none"], 1],
    [["rapidReload", "rapidReload"], undefined],
    [["none"], 2],
  ])("Rapid Reload %j leaves %s of a load of 2", (picks, left) => {
    const table = new Table({ weapons: [bow] });
    table.play(strike(picks, { attack: 1 }));
    expect(table.condition("a", "reloading")?.amount).toBe(left);
  });

  test("Choose Location replaces the d20", () => {
    const table = new Table();
    table.play(strike(["chooseLocation head"]));
    expect([table.hitPoints("b", "head"), table.hitPoints("b")]).toEqual([2, 7]);
  });

  test.each([
    [5, { worn: 4, natural: 2 }, 7],
    [10, { worn: 0, natural: 2 }, 7],
    [11, { worn: 0, natural: 1 }, 7],
    [15, { worn: 0, natural: 0 }, 4],
  ])("Sunder with %i on 4 worn and 2 natural AP leaves %o and %i HP", (damage, layers, left) => {
    const table = new Table({ weapons: [club] }, { armours: [armour(4)], natural: 2 });
    table.play({ ...strike(["sunder"]), tweaks: { "damage blow": `${damage}` } });
    expect([table.armour("b"), table.hitPoints("b")]).toEqual([layers, left]);
    expect(table.armour("b", "head")).toEqual({ worn: 4, natural: 2 });
  });

  test("Kill Silently, with the extra pick of surprise, fails the wound roll unrolled and silences for the round", () => {
    const table = new Table({ assassin: true }, { conditions: ["surprised"] });
    const run = table.play(strike(["killSilently", "chooseLocation head"], { blow: 5 }));
    expect(Object.keys(testsOf(run))).toEqual(["attack"]);
    expect(table.kinds("b")).toEqual(expect.arrayContaining(["silenced", "unconscious"]));
    table.tick("b", endRound);
    expect(table.kinds("b")).not.toContain("silenced");
  });

  test("Entangle makes an arm useless, roots a leg, and elsewhere makes every roll one grade harder", () => {
    const caught = (face: number): Table => {
      const table = new Table({ weapons: [net] });
      table.play(strike(["entangle"], { "location blow": face }));
      return table;
    };
    expect(caught(13).bar({ actor: "b" })).toBe("armDisabled");
    expect(caught(1).bar({ actor: "b", action: "disengage" })).toBe("legDisabled");
    expect(testsOf(caught(10).preview({ actor: "b", action: "test", ref: "willpower" })).action?.grade).toBe("hard");
  });

  test("Entangle in defence rolls its location", () => {
    const table = new Table({}, { weapons: [net] });
    table.play(riposte(["entangle"], { "location entangle": 20 }, "net"));
    expect(table.condition("a", "entangled")?.location).toBe("head");
  });

  test("Impale keeps the better roll, halves the victim's skills, and tears out half a roll when pulled", () => {
    const table = new Table({ weapons: [spear], stats: { str: 14 } }, { armours: [armour(3)], stats: { siz: 13 } });
    table.play(strike(["impale"], { blow: 3, "blow again": 7 }));
    expect(table.hitPoints("b")).toBe(1);
    expect(testsOf(table.preview({ actor: "b" })).attack).toMatchObject({ grade: "formidable", target: 30 });
    expect(table.options({ actor: "b" })[0]?.bar).toBe("lodged");
    const run = table.play({ ...table.about("a", "lodged", "pullOut"), answers: ["none"], dice: { pull: 6 } });
    expect(table.hitPoints("b")).toBe(-3);
    expect(saidIn(run, "serious")).toMatchObject({ damage: 4 });
    expect([table.kinds("a"), table.condition("b", "impaled")]).toEqual([[], undefined]);
  });

  test("Impale lets the attacker keep the lower roll", () => {
    const table = new Table();
    table.play({ ...strike(["impale"], { blow: 2, "blow again": 6 }), tweaks: { kept: "2" } });
    expect(table.hitPoints("b")).toBe(5);
  });
});

describe("unarmed", () => {
  const brawl = (): Table => new Table({ weapons: [] }, { weapons: [mace] });

  test("Flurry gives one more attack per pick, until the turn ends", () => {
    const table = brawl();
    table.play(strike(["flurry", "flurry"], { attack: 1, blow: 1 }));
    table.play({ ...table.about("a", "flurry", "flurry"), ...strike(["none"], { blow: 2 }) });
    expect([table.hitPoints("b"), table.condition("a", "flurry")?.amount]).toEqual([4, 1]);
    table.tick("a", endTurn);
    expect(table.kinds("a")).toEqual([]);
  });

  test("Grip holds the defender at close quarters", () => {
    const table = brawl();
    table.play(strike(["grip"]));
    expect(table.kinds("b")).toEqual(["close", "gripped"]);
    expect(["backOff", "disengage"].map((action) => table.bar({ actor: "b", action }))).toEqual(["gripped", "gripped"]);
  });

  test("Take Weapon, resisted with no regard to size, puts the weapon in the taker's hand", () => {
    const table = brawl();
    const run = table.play(strike(["takeWeapon mace"]));
    expect(testsOf(run)["takeWeapon attacker"]?.grade).toBe("standard");
    expect([table.get("b").weapons, table.kinds("b")]).toEqual([[], ["taken"]]);
    expect(table.get("a").weapons).toMatchObject([{ name: "mace", hand: "right" }]);
    expect(table.bar()).toBeUndefined();
  });
});
