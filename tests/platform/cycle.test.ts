import { expect, test } from "vitest";
import { actionsIn, firstTurn, turnAfter } from "../../src/platform/core/cycle";

const seat = (id, actions, out = false) => ({ id, actions, out, ledger: [] });

/** Plays a round in which `acts` says who uses their turn, and gives its turns as `a1 b1 a2`. */
function round(order, acts = () => true) {
  const trail = [];
  for (let turn = firstTurn(order, 1); turn; turn = turnAfter(order, trail, 1)) {
    trail.push(turn);
    if (acts(turn))
      order
        .find(({ id }) => id === turn.combatant)
        .ledger.push({ round: 1, turn: turn.id, actions: -1 });
  }
  return trail.map(({ combatant, cycle }) => combatant + cycle).join(" ");
}

test("turns cycle while actions remain", () => {
  expect(round([seat("a", 1), seat("b", 3), seat("c", 2)])).toBe("a1 b1 c1 b2 c2 b3");
});

test("those who are out are skipped", () => {
  expect(round([seat("a", 2, true), seat("b", 1)])).toBe("b1");
});

test("the round ends once everyone has passed in a row", () => {
  expect(round([seat("a", 2), seat("b", 2)], () => false)).toBe("a1 b1");
});

test("one who passed may act again after someone else has", () => {
  expect(round([seat("a", 2), seat("b", 1)], ({ combatant }) => combatant === "b")).toBe(
    "a1 b1 a2",
  );
});

test("when the current combatant has left, the next one in the order plays", () => {
  const trail = ["a", "gone"].map((combatant, at) => ({
    id: `1.${at + 1}`,
    round: 1,
    cycle: 1,
    combatant,
  }));
  expect(turnAfter([seat("a", 2), seat("c", 2)], trail, 1)).toMatchObject({
    combatant: "c",
    cycle: 1,
  });
});

test("gained and spent actions count in their own round only", () => {
  const ledger = [
    { round: 1, actions: 2 },
    { round: 1, actions: -1 },
  ];
  expect([1, 2].map((number) => actionsIn(number, { actions: 2, ledger }))).toEqual([
    { left: 3, total: 4 },
    { left: 2, total: 2 },
  ]);
});
