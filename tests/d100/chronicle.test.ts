import { exported, journals, openEvening } from "../platform/chronicle/support";
import { arrange, attack, d, lastCard, press, read, startFight } from "../support/d100";
import { expect, test } from "../support/table";

test.use({ world: "d100" });

test("the end of an evening tells wounds and deaths, gives luck back and passes the night @both", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await arrange(gm, "Corvin", { "system.luckSpent": 1 });
  await startFight(table, gm, "Ismène", "Pillard 1");
  await table.forceDice([d(100, 30), d(8, 1), d(8, 1), d(2, 1), d(20, 10)]);
  await attack(gm, "Ismène", "Lance courte", "Pillard 1");
  for (const answer of ["Ne pas se défendre", "Empaler", "Appliquer"])
    await press(lastCard(gm), answer);
  expect(await exported(gm)).toMatch(/Ismène → Pillard 1 : Attaque.*reçoit une blessure/s);
  await arrange(gm, "Pillard 2", { "system.conditions": [{ id: "a", kind: "dying", until: 60 }] });

  const window = await openEvening(gm);
  await window.getByLabel("Titre").fill("Le pont");
  await window.getByLabel("Passer la nuit").check();
  await press(window, "Clore la soirée");
  await expect(window).toHaveCount(0);
  expect(await journals(gm)).toMatchObject({
    Chronique: {
      "Le pont": [
        "Un combat éclate. Ismène s’en prend à Pillard 1. Pillard 1 reçoit une blessure légère (Poitrine).",
        "Pillard 2 meurt.",
      ],
    },
  });
  expect(await read(gm, "Corvin", "actor.system.luckSpent")).toBe(0);
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(8 * 3600);
});

test("a death is told from a card of format 1, whose lines name their fighter in plain text", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.evaluate(async () => {
    const data = { name: "Pillard 1", effect: { key: "BM.D100.Effect.dead", data: {} } };
    const lines = JSON.stringify([{ phrase: { key: "BM.D100.Line.gains", data } }]);
    await ChatMessage.create({ type: "notice", system: { version: 1, lines } });
  });
  const window = await openEvening(gm);
  await window.getByLabel("Titre").fill("Le pont");
  await press(window, "Clore la soirée");
  await expect(window).toHaveCount(0);
  expect(await journals(gm)).toMatchObject({ Chronique: { "Le pont": ["Pillard 1 meurt."] } });
});
