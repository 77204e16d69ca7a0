import { expect, test } from "vitest";
import { describeCondition } from "../../src/d100/rules/fighter/state";
import { bow, spear, strike, Table } from "./table";

test("one who disengages lets go of a spear left in the foe, and must come back for it", () => {
  const table = new Table({ weapons: [spear] });
  table.play(strike(["impale"]));
  table.turn = "second";
  table.play({ action: "disengage", answers: ["none"] });
  expect(table.get("a").weapons[0].hand).toBe("stowed");
  expect(table.restriction(table.about("a", "lodged", "pullOut"))).toBe("outOfReach");
  table.play({ action: "closeIn", answers: ["none"] });
  expect(table.restriction(table.about("a", "lodged", "pullOut"))).toBeUndefined();
});

test("an arrow wound does not name the bow", () => {
  const table = new Table({ weapons: [bow] });
  table.play(strike(["impale"]));
  expect(describeCondition(table.get("b"), table.condition("b", "impaled")).key).toBe(
    "BM.D100.Effect.shot",
  );
});
