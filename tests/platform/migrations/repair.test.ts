import { expect, test } from "vitest";
import { repair, type Shape } from "../../../src/platform/migrations/repair";

test("a repair takes out only what its field cannot hold, and names it", () => {
  const number: Shape = { kind: "number" };
  const numbers: Shape = { kind: "list", element: number, max: 2 };
  const state: Shape = { kind: "choice", choices: ["up"] };
  const shape: Shape = {
    kind: "group",
    fields: { a: number, b: number, state, c: numbers, d: numbers },
  };
  const system = { a: "many", b: "3", state: "aloft", c: [1, "x"], d: [1, 2, 3] };
  expect(repair(shape, system)).toEqual(["system.a", "system.state", "system.c.1", "system.d"]);
  expect(system).toEqual({ b: "3", c: [1] });
});
