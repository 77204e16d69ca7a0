import { describe, expect, test } from "vitest";
import { replay } from "../../src/d100/rules/actions/replay";
import { woundLevel } from "../../src/d100/rules/arithmetic/damage";
import { endRound, expire, leaveFight } from "../../src/d100/rules/engine/clock";
import { maxHitPoints } from "../../src/d100/rules/fighter/body";
import { actionPoints } from "../../src/d100/rules/fighter/fighter";
import { initiativeTerms } from "../../src/d100/rules/fighter/rating";
import {
  armour,
  aspis,
  bow,
  club,
  dagger,
  fighter,
  javelin,
  pike,
  loggedIn,
  sword,
  Table,
  testsOf,
} from "./table";
import type { Build, Script } from "./table";

const hit = (damage: number, face = 10, dice?: Script["dice"]): Script => ({
  answers: ["none", "none"],
  dice: { "location blow": face, knockback: 1, ...dice },
  adjustments: { "damage blow": `${damage}` },
});

describe("a fighter", () => {
  test("has hit points by location, from CON + SIZ", () => {
    const points = (stats: Build["stats"]): number[] => {
      const built = fighter("a", { stats });
      return built.locations.map((location) => maxHitPoints(built, location));
    };
    expect(points({})).toEqual([5, 5, 6, 7, 4, 4, 5]);
    expect(points({ con: 2, siz: 3 })).toEqual([1, 1, 2, 3, 1, 1, 1]);
  });

  test("has action points from INT + DEX unless they are set, less fatigue", () => {
    const builds: Build[] = [
      {},
      { stats: { dex: 13 } },
      { printed: { actionPoints: 4 } },
      { fatigue: 4 },
      { fatigue: 5 },
      { fatigue: 6 },
    ];
    expect(builds.map((build) => actionPoints(fighter("a", build)))).toEqual([2, 3, 4, 1, 0, 0]);
  });

  test("loses initiative to worn armour, fatigue and surprise", () => {
    const built = fighter("a", {
      stats: { dex: 13 },
      armours: [armour(4)],
      natural: 6,
      fatigue: 4,
      conditions: ["surprised"],
    });
    expect(initiativeTerms(built)).toEqual({ base: 13, armour: -4, fatigue: -4, surprise: -10 });
  });

  test.each<[Build, Script["grade"], string]>([
    [{}, "easy", "easy"],
    [{ fatigue: 1 }, "easy", "hard"],
    [{ fatigue: 2, conditions: ["prone"] }, "hard", "formidable"],
    [
      { fatigue: 3, conditions: [{ kind: "entangled", location: "chest" }] },
      "standard",
      "herculean",
    ],
    [{ weapons: [bow], conditions: ["prone"] }, "standard", "herculean"],
  ])(
    "suffers only the worst penalty, then the steps: %j at %s attacks at %s",
    (build, grade, expected) => {
      expect(testsOf(new Table(build).preview({ grade })).attack?.grade).toBe(expected);
    },
  );

  test("cannot act or defend with no action points, but may take the blow", () => {
    const table = new Table({ actionPointsLeft: 0 }, { actionPointsLeft: 0 });
    expect(table.restriction()).toBe("noPoints");
    expect(table.restriction({ action: "test", ref: "brawn" })).toBeUndefined();
    expect(table.options({}).map(({ restriction }) => restriction)).toEqual([
      "noPoints",
      "noPoints",
      "noPoints",
      undefined,
    ]);
  });
});

