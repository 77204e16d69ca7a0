import { button, close, form, setTable, tracker } from "../../support/metal";
import { tabOf } from "../../support/metal-sheets";
import { openJoin, picker } from "../../support/no-map";
import { expect, openSheet, test } from "../../support/table";

test("the common chest is no combatant, no roller and no target", async ({ table }) => {
  const gm = await setTable(table, { scene: false });
  const ragnar = await tabOf(gm, "Ragnar", "Sac");
  await button(ragnar, "Coffre commun").click();
  await close(gm.locator(".bm-chest"));
  await close(ragnar);
  async function expectNoChest(list) {
    await expect(list).toContainText("Ysolde");
    await expect(list).not.toContainText("Coffre");
    await close(list);
  }

  await expectNoChest(await openJoin(gm));
  await button(tracker(gm), "Épreuve").click();
  await expectNoChest(form(gm));
  const sheet = await openSheet(gm, "Ragnar");
  await sheet.locator("nav [data-tab=play]").click();
  await button(sheet, "Hache").click({ modifiers: ["Shift"] });
  await expectNoChest(picker(gm));
});

test("a list tells a token from the actor of the same name", async ({ table }) => {
  const gm = await setTable(table);
  await gm.evaluate(async () => {
    await game.scenes.active.tokens.getName("Garde 1").update({ name: "Garde" });
  });
  await button(tracker(gm), "Épreuve").click();
  await expect(form(gm).locator(".bm-candidate", { hasText: /Garde(?! \d)/ })).toHaveText([
    "Garde",
    "Garde (fiche d’origine)",
  ]);
});
