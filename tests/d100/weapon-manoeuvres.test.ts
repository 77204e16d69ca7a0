/* What each manoeuvre that needs a kind of weapon, or none at all, changes. `a` attacks `b`. */
import { describe, expect, test } from "vitest";
import { endRound, endTurn, startRound } from "../../src/d100/rules/engine/clock";
import { FATIGUE } from "../../src/d100/rules/fighter/fighter";
import {
  armour,
  aspis,
  bow,
  club,
  mace,
  net,
  riposte,
  loggedIn,
  spear,
  loggedKinds,
  strike,
  sword,
  Table,
  testsOf,
} from "./table";

describe("by weapon or style", () => {
  test("Stun HitLocation puts an arm out of action for as many turns as the damage that got through", () => {
    const table = new Table(
      { weapons: [mace] },
      { armours: [armour(3)], skills: { endurance: 50 } },
    );
    table.play(
      strike(["stunLocation"], {
        attack: 41,
        blow: 6,
        "location blow": 13,
        "stunLocation attacker": 30,
      }),
    );
    expect([table.hitPoints("b", "rightArm"), table.condition("b", "stunned")?.turns]).toEqual([
      1, 3,
    ]);
    expect(table.restriction({ actor: "b" })).toBe("armDisabled");
  });

  test.each([
    [10, "winded", undefined],
    [20, "senseless", "senseless"],
  ])(
    "Stun HitLocation on a %i restrictions actions as %s, and defence as %s",
    (face, acting, defending) => {
      const table = new Table({ weapons: [mace] });
      table.play(strike(["stunLocation"], { "location blow": face }));
      expect([table.restriction({ actor: "b" }), table.options({})[0]?.restriction]).toEqual([
        acting,
        defending,
      ]);
    },
  );

  test("Bleed makes its victim winded at the first round, incapacitated at the sixth and dead at the ninth", () => {
    const table = new Table();
    table.play(strike(["bleed"]));
    const levels = Array.from(
      { length: 10 },
      () => (table.tick("b", startRound), FATIGUE[table.get("b").fatigue]),
    );
    expect([levels[0], levels[5], levels[8], levels[9]]).toEqual([
      "winded",
      "incapacitated",
      "dead",
      "dead",
    ]);
    expect(table.kinds("b")).toEqual(["dead"]);
  });

  test.each(["bleed", "impale", "stunLocation"])(
    "%s is wasted on a blow that armour stops",
    (pick) => {
      const table = new Table(
        { weapons: [{ ...sword, traits: ["cutting", "impaling", "bludgeoning"] }] },
        { armours: [armour(3)] },
      );
      expect(loggedIn(table.play(strike([pick])), "wasted")).toBeDefined();
      expect(table.kinds("b")).toEqual([]);
    },
  );

  test.each([
    [aspis, 6, 3],
    [aspis, 7, 4],
    [mace, 6, 2],
  ])(
    "Bash by $id with %i damage pushes %i m, even when it is all parried",
    (weapon, blow, metres) => {
      const table = new Table({ weapons: [weapon] }, { weapons: [aspis] });
      table.play({ answers: ["parry aspis", "bash"], dice: { attack: 1, parry: 48, blow } });
      expect(table.get("b").conditions).toMatchObject([{ kind: "pushed", metres }]);
      expect(table.hitPoints("b")).toBe(7);
    },
  );

  test("Bash into an obstacle calls for Athletics at Hard, or its victim falls", () => {
    const table = new Table({ weapons: [mace] });
    const resolution = table.play({
      ...strike(["bash"], { obstacle: 41 }),
      adjustments: { obstacle: "yes" },
    });
    expect(testsOf(resolution).obstacle).toMatchObject({ skill: "athletics", target: 40 });
    expect(table.kinds("b")).toEqual(["pushed", "prone"]);
  });

  test.each([
    [["rapidReload", "none"], 1],
    [["rapidReload", "rapidReload"], undefined],
    [["none"], 2],
  ])("Rapid Reload %j leaves %s of a load of 2", (picks, left) => {
    const table = new Table({ weapons: [bow] });
    table.play(strike(picks, { attack: 1 }));
    expect(table.condition("a", "reloading")?.actionsLeft).toBe(left);
  });

  test("Choose HitLocation replaces the d20", () => {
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
    table.play({ ...strike(["sunder"]), adjustments: { "damage blow": `${damage}` } });
    expect([table.armour("b"), table.hitPoints("b")]).toEqual([layers, left]);
    expect(table.armour("b", "head")).toEqual({ worn: 4, natural: 2 });
  });

  test("Kill Silently, with the extra pick of surprise, fails the wound roll unrolled and silences for the round", () => {
    const table = new Table({ assassin: true }, { conditions: ["surprised"] });
    const resolution = table.play(strike(["killSilently", "chooseLocation head"], { blow: 5 }));
    expect(Object.keys(testsOf(resolution))).toEqual(["attack"]);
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
    expect(caught(13).restriction({ actor: "b" })).toBe("armDisabled");
    expect(caught(1).restriction({ actor: "b", action: "disengage" })).toBe("legDisabled");
    expect(
      testsOf(caught(10).preview({ actor: "b", action: "test", ref: "willpower" })).action?.grade,
    ).toBe("hard");
  });

  test("Entangle in defence rolls its location", () => {
    const table = new Table({}, { weapons: [net] });
    table.play(riposte(["entangle"], { "location entangle": 20 }, "net"));
    expect(table.condition("a", "entangled")?.location).toBe("head");
  });

  test("Impale keeps the better roll, halves the victim's skills, and tears out half a roll when pulled", () => {
    const table = new Table(
      { weapons: [spear], stats: { str: 14 } },
      { armours: [armour(3)], stats: { siz: 13 } },
    );
    const impaling = table.play(strike(["impale"], { blow: 3, "blow again": 7 }));
    expect(table.hitPoints("b")).toBe(1);
    expect(loggedIn(impaling, "gains")).toMatchObject({
      effect: { key: "BM.D100.Effect.impaled", data: { name: spear.name } },
    });
    expect(testsOf(table.preview({ actor: "b" })).attack).toMatchObject({
      grade: "formidable",
      target: 30,
    });
    expect(table.options({ actor: "b" })[0]?.restriction).toBe("lodged");
    const resolution = table.play({
      ...table.about("a", "lodged", "pullOut"),
      answers: ["none"],
      dice: { pull: 6 },
    });
    expect(table.hitPoints("b")).toBe(-3);
    expect(loggedIn(resolution, "serious")).toMatchObject({ damage: 4 });
    expect([table.kinds("a"), table.condition("b", "impaled")]).toEqual([[], undefined]);
  });

  test("Impale lets the attacker keep the lower roll", () => {
    const table = new Table();
    table.play({ ...strike(["impale"], { blow: 2, "blow again": 6 }), adjustments: { kept: "2" } });
    expect(table.hitPoints("b")).toBe(5);
  });
});

