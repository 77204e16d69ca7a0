import {
  arrange,
  attack,
  d,
  endTurn,
  lastCard,
  press,
  read,
  row,
  startFight,
  statuses,
} from "../support/d100";
import { expect, test } from "../support/table";

test.use({ world: "d100" });

const conditions = (page, name) =>
  read<{ id: string; kind: string }[]>(page, name, "actor.toObject().system.conditions");
const kinds = async (page, name) => (await conditions(page, name)).map(({ kind }) => kind).sort();

/** Corvin misses the raider with an 80, which luck can swap to a critical 08. */
async function miss(table, { raider = {}, dice = [] } = {}) {
  const gm = await table.join("gm");
  const player = await table.join("player2");
  await arrange(gm, "Corvin", { "system.styles": [{ id: "main", name: "Épée", printed: 75 }] });
  await arrange(gm, "Pillard 1", raider);
  await startFight(table, gm, "Corvin", "Pillard 1");
  await table.forceDice([d(100, 80), ...dice]);
  await attack(player, "Corvin", "Épée large", "Pillard 1");
  return { gm, player };
}

async function swapUndefendedMiss(table) {
  const { gm, player } = await miss(table);
  await press(lastCard(gm), "Ne pas se défendre");
  await expect(lastCard(player)).toContainText("Appliqué");
  await press(lastCard(player), /Inverser.: 80 → 08/);
  await press(lastCard(gm), "Ne pas se défendre");
  return { gm, player };
}

test("a surrender that luck brings is stored", async ({ table }) => {
  const { gm, player } = await swapUndefendedMiss(table);
  await table.forceDice([d(100, 90)]);
  await press(lastCard(player), "Reddition");
  await press(lastCard(player), "Renoncer");
  await expect(lastCard(gm)).toContainText("Capitulation");
  await press(lastCard(gm), "Appliquer");
  await expect.poll(() => kinds(gm, "Pillard 1")).toEqual(["surrendered"]);
  expect(await kinds(gm, "Corvin")).toEqual([]);
});

test("so is a death", async ({ table }) => {
  const { gm, player } = await swapUndefendedMiss(table);
  await arrange(gm, "Corvin", { "system.printed.damageModifier": "8" });
  await table.forceDice([d(8, 6), d(20, 20), d(100, 90), d(100, 10)]);
  await press(lastCard(player), "Renoncer");
  await expect(lastCard(gm)).toContainText("Mort");
  await press(lastCard(gm), "Appliquer");
  await expect.poll(() => statuses(gm, "Pillard 1")).toEqual(["dead"]);
});

test("a fall and an impalement can then be got out of", async ({ table }) => {
  const { gm, player } = await swapUndefendedMiss(table);
  await table.forceDice([d(8, 4), d(8, 1), d(2, 1), d(20, 10), d(100, 90)]);
  await arrange(gm, "Corvin", { "system.printed.damageModifier": "1d2" });
  await press(lastCard(player), "Faire trébucher");
  await press(lastCard(player), "Empaler");
  await press(lastCard(gm), "Appliquer");
  await expect.poll(() => kinds(gm, "Pillard 1")).toEqual(["engaged", "impaled", "prone"]);
  expect(new Set((await conditions(gm, "Pillard 1")).map(({ id }) => id)).size).toBe(3);
  await endTurn(gm, "Pillard 1");
  await table.forceDice([d(100, 2), d(100, 90)]);
  await press(row(gm, "Pillard 1"), "Se relever");
  await press(lastCard(player), /Force brute|Athlétisme/);
  await expect.poll(() => kinds(gm, "Pillard 1")).toEqual(["engaged", "impaled"]);
});

for (const { manoeuvre, before, won } of [
  { manoeuvre: "Se rapprocher", before: [], won: ["close"] },
  { manoeuvre: "Se relever", before: ["prone"], won: ["engaged"] },
  { manoeuvre: "Se replier", before: [], won: [] },
])
  test(`${manoeuvre}, won on the miss, goes with it, and comes back with Undo`, async ({
    table,
  }) => {
    const raider = { "system.conditions": before.map((kind) => ({ id: kind, kind })) };
    const { gm, player } = await miss(table, { raider, dice: [d(100, 20)] });
    await press(lastCard(gm), /Rondache/);
    await press(lastCard(gm), manoeuvre);
    await expect(lastCard(player)).toContainText("Appliqué");
    expect(await kinds(gm, "Pillard 1")).toEqual(won);
    const applied = await conditions(gm, "Pillard 1");

    await press(lastCard(player), /Inverser/);
    await expect.poll(() => kinds(gm, "Pillard 1")).toEqual(before);
    expect(await kinds(gm, "Corvin")).toEqual([]);
    await press(lastCard(gm), "Annuler le point de chance");
    await expect.poll(() => conditions(gm, "Pillard 1")).toEqual(applied);

    await press(lastCard(player), /Inverser/);
    await table.forceDice([d(8, 1), d(20, 10)]);
    await arrange(gm, "Corvin", { "system.printed.damageModifier": "0" });
    await press(lastCard(player), "Renoncer");
    await expect(lastCard(player)).toContainText("Appliqué");
    expect(await kinds(gm, "Pillard 1")).toEqual(["engaged", ...before]);
  });

test("luck is no longer offered once something has built on the miss", async ({ table }) => {
  const { gm, player } = await miss(table);
  await press(lastCard(gm), "Ne pas se défendre");
  const card = player.locator('#chat [data-kind="play"]');
  await expect(card.getByRole("button", { name: /Inverser/ })).toBeVisible();
  await press(row(gm, "Corvin"), /Face à/);
  await expect(card.getByRole("button", { name: /Inverser/ })).toHaveCount(0);
});

test("a shot that applied itself as it was declared still empties the bow, once", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player2");
  await arrange(gm, "Pillard 1", { "system.conditions": [{ id: "out", kind: "unconscious" }] });
  await read(
    gm,
    "Corvin",
    `actor.updateEmbeddedDocuments("Item", actor.items.filter(({ type }) => type === "d100Weapon").map(({ id, name }) => ({ _id: id, "system.hand": name === "Arc" ? "right" : "stowed" }))).then(() => null)`,
  );
  await table.forceDice([d(100, 91)]);
  const [actor, target] = await Promise.all(
    ["Corvin", "Pillard 1"].map((name) => read(gm, name, "actor.uuid")),
  );
  await player.evaluate((aim) => game.system.api.d100.attack({ ...aim, weapon: "Arc" }), {
    actor,
    target,
  });
  await expect(lastCard(player)).toContainText("Appliqué");
  await press(lastCard(player), /Inverser/);
  await expect(lastCard(player)).toContainText("Corvin gagne");
  expect(await kinds(gm, "Corvin")).toEqual(["reloading"]);
  await table.forceDice([d(8, 4), d(20, 10)]);
  await arrange(gm, "Corvin", { "system.printed.damageModifier": "0" });
  await press(lastCard(player), "Renoncer");
  await press(lastCard(gm), "Appliquer");
  await expect(lastCard(gm)).toContainText("Appliqué");
  expect(await kinds(gm, "Corvin")).toEqual(["reloading"]);
});
