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
} from "../support/d100";
import { setSetting } from "../support/metal";
import { targetButton } from "../support/no-map";
import { expect, targetTokens, test, toggleStatus, tracker } from "../support/table";

test.use({ world: "d100" });

test("a shooter is offered Ready, then Reload, and remembers its target", async ({ table }) => {
  const gm = await table.join("gm");
  const player = await table.join("player2");
  const corvin = row(player, "Corvin");
  const bow = corvin.getByRole("button", { name: "Arc", exact: true });
  const comeRound = async (): Promise<void> => {
    await endTurn(gm, "Pillard 1");
    await endTurn(gm, "Corvin");
  };
  await arrange(gm, "Corvin", { "system.actionPoints": 4 });
  await startFight(table, gm, "Corvin", "Pillard 1");
  await press(corvin, /Prendre.*Arc/);
  await expect(lastCard(gm)).toContainText("Appliqué");
  await comeRound();

  await table.forceDice([d(100, 90), d(100, 90)]);
  await attack(player, "Corvin", "Arc", "Pillard 1");
  await press(lastCard(gm), "Ne pas se défendre");
  await targetButton(player, "Pillard 1").click();
  await expect.poll(() => player.evaluate("game.user.targets.size")).toBe(0);
  await comeRound();
  await expect(bow).toHaveCount(0);
  await press(corvin, "Recharger");
  await expect(lastCard(gm).locator("header")).toContainText("Recharger");
  await comeRound();

  await expect(corvin.locator(".bm-d100-aim")).toHaveText("Pillard 1");
  await bow.click();
  await expect(lastCard(gm).locator("header")).toContainText("Corvin → Pillard 1");
});

test("turns are still counted after a slip on Next round", async ({ table }) => {
  const gm = await table.join("gm");
  const turnsLeft = () => read(gm, "Corvin", "actor.system.conditions[0]?.turns ?? 0");
  const goTo = async (label: string, round: number): Promise<void> => {
    await press(tracker(gm), label);
    await expect(tracker(gm).locator("h2")).toContainText(`Round ${round}`);
  };
  await startFight(table, gm, "Corvin", "Pillard 1");
  await goTo("Round suivant", 2);
  await goTo("Round précédent", 1);
  await arrange(gm, "Corvin", { "system.conditions": [{ id: "dust", kind: "blinded", turns: 2 }] });
  await endTurn(gm, "Pillard 1");
  await expect.poll(turnsLeft).toBe(1);
  await goTo("Round suivant", 2);
  await endTurn(gm, "Pillard 1");
  await expect.poll(turnsLeft).toBe(0);
});

test("a turn that moves on by itself waits for a Flurry's attack", async ({ table }) => {
  const gm = await table.join("gm");
  await setSetting(gm, "autoAdvance", true);
  // With luck left, her miss would keep the turn.
  await arrange(gm, "Ismène", { "system.luckSpent": 9 });
  await read(gm, "Pillard 1", "actor.items.getName('Hache de bataille').delete().then(() => null)");
  await startFight(table, gm, "Ismène", "Pillard 1");
  await table.forceDice([d(100, 30), d(3, 1), d(2, 1), d(20, 10), d(100, 90)]);
  await attack(gm, "Ismène", "Mains nues", "Pillard 1");
  for (const label of ["Ne pas se défendre", "Enchaîner", "Appliquer"])
    await press(lastCard(gm), label);
  await expect(lastCard(gm)).toContainText("Appliqué");
  await table.settle();
  await expect(row(gm, "Ismène")).toHaveAttribute("aria-current", "true");

  await press(lastCard(gm), "Enchaîner");
  await press(lastCard(gm), "Ne pas se défendre");
  await expect(row(gm, "Pillard 1")).toHaveAttribute("aria-current", "true");
});

test("a row offers no attack on a comrade, or on a target that is out", async ({ table }) => {
  const gm = await table.join("gm");
  const corvin = row(gm, "Corvin");
  const comrade = await gm.evaluate<string>(
    `canvas.tokens.placeables.find(({ name, actor }) => actor.hasPlayerOwner && name !== "Corvin").name`,
  );
  await startFight(table, gm, "Corvin", "Pillard 1", "Pillard 2", comrade);
  await targetTokens(gm, comrade, "Pillard 1");
  await expect(corvin.locator(".bm-d100-aim")).toHaveText("Pillard 1");
  await toggleStatus(gm, "Pillard 1", "dead");
  await targetTokens(gm, "Pillard 1");
  await expect(corvin.locator(".bm-d100-aim")).toHaveCount(0);
  await corvin.locator("[data-act=attack]").first().click();
  await expect(gm.locator(".bm-actor-picker")).toContainText("Pillard 2");
});
