import { expectAccessible } from "../support/axe";
import { lastCard, press, row, startFight, statuses } from "../support/d100";
import { expect, letTimePass, test, tracker } from "../support/table";

test.use({ world: "d100", lag: 150, viewport: { width: 1366, height: 768 } });

for (const theme of ["dark", "light"] as const)
  test(`states are set from a row that fits, and a bleeder is ruled on, ${theme}`, async ({
    table,
  }) => {
    const gm = await table.join("gm", { theme });
    await startFight(table, gm, "Ismène", "Pillard 1", "Centaure");
    const head = row(gm, "Pillard 1").locator(".bm-combatant-head");
    expect(await head.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
    expect((await head.boundingBox())?.height).toBeLessThan(30);

    await press(row(gm, "Ismène"), "États d’Ismène");
    const states = gm.locator(".bm-states");
    await press(states, "Saignement");
    await states.locator("[name=kind]").selectOption("impaled");
    await states.locator("[name=other]").selectOption({ label: "Pillard 1" });
    await press(states, "Ajouter");
    await expect.poll(() => statuses(gm, "Ismène")).toEqual(["bleeding", "impaled"]);
    await expect(states.getByRole("button", { name: "Ajouter" })).toBeInViewport({ ratio: 1 });
    await expectAccessible(gm);
    await states.locator('[data-action="close"]').click();

    await tracker(gm).locator('[data-do="endCombat"]').click();
    await letTimePass(gm, "Repos");
    await press(gm.locator(".bm-prompt"), "Laisser passer le temps");
    await expect(lastCard(gm)).toContainText("Ismène saigne toujours");
    await press(lastCard(gm), "Des soins arrivent à temps");
    await expect.poll(() => statuses(gm, "Ismène")).toEqual(["impaled"]);
  });
