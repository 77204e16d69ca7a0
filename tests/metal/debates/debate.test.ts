import {
  bandRows,
  button,
  change,
  expectData,
  lastCard,
  posting,
  quick,
  row,
  setTable,
  startConflict,
  step,
  tracker,
} from "../../support/metal";
import { expect, targetTokens, test } from "../../support/table";

const OF_A_FIGHT = /attaque|défen[ds]|dégât|coups?\b|encaisser|fui[rt]/i;

const expectNoBlows = async (scope) =>
  expect(
    await scope.evaluate((element) => {
      const labelled = [...element.querySelectorAll("[data-tooltip-text]")];
      return [element.textContent, ...labelled.map(({ dataset }) => dataset.tooltipText)].join(" ");
    }),
  ).not.toMatch(OF_A_FIGHT);

test("a debate names its stake, and whoever concedes is out until it ends @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Ysolde", "Garde 1"], "social");
  const stake = tracker(gm).getByLabel("Enjeu");
  await stake.fill("La clé de <b>la tour</b>");
  await expect(await posting(gm, () => stake.press("Enter"))).toContainText(
    "Enjeu : La clé de <b>la tour</b>",
  );
  await expect(tracker(player).locator(".bm-stake")).toContainText("La clé de <b>la tour</b>");

  await row(player, "Ragnar").locator("summary").click();
  await expectNoBlows(row(player, "Ragnar"));
  const conceded = await posting(player, () => button(row(player, "Ragnar"), "Concéder").click());
  await expect(conceded).toContainText("Ragnar concède le débat.");
  await expect(row(gm, "Ragnar")).toContainText("A concédé");
  await step(conceded, /^Annuler/);
  await expectData(gm, "Ragnar", { state: "standing" });

  await posting(player, () => button(row(player, "Ragnar"), "Concéder").click());
  await row(gm, "Garde 1").locator(".bm-more summary").click();
  await posting(gm, () => button(row(gm, "Garde 1"), "Concéder").click());
  await expectData(gm, "Garde 1", { state: "conceded" });
  await expect(await posting(gm, () => button(tracker(gm), "Terminer").click())).toContainText(
    "Enjeu : La clé",
  );
  await expectData(gm, "Ragnar", { state: "standing" });
  await expectData(gm, "Garde 1", { state: "standing" });
});

test("an argument's card speaks of rebuttals and Tension", async ({ table }) => {
  const gm = await setTable(table);
  await change(gm, "Ysolde", { "system.social.menace": 3 });
  const player = await table.join("player1");
  await startConflict(gm, ["Ragnar", "Ysolde"], "social");
  await table.forceDice([2, 4, 3, 3, 1, 1]);
  const card = await quick(gm, "Ysolde", "Attaque sociale", "Ragnar");
  await expect(row(player, "Ragnar")).toContainText("À vous de répliquer");
  await expectNoBlows(row(player, "Ragnar"));
  await expectNoBlows(card);
  await step(lastCard(player), /^Répliquer · /);
  await expect(button(card, "Annuler la réplique de Ragnar")).toBeVisible();
  await expect(card).toContainText("5 points de pression");
  await step(card, "Appliquer");
  await expect(card).toContainText("Tension +2");
  await expectNoBlows(card);
});

test("a band argues, and concedes as one", async ({ table }) => {
  const gm = await setTable(table);
  await startConflict(gm, ["Garde 1", "Garde 2", "Ragnar"], "social");
  await gm.evaluate(async () => {
    await game.combat.update({
      turn: game.combat.turns.findIndex(({ name }) => name === "Garde 1"),
    });
  });
  await targetTokens(gm, "Ragnar");
  await table.forceDice([2, 4, 3, 2, 4, 3]);
  const card = await posting(gm, () => button(bandRows(gm), "Chacun son argument").click());
  await expect(card).toContainText("2 arguments à réfuter");
  await expectNoBlows(card);
  await bandRows(gm).locator(".bm-more summary").click();
  await expectNoBlows(bandRows(gm));
  await expect(
    await posting(gm, () => button(bandRows(gm), "Toute la bande concède").click()),
  ).toContainText("concède le débat");
  await expectData(gm, "Garde 2", { state: "conceded" });
});
