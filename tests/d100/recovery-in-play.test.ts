import { arrange, damageTo, expectTold, lastCard, press, read, statuses } from "../support/d100";
import { expect, letTimePass, test } from "../support/table";

test.use({ world: "d100" });

const DAY = 24 * 3600;
const advance = (gm, seconds) => gm.evaluate(`game.time.advance(${seconds}).then(() => null)`);
const cards = (page) => page.evaluate("game.messages.size");
const fatigueOf = (page, name) => read(page, name, "actor.system.fatigue");

const wound = (gm, name, id, more) =>
  read(
    gm,
    name,
    `actor.update({ "system.locations": actor.toObject().system.locations.map((each) => each.id === "${id}" ? { ...each, ...${JSON.stringify(more)} } : each) }).then(() => null)`,
  );

async function rest(gm, days, hours = "") {
  await letTimePass(gm, "Repos");
  const form = gm.locator(".bm-prompt");
  await form.getByLabel("Jours").fill(days);
  await form.getByLabel("Heures").fill(hours);
  await press(form, "Laisser passer le temps");
}

async function fell(gm) {
  await wound(gm, "Ismène", "chest", { printed: 7, damage: 16, treated: true });
  await arrange(gm, "Ismène", {
    "system.characteristics.con": 12,
    "system.fatigue": 1,
    "system.conditions": [{ id: "coma", kind: "unconscious" }],
  });
  await wound(gm, "Pillard 1", "head", { damage: 2 });
}

test("sixty days of rest are one card, whose Undo takes back the clock too @both", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await fell(gm);
  const state = () =>
    Promise.all([
      gm.evaluate("game.time.worldTime"),
      ...["Ismène", "Pillard 1"].map((name) => read(gm, name, "actor.toObject().system")),
    ]);
  const [before, posted] = [await state(), await cards(gm)];
  await rest(gm, "60");
  await expect.poll(() => statuses(player, "Ismène")).toEqual([]);
  expect([await damageTo(gm, "Ismène", "chest"), await damageTo(gm, "Pillard 1", "head")]).toEqual([
    12, 0,
  ]);
  await expect(lastCard(player)).toContainText(
    /Repos.: 60 jours.*Poitrine.: \+4 PV.*Inconscience.*En forme/s,
  );
  await expect(lastCard(gm)).toContainText("Pillard 1, Tête");
  await expect(lastCard(player)).not.toContainText("Pillard");
  expect(await cards(gm)).toBe(posted + 1);

  await press(lastCard(gm), /^Annuler/);
  await expect.poll(state).toEqual(before);
  await table.settle();
  expect([await state(), await cards(gm)]).toEqual([before, posted + 1]);
});

test("any move of the clock heals, and one that changes nothing posts nothing", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await fell(gm);
  const posted = await cards(gm);
  await advance(gm, 60);
  await table.settle();
  expect(await cards(gm)).toBe(posted);
  const writes = table.writes.length;
  await advance(gm, 60);
  await table.settle();
  expect(table.writes.length).toBe(writes + 1);

  await advance(gm, 60 * DAY);
  await expect.poll(() => damageTo(gm, "Ismène", "chest")).toBe(12);
  expect(await cards(gm)).toBe(posted + 1);
});

test("a wound dealt after the days have passed owes them nothing, even after a reload", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await advance(gm, 60 * DAY);
  await wound(gm, "Ismène", "head", { damage: 2 });
  await table.reload(gm);
  await advance(gm, 60);
  await table.settle();
  expect(await damageTo(gm, "Ismène", "head")).toBe(2);
});

test("the GM is asked about someone who bleeds as time passes", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  for (const name of ["Ismène", "Pillard 1"])
    await arrange(gm, name, {
      "system.conditions": [{ id: `cut${name.length}`, kind: "bleeding" }],
    });
  await letTimePass(gm, "+10 min");
  await expect(lastCard(player)).toContainText(/Ismène perd son sang.: Coma/);
  await expect(lastCard(player)).not.toContainText(/Pillard|Que se passe/);

  const question = (name) => lastCard(gm).getByRole("group", { name: new RegExp(name) });
  await press(question("Pillard 1"), "C’est la mort");
  await expect.poll(() => statuses(gm, "Pillard 1")).toEqual(["dead"]);
  await press(question("Ismène"), "Des soins arrivent à temps");
  await expect.poll(() => statuses(gm, "Ismène")).toEqual([]);
  await press(lastCard(gm), "Annuler la décision");
  await press(question("Ismène"), "Le sang finit par s’arrêter");
  await expect(question("Ismène")).toHaveCount(0);
  await rest(gm, "2", "1");
  await expect.poll(() => fatigueOf(gm, "Ismène")).toBe(6);
});

test("a rest of no time, or of no number, is refused", async ({ table }) => {
  const gm = await table.join("gm");
  await rest(gm, "");
  await expectTold(gm, "au moins une heure");
  await gm.locator(".bm-prompt").getByLabel("Jours").fill("deux");
  await press(gm.locator(".bm-prompt"), "Laisser passer le temps");
  await expectTold(gm, "deux");
});

test("a night is a rest of eight hours", async ({ table }) => {
  const gm = await table.join("gm");
  await letTimePass(gm, "Passer la nuit");
  await press(gm.locator(".bm-prompt"), "Laisser passer le temps");
  await expect.poll(() => gm.evaluate("game.time.worldTime")).toBe(8 * 3600);
});
