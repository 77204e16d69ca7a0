import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { ConditionKind } from "../../src/d100/rules/fighter/condition";
import { freeHandFor } from "../../src/d100/rules/fighter/wielding";
import {
  aspis,
  bow,
  club,
  dagger,
  fighter,
  javelin,
  mace,
  net,
  pike,
  spear,
  sword,
  Table,
  testsOf,
} from "./table";
import type { Build, Script } from "./table";

/** The other fighter's end of each tie that a fighter holds. */
const OTHER_END: Partial<Record<ConditionKind, ConditionKind>> = {
  engaged: "engaged",
  close: "close",
  entangling: "entangled",
  gripping: "gripped",
  pinning: "pinned",
  lodged: "impaled",
};

/** A table where `a` has just used this manoeuvre on `b`, and a later turn has come. */
function after(pick: string, a: Build = {}, b: Build = {}, dice: Script["dice"] = {}): Table {
  const table = new Table(a, b);
  table.play({ answers: ["none", pick, "none"], dice });
  table.turn = "later";
  return table;
}

describe("pulling out a weapon", () => {
  test("waits for the next turn, as does each new try", () => {
    const table = new Table();
    table.play({ answers: ["none", "impale"] });
    const pull = table.about("a", "lodged", "pullOut");
    expect([table.restriction(pull), table.restriction({ action: "pullOut" })]).toEqual([
      "nextTurn",
      "nextTurn",
    ]);
    table.turn = "second";
    expect(table.restriction(pull)).toBeUndefined();
    table.play({ ...pull, dice: { action: 90 } });
    expect([table.restriction(pull), table.hitPoints("b")]).toEqual(["nextTurn", 4]);
  });

  test("fails against a victim who resists and wins", () => {
    const table = after("impale");
    table.play({
      ...table.about("a", "lodged", "pullOut"),
      answers: ["resist"],
      dice: { opposition: 1 },
    });
    expect(table.kinds("b")).toEqual(["impaled"]);
  });

  test("deals a whole roll if it is barbed", () => {
    const table = after("impale", { weapons: [{ ...sword, traits: ["impaling", "barbed"] }] });
    table.play({ ...table.about("a", "lodged", "pullOut"), answers: ["none"], dice: { pull: 3 } });
    expect(table.hitPoints("b")).toBe(1);
  });

  test("can be done by the victim, which frees the attacker's weapon too", () => {
    const table = after("impale");
    table.play({ ...table.about("b", "impaled", "pullOut"), dice: { action: 20 } });
    expect([table.kinds("a"), table.kinds("b")]).toEqual([[], []]);
  });
});

describe("breaking free", () => {
  test.each([
    [47, ["close"]],
    [48, ["close", "gripped"]],
  ])("takes an outright win: a 48 against a %i leaves %j", (opposition, kinds) => {
    const table = after("grip", { weapons: [] }, { weapons: [mace] });
    table.play({ ...table.about("b", "gripped", "breakFree"), dice: { opposition } });
    expect(table.kinds("b")).toEqual(kinds);
  });

  test("from a pin uses the better of Brawn and Unarmed; from a net, Brawn", () => {
    const brawler = { skills: { unarmed: 80 } };
    const pinned = after("pinWeapon sword", {}, brawler, { attack: 1 });
    expect(testsOf(pinned.play(pinned.about("b", "pinned", "breakFree"))).action?.skill).toBe(
      "unarmed",
    );
    expect(pinned.restriction({ actor: "b" })).toBeUndefined();
    const netted = after("entangle", { weapons: [net] }, brawler);
    expect(testsOf(netted.play(netted.about("b", "entangled", "breakFree"))).action?.skill).toBe(
      "brawn",
    );
  });

  test("also comes from disarming the one who entangles", () => {
    const table = after("entangle", { weapons: [net] });
    table.play({ answers: ["parry sword", "disarm net"], dice: { attack: 90, parry: 20 } });
    expect(table.kinds("b")).toEqual([]);
  });
});

test("an entangling weapon trips on a later turn, against the roll that entangled", () => {
  const table = after("entangle", { weapons: [net] });
  const resolution = table.play({ ...table.about("a", "entangling", "tug"), dice: { trip: 30 } });
  expect(Object.keys(testsOf(resolution))).toEqual(["trip"]);
  expect(table.kinds("b")).toEqual(["entangled", "prone"]);
});

describe("standing up", () => {
  test("takes no roll away from any foe", () => {
    const table = new Table({ conditions: ["prone"] });
    expect(testsOf(table.play(table.about("a", "prone", "stand")))).toEqual({});
    expect(table.kinds("a")).toEqual([]);
  });

  test("is opposed while engaged", () => {
    const table = after("trip");
    table.play({ ...table.about("b", "prone", "stand"), dice: { opposition: 55 } });
    expect(table.kinds("b")).toEqual(["prone"]);
    table.play(table.about("b", "prone", "stand"));
    expect(table.kinds("b")).toEqual([]);
  });
});

