import fc from "fast-check";
import { expect, test } from "vitest";
import { diff, invert, patch, toUpdate } from "../../src/platform/core/diff";
import { orRefusal, Refusal } from "../../src/platform/core/refusal";
import { metal } from "../../src/rules";

const amountAt = (path) =>
  ["effort", "fatigue", "hours"].includes(path.at(-1)) ? { min: 0, max: 9999 } : null;
const START = { effort: 10, fatigue: 0, state: "standing", wounds: [] };

/** Commands as the game has them, on a character's data. `id` is new each time. */
const COMMANDS = {
  hit(data, size, id) {
    const { effort, fatigue, overrun, state } = metal.hitCharacter({
      ...data,
      rupture: 4,
      damage: size,
    });
    Object.assign(data, { effort, fatigue }, state !== "standing" && { state });
    if (overrun) data.wounds.push({ id, overrun, hours: 0 });
  },
  rest: (data, size) => (data.fatigue = Math.max(0, data.fatigue - size)),
  stabilise: (data, size) =>
    data.wounds.length && (data.wounds[size % data.wounds.length].hours += size),
  close: (data, size) => data.wounds.splice(size % 3, 1),
  wake: (data) => (data.state = "standing"),
};

const command = fc.record({
  name: fc.constantFrom(...Object.keys(COMMANDS)),
  size: fc.integer({ min: 1, max: 12 }),
});

function play(commands) {
  let data = START;
  const records = commands.map(({ name, size }, at) => {
    const copy = structuredClone(data);
    COMMANDS[name](copy, size, `wound${at}`);
    // A card keeps its record as JSON.
    const edits = JSON.parse(JSON.stringify(diff(data, copy)));
    data = patch(data, edits, amountAt, true);
    expect(data).toEqual(copy);
    return edits;
  });
  return { data, records };
}

test("after any sequence of commands, undoing them all restores the first state", () => {
  const property = fc.property(fc.array(command, { maxLength: 20, size: "max" }), (commands) => {
    const { data, records } = play(commands);
    expect(
      records.reduceRight((state, edits) => patch(state, invert(edits), amountAt, true), data),
    ).toEqual(START);
  });
  fc.assert(property, { seed: 4, numRuns: 300 });
});

test("an undo out of order, after manual edits, reverses exactly its own share or changes nothing", () => {
  const outcomes = { reversed: 0, refused: 0 };
  const manual = fc.record(
    { effort: fc.nat(15), state: fc.constantFrom("standing", "dead") },
    { requiredKeys: [] },
  );
  const property = fc.property(
    fc.array(command, { minLength: 1, maxLength: 10 }),
    manual,
    fc.nat(),
    (commands, typed, pick) => {
      const at = pick % commands.length;
      const [before, after] = [
        play(commands.slice(0, at)).data,
        play(commands.slice(0, at + 1)).data,
      ];
      const { data, records } = play(commands);
      const now = { ...data, ...typed };
      const untouched = structuredClone(now);
      const undone = orRefusal(() => patch(now, invert(records[at]), amountAt, true));
      expect(now).toEqual(untouched);
      outcomes[undone instanceof Refusal ? "refused" : "reversed"]++;
      if (undone instanceof Refusal) return;

      for (const key of ["effort", "fatigue"])
        expect(undone[key]).toBe(now[key] - (after[key] - before[key]));
      expect(Math.min(undone.effort, undone.fatigue)).toBeGreaterThanOrEqual(0);
      expect(undone.state).toBe(before.state === after.state ? now.state : before.state);
      for (const id of commands.map((_, index) => `wound${index}`)) {
        const [was, became, is, left] = [before, after, now, undone].map(({ wounds }) =>
          wounds.find((wound) => wound.id === id),
        );
        if (!was !== !became) expect(left).toEqual(was);
        else
          expect(left).toEqual(
            is && { ...is, hours: is.hours - ((became?.hours ?? 0) - (was?.hours ?? 0)) },
          );
      }
    },
  );
  fc.assert(property, { seed: 4, numRuns: 500 });
  expect(Math.min(outcomes.reversed, outcomes.refused)).toBeGreaterThan(25);
});

test("an update holds changed leaves, but whole lists and whole flags", () => {
  const before = {
    system: {
      a: { b: 1, c: 1 },
      list: [
        { id: "x", n: 1 },
        { id: "y", n: 1 },
      ],
    },
    flags: { scope: { exal: { dice: 1, pole: true } } },
  };
  const after = structuredClone(before);
  after.system.a.b = after.system.list[1].n = after.flags.scope.exal.dice = 2;
  expect(toUpdate(after, diff(before, after))).toEqual({
    "system.a.b": 2,
    "system.list": after.system.list,
    "flags.scope.exal": { dice: 2, pole: true },
  });
});
