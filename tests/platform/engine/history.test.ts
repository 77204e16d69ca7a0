import { describe, expect, test } from "vitest";
import { StepTimes } from "../../../src/platform/engine/store/step-times";
import { readCard } from "../../../src/platform/engine/transactions/card-record";
import { chosenSteps, stepsRestingOn } from "../../../src/platform/engine/transactions/history";

/** Cards of one step each, of which every other changes the same actor as the first. Counts the looks at their steps. */
function undoFirstOf(length: number) {
  let looks = 0;
  const cards = new Map();
  for (let at = 0; at < length; at++) {
    const edits = [{ path: ["system", "n"], before: at, after: at + 1 }];
    const changes = JSON.stringify([{ op: "update", uuid: `Actor.a${at % 2}`, edits }]);
    const fields = { id: `c${at}`, target: "", at, reads: [], changes };
    const step = new Proxy(fields, { get: (target, key) => ((looks += 1), target[key]) });
    cards.set(`ChatMessage.c${at}`, { system: { steps: [step], pending: "" } });
  }
  const store = {
    read: (uuid) => cards.get(uuid) ?? null,
    lastWriter: () => ({ id: "gm", isGM: true }),
    cardsWithStepsAfter: (time) => [...cards.keys()].slice(time + 1),
  };
  const resting = stepsRestingOn(store, chosenSteps(readCard(store, "ChatMessage.c0"), {}));
  return { resting: resting.length, looks };
}

describe("the history", () => {
  test("undoing a card ten times as old looks at ten times as many steps", () => {
    const [recent, old] = [undoFirstOf(200), undoFirstOf(2000)];
    expect([recent.resting, old.resting]).toEqual([99, 999]);
    expect(old.looks / recent.looks).toBeLessThan(10.5);
  });

  test("cards are found by their latest step, in whatever order they were noted", () => {
    const times = new StepTimes();
    times.note("b", 20);
    times.note("a", 10);
    times.note("c", 30);
    times.note("a", 40);
    times.note("a", 10);
    expect(times.latest).toBe(40);
    expect(times.cardsAfter(20)).toEqual(["c", "a"]);
    expect(times.cardsAfter(0)).toEqual(["a", "b", "c"]);
    expect(times.cardsAfter(40)).toEqual([]);
  });
});
