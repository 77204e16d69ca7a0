import type { Locator } from "@playwright/test";
import { d, lastCard, press } from "../support/d100";
import { expect, openSheet, targetTokens, test } from "../support/table";

test.use({ world: "d100" });

test("a skill and a weapon dragged to the hotbar roll, at once with Shift, and call the public hooks", async ({
  table,
}) => {
  const gm = await table.join("gm");
  await gm.evaluate(`globalThis.heard = [];
    for (const name of ["preTest", "test", "preDamage", "damage"])
      Hooks.on("bloodlust-metal." + name, (event) => void heard.push([name, event.level ?? event.location ?? ""].join(" ").trim()))`);
  const sheet = await openSheet(gm, "Ismène");
  const slot = (number: number): Locator => gm.locator(`#hotbar [data-slot="${number}"]`);
  await sheet.locator("li", { hasText: "Volonté" }).dragTo(slot(1));
  await sheet.locator("li", { hasText: "Lance courte" }).locator("img").dragTo(slot(2));
  await expect(slot(2)).toHaveAccessibleName("Lance courte");
  await table.forceDice([d(100, 4), d(100, 30), d(8, 2), d(2, 1), d(20, 10)]);
  await slot(1).click();
  await press(gm.locator(".bm-prompt"), "Lancer");
  await expect(lastCard(gm)).toContainText("Critique");
  await targetTokens(gm, "Pillard 1");
  await slot(2).click({ modifiers: ["Shift"] });
  await press(lastCard(gm), "Ne pas se défendre");
  await press(lastCard(gm), "Renoncer");
  await press(lastCard(gm), "Appliquer");
  const heard = [
    "preTest",
    "test critical",
    "preTest",
    "test success",
    "preDamage",
    "damage chest",
  ];
  await expect.poll(() => gm.evaluate("heard")).toEqual(heard);
});
