/* What each manoeuvre that needs no particular weapon changes. `a` attacks `b`. */
import { describe, expect, test } from "vitest";
import { endTurn } from "../../src/d100/rules/engine/clock";
import { FighterChanges } from "../../src/d100/rules/engine/fighter-changes";
import { humanBody } from "../../src/d100/rules/fighter/templates";
import {
  armour,
  aspis,
  club,
  dagger,
  fighter,
  net,
  pike,
  riposte,
  loggedIn,
  loggedKinds,
  strike,
  sword,
} from "./table";
import { Table, testsOf } from "./table";

function nextTurnOf(table: Table, id: string): void {
  table.turn += "+";
  table.tick(id, endTurn);
}

describe("whatever the roll and the weapon", () => {
  test("Press Advantage restrictions the defender's attacks for one turn, but not their defence", () => {
    const table = new Table();
    table.play(strike(["pressAdvantage"]));
    expect(table.restriction({ actor: "b" })).toBe("noAttack");
    expect(table.options({})[0]).toMatchObject({ value: "parry sword", restriction: undefined });
    nextTurnOf(table, "b");
    expect(table.restriction({ actor: "b" })).toBeUndefined();
  });

  test("Overextend restrictions one turn per pick, and the turn in progress does not count", () => {
    const table = new Table();
    table.play(riposte(["overextend", "overextend"], { parry: 1 }));
    table.tick("a", endTurn);
    nextTurnOf(table, "a");
    expect(table.restriction()).toBe("noAttack");
    nextTurnOf(table, "a");
    expect(table.restriction()).toBeUndefined();
  });

  test("Damage Weapon: 11 on an aspis of 6 AP leaves 10 of its 15 HP, and its bearer unhurt", () => {
    const table = new Table({ weapons: [club] }, { weapons: [aspis] });
    table.play({
      answers: ["parry aspis", "damageWeapon"],
      dice: { attack: 1, parry: 48, blow: [5, 6] },
    });
    expect(table.get("b").weapons[0]?.wear).toBe(5);
    expect(table.hitPoints("b")).toBe(7);
  });

  test("Damage Weapon in defence strikes the attacking weapon, which is useless at 0 HP", () => {
    const table = new Table({ weapons: [{ ...sword, wear: 5 }] });
    table.play(riposte(["damageWeapon"], { riposte: 8 }));
    expect(table.kinds("a")).toEqual(["broken"]);
    expect(table.restriction()).toBe("broken");
  });

  test.each([
    ["standFast", undefined],
    ["none", 2],
  ])("Stand Fast cancels the knockback of 19 damage on SIZ 13: %s gives %s m", (pick, metres) => {
    const table = new Table({ weapons: [club] }, { weapons: [aspis], stats: { siz: 13 } });
    table.play({
      ...riposte([pick], { attack: 48, parry: 1 }, "aspis"),
      adjustments: { "damage blow": "19" },
    });
    expect(table.condition("b", "pushed")?.metres).toBe(metres);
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
    const table = new Table(
      {},
      { locations: [...humanBody(), ...legs], skills: { athletics: 64 } },
    );
    expect(testsOf(table.play(strike(["trip"])))["trip attacker"]).toMatchObject({
      skill: "athletics",
      target: 96,
    });
  });

  test("Close Range leaves a long spear with 1d3+1, a small size and no parry against a dagger", () => {
    const table = new Table({ weapons: [pike] }, { weapons: [dagger] });
    table.play(riposte(["closeRange"], {}, "dagger"));
    expect(table.options({ actor: "b" })[0]).toMatchObject({
      value: "parry pike",
      restriction: "tooLong",
    });
    const parried = table.preview({ answers: ["parry dagger"], dice: { parry: 48 } });
    expect(parried.record.dice[0]?.id).toBe("blow 3");
    expect(loggedIn(parried, "parried")).toMatchObject({ stopped: 4 });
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

  test("Compel Surrender in defence also cancels what a small parry would let through", () => {
    const table = new Table({ weapons: [club] });
    table.play(riposte(["compelSurrender"], { attack: 48, parry: 1, blow: [3, 3] }));
    expect([table.kinds("a"), table.hitPoints("b")]).toEqual([["surrendered"], 7]);
  });

  test("Disarm by a weapon two sizes larger halves a style of 70, and flings the weapon a modifier roll away", () => {
    const table = new Table(
      { weapons: [pike], stats: { str: 20 } },
      { weapons: [dagger], skills: { style: 70 } },
    );
    const resolution = table.play(strike(["disarm dagger"], { disarm: 3 }));
    expect(testsOf(resolution)["disarm attacker"]).toMatchObject({
      grade: "formidable",
      target: 35,
    });
    expect(loggedIn(resolution, "flung")).toMatchObject({ metres: 3 });
    expect(table.restriction({ actor: "b" })).toBe("dropped");
  });

  test("Disarm with a negative modifier drops the weapon at its bearer's feet", () => {
    expect(
      loggedIn(new Table({ stats: { str: 7 } }).play(strike(["disarm sword"])), "atFeet"),
    ).toMatchObject({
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
  ])(
    "Bypass Armour %j leaves a chest of 3 worn and 2 natural AP with %i HP after 6 damage",
    (picks, left) => {
      const table = new Table({}, { armours: [armour(3)], natural: 2 });
      table.play(strike(picks, { attack: 1, blow: 6 }));
      expect(table.hitPoints("b")).toBe(left);
    },
  );

  test.each([
    [["maximiseDamage", "none"], ["blow 6", "blow modifier 4"], 6 + 2 + 1],
    [["maximiseDamage", "maximiseDamage"], ["blow modifier 4"], 12 + 1],
  ])("Maximise Damage %j on 2d6 + 1d4 rolls only %j", (picks, rolled, damage) => {
    const resolution = new Table({ weapons: [club], stats: { str: 20 } }).play(
      strike(picks, { attack: 1, blow: 2 }),
    );
    expect(
      resolution.record.dice.map(({ id }) => id).filter((id) => id.startsWith("blow")),
    ).toEqual(rolled);
    expect(loggedIn(resolution, "damage")).toMatchObject({ damage });
  });

  test("Circumvent Parry lets a parried blow through whole", () => {
    const table = new Table();
    table.play({ answers: ["parry sword", "circumventParry"], dice: { attack: 1, parry: 48 } });
    expect(table.hitPoints("b")).toBe(4);
  });

  test("Pin Weapon stops that weapon from striking and parrying", () => {
    const table = new Table();
    table.play(riposte(["pinWeapon sword", "none"], { parry: 1 }));
    expect([table.restriction(), table.options({ actor: "b" })[0]?.restriction]).toEqual([
      "pinned",
      "pinned",
    ]);
  });

  test("a blow that fells the defender announces no Pin Weapon", () => {
    const pin = strike(["pinWeapon sword", "none"], { attack: 1 });
    const table = new Table();
    table.place("b", "chest").damage = 13;
    expect(loggedKinds(table.play(pin))).not.toContain("pinned");
    expect(table.kinds("b")).toEqual(["dead"]);
    expect(loggedKinds(new Table().play(pin))).toContain("pinned");
  });

  test("an attacker who has died since the roll announces no change of range", () => {
    const changes = new FighterChanges(new Table({ conditions: ["dead"] }).world);
    changes.setRange(changes.fighter("a"), changes.fighter("b"), "close");
    expect([changes.entries, changes.fighter("b").conditions]).toEqual([[], []]);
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
    const resolution = table.play({
      answers: ["parry sword", "trip", "bleed", "forceFailure"],
      dice: { attack: 1, parry: 99, blow: 7, "wound blow": 2 },
    });
    expect(Object.keys(testsOf(resolution))).toEqual(["attack", "parry", "wound blow"]);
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
      riposte(["accidentalInjury", "none"], {
        attack: 99,
        accident: 5,
        "location accident": 1,
        "wound accident": 20,
      }),
    );
    expect([table.hitPoints("a", "rightLeg"), table.kinds("a")]).toEqual([0, ["noAttack"]]);
  });

  test("Accidental Injury ignores the armour of an unarmed attacker", () => {
    const table = new Table({ weapons: [], armours: [armour(6)] });
    table.play(
      riposte(["accidentalInjury", "none"], { attack: 99, accident: 2, "location accident": 10 }),
    );
    expect(table.hitPoints("a")).toBe(5);
  });
});
