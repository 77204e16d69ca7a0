import { button, dataOf, expectData, setTable, withActor } from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

test("an effect's bonus is never saved back @both", async ({ table }) => {
  const gm = await setTable(table);
  await withActor(
    gm,
    "Ragnar",
    async (actor, generation) => {
      const bonus = { key: "system.skills.swordsman", value: "1" };
      const changes =
        generation === 13
          ? { changes: [{ ...bonus, mode: 2 }] }
          : { system: { changes: [{ ...bonus, type: "add" }] } };
      await actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Élan", ...changes }]);
    },
    table.generation,
  );
  const sheet = await openSheet(gm, "Ragnar");
  await expect(button(sheet, "Ferrailleur 5")).toBeVisible();
  await button(sheet, "Modifier").click();
  for (const effort of [1, 2, 3]) {
    await sheet.getByLabel("Effort", { exact: true }).fill(`${effort}`);
    await gm.keyboard.press("Enter");
    await expectData(gm, "Ragnar", { effort, skills: { swordsman: 4 } });
  }
});

test("Enter in a text field fires no roll and no delete", async ({ table }) => {
  const gm = await setTable(table);
  const { items } = await dataOf(gm, "Ragnar");
  const sheet = await openSheet(gm, "Ragnar");
  await sheet.getByLabel("Effort", { exact: true }).press("Enter");
  await button(sheet, "Modifier").click();
  await sheet.getByLabel("Effort", { exact: true }).fill("9");
  await gm.keyboard.press("Enter");
  await expectData(gm, "Ragnar", { effort: 9, counters: { fatigue: 0 }, items });
  await expect(gm.locator(".bm-card, .bm-test-dialog")).toHaveCount(0);
});
