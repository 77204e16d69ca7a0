import fc from "fast-check";
import { expect, test } from "vitest";
import { aspis, club, dagger, loggedIn, sword, Table, type Script } from "./table";

/** What the rules do with each face of the defence's die, if nobody picks a manoeuvre. */
function enumerated(table: Table, attack: number, defence: string) {
  const odds = { hit: 0, wins: 0, concedes: 0 };
  for (let face = 1; face <= 100; face++) {
    const script: Script = {
      answers: [defence, "none", "none"],
      dice: { attack, parry: face, evade: face },
    };
    const { wounds, entries } = table.preview(script);
    const won = (role: string): boolean => entries.some((line) => line.mark === role);
    odds.hit += Number(wounds.length > 0);
    odds.wins += Number(won("defender"));
    odds.concedes += Number(won("attacker"));
  }
  return odds;
}

test("each defence's odds are what the rules give over all the faces of its die", () => {
  const skill = fc.oneof(fc.integer({ min: 24, max: 140 }), fc.constantFrom(100, 101));
  const fights = fc.record({
    attackSkill: skill,
    defenceSkill: skill,
    attack: fc.oneof(fc.integer({ min: 1, max: 100 }), fc.constantFrom(5, 11, 96, 99)),
    weapon: fc.constantFrom(sword, { ...club, reach: "medium" }),
    guard: fc.constantFrom(dagger, aspis),
    isAmbush: fc.boolean(),
  });
  const check = ({ attackSkill, defenceSkill, attack, weapon, guard, isAmbush }): void => {
    const table = new Table(
      { weapons: [weapon], skills: { style: attackSkill } },
      {
        weapons: [guard],
        skills: { style: defenceSkill, evade: defenceSkill + 7 },
        conditions: isAmbush ? ["surprised"] : [],
        hasHadTurn: true,
      },
    );
    const options = table.options({ dice: { attack } });
    for (const defence of [`parry ${guard.id}`, "evade", "none"]) {
      const { odds } = options.find(({ value }) => value === defence)!;
      expect(odds).toEqual(enumerated(table, attack, defence));
    }
  };
  fc.assert(fc.property(fights, check), { numRuns: 8 });
});

test("against a plain 48, a parry at 60 fails 40 times, and a dodge also loses to a lower die", () => {
  const table = new Table();
  const odds = Object.fromEntries(table.options({}).map(({ value, odds }) => [value, odds]));
  expect(odds["parry sword"]).toEqual({ hit: 40, wins: 6, concedes: 40 });
  expect(odds.evade).toEqual({ hit: 82, wins: 6, concedes: 40 });
  expect(odds.none).toEqual({ hit: 100, wins: 0, concedes: 100 });
  expect(
    loggedIn(table.preview({ answers: ["evade"], dice: { evade: 49 } }), "evaded"),
  ).toBeDefined();
});
