import { untilMigrated } from "../../support/old-formats";
import { expect, test } from "../../support/table";

async function runSelfCheck(gm) {
  await gm.locator("#open-settings").click();
  await gm.getByRole("button", { name: "Autotest" }).click();
  await gm.getByRole("button", { name: "Lancer l’autotest" }).click();
  const report = gm.getByLabel("Rapport à coller");
  await expect(report).toBeVisible({ timeout: 60_000 });
  return report.inputValue();
}

/** The GM's own user changes whenever a tab takes the lead, and for one probe. */
const withoutUsers = (world) => ({ ...world, User: [] });

for (const world of ["metal", "d100"]) {
  test.describe(`in the ${world} world`, () => {
    test.use({ world });

    test("the self-check passes, clears an earlier run's leftovers and touches nothing else @both", async ({
      table,
    }) => {
      test.slow();
      const gm = await table.join("gm");
      await gm.waitForFunction(() => game.settings.get("bloodlust-metal", "formatVersion"));
      await untilMigrated(gm);
      await table.settle();
      const before = table.snapshot();
      await gm.evaluate(
        async () =>
          void (await Item.create({
            type: "weapon",
            name: "Left over",
            flags: { "bloodlust-metal": { selfCheck: true } },
          })),
      );
      const report = await runSelfCheck(gm);
      expect(report).not.toContain("FAIL");
      expect(report).toMatch(
        new RegExp(
          `\\(${world}\\), Foundry ${table.generation}.*ok   leftovers: 1.*ok   ${world}.*ok   sheets.*ok   cleanup`,
          "s",
        ),
      );
      expect(withoutUsers(table.snapshot())).toEqual(withoutUsers(before));
    });

    test("it passes for a second GM, and a player is shown nothing", async ({ table }) => {
      test.slow();
      await table.join("gm");
      const [second, player] = [await table.join("gm2"), await table.join("player1")];
      await table.settle();
      await player.evaluate(() => {
        const pageText = () => document.body.textContent.replace(/\s+/g, " ");
        globalThis.texts = new Set([pageText()]);
        const everything = { subtree: true, childList: true, characterData: true };
        new MutationObserver(() => texts.add(pageText())).observe(document.body, everything);
      });
      const report = await runSelfCheck(second);
      expect(report).toMatch(/ok {3}sheets.*ok {3}cleanup/s);
      expect(report).not.toContain("FAIL");
      await table.settle();
      expect(await player.evaluate(() => [...texts].slice(1))).toEqual([]);
    });
  });
}

test("a check that fails is reported, and the rest is still cleaned up", async ({ table }) => {
  test.slow();
  const gm = await table.join("gm");
  await gm.evaluate(() => Hooks.on("bloodlust-metal.preDamage", () => false));
  expect(await runSelfCheck(gm)).toContain(
    "FAIL metalExchange: Error: counter after Apply: expected 3, got 0",
  );
  const { Actor, Scene, ChatMessage } = table.snapshot();
  expect([...Actor, ...Scene, ...ChatMessage]).toEqual([]);
});