describe("weapons", () => {
  test("picking one up takes two actions", () => {
    const table = after("disarm sword");
    const restrictions = [1, 2].map(
      () => (table.play(table.about("b", "dropped", "pickUp")), table.restriction({ actor: "b" })),
    );
    expect(restrictions).toEqual(["dropped", undefined]);
  });

  test("reloading takes as many actions as the load", () => {
    const table = after("none", { weapons: [bow] });
    const restrictions = [1, 2].map(
      () => (table.play(table.about("a", "reloading", "reload")), table.restriction()),
    );
    expect(restrictions).toEqual(["reloading", undefined]);
  });

  test.each([
    [dagger, ["stowed", "left", "right"]],
    [pike, ["stowed", "stowed", "right"]],
  ])("readying the $id puts away what is in its way", (weapon, hands) => {
    const table = new Table({ weapons: [sword, aspis, { ...weapon, hand: "stowed" }] });
    expect(table.restriction({ ref: weapon.id })).toBe("stowed");
    table.play({ action: "ready", ref: weapon.id });
    expect(table.get("a").weapons.map(({ hand }) => hand)).toEqual(hands);
  });

  test("one that is given takes a free hand, if there are enough", () => {
    expect([dagger, aspis, pike].map((weapon) => freeHandFor(fighter("a"), weapon))).toEqual([
      "left",
      "left",
      "stowed",
    ]);
  });
});

describe("changing range", () => {
  test.each([
    ["none", {}, ["close"]],
    ["oppose", { opposition: 55 }, []],
    ["oppose", { opposition: 40 }, ["close"]],
  ])("against a foe who answers %s with %j leaves %j", (answer, dice, kinds) => {
    const table = new Table();
    table.play({ action: "closeIn", answers: [answer], dice });
    expect(table.kinds("a")).toEqual(kinds);
  });

  test("happens anyway under an attack, which meets the mover's Evade and fells nobody", () => {
    const table = new Table({ weapons: [dagger] }, { weapons: [spear] });
    table.play({ action: "closeIn", answers: ["strike"], dice: { action: 30 } });
    expect([table.hitPoints("a"), table.kinds("a")]).toEqual([3, ["close"]]);
  });

  test("can end the engagement", () => {
    const table = after("none");
    table.play({ ...table.about("b", "engaged", "disengage"), answers: ["none"] });
    expect([table.get("a").conditions, table.get("b").conditions]).toEqual([[], []]);
  });
});

describe("First Aid", () => {
  const aid = { action: "firstAid", dice: { healing: 2 } };

  test("stops bleeding, and restores 1d3 once per wound", () => {
    const table = after("bleed");
    table.play(aid);
    expect([table.kinds("b"), table.hitPoints("b"), table.restriction(aid)]).toEqual([
      ["bandaged"],
      6,
      "nothingToTreat",
    ]);
  });

  test("changes nothing when it fails", () => {
    const table = after("bleed");
    table.play({ ...aid, dice: { action: 90 } });
    expect([table.kinds("b"), table.hitPoints("b")]).toEqual([["bleeding"], 4]);
  });

  test("is undone by the patient's next attack", () => {
    const table = after("bleed");
    table.play(aid);
    table.play({ actor: "b", answers: ["none"], dice: { attack: 90 } });
    expect(table.kinds("b")).toEqual(["bleeding"]);
  });

  test("stops the clock of a major wound", () => {
    const table = after(
      "none",
      { weapons: [club] },
      {},
      { blow: [6, 6], "location blow": 13, "wound blow": 55 },
    );
    table.play(aid);
    expect(table.kinds("b")).toEqual(["incapacitated", "useless", "dropped", "prone"]);
  });

  test("gives back a limb whose hit points it makes positive", () => {
    const table = after("none", {}, { weapons: [aspis] }, { blow: 4, "location blow": 16 });
    table.play(aid);
    expect(table.kinds("b")).toEqual(["noAttack"]);
  });
});

test("whatever is rolled and legally picked, an exchange ends, and each holder's tie has its victim", () => {
  const gear = fc.constantFrom([], [sword, aspis], [mace], [pike], [net], [bow], [javelin], [club]);
  const face = fc.oneof(fc.constantFrom(1, 99), fc.integer({ min: 1, max: 100 }));
  const round = fc.record({
    actor: fc.constantFrom("a", "b"),
    attack: face,
    defence: face,
    choices: fc.infiniteStream(fc.nat()),
  });
  const fight = fc.property(
    gear,
    gear,
    fc.array(round, { maxLength: 4 }),
    (first, second, rounds) => {
      const table = new Table({ weapons: first }, { weapons: second }, fighter("c"));
      for (const { actor, attack, defence, choices } of rounds.filter(
        ({ actor }) => !table.restriction({ actor }),
      )) {
        const script = {
          actor,
          dice: { attack, parry: defence, evade: defence },
          answers: Array<string>(),
        };
        while (table.preview(script).pending) {
          const legal = table.options(script).filter(({ restriction }) => !restriction);
          script.answers.push(legal[choices.next().value % legal.length]!.value);
        }
        table.play(script);
      }
      for (const { id, kind, other } of [
        ...table.get("a").conditions,
        ...table.get("b").conditions,
      ]) {
        const held = OTHER_END[kind];
        if (held)
          expect(table.get(other).conditions).toContainEqual(
            expect.objectContaining({ id, kind: held }),
          );
      }
    },
  );
  fc.assert(fight, { numRuns: 40 });
});
