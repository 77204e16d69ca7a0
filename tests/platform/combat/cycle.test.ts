import fc from "fast-check";
import { expect, test } from "vitest";
import {
  actionsIn,
  afterTurn,
  jumpedTo,
  notStarted,
  previousRoundOf,
  previousTurnOf,
  remembered,
  roundStarted,
  turnId,
  turnsHandedOver,
  whoseTurn,
} from "../../../src/platform/combat/rules/cycle";

const RUNS = { numRuns: 200 };

const contender = (id, actionsPerRound, isOut = false) => ({
  id,
  actionsPerRound,
  isOut,
  ledger: [],
});
const orderOf = (ids) => [...ids].map((id) => contender(id, 2));
const firstTurn = (order) => roundStarted(notStarted(), order, 1);
const next = (progress, order) =>
  afterTurn(progress, order) ?? roundStarted(progress, order, progress.round + 1);
const at = (...cycles) => ({ round: 1, cycles: cycles.map((ids) => [...ids]), pastRounds: [] });

function act(progress, order) {
  const { ledger } = order.find(({ id }) => id === whoseTurn(progress));
  ledger.push({ round: progress.round, turn: turnId(progress), actions: -1 });
}

/** Plays a round in which `acts` says who uses their turn, and gives its cycles as `ab a`. */
function round(order, acts = () => true) {
  let last;
  for (let now = firstTurn(order); now && whoseTurn(now); now = afterTurn(now, order)) {
    last = now;
    if (acts(whoseTurn(now))) act(now, order);
  }
  return last?.cycles.map((cycle) => cycle.join("")).join(" ") ?? "";
}

const orders = fc
  .array(fc.integer({ min: 1, max: 4 }), { minLength: 1, maxLength: 8 })
  .map((counts) => counts.map((count, index) => contender("abcdefgh"[index], count)));

test("turns cycle while actions remain", () => {
  expect(round([contender("a", 1), contender("b", 3), contender("c", 2)])).toBe("abc bc b");
});

test("those who are out or have no action are skipped", () => {
  expect(round([contender("a", 2, true), contender("b", 0), contender("c", 1)])).toBe("c");
});

test("the round ends once everyone has passed in a row", () => {
  expect(round(orderOf("ab"), () => false)).toBe("ab");
});

test("one who passed may act again after someone else has", () => {
  expect(round([contender("a", 2), contender("b", 1)], (id) => id === "b")).toBe("ab a");
});

test("when the current combatant has left, the next one in the order plays", () => {
  expect(afterTurn(at("ab"), orderOf("ac"))).toEqual(at("abc"));
});

test("going back passes over the turns of those who have left", () => {
  expect(previousTurnOf(at("abc"), orderOf("ac"))).toEqual(at("a"));
  expect(previousTurnOf(at("ab"), orderOf("b"))).toBeNull();
});

test("a round in which nobody can act is nobody's turn, until someone can", () => {
  const stalled = firstTurn([contender("a", 2, true)]);
  expect(whoseTurn(stalled)).toBeNull();
  expect(afterTurn(stalled, orderOf("a"))).toEqual(at("a"));
});

test("a jump forward leaves a turn to those that it passed over, and a jump back is going back", () => {
  const order = orderOf("abcd");
  const jumped = jumpedTo(at("a"), order, 1, "c");
  expect(next(next(jumped, order), order)).toEqual(at("acdb"));
  expect(jumpedTo(at("abc"), order, 1, "b")).toEqual(at("ab"));
  expect(jumpedTo(at("abc"), order, 0, null)).toEqual(notStarted());
});

test("gained and spent actions count in their own round only", () => {
  const ledger = [
    { round: 1, actions: 2 },
    { round: 1, actions: -1 },
  ];
  expect([1, 2].map((number) => actionsIn(number, { actionsPerRound: 2, ledger }))).toEqual([
    { left: 3, total: 4 },
    { left: 2, total: 2 },
  ]);
});

