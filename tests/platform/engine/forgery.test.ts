/** A player can rewrite their own cards. */
import { beforeEach, describe, expect, test } from "vitest";
import { finishPlans } from "../../../src/platform/engine/transactions/finishing";
import { GUARD, RAGNAR, stateOf } from "./game";
import { ALICE, GM } from "./memory-store";
import { refusal, soloTable } from "./solo";

let table, card, before;
beforeEach(async () => {
  table = soloTable();
  card = await table.run("attack", { targets: [RAGNAR], damage: 1 }, { sender: ALICE });
  before = stateOf(table.world);
});

const kill = (uuid) => ({
  op: "update",
  uuid,
  edits: [{ path: ["system", "state"], before: "standing", after: "dead" }],
});
const revive = (uuid) => ({
  op: "update",
  uuid,
  edits: [{ path: ["system", "state"], before: "dead", after: "standing" }],
});

const forgePlan = (change) =>
  table.rewrite(ALICE, card, {
    "system.pending": JSON.stringify({ id: "forged", changes: [change] }),
  });

function forgeStep(change) {
  const [step] = table.world.system(card).steps;
  table.rewrite(ALICE, card, { "system.steps": [{ ...step, changes: JSON.stringify([change]) }] });
}

describe("a forged plan", () => {
  test.each([
    [
      "deletes an actor under a false parent",
      { op: "delete", uuid: GUARD, documentName: "Item", parent: RAGNAR, data: {} },
    ],
    ["deletes their own actor", { op: "delete", uuid: RAGNAR, data: {} }],
    ["creates an actor", { op: "create", uuid: "Actor.new", parent: RAGNAR, data: {} }],
    ["gives an item to another actor", { op: "create", uuid: `${GUARD}.Item.curse`, data: {} }],
    ["changes another actor", kill(GUARD)],
    [
      "changes who owns their actor",
      { op: "update", uuid: RAGNAR, edits: [{ path: ["owner"], after: "bob" }] },
    ],
    [
      "reaches a prototype",
      { op: "update", uuid: RAGNAR, edits: [{ path: ["system", "__proto__"], after: {} }] },
    ],
    ["has no known shape", { op: "update", uuid: RAGNAR, edits: 3 }],
  ])("that %s is not carried out", async (_what, change) => {
    forgePlan(change);
    table.trips.length = 0;
    await finishPlans(table.storeOf(GM));
    expect(table.trips).toEqual([]);
  });

  test("within their own rights is", async () => {
    forgePlan(kill(RAGNAR));
    await finishPlans(table.storeOf(GM));
    expect(table.world.system(RAGNAR).state).toBe("dead");
  });
});

describe("a forged step", () => {
  test("is not undone, even by the GM", async () => {
    forgeStep(revive(GUARD));
    await expect(table.run("undo", { card })).rejects.toEqual(refusal("cardAltered"));
    expect(stateOf(table.world)).toEqual(before);
  });

  test("does not become the GM's when the GM's tab next writes the card", async () => {
    forgeStep(revive(GUARD));
    await table.run("apply", { card }, { sender: ALICE });
    await table.run("undo", { card });
    await expect(table.run("undo", { card })).rejects.toEqual(refusal("nothingToUndo"));
    expect(stateOf(table.world)).toEqual(before);
  });

  test("nor when it is slipped in while that write is on its way", async () => {
    table.intercept = (writes) => {
      if (writes[0].update?.["system.pending"] === "") forgeStep(revive(GUARD));
      return writes;
    };
    await table.run("apply", { card }, { sender: ALICE });
    expect(JSON.stringify(table.world.system(card))).not.toContain(GUARD);
  });

  test("on a deleted actor does not wait for it to come back", async () => {
    const guard = structuredClone(table.world.documents.get(GUARD));
    table.remove(GUARD);
    forgeStep(revive(GUARD));
    await table.run("apply", { card }, { sender: ALICE });
    table.world.apply(GM, { op: "create", uuid: GUARD, data: guard });
    await table.run("undo", { card });
    await table.run("undo", { card });
    expect(stateOf(table.world)).toEqual(before);
  });
});

test("a forged hit lets a player harm nobody else, even after the GM's tab has written the card", async () => {
  const hits = [
    { id: "ragnar", actor: RAGNAR, damage: 1, applied: false },
    { id: "guard", actor: GUARD, damage: 99, applied: false },
  ];
  table.rewrite(ALICE, card, { "system.hits": hits });
  await table.run("apply", { card, only: "ragnar" }, { sender: ALICE });
  await expect(table.run("apply", { card }, { sender: ALICE })).rejects.toEqual(
    refusal("cardByPlayer"),
  );
  expect(table.world.system(GUARD)).toEqual(before[GUARD]);
});
