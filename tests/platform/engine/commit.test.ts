import { beforeEach, describe, expect, test } from "vitest";
import { finishPlans } from "../../../src/platform/engine/transactions/finishing";
import { AXE, GUARD, RAGNAR, stateOf, YSOLDE } from "./game";
import { ALICE, GM } from "./memory-store";
import { refusal, soloTable } from "./solo";

let table;
beforeEach(() => void (table = soloTable()));

const effortOf = (...actors) => actors.map((uuid) => table.world.system(uuid)?.effort);
const EVERYONE = { targets: [RAGNAR, YSOLDE, GUARD], damage: 2 };
const without = (uuid) => (writes) => writes.filter((write) => write.uuid !== uuid);

/** Stores that many more round trips, then the tab is gone. */
function cutAfter(trips) {
  const last = table.trips.length + trips;
  table.intercept = (writes) => {
    if (table.trips.length <= last) return writes;
    table.intercept = (all) => all;
    throw new Error("cut");
  };
}

describe("a command", () => {
  test("saves its plan, writes all its documents at once, then clears the plan", async () => {
    const card = await table.run("damage", EVERYONE);
    expect(table.trips.map((writes) => writes.map(({ uuid }) => uuid))).toEqual([
      [card],
      EVERYONE.targets,
      [card],
    ]);
    expect(effortOf(RAGNAR, YSOLDE, GUARD)).toEqual([8, 8, 8]);
    expect(table.world.system(card).pending).toBe("");
  });

  test("writes only what it changes, and nothing if it is already fulfilled", async () => {
    await table.run("set", { uuid: RAGNAR, field: "effort", value: 4 });
    await table.run("set", { uuid: RAGNAR, field: "effort", value: 4 });
    expect(table.trips).toHaveLength(1);
    expect(Object.keys(table.trips[0][0].update)).toEqual([
      "system.effort",
      "flags.bloodlust-metal.receipts",
    ]);
  });

  test("writes nothing when it refuses halfway", async () => {
    const command = table.run("damage", { targets: [RAGNAR, "Actor.nobody"], damage: 2 });
    await expect(command).rejects.toEqual(refusal("documentGone"));
    expect(table.trips).toEqual([]);
  });

  test("lands once under one id, with or without a card, even if it would now refuse", async () => {
    const card = await table.run("attack", EVERYONE);
    for (const [name, input] of [
      ["tire", { actor: RAGNAR }],
      ["damage", EVERYONE],
      ["apply", { card }],
    ]) {
      await table.run(name, input, { id: name });
      const landed = stateOf(table.world);
      await table.run(name, input, { id: name });
      expect([table.last.repeated, stateOf(table.world)]).toEqual([true, landed]);
    }
  });

  test("lands once under one id although its card has been deleted", async () => {
    table.remove(await table.run("damage", EVERYONE, { id: "once" }));
    await table.run("damage", EVERYONE, { id: "once" });
    expect(effortOf(RAGNAR)).toEqual([8]);
  });
});

describe("a plan that a tab left unfinished", () => {
  test.each([1, 2])("is finished before the next command, after %i round trips", async (trips) => {
    cutAfter(trips);
    await expect(table.run("damage", EVERYONE)).rejects.toThrow("cut");
    await table.run("damage", EVERYONE);
    expect(effortOf(RAGNAR, YSOLDE, GUARD)).toEqual([6, 6, 6]);
  });

  test("keeps a number that has moved meanwhile", async () => {
    cutAfter(1);
    await table.run("damage", EVERYONE).catch(() => {});
    table.rewrite(ALICE, RAGNAR, { "system.effort": 16 });
    await finishPlans(table.storeOf(GM));
    expect(effortOf(RAGNAR, YSOLDE)).toEqual([14, 8]);
  });

  test("keeps its receipts, however many commands follow", async () => {
    const stuck = "ChatMessage.stuck";
    table.intercept = (writes) =>
      writes.filter(({ op, uuid }) => op === "create" || uuid !== stuck);
    await table.run("damage", { targets: [RAGNAR], damage: 1 }, { id: "stuck" });
    for (let value = 0; value < 40; value++)
      await table.run("set", { uuid: RAGNAR, field: "motto", value });
    expect(table.world.system(stuck).pending).not.toBe("");
    expect(effortOf(RAGNAR)).toEqual([9]);
  });

  test("lets a player with no GM write their own share of it, and go on", async () => {
    cutAfter(1);
    await table.run("damage", EVERYONE).catch(() => {});
    await table.run("tire", { actor: RAGNAR }, { sender: ALICE, tab: ALICE });
    expect(effortOf(RAGNAR, YSOLDE)).toEqual([8, 10]);
    await table.run("tire", { actor: YSOLDE });
    expect(effortOf(RAGNAR, YSOLDE)).toEqual([8, 8]);
  });

  test("keeps a player with no GM from an item that it has yet to delete", async () => {
    cutAfter(1);
    await table.run("give", { item: AXE, to: YSOLDE }).catch(() => {});
    const rename = { uuid: AXE, field: "notes", value: "mine" };
    const command = table.run("set", rename, { sender: ALICE, tab: ALICE });
    await expect(command).rejects.toEqual(refusal("needsGm"));
  });

  test("is set aside alone if it is no plan", async () => {
    const broken = await table.run("attack", EVERYONE);
    table.rewrite(GM, broken, { "system.pending": "{not json" });
    cutAfter(1);
    await table.run("damage", EVERYONE).catch(() => {});
    await finishPlans(table.storeOf(GM));
    expect(effortOf(RAGNAR, YSOLDE, GUARD)).toEqual([8, 8, 8]);
  });
});

