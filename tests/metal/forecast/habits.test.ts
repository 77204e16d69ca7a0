import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { characterHabit, figurantHabit, habitsOf } from "../../../src/metal/rules/forecast/habits";
import { lineupOf } from "../../../src/metal/rules/forecast/lineup";
import { defaultChoices } from "../../../src/metal/rules/rolling/order";
import { situationOf } from "../../../src/metal/rules/rolling/situation";
import { usualAfter } from "../../../src/metal/rules/rolling/usual";
import { character, figurant } from "../builders";

const FISTS = { kind: "unarmed", menace: 0 };
const weapon = { uuid: "Item.bow", name: "Bow", skill: "brawler", projectile: true, combatDice: 2 };
const BOW = { kind: "weapon", weapon, menace: 3 };
const HERO = { skill: 4, menace: 2, cover: 2 };
const THUG = { value: 2, menace: 2, cover: 1 };

function having(roller, arm, choices) {
  const situation = situationOf(roller, { kind: "attack", arm, targetCount: 1 });
  return { ...roller, usual: usualAfter(situation, { ...defaultChoices(), ...choices }) };
}

describe("habits", () => {
  test("with nothing remembered, a character takes its best weapon and its best aspect", () => {
    const { arm, projectile, attack, defence } = habitsOf(character(), [FISTS, BOW]);
    expect([arm, projectile]).toEqual([BOW, true]);
    expect([attack, defence].map(({ test }) => test.aspects.map(({ id }) => id))).toEqual([
      ["strong"],
      ["strong"],
    ]);
    expect(attack.test.paid).toBe(0);
  });

  test("a weapon that it has used wins over a better one, with the choices made for it", () => {
    const { arm, attack } = habitsOf(having(character(), FISTS, { risks: 2 }), [FISTS, BOW]);
    expect(arm).toBe(FISTS);
    expect(characterHabit(attack, attack.test.base)).toMatchObject({ aspects: [], risks: 2 });
  });

  test("the forecast rolls the pool that a character's card would", () => {
    const { attack } = habitsOf(character(), [BOW]);
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 5 }), (skill) => {
        const party = [{ ...HERO, skill, attack: characterHabit(attack, skill) }];
        expect(lineupOf({ party, foes: [THUG] }).party[0].attack.usual.pool).toBe(
          attack.split.pool,
        );
      }),
      { numRuns: 20 },
    );
  });

  test.each([3, 4, 5])("and that of a figurant that last rolled %i dice", (dice) => {
    const roller = having(figurant(), BOW, { rank: "standard", dice });
    const attack = figurantHabit(habitsOf(roller, [BOW]).attack, roller.traits.pools);
    const { order } = lineupOf({ party: [HERO], foes: [{ ...THUG, attack }] });
    expect(order.find(({ side }) => side === "foes").attack.usual.pool).toBe(dice + 2);
  });
});
