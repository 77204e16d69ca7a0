import {
  arrange,
  attack,
  d,
  damageTo,
  endTurn,
  lastCard,
  press,
  read,
  row,
  startFight,
} from "../support/d100";
import { expect, targetTokens, test, tracker } from "../support/table";

test.use({ world: "d100" });

const folded = (page) => lastCard(page).locator(".bm-fold");
const weaponId = (gm, name, weapon) => read(gm, name, `actor.items.getName("${weapon}").id`);

test("a folded follow-up says what was done", async ({ table }) => {
  const gm = await table.join("gm");
  const weapon = await weaponId(gm, "Corvin", "Arc");
  await arrange(gm, "Corvin", {
    "system.actionPoints": 4,
    "system.conditions": [
      { id: "load", kind: "reloading", weapon, name: "Arc", amount: 2 },
      { id: "down", kind: "prone" },
    ],
  });
  await startFight(table, gm, "Corvin");
  for (const [action, gist] of [
    ["Recharger", /Corvin · Recharger \(encore 1\)$/],
    ["Recharger", /Corvin · Recharger$/],
    ["Se relever", /Corvin · Se relever$/],
  ] as const) {
    await press(row(gm, "Corvin"), action);
    await expect(folded(gm)).toHaveAttribute("aria-label", gist);
    await endTurn(gm, "Corvin");
  }
});

test("a folded attack says that it missed, or that a ward stopped it", async ({ table }) => {
  const gm = await table.join("gm");
  await read(
    gm,
    "Ismène",
    `actor.items.getName("Aspis").update({ "system.wards": ["chest"], "system.warding": true }).then(() => null)`,
  );
  await arrange(gm, "Corvin", { "system.printed.damageModifier": "0" });
  await startFight(table, gm, "Corvin", "Ismène");
  await table.forceDice([d(100, 30), d(8, 5), d(20, 10), d(100, 95)]);
  await attack(gm, "Corvin", "Épée large", "Ismène");
  await press(lastCard(gm), "Ne pas se défendre");
  await press(lastCard(gm), "Renoncer");
  await expect(lastCard(gm)).toContainText(/Aspis.» couvre/);
  await expect(folded(gm)).toHaveAttribute("aria-label", /Sans blessure$/);
  await endTurn(gm, "Ismène");
  await attack(gm, "Ismène", "Lance courte", "Corvin");
  await press(lastCard(gm), "Ne pas se défendre");
  await expect(folded(gm)).toHaveAttribute("aria-label", /Manqué$/);
});

test("a round or a turn with nothing to say posts no card", async ({ table }) => {
  const gm = await table.join("gm");
  await startFight(table, gm, "Corvin", "Pillard 1");
  await press(row(gm, "Corvin"), "Se camper");
  await endTurn(gm, "Pillard 1");
  await arrange(gm, "Pillard 1", {
    "system.conditions": [{ id: "stale", kind: "useless", location: "leftArm" }],
  });
  const posted = await gm.evaluate("game.messages.size");
  for (const round of [2, 3, 4]) {
    await tracker(gm).locator('[data-do="nextRound"]').click();
    await expect(tracker(gm)).toContainText(`Round ${round}`);
    await expect(gm.locator("#chat")).not.toContainText("C’est fait");
  }
  expect(await gm.evaluate("game.messages.size")).toBe(posted);
  await expect(row(gm, "Corvin")).not.toContainText("Ferme sur ses appuis");
  await tracker(gm).locator('[data-do="endCombat"]').click();
  await expect.poll(() => read(gm, "Corvin", "actor.system.conditions.length")).toBe(0);
});

test("a player undoes the blow that they applied, though it ended the engagement", async ({
  table,
}) => {
  const gm = await table.join("gm");
  const player = await table.join("player1");
  await startFight(table, gm, "Centaure", "Ismène");
  const [centaur, ismene] = await Promise.all(
    ["Centaure", "Ismène"].map((name) => read(gm, name, "actor.uuid")),
  );
  await arrange(gm, "Centaure", {
    "system.conditions": [{ id: "tie", kind: "engaged", other: ismene }],
  });
  await arrange(gm, "Ismène", {
    "system.conditions": [{ id: "tie", kind: "engaged", other: centaur }],
  });
  const ties = () => read(gm, "Centaure", "actor.system.conditions.length");
  await table.forceDice([d(100, 30), d(6, 2), d(6, 2), d(8, 2), d(20, 10)]);
  await attack(gm, "Centaure", "Grande massue", "Ismène");
  await press(lastCard(player), "Ne pas se défendre");
  await press(lastCard(gm), "Repousser");
  await press(lastCard(player), "Appliquer");
  await expect.poll(ties).toBe(0);
  await press(lastCard(player), "Annuler les effets");
  await expect.poll(ties).toBe(1);
  expect(await damageTo(gm, "Ismène", "chest")).toBe(0);
});

for (const [units, perSquare] of [
  ["'", 100],
  ["km", 0.03048],
])
  test(`a shot is measured on a scene in ${units}`, async ({ table }) => {
    const gm = await table.join("gm");
    await gm.evaluate(
      async (grid) => {
        const { scene } = canvas;
        const { x, y } = scene.tokens.getName("Corvin");
        await scene.tokens.getName("Pillard 1").update({ x: x + 4 * scene.grid.size, y });
        await scene.update({ grid });
      },
      { units, distance: perSquare },
    );
    await targetTokens(gm, "Pillard 1");
    await table.forceDice([d(100, 30)]);
    const shot = {
      actor: await read(gm, "Corvin", "actor.uuid"),
      ref: await weaponId(gm, "Corvin", "Arc"),
    };
    await gm.evaluate(
      (shot) => game.system.api.d100.act({ ...shot, action: "attack", overrule: true }),
      shot,
    );
    await expect(lastCard(gm)).toContainText("Portée longue (122 m)");
  });
