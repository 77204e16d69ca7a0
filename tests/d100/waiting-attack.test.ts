import { describe, expect, test } from "vitest";
import { bow, fighter, javelin, strike, Table } from "./table";

describe("while an attack waits", () => {
  test("the surprise and the arrow are already spent, and only once", () => {
    const table = new Table({ weapons: [bow] }, { conditions: ["surprised"] }, fighter("c"));
    const waiting = table.declare({});
    expect(table.restriction()).toBe("reloading");
    const picks = (resolution) => resolution.pending.question.data.count;
    expect(picks(table.preview({ ...strike([]), actor: "c", target: "b" }))).toBe(1);
    expect(picks(table.preview(strike([]), structuredClone(waiting)))).toBe(2);
    table.play(strike(["rapidReload", "none"]), waiting);
    expect(table.get("a").conditions).toMatchObject([{ kind: "reloading", actionsLeft: 1 }]);
    expect(table.condition("b", "surprised")?.attacksSuffered).toBe(1);
  });

  test("a javelin has left the hand, and is not on the ground if it lodges", () => {
    const table = new Table({ weapons: [javelin] });
    const waiting = table.declare({});
    expect(table.restriction()).toBe("dropped");
    table.play(strike(["impale"]), waiting);
    expect(table.kinds("a")).toEqual(["lodged"]);
  });

  test("a Flurry has one attack less", () => {
    const table = new Table({ conditions: [{ kind: "flurry", id: "f", attacksLeft: 2 }] });
    const waiting = table.declare({ action: "flurry", ref: "f" });
    table.play(strike(["none"]), waiting);
    expect(table.condition("a", "flurry")?.attacksLeft).toBe(1);
  });
});
