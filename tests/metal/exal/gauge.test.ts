import {
  button,
  lastCard,
  openExal,
  posting,
  setExal,
  setTable,
  tracker,
} from "../../support/metal";
import { expect, test } from "../../support/table";

test("the exal follows on every player's screen", async ({ table }) => {
  const gm = await setTable(table);
  const players = [await table.join("player1"), await table.join("player2")];
  const panel = await openExal(gm);
  await button(panel, "Ajouter un dé à l’exal").click();
  await expect(panel.locator("[data-stat=exal]")).toHaveText("1 dé");
  await panel.getByLabel("Vortex").click();
  for (const page of players)
    await expect(tracker(page).locator(".bm-exal summary")).toContainText(/1 dé\s+Vortex/);
});

test("a player sees the exal fill toward its test, with no tracker in view", async ({ table }) => {
  const gm = await setTable(table);
  const player = await table.join("player1", { layout: "chat" });
  const banner = player.locator(".bm-exal-banner");
  await expect(banner).toHaveCount(0);
  await setExal(gm, { dice: 3 });
  await expect(banner).toContainText(/3 dés\s+test à 5 dés/);
  await expect(banner.locator(".bm-full")).toHaveCount(3);
  await setExal(gm, { dice: 7 });
  await expect(banner.locator(".bm-full.bm-tested")).toHaveCount(3);
  await expect(banner).toContainText(/effet\s: 99\s%/);
  await expect(tracker(gm).locator(".bm-gauge .bm-full")).toHaveCount(7);

  // One die goes in a quiet passe, then two qualities bring a Renforcement.
  await table.forceDice([2, 4, 3, 3, 3, 3]);
  await posting(gm, async () => button(await openExal(gm), "Finir une passe").click());
  await expect(lastCard(player)).toContainText(/Renforcement\s+Exal 7 → 4.*Dure jusqu’à/s);
  await expect(lastCard(player).locator(".bm-spent")).toHaveCount(3);
  await expect(banner).toContainText(/4 dés.*Renforcement/s);
  await setExal(gm, { dice: 0 });
  await expect(banner).toHaveCount(0);
});
