import {
  bear,
  BRAISE,
  close,
  dialog,
  expectTold,
  give,
  posting,
  setTable,
  speakerOf,
  withActor,
} from "../../support/metal";
import { expect, openSheet, selectTokens, targetTokens, test } from "../../support/table";

const slot = (page, number) => page.locator(`#hotbar [data-slot="${number}"]`);

test("a skill, a weapon and a power dragged to the hotbar become macros @both", async ({
  table,
}) => {
  const gm = await setTable(table);
  await bear(gm, "Ysolde", { ...BRAISE, name: '"); throw 1; ("' });
  const player = await table.join("player2");
  const sheet = await openSheet(player, "Ysolde");
  const slot = (number) => player.locator(`#hotbar [data-slot="${number}"]`);
  for (const [at, name] of ["Médecin", "throw 1", "Lueur"].entries()) {
    await sheet
      .locator("li", { has: player.getByRole("button", { name }) })
      .first()
      .dragTo(slot(at + 1));
    await expect(slot(at + 1)).toHaveAttribute("aria-label", new RegExp(name));
  }
  await close(sheet);

  await slot(1).click();
  await expect(dialog(player).getByLabel("Compétence")).toHaveValue("physician");
  await close(dialog(player));
  await targetTokens(player, "Garde 1");
  await slot(2).click();
  await expect(dialog(player).locator(".window-title")).toContainText("throw 1");
  await expect(await posting(player, () => slot(3).click())).toContainText("Lueur");
});

test("one macro serves a whole band, outlives its item, and Shift skips its dialog", async ({
  table,
}) => {
  const gm = await setTable(table);
  const sheet = await openSheet(gm, "Garde");
  await sheet.locator("li", { hasText: "Lance" }).first().locator("img").dragTo(slot(gm, 1));
  await expect(slot(gm, 1)).toHaveAccessibleName("Lance");
  await close(sheet);
  await withActor(gm, "Garde 3", (actor) => actor.items.contents[0].delete().then(() => null));
  await targetTokens(gm, "Ragnar");

  await selectTokens(gm, "Garde 2");
  await posting(gm, () => slot(gm, 1).click({ modifiers: ["Shift"] }));
  expect(await speakerOf(gm)).toBe("Garde 2");

  await selectTokens(gm, "Garde 3");
  await slot(gm, 1).click();
  await expectTold(gm, /Garde 3 n’a rien qui s’appelle «\sLance\s»/);
  await give(gm, "Garde 3", { type: "weapon", name: "lance" });
  await slot(gm, 1).click();
  await expect(dialog(gm).locator(".window-title")).toContainText("Garde 3");
});
