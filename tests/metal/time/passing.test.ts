import {
  button,
  change,
  dataOf,
  dealDamage,
  expectData,
  lastCard,
  posting,
  setSetting,
  setTable,
  step,
  tracker,
} from "../../support/metal";
import { clock, field, timeDialog } from "../../support/metal-sheets";
import { expect, letTimePass, openSheet, test } from "../../support/table";

test("the dying recover nothing, and the night's card asks the GM when a hold runs out", async ({
  table,
}) => {
  const gm = await setTable(table);
  await dealDamage(gm, 12, "Ragnar");
  await table.settle();
  const { wounds, counters, effort } = await dataOf(gm, "Ragnar");
  await change(gm, "Ragnar", { "system.wounds": [{ ...wounds[0], hours: 2, heldUntil: 7200 }] });
  await letTimePass(gm, "Passer la nuit");
  await field(timeDialog(gm), "Faiblesse").fill("9");
  await expect(timeDialog(gm)).toContainText("La stabilisation de Ragnar va cesser");
  const card = await posting(gm, () => button(timeDialog(gm), "Passer la nuit").click());
  await expect(clock(gm)).toHaveText(/6\sh\s00/);
  await expectData(gm, "Ragnar", { counters, effort, statuses: ["dying"] });
  await posting(gm, () => letTimePass(gm, "Nouvelle scène"));
  await expectData(gm, "Ragnar", { effort });
  await step(card, "Meurt");
  await expectData(gm, "Ragnar", { statuses: ["dead"] });
});

test("a new scene reaches figurants and characters with no player, and names none to players", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await gm.evaluate(
    async () =>
      void (await Actor.create({ type: "character", name: "Traître", system: { effort: 2 } })),
  );
  await change(gm, "Garde 1", { "system.preparation": { id: "p", dice: 4 } });
  await change(gm, "Garde 2", { "system.state": "defeated", "system.ticked": 20 });
  const card = await posting(gm, () => letTimePass(gm, "Nouvelle scène"));
  await expectData(gm, "Traître", { effort: 10 });
  await expectData(gm, "Garde 1", { preparation: null });
  await expectData(gm, "Garde 2", { state: "standing", statuses: [] });
  await expect(lastCard(player)).toHaveText("Nouvelle scène");
  await step(card, "Annuler");
  await expectData(gm, "Garde 1", { preparation: { dice: 4 } });
});

test("time passes for the tokens of other scenes too, of which players read nothing", async ({
  table,
}) => {
  const gm = await setTable(table);
  await setSetting(gm, "figurantNumbers", true);
  const player = await table.join("player1");
  const jailer = await gm.evaluateHandle(async () => {
    const guard = game.actors.getName("Garde");
    const token = { ...guard.toObject().prototypeToken, name: "Geôlier", actorId: guard.id };
    const { tokens } = await Scene.create({ name: "Cachot", tokens: [token] });
    await tokens.contents[0].actor.update({
      system: { ticked: 7, preparation: { id: "p", dice: 4 } },
    });
    return tokens.contents[0];
  });
  const state = () => jailer.evaluate(({ actor }) => actor.toObject().system);

  await posting(gm, () => letTimePass(gm, "Nouvelle scène"));
  await expect.poll(state).toMatchObject({ ticked: 7, preparation: null });
  await letTimePass(gm, "Passer la nuit");
  await field(timeDialog(gm), "Figurants").fill("4");
  await expect(timeDialog(gm)).toContainText(/Geôlier \(Cachot\)\s*Compteur 7 → 3/);
  const card = await posting(gm, () => button(timeDialog(gm), "Passer la nuit").click());
  await expect.poll(state).toMatchObject({ ticked: 3 });
  await expect(lastCard(player)).toContainText("La nuit passe");
  await expect(player.locator("#chat")).not.toContainText(/Geôlier|Cachot|Compteur/);
  await step(card, "Annuler");
  await expect.poll(state).toMatchObject({ ticked: 7 });
});

test("a night that starts at 5 h lasts six hours", async ({ table }) => {
  const gm = await setTable(table);
  await gm.evaluate(() => game.time.advance(5 * 3600));
  await letTimePass(gm, "Passer la nuit");
  await posting(gm, () => button(timeDialog(gm), "Passer la nuit").click());
  await expect(clock(gm)).toHaveText(/Jour 1, 11\sh\s00/);
});

test("five days with no care ask the GM about the dying, once", async ({ table }) => {
  const gm = await setTable(table);
  await dealDamage(gm, 12, "Ragnar");
  await letTimePass(gm, "Passer la nuit");
  await timeDialog(gm).getByLabel("Plusieurs jours").check();
  await field(timeDialog(gm), "Jours").fill("5");
  await expect(timeDialog(gm)).toContainText("Personne n’a stabilisé Ragnar");
  const card = await posting(gm, () => button(timeDialog(gm), "Laisser passer ces jours").click());
  await expect(card).toContainText("Personne n’a stabilisé Ragnar à temps");
  await table.settle();
  await gm.evaluate(() => game.time.advance(3600));
  await expect(gm.locator("#chat").getByRole("button", { name: "Meurt" })).toHaveCount(1);
  await table.settle();
  await expect(lastCard(gm)).toContainText("5 jours passent");
  await step(card, "Meurt");
  await expectData(gm, "Ragnar", { statuses: ["dead"] });
});

test("a wound that closes on another scene leaves its sequel, of which players read nothing", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  const prisoner = await gm.evaluateHandle(async () => {
    const { id } = await Actor.create({ type: "character", name: "Captif" });
    const token = { name: "Captif", actorId: id, actorLink: false };
    const { tokens } = await Scene.create({ name: "Cachot", tokens: [token] });
    await tokens.contents[0].actor.update({ "system.wounds": [{ id: "w", overrun: 3, at: 0 }] });
    return tokens.contents[0];
  });
  await letTimePass(gm, "Passer la nuit");
  await timeDialog(gm).getByLabel("Plusieurs jours").check();
  await field(timeDialog(gm), "Blessure").fill("1");
  const card = await posting(gm, () => button(timeDialog(gm), "Laisser passer ces jours").click());
  await expect(card).toContainText(/Captif \(Cachot\).*faille à 5/s);
  const state = () =>
    prisoner.evaluate(({ actor }) => [
      actor.system.wounds.length,
      actor.items.map(({ system }) => system.score),
    ]);
  await expect.poll(state).toEqual([0, [5]]);
  await expect(lastCard(player)).toContainText("1 jour passe");
  await expect(player.locator("#chat")).not.toContainText("Captif");
});

test("the time control folds after a choice, and on a sheet it still serves everyone", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  const isUnfolded = tracker(gm).locator(".bm-time details[open]");
  await letTimePass(gm, "+1 h");
  await expect(clock(player)).toHaveText(/1\sh\s00/);
  await expect(tracker(player).locator(".bm-time button")).toHaveCount(0);
  await expect(isUnfolded).toHaveCount(1);
  await posting(gm, () => letTimePass(gm, "Nouvelle scène"));
  await expect(isUnfolded).toHaveCount(0);

  await change(gm, "Ysolde", { "system.effort": 2 });
  const sheet = await openSheet(gm, "Ragnar");
  await sheet.locator("[data-tab=wounds]").first().click();
  await sheet.locator(".bm-time summary").click();
  await button(sheet, "Nouvelle scène").click();
  await expectData(gm, "Ysolde", { effort: 10 });
});