describe("the rolls", () => {
  test("a success against a fumble wins two manoeuvres", () => {
    expect(
      loggedIn(new Table().preview({ answers: ["parry sword"], dice: { parry: 99 } }), "winsMany"),
    ).toEqual({
      name: { actor: "a", publicName: "a" },
      count: 2,
    });
  });

  test("the excess of a skill above 100 comes off both sides", () => {
    const table = new Table({ skills: { style: 120 } }, { skills: { style: 70 } });
    const { attack, parry } = testsOf(
      table.preview({ answers: ["parry sword"], dice: { attack: 11, parry: 51 } }),
    );
    expect([attack, parry]).toMatchObject([
      { target: 100, level: "success" },
      { target: 50, level: "failure" },
    ]);
  });

  test("with no defence, a skill above 100 keeps its critical range", () => {
    const resolution = new Table({ skills: { style: 120 } }).preview({
      answers: ["none"],
      dice: { attack: 12 },
    });
    expect(testsOf(resolution).attack?.level).toBe("critical");
  });

  test.each([
    ["huge", 0],
    ["large", 6],
    ["medium", 12],
  ] as const)("a %s parry lets %i of a huge weapon's 12 through", (size, through) => {
    const table = new Table({ weapons: [club] }, { weapons: [{ ...aspis, size }] });
    table.play({ answers: ["parry aspis"], dice: { parry: 48, blow: [6, 6] } });
    expect(7 - table.hitPoints("b")).toBe(through);
  });

  test.each([
    [49, 7],
    [48, 4],
    [47, 4],
  ])(
    "an Evade of %i against a 48 leaves %i HP, and the defender prone either way",
    (evade, left) => {
      const table = new Table();
      table.play({ answers: ["evade"], dice: { evade } });
      expect([table.hitPoints("b"), table.kinds("b")]).toEqual([left, ["prone"]]);
    },
  );

  test.each<[Build, string]>([
    [{ daredevil: true }, "evade"],
    [{ skills: { acrobatics: 60 } }, "acrobatics"],
  ])("%j stays standing after a defence by %s", (build, defence) => {
    const table = new Table({}, build);
    table.play({ answers: [defence], dice: { evade: 50 } });
    expect(table.kinds("b")).toEqual([]);
  });

  test("damage never goes below 0", () => {
    const resolution = new Table({ stats: { str: 1, siz: 1 } }).play({
      answers: ["none", "none"],
      dice: { "blow modifier": 8 },
    });
    expect([loggedIn(resolution, "damage"), resolution.harmed.size]).toMatchObject([
      { damage: 0 },
      0,
    ]);
  });
});

describe("surprise", () => {
  test("restrictions attacks for the round, and defence until the fighter's initiative comes up", () => {
    const table = new Table({}, { conditions: ["surprised"] });
    expect(table.options({})[0]?.restriction).toBe("surprised");
    table.get("b").hasHadTurn = true;
    expect([table.options({})[0]?.restriction, table.restriction({ actor: "b" })]).toEqual([
      undefined,
      "surprised",
    ]);
    table.tick("b", endRound);
    expect(table.restriction({ actor: "b" })).toBeUndefined();
  });

  test("gives the first attack alone one more manoeuvre", () => {
    const table = new Table({}, { conditions: ["surprised"] });
    expect(loggedIn(table.play(hit(1)), "winsMany")).toMatchObject({ count: 2 });
    expect(loggedIn(table.play(hit(1)), "winsOne")).toMatchObject({ count: 1 });
  });

  test("still counts for an attack that is applied after the round has ended", () => {
    const table = new Table({}, { conditions: ["surprised"] });
    const { record, newCircumstances } = table.preview({ answers: ["none"] });
    table.tick("b", endRound);
    expect(
      loggedIn(
        replay({ ...record, answers: [...record.answers, ...newCircumstances] }, table.world),
        "winsMany",
      ),
    ).toMatchObject({
      count: 2,
    });
  });
});

describe("reach and missiles", () => {
  test("a dagger kept away by a long spear can only strike the spear", () => {
    const table = new Table({ weapons: [dagger] }, { weapons: [pike] });
    table.play(hit(6));
    expect([table.hitPoints("b"), table.get("b").weapons[0]?.wear]).toEqual([7, 2]);
  });

  test("one step of reach changes nothing", () => {
    const table = new Table({ weapons: [dagger] });
    table.play(hit(3));
    expect(table.hitPoints("b")).toBe(4);
  });

  test("only a shield parries a missile, and a prone target is Formidable to shoot", () => {
    const table = new Table({ weapons: [bow] }, { weapons: [sword, aspis], conditions: ["prone"] });
    expect(table.options({}).map(({ restriction }) => restriction)).toEqual([
      "shieldsOnly",
      undefined,
      undefined,
      undefined,
    ]);
    expect(testsOf(table.preview({})).attack?.grade).toBe("formidable");
  });

  test("an arrow impales by its own size and leaves the bow free; a javelin is gone", () => {
    const impale = { answers: ["none", "impale"] };
    const archery = new Table({ weapons: [{ ...bow, load: 0 }] });
    archery.play(impale);
    expect([archery.restriction(), testsOf(archery.preview({ actor: "b" })).attack?.grade]).toEqual(
      [undefined, "hard"],
    );
    const hurling = new Table({ weapons: [javelin] });
    hurling.play(hit(1));
    expect(hurling.restriction()).toBe("dropped");
  });

  test("an impalement beyond Herculean takes its victim out of the fight", () => {
    const table = new Table({ weapons: [{ ...sword, size: "huge" }] });
    table.play({ answers: ["none", "impale"] });
    expect(table.restriction({ actor: "b" })).toBe("out");
  });
});