test("a long fight remembers three rounds, and no more", () => {
  const order = orderOf("abc");
  let progress = firstTurn(order);
  for (let turn = 0; turn < 600; turn++) progress = next(progress, order);
  const reached = [];
  for (let back = progress; back; back = previousRoundOf(back, order)) reached.push(back.round);
  expect(reached).toEqual([201, 200, 199, 198]);
  expect(remembered([{ round: 197 }, { round: 198 }], 201)).toEqual([{ round: 198 }]);
});

test("those who always act get exactly one turn for each action", () => {
  fc.assert(
    fc.property(orders, (order) => {
      const turns = [...round(order)];
      for (const { id, actionsPerRound } of order)
        expect(turns.filter((each) => each === id)).toHaveLength(actionsPerRound);
    }),
    RUNS,
  );
});

test("however the order is shuffled or thinned, everyone left has one turn in the first cycle", () => {
  const upsets = fc.array(fc.record({ from: fc.nat(7), to: fc.nat(7), leaves: fc.boolean() }));
  fc.assert(
    fc.property(orders, upsets, (order, changes) => {
      let cycle = [];
      for (let now = firstTurn(order); now?.cycles.length === 1; now = afterTurn(now, order)) {
        [cycle] = now.cycles;
        act(now, order);
        const change = changes.pop();
        const moved = change ? order.splice(change.from, 1) : [];
        if (change && !change.leaves) order.splice(change.to, 0, ...moved);
      }
      for (const { id } of order) expect(cycle.filter((each) => each === id)).toHaveLength(1);
    }),
    RUNS,
  );
});

test("Previous takes back Next, and Next then leads to the same turn", () => {
  fc.assert(
    fc.property(orders, fc.array(fc.boolean(), { maxLength: 40 }), (order, choices) => {
      let now = firstTurn(order);
      for (const acts of choices) {
        if (acts) act(now, order);
        const later = next(now, order);
        const back = previousTurnOf(later, order);
        expect([back.round, back.cycles]).toEqual([now.round, now.cycles]);
        expect(next(back, order)).toEqual(later);
        now = later;
      }
    }),
    RUNS,
  );
});

test("a jump lands on the round and the turn that were asked for", () => {
  const jumps = fc.array(fc.record({ to: fc.integer({ min: 1, max: 9 }), row: fc.nat() }));
  fc.assert(
    fc.property(orders, jumps, (order, asked) => {
      let now = firstTurn(order);
      for (const { to, row } of asked) {
        const { id } = order[row % order.length];
        now = jumpedTo(now, order, to, id);
        expect([now.round, whoseTurn(now)]).toEqual([to, id]);
        expect(now.pastRounds.filter((past) => past.round >= to || past.round < to - 3)).toEqual(
          [],
        );
        now = next(now, order);
      }
    }),
    RUNS,
  );
});

const banded = (ids, band, actions = 2) =>
  [...ids].map((id) => ({ ...contender(id, actions), band }));

test("a band has one turn a cycle, held by its first member who can act", () => {
  const order = [contender("a", 1), ...banded("bc", "band", 1), contender("d", 2)];
  expect(round(order)).toBe("abd cd");
});

test("a band that passes has passed as one", () => {
  expect(round([...banded("ab", "band"), contender("c", 2)], () => false)).toBe("ac");
});

test("a band keeps its turn when its holder hands it over", () => {
  const order = [...banded("b", "band"), contender("c", 2), contender("d", 2)];
  const progress = turnsHandedOver(at("acd"), { a: "b" });
  act(progress, order);
  expect(afterTurn(progress, order).cycles).toEqual([["b", "c", "d"], ["b"]]);
});

test("the surprised have no action in the first round alone", () => {
  const surprised = { ...contender("a", 2), isSurprised: true };
  expect(round([surprised, contender("b", 1)])).toBe("b");
  expect(actionsIn(2, surprised).left).toBe(2);
});
