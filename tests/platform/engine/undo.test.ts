import { beforeEach, expect, test } from "vitest";
import { AXE, GUARD, laterCommands, RAGNAR, stateOf, YSOLDE } from "./game";
import { ALICE, BOB, GM } from "./memory-store";
import { refusal, soloTable } from "./solo";

let table, first;
beforeEach(() => {
  table = soloTable();
  first = stateOf(table.world);
});

const effortOf = (...actors) => actors.map((uuid) => table.world.system(uuid)?.effort);
const hit = (damage, ...targets) => table.run("damage", { targets, damage });
const later = (card, choice?) => laterCommands(table.storeOf(), card, choice);

test("a second hit on the same target rests on the first: both are undone, or neither", async () => {
  const [one, two] = [await hit(11, RAGNAR), await hit(11, RAGNAR)];
  const hurt = stateOf(table.world);
  expect(later(one)).toEqual(["command2"]);
  await expect(table.run("undo", { card: one })).rejects.toEqual(refusal("undoLaterStep"));
  expect(stateOf(table.world)).toEqual(hurt);

  await table.run("undo", { card: one, along: later(one) });
  expect(stateOf(table.world)).toEqual(first);
  for (const card of [one, two])
    expect(table.world.system(card)).toMatchObject({ cancelled: true, steps: [] });
});

test("a later step rests on a hit that it only read", async () => {
  await table.run("set", { uuid: RAGNAR, field: "effort", value: 15 });
  const card = await hit(5, RAGNAR);
  // Effort is 10 already, so the new scene changes nothing.
  await table.run("newScene", { targets: [RAGNAR] });
  expect(later(card)).toEqual(["command3"]);
});

test("what rests on a later step goes with it, and nothing else does", async () => {
  table.rewrite(GM, YSOLDE, { "system.effort": 9 });
  const card = await hit(1, RAGNAR);
  await hit(2, GUARD);
  await table.run("newScene", { targets: [RAGNAR, YSOLDE] });
  await hit(3, YSOLDE);
  expect(later(card)).toEqual(["command3", "command4"]);
  await table.run("undo", { card, along: later(card) });
  expect(effortOf(RAGNAR, YSOLDE, GUARD)).toEqual([10, 9, 8]);
});

test("entries that were only appended hold nothing up, and stay", async () => {
  const [damage, one] = [await hit(2, RAGNAR), await table.run("act", { actor: RAGNAR })];
  await table.run("act", { actor: RAGNAR });
  for (const card of [one, damage]) await table.run("undo", { card });
  expect(table.world.system(RAGNAR)).toMatchObject({ effort: 10, ledger: [{ id: "command3" }] });
});

test("a value that was typed since refuses the undo, and another field does not", async () => {
  const card = await hit(2, RAGNAR);
  await table.run("set", { uuid: RAGNAR, field: "motto", value: "Never" });
  await table.run("set", { uuid: RAGNAR, field: "effort", value: 7 });
  await expect(table.run("undo", { card })).rejects.toEqual(refusal("undoChangedSince"));
  await table.run("set", { uuid: RAGNAR, field: "effort", value: 8 });
  await table.run("undo", { card });
  expect(table.world.system(RAGNAR)).toMatchObject({ effort: 10, motto: "Never" });
});

test("one target is undone alone, can be applied again, and the rest is undone together", async () => {
  const card = await table.run("attack", { targets: [RAGNAR, YSOLDE, GUARD], damage: 2 });
  await table.run("apply", { card });
  await hit(1, GUARD);
  await table.run("undo", { card, step: "command2", target: "ysolde" });
  expect(effortOf(RAGNAR, YSOLDE, GUARD)).toEqual([8, 10, 7]);
  await table.run("apply", { card });
  await table.run("undo", { card, step: "command2", along: later(card, { step: "command2" }) });
  expect(effortOf(RAGNAR, YSOLDE, GUARD)).toEqual([10, 8, 10]);
  expect(table.world.system(card).cancelled).toBe(false);
});

test("an attack is not undone from under its damage", async () => {
  const card = await table.run("attack", { targets: [RAGNAR], damage: 2 });
  await table.run("apply", { card });
  expect(later(card, { step: "command1" })).toEqual(["command2"]);
});

test("a deleted target is left out, and the card says so", async () => {
  const card = await hit(2, RAGNAR, YSOLDE, GUARD);
  table.remove(YSOLDE);
  await table.run("undo", { card });
  expect(effortOf(RAGNAR, GUARD)).toEqual([10, 10]);
  expect(table.world.system(card)).toMatchObject({ skipped: true, cancelled: true });
});

test("a created document is deleted, unless someone has written in it", async () => {
  const card = await table.run("forge", { actor: RAGNAR });
  const sword = `${RAGNAR}.Item.swordcommand1`;
  table.rewrite(ALICE, sword, { "system.notes": "Its powers" });
  await expect(table.run("undo", { card })).rejects.toEqual(refusal("undoEditedSince"));
  table.rewrite(ALICE, sword, { "system.notes": "" });
  await table.run("undo", { card });
  expect(stateOf(table.world)).toEqual(first);
});

test("an item that has changed hands twice goes all the way back", async () => {
  const card = await table.run("give", { item: AXE, to: YSOLDE });
  await table.run("give", { item: `${YSOLDE}.Item.axe`, to: GUARD });
  await table.run("undo", { card, along: later(card) });
  expect(stateOf(table.world)).toEqual(first);
});

test("a model can keep what has been used since", async () => {
  const card = await hit(2, RAGNAR);
  table.rewrite(GM, RAGNAR, { "system.sealed": true });
  await expect(table.run("undo", { card })).rejects.toEqual(refusal("undoUsedSince"));
});

test.each([
  ["a roll", { targets: [RAGNAR], rolled: true }, ALICE],
  ["someone else's step", { targets: [RAGNAR] }, BOB],
  ["a change to what they do not own", { targets: [GUARD] }, ALICE],
])("a player does not undo %s", async (_what, input, sender) => {
  const card = await table.run("damage", { ...input, damage: 1 }, { sender: ALICE });
  await expect(table.run("undo", { card }, { sender })).rejects.toEqual(refusal("gmUndoes"));
});

test("a player undoes their own step, but not the GM's that rests on it", async () => {
  const card = await table.run("damage", { targets: [RAGNAR], damage: 1 }, { sender: ALICE });
  const gms = await hit(1, RAGNAR);
  const undo = () => table.run("undo", { card, along: later(card) }, { sender: ALICE });
  await expect(undo()).rejects.toEqual(refusal("gmUndoes"));
  await table.run("undo", { card: gms });
  await undo();
  expect(stateOf(table.world)).toEqual(first);
});

test("a player undoes a roll that only they can see", async () => {
  const card = await table.run(
    "damage",
    { targets: [RAGNAR], damage: 1, rolled: true },
    { sender: ALICE },
  );
  table.rewrite(GM, card, { whisper: [ALICE.id] });
  await table.run("undo", { card }, { sender: ALICE });
  expect(stateOf(table.world)).toEqual(first);
});

test("an entry that a later format has given a new field is still taken back, unless it has changed", async () => {
  const card = await hit(8, RAGNAR);
  const [wound] = table.world.system(RAGNAR).wounds;
  table.rewrite(GM, RAGNAR, { "system.wounds": [{ ...wound, overrun: 1, label: "" }] });
  await expect(table.run("undo", { card })).rejects.toEqual(refusal("undoChangedSince"));
  table.rewrite(GM, RAGNAR, { "system.wounds": [{ ...wound, label: "" }] });
  await table.run("undo", { card });
  expect(stateOf(table.world)).toEqual(first);
});
