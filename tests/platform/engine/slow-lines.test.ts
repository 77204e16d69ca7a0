/** The queue and stored plans, on a line that lags, freezes or changes hands. */
import {
  button,
  cards,
  dataOf,
  dealDamage,
  expectData,
  expectTold,
  GUARDS,
  lastCard,
  quick,
  setSetting,
  setTable,
  step,
  withActor,
} from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

/** Sends damage to every guard, without waiting for the answer. */
const sendDamage = (page, damage = 1) =>
  page.evaluate((amount) => {
    const guards = game.scenes.active.tokens.filter(({ name }) => name.startsWith("Garde"));
    const sent = game.system.api.metal.damage({
      targets: guards.map(({ actor }) => actor.uuid),
      damage: amount,
    });
    (window.sent ??= []).push(sent);
  }, damage);

const answers = (page) => page.evaluate(() => Promise.all(window.sent));

const focus = (page) => page.evaluate(() => window.dispatchEvent(new Event("focus")));

test.describe("with 150 ms of lag", () => {
  test.use({ lag: 150 });

  test("three hits land three times when the GM changes tab after the second", async ({
    table,
  }) => {
    const gm = await setTable(table);
    const twin = await table.join("gm");
    await focus(gm);
    await table.settle();
    await sendDamage(gm);
    await sendDamage(gm);
    await focus(twin);
    await sendDamage(twin);
    expect([...(await answers(gm)), ...(await answers(twin))]).not.toContain(null);
    await table.settle();
    for (const name of GUARDS) await expectData(gm, name, { ticked: 3 });
    await expect(cards(gm)).toHaveCount(3);
  });

  test("a token that is deleted while damage is being written is left out, and Undo takes back the rest", async ({
    table,
  }) => {
    const gm = await setTable(table);
    const other = await table.join("gm2", { lag: 0 });
    // The plan is on its card, and the GM's tab has not heard so yet.
    await other.evaluate(() =>
      Hooks.once("createChatMessage", () => {
        setTimeout(
          () => game.scenes.active.tokens.find(({ name }) => name === "Garde 2").delete(),
          100,
        );
      }),
    );
    await sendDamage(gm, 2);
    expect(await answers(gm)).not.toContain(null);
    const left = GUARDS.filter((name) => name !== "Garde 2");
    for (const name of left) await expectData(gm, name, { ticked: 2 });
    await expect(lastCard(gm)).toContainText("a été laissé de côté");
    await step(lastCard(gm), "Annuler");
    for (const name of left) await expectData(gm, name, { ticked: 0 });
  });

  test("felling every guard takes four round trips at most, statuses included @both", async ({
    table,
  }) => {
    const gm = await setTable(table);
    const trips = await table.roundTrips(gm, () => sendDamage(gm, 20).then(() => answers(gm)));
    expect(trips).toBeLessThanOrEqual(4);
    for (const name of GUARDS) expect((await dataOf(gm, name)).statuses).toEqual(["unconscious"]);
  });
});

test("a player whom a frozen GM's tab keeps waiting reads for whom, and trying again does not double the action", async ({
  table,
}) => {
  const gm = await setTable(table);
  await setSetting(gm, "attackerApplies", true);
  const player = await table.join("player1");
  await table.forceDice([2, 4, 3, 3, 1, 1, 3]);
  const apply = button(await quick(player, "Ragnar", "Hache", "Garde 1"), "Appliquer");
  await table.settle();
  const { resume } = await table.suspend(gm);
  await apply.click();
  await expect(apply).toHaveAttribute("aria-busy", "true");
  const name = await gm.evaluate("game.user.name");
  await expect(player.locator("#tooltip")).toHaveText(`En attente de ${name}…`);
  await expectTold(player, new RegExp(`${name}.*elle ne se fera qu’une fois`));
  await apply.click();
  resume();
  await expectData(player, "Garde 1", { ticked: 10 });
  await table.settle();
  await expectData(gm, "Garde 1", { ticked: 10 });
  await expect(cards(gm)).toHaveCount(1);
});

test("a player buys Effort while the GM's tab is frozen, and it does not happen again when that wakes", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  const { resume } = await table.suspend(gm);
  await button(await openSheet(player, "Ragnar"), /^\+6 Effort/).click();
  await expectData(player, "Ragnar", { effort: 16 });
  resume();
  await table.wait(20_000);
  await expectData(gm, "Ragnar", { effort: 16, counters: { fatigue: 1 } });
  await expect(cards(gm)).toHaveCount(1);
});

test("a leading tab that wakes after the GM's other tab has taken over runs nothing again", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  const twin = await table.join("gm");
  await table.settle();
  const { resume } = await table.suspend(twin);
  await button(await openSheet(player, "Ragnar"), /^\+6 Effort/).click();
  await expect(cards(player)).toHaveCount(1, { timeout: 20_000 });
  resume();
  await expect(cards(twin)).toHaveCount(1);
  await table.settle();
  await expectData(gm, "Ragnar", { effort: 16, counters: { fatigue: 1 } });
  expect(table.writes.filter(({ documentName }) => documentName === "Actor")).toHaveLength(1);
});

test("a target whose write a module cancels is left to apply, and the other is hit once", async ({
  table,
}) => {
  const gm = await setTable(table);
  await gm.evaluate(() => Hooks.once("preUpdateActor", () => false));
  const card = await dealDamage(gm, 2, "Ragnar", "Ysolde");
  await expectTold(gm, /empêché de modifier «\sRagnar\s»/);
  await table.reload(gm);
  await expectData(gm, "Ragnar", { effort: 10 });
  await step(card, "Appliquer");
  for (const name of ["Ragnar", "Ysolde"]) await expectData(gm, name, { effort: 8 });
});

test("a player's forged plan deletes nothing, and a plan that is no JSON holds up no other", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await quick(player, "Ragnar", /^Athlète/);
  await quick(player, "Ragnar", /^Athlète/);
  const victim = await withActor(gm, "Garde", ({ uuid }) => uuid);
  await player.evaluate(async (uuid) => {
    const change = {
      op: "delete",
      uuid,
      documentName: "Item",
      parent: game.user.character.uuid,
      data: {},
    };
    const [forged, broken] = game.messages.contents;
    await forged.update({ "system.pending": JSON.stringify({ id: "forged", changes: [change] }) });
    await broken.update({ "system.pending": "{" });
  }, victim);
  await table.settle();

  await dealDamage(gm, 1, "Garde 1");
  const { done } = await table.cutOff(gm, 2);
  await sendDamage(gm);
  await done;
  await table.reload(gm);
  await expectData(gm, "Garde 1", { ticked: 2 });
  await expectData(gm, "Garde 4", { ticked: 1 });
  expect(table.snapshot().Actor.map(({ name }) => name)).toContain("Garde");
});

test("a module's update of a forged card does not make its steps the GM's", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await quick(player, "Ragnar", /^Athlète/);
  await player.evaluate(async () => {
    const [message] = game.messages.contents;
    const { uuid } = game.actors.find(({ name }) => name === "Ysolde");
    const edits = [{ path: ["system", "effort"], before: 0, after: 10 }];
    const changes = JSON.stringify([{ op: "update", uuid, edits }]);
    await message.update({ "system.steps": [{ ...message.system.steps[0], changes }] });
  });
  await table.settle();
  await gm.evaluate(
    async () => void (await game.messages.contents[0].update({ "flags.world.seen": true })),
  );
  expect(table.snapshot().ChatMessage[0].system).toMatchObject({
    steps: [],
    writtenByPlayer: true,
  });
});