describe("wounds", () => {
  test("on 5 HP, 4 damage is minor, 5 to 9 serious and 10 major", () => {
    expect([4, 5, 9, 10].map((damage) => woundLevel(5 - damage, 5))).toEqual([
      "minor",
      "serious",
      "serious",
      "major",
    ]);
  });

  test.each([
    ["serious", "leg", 5, 1, 55, ["noAttack"]],
    ["serious", "leg", 5, 1, 90, ["noAttack", "useless", "prone"]],
    ["serious", "arm", 4, 13, 90, ["noAttack", "useless", "dropped"]],
    ["serious", "chest", 7, 10, 90, ["noAttack", "unconscious", "prone"]],
    ["major", "leg", 10, 1, 55, ["incapacitated", "dying", "useless", "prone"]],
    ["major", "leg", 10, 1, 90, ["incapacitated", "dying", "useless", "prone", "unconscious"]],
    ["major", "head", 10, 20, 55, ["incapacitated", "dying", "unconscious", "prone"]],
    ["major", "head", 10, 20, 90, ["dead"]],
  ])(
    "a %s wound to the %s (%i on a %i) with an Endurance roll of %i leaves %j",
    (_wound, _part, damage, face, roll, kinds) => {
      const table = new Table();
      table.play(hit(damage, face, { "wound blow": roll }));
      expect(table.kinds("b")).toEqual(kinds);
    },
  );

  test("a useless arm keeps its shield", () => {
    const table = new Table({}, { weapons: [aspis] });
    table.play(hit(4, 16));
    expect(table.kinds("b")).toEqual(["noAttack", "useless"]);
  });

  test("a serious wound to the torso knocks out for as many minutes as its damage", () => {
    const table = new Table();
    table.play(hit(8));
    const awakeAt = (now: number): boolean => {
      table.now = now;
      table.tick("b", expire);
      return !table.kinds("b").includes("unconscious");
    };
    expect([479, 480].map(awakeAt)).toEqual([false, true]);
  });

  test("a major wound to the head kills in twice the healing rate in rounds", () => {
    const table = new Table();
    table.play(hit(10, 20, { "wound blow": 55 }));
    const dead = Array.from(
      { length: 4 },
      () => (table.tick("b", endRound), table.kinds("b").includes("dead")),
    );
    expect(dead).toEqual([false, false, false, true]);
  });

  test("a major wound to a limb kills in five times the healing rate in minutes, whatever follows", () => {
    const table = new Table();
    table.play(hit(10, 1));
    table.now = 60;
    table.play({ ...hit(1, 1), answers: ["none"] });
    expect(table.get("b").conditions.filter(({ kind }) => kind === "dying")).toMatchObject([
      { until: 600 },
    ]);
  });

  test("knockback fells whoever fails Acrobatics at Easy or Athletics", () => {
    const table = new Table({}, { armours: [armour(20)], skills: { acrobatics: 50 } });
    const resolution = table.play(hit(13, 10, { knockback: 76 }));
    expect(testsOf(resolution).knockback).toMatchObject({ skill: "acrobatics", target: 75 });
    expect(table.kinds("b")).toEqual(["pushed", "prone"]);
  });

  test("the end of the fight ends what counts turns, but not bleeding", () => {
    const table = new Table();
    table.play({ answers: ["none", "bleed", "pressAdvantage"], dice: { attack: 1 } });
    table.tick("b", leaveFight);
    expect([table.get("a").conditions, table.kinds("b")]).toEqual([[], ["bleeding"]]);
  });
});
