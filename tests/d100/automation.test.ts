import { arrange, attack, d, lastCard, press, read, row, startFight } from "../support/d100";
import { expect, test, tracker } from "../support/table";

test.use({ world: "d100", automation: true });

/** A fist that lands on a leg. */
const PUNCH = [d(100, 30), d(3, 3), d(2, 1), d(20, 1)];

const wounds = (gm) =>
  read(gm, "Pillard 1", "actor.system.locations.some(({ damage }) => damage > 0)");

/** The axe would keep her out of reach. */
async function punch(table, gm, player) {
  await read(gm, "Pillard 1", "actor.items.getName('Hache de bataille').delete().then(() => null)");
  await startFight(table, gm, "Ismène", "Pillard 1");
  await table.forceDice(PUNCH);
  await attack(player, "Ismène", "Mains nues", "Pillard 1");
  await press(lastCard(gm), "Ne pas se défendre");
  await lastCard(player).locator("[data-value=none]").click();
}

test("a blow that luck could change waits for its player, whose Apply passes the turn @both", async ({
  table,
}) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await punch(table, gm, player);
  const owed = tracker(player).getByRole("group", { name: /^Garder ou relancer/ });
  await expect(owed).toBeVisible();
  await expect.poll(() => wounds(gm)).toBe(false);
  await press(owed, "Appliquer");
  await expect.poll(() => wounds(gm)).toBe(true);
  await expect(row(gm, "Pillard 1")).toHaveAttribute("aria-current", "true");
});

test("with no luck left it applies itself, and stays undone", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await arrange(gm, "Ismène", { "system.luckSpent": 9 });
  await punch(table, gm, player);
  await expect.poll(() => wounds(gm)).toBe(true);
  await expect(row(gm, "Pillard 1")).toHaveAttribute("aria-current", "true");
  await press(lastCard(gm), "Annuler les effets");
  await expect.poll(() => wounds(gm)).toBe(false);
});

test("a miss keeps the turn while luck could save it", async ({ table }) => {
  const [gm, player] = [await table.join("gm"), await table.join("player1")];
  await startFight(table, gm, "Ismène", "Pillard 1");
  await table.forceDice([d(100, 95)]);
  await attack(player, "Ismène", "Mains nues", "Pillard 1");
  await press(lastCard(gm), "Ne pas se défendre");
  await expect(lastCard(player)).toContainText("Appliqué");
  await table.settle();
  await expect(lastCard(player).locator("[data-do='d100.luck']").first()).toBeVisible();
  await expect(row(gm, "Ismène")).toHaveAttribute("aria-current", "true");
});