describe("a document that is deleted on the way", () => {
  test("gets no gift, which goes back to its giver", async () => {
    table.intercept = (writes) => {
      if (table.trips.length === 2) table.remove(YSOLDE);
      return writes;
    };
    await expect(table.run("give", { item: AXE, to: YSOLDE })).rejects.toEqual(
      refusal("takerGone"),
    );
    expect(table.world.documents.has(AXE)).toBe(true);
    expect(table.world.system("ChatMessage.command1")).toMatchObject({
      cancelled: true,
      pending: "",
      steps: [],
    });
  });

  test("gets none from a plan that another tab finishes", async () => {
    cutAfter(1);
    await table.run("give", { item: AXE, to: YSOLDE }).catch(() => {});
    table.remove(YSOLDE);
    await finishPlans(table.storeOf(GM));
    expect(table.world.documents.has(AXE)).toBe(true);
    expect(table.world.system("ChatMessage.command1")).toMatchObject({
      cancelled: true,
      pending: "",
      steps: [],
    });
  });

  test("gets nothing back from an undo, which leaves the gift where it is", async () => {
    const card = await table.run("give", { item: AXE, to: YSOLDE });
    const undoWrites = table.trips.length + 2;
    table.intercept = (writes) => {
      if (table.trips.length === undoWrites) table.remove(RAGNAR);
      return writes;
    };
    await expect(table.run("undo", { card })).rejects.toEqual(refusal("takerGone"));
    expect(table.world.documents.has(`${YSOLDE}.Item.axe`)).toBe(true);
  });

  test("is skipped, the card says so, and the rest can be undone", async () => {
    table.intercept = (writes) => {
      if (table.trips.length === 2) table.remove(YSOLDE);
      return writes;
    };
    const card = await table.run("damage", EVERYONE);
    expect(effortOf(RAGNAR, YSOLDE, GUARD)).toEqual([8, undefined, 8]);
    expect(table.world.system(card)).toMatchObject({ skipped: true, pending: "" });
    await table.run("undo", { card });
    expect(effortOf(RAGNAR, GUARD)).toEqual([10, 10]);
  });
});

describe("a write that a module cancels", () => {
  test("leaves its target to apply again, and the others hit once", async () => {
    const card = await table.run("attack", { targets: [RAGNAR, YSOLDE], damage: 2 });
    table.intercept = without(YSOLDE);
    await table.run("apply", { card });
    expect(table.last.warnings).toEqual([
      { key: "BM.Warning.targetNotWritten", data: { name: { actor: YSOLDE, publicName: "" } } },
    ]);
    expect(effortOf(RAGNAR, YSOLDE)).toEqual([8, 10]);
    table.intercept = (writes) => writes;
    await table.run("apply", { card });
    expect(effortOf(RAGNAR, YSOLDE)).toEqual([8, 8]);
  });

  test("takes back a command that has no targets of its own", async () => {
    const before = stateOf(table.world);
    table.intercept = without(`${YSOLDE}.Item.axe`);
    await expect(table.run("give", { item: AXE, to: YSOLDE })).rejects.toEqual(
      refusal("writeCancelled"),
    );
    expect(stateOf(table.world)).toEqual(before);
    expect(table.world.system("ChatMessage.command1")).toMatchObject({
      cancelled: true,
      pending: "",
      steps: [],
    });
  });

  test("leaves an undo to try again", async () => {
    const card = await table.run("damage", EVERYONE);
    table.intercept = without(GUARD);
    await expect(table.run("undo", { card })).rejects.toEqual(refusal("writeCancelled"));
    expect(effortOf(RAGNAR, YSOLDE, GUARD)).toEqual([8, 8, 8]);
    table.intercept = (writes) => writes;
    await table.run("undo", { card });
    expect(effortOf(RAGNAR, YSOLDE, GUARD)).toEqual([10, 10, 10]);
  });

  test("refuses a command with no card, or whose card is not saved", async () => {
    table.intercept = () => [];
    await expect(table.run("tire", { actor: RAGNAR })).rejects.toEqual(refusal("writeCancelled"));
    await expect(table.run("damage", EVERYONE)).rejects.toEqual(refusal("cardNotSaved"));
    expect(table.trips).toHaveLength(2);
  });
});

describe("with no GM", () => {
  const alone = { sender: ALICE, tab: ALICE };

  test("a player's tab writes their own documents", async () => {
    await table.run("damage", { targets: [RAGNAR], damage: 2 }, alone);
    expect(effortOf(RAGNAR)).toEqual([8]);
  });

  test("it writes nothing if one document is not theirs", async () => {
    await expect(table.run("damage", EVERYONE, alone)).rejects.toEqual(refusal("needsGm"));
    expect(table.trips).toEqual([]);
  });

  test("it leaves alone a card of theirs that records more than they could do", async () => {
    const card = await table.run("attack", EVERYONE, { sender: ALICE });
    await table.run("apply", { card, only: "guard" });
    await expect(table.run("apply", { card, only: "ragnar" }, alone)).rejects.toEqual(
      refusal("needsGm"),
    );
  });
});
