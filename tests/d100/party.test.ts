import { arrange, d, expectTold, lastCard, press, statuses } from "../support/d100";
import { expect, letTimePass, selectTokens, test, tracker } from "../support/table";

test.use({ world: "d100" });

test("the GM lets time pass, asks the party for any skill, and gives luck back", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  const until = (await gm.evaluate<number>("game.time.worldTime")) + 600;
  await arrange(gm, "Ismène", {
    "system.luckSpent": 2,
    "system.otherSkills": [{ id: "swim", name: "Natation", value: 50 }],
    "system.conditions": [{ id: "faint", kind: "unconscious", until }],
  });
  await expect.poll(() => statuses(gm, "Ismène")).toEqual(["unconscious"]);
  await letTimePass(gm, "+10 min");
  await expect.poll(() => statuses(player, "Ismène")).toEqual([]);
  await expect(tracker(player).locator("[data-do=advanceTime]")).toHaveCount(0);

  await selectTokens(gm, "Pillard 1");
  await press(tracker(gm), "Le groupe");
  const party = gm.locator("#bm-party");
  const ismene = party.getByRole("row", { name: /Ismène/ });
  await expect(ismene).toContainText("0/2");
  await press(party, "Nouvelle soirée");
  await expect(ismene).toContainText("2/2");

  await press(party, "Demander un test");
  const prompt = gm.locator(".bm-prompt");
  await prompt.getByLabel("Compétence").selectOption("Natation");
  await prompt.getByRole("radio", { name: /^Facile/ }).check();
  await press(prompt, "Demander");
  await expectTold(gm, "Corvin n’a pas la compétence");
  await table.forceDice([d(100, 70)]);
  await press(lastCard(player), "Natation 75");
  await expect(lastCard(gm)).toContainText("Réussite");
});
