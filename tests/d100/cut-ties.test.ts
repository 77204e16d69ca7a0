/** What becomes of a tie when something that it rests on is deleted. */
import { newCondition } from "../../src/d100/rules/fighter/condition";
import { writeCondition } from "../../src/d100/rules/fighter/stored-condition";
import { arrange, read, statuses } from "../support/d100";
import { expect, test } from "../support/table";

test.use({ world: "d100" });

const [HOLDER, VICTIM] = ["Pillard 1", "Corvin"];
const WEAPON = "actor.items.find(({ type }) => type === 'd100Weapon')";
const WOUND = { location: "chest", penalty: "hard", damage: "1d8", barbed: false };

const kindsOf = (gm, name) =>
  read(gm, name, "actor.system.asFighter().conditions.map((each) => each.kind)");

/** Stores both ends of a tie. An end that says `weapon: true` rests on its bearer's first weapon. */
async function tie(gm, holdersEnd, victimsEnd) {
  for (const [name, foe, end] of [
    [HOLDER, VICTIM, holdersEnd],
    [VICTIM, HOLDER, victimsEnd],
  ]) {
    const other = await read(gm, foe, "actor.uuid");
    const weapon = end.weapon ? await read(gm, name, `${WEAPON}.id`) : "";
    const conditions = [writeCondition(newCondition("tie", { ...end, other, weapon }))];
    await arrange(gm, name, { "system.conditions": conditions });
  }
  expect(await kindsOf(gm, HOLDER)).toEqual([holdersEnd.kind]);
  await expect.poll(() => statuses(gm, VICTIM)).toEqual([victimsEnd.kind]);
}

const deleteWeapon = (gm, name) => read(gm, name, `${WEAPON}.delete().then(() => null)`);

test("deleting an entangling weapon frees its victim", async ({ table }) => {
  const gm = await table.join("gm");
  await tie(
    gm,
    { kind: "entangling", weapon: true, origin: null },
    { kind: "entangled", location: "chest" },
  );
  await deleteWeapon(gm, HOLDER);
  await expect.poll(() => statuses(gm, VICTIM)).toEqual([]);
});

test("deleting a pinned weapon ends the pin", async ({ table }) => {
  const gm = await table.join("gm");
  await tie(gm, { kind: "pinning" }, { kind: "pinned", weapon: true });
  await deleteWeapon(gm, VICTIM);
  expect(await kindsOf(gm, HOLDER)).toEqual([]);
});

test("deleting the token that grips a fighter takes the status off that fighter", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await tie(gm, { kind: "gripping" }, { kind: "gripped" });
  await read(gm, HOLDER, "actor.token.delete().then(() => null)");
  await expect.poll(() => statuses(gm, VICTIM)).toEqual([]);
});

test("a weapon that its owner deletes stays in the wound", async ({ table }) => {
  const gm = await table.join("gm");
  await tie(gm, { kind: "lodged", weapon: true }, { kind: "impaled", ...WOUND });
  await deleteWeapon(gm, HOLDER);
  await table.settle();
  expect(await kindsOf(gm, HOLDER)).toEqual([]);
  expect(await statuses(gm, VICTIM)).toEqual(["impaled"]);
});

test("deleting the location that a weapon is lodged in frees the weapon", async ({ table }) => {
  const gm = await table.join("gm");
  await tie(gm, { kind: "lodged", weapon: true }, { kind: "impaled", ...WOUND });
  const locations = await read(
    gm,
    VICTIM,
    "actor.toObject().system.locations.filter(({ id }) => id !== 'chest')",
  );
  await arrange(gm, VICTIM, { "system.locations": locations });
  expect(await kindsOf(gm, HOLDER)).toEqual([]);
});

for (const [holdersEnd, victimsEnd] of [
  [
    { kind: "lodged", weapon: true },
    { kind: "impaled", ...WOUND },
  ],
  [
    { kind: "entangling", weapon: true, origin: null },
    { kind: "entangled", location: "chest" },
  ],
])
  test(`deleting a fighter who is ${victimsEnd.kind} frees the weapon`, async ({ table }) => {
    const gm = await table.join("gm");
    await tie(gm, holdersEnd, victimsEnd);
    await read(gm, VICTIM, "actor.delete().then(() => null)");
    expect(await kindsOf(gm, HOLDER)).toEqual([]);
  });

test("deleting the scene of the token that grips a fighter takes the status off that fighter", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await tie(gm, { kind: "gripping" }, { kind: "gripped" });
  await gm.evaluate(async () => void (await game.scenes.active.delete()));
  await expect
    .poll(() => gm.evaluate(() => [...game.actors.getName("Corvin").statuses]))
    .toEqual([]);
});

test("a new unlinked token of a gripped fighter is not shown as gripped", async ({ table }) => {
  const gm = await table.join("gm");
  await tie(gm, { kind: "gripping" }, { kind: "gripped" });
  await gm.evaluate(async () => {
    const twin = { name: "Sosie", actorId: game.actors.getName("Corvin").id, actorLink: false };
    await game.scenes.active.createEmbeddedDocuments("Token", [twin]);
  });
  await expect.poll(() => statuses(gm, "Sosie")).toEqual([]);
  expect(await statuses(gm, VICTIM)).toEqual(["gripped"]);
});