describe("unarmed", () => {
  const brawl = (): Table => new Table({ weapons: [] }, { weapons: [mace] });

  test("Flurry gives one more attack per pick, until the turn ends", () => {
    const table = brawl();
    table.play(strike(["flurry", "flurry"], { attack: 1, blow: 1 }));
    table.play({ ...table.about("a", "flurry", "flurry"), ...strike(["none"], { blow: 2 }) });
    expect([table.hitPoints("b"), table.condition("a", "flurry")?.attacksLeft]).toEqual([4, 1]);
    table.tick("a", endTurn);
    expect(table.kinds("a")).toEqual([]);
  });

  test("Grip holds the defender at close quarters", () => {
    const table = brawl();
    table.play(strike(["grip"]));
    expect(table.kinds("b")).toEqual(["close", "gripped"]);
    expect(
      ["backOff", "disengage"].map((action) => table.restriction({ actor: "b", action })),
    ).toEqual(["gripped", "gripped"]);
  });

  test("a blow that fells the defender announces no Grip", () => {
    const table = brawl();
    table.place("b", "chest").damage = 13;
    expect(loggedKinds(table.play(strike(["grip"])))).not.toContain("gripped");
    expect(table.kinds("b")).toEqual(["dead"]);
    expect(loggedKinds(brawl().play(strike(["grip"])))).toContain("gripped");
  });

  test("Take Weapon, resisted with no regard to size, puts the weapon in the taker's hand", () => {
    const table = brawl();
    const resolution = table.play(strike(["takeWeapon mace"]));
    expect(testsOf(resolution)["takeWeapon attacker"]?.grade).toBe("standard");
    expect([table.get("b").weapons, table.kinds("b")]).toEqual([[], ["taken"]]);
    expect(table.get("a").weapons).toMatchObject([{ name: "mace", hand: "right" }]);
    expect(table.restriction()).toBeUndefined();
  });
});
