import { button, change, expectTold, posting, setTable, step } from "../../support/metal";
import { openImport, worldCounts } from "../../support/import";
import { expect, openTab, test } from "../../support/table";

test("an import is not undone under its tokens, and leaves a folder that holds another actor", async ({
  table,
}) => {
  const gm = await setTable(table);
  const window = await openImport(gm, "Figurant express");
  await window.locator("textarea").fill("Loup, Valeur 2");
  await openTab(gm, "chat");
  const card = await posting(gm, () => button(window, "Créer").click());
  await expect(card).toContainText("1 fiche créée dans le dossier");
  await gm.evaluate(async () => {
    const { id, folder } = game.actors.getName("Loup");
    await game.actors.getName("Garde").update({ folder: folder.id });
    await game.scenes.active.createEmbeddedDocuments("Token", [{ name: "Loup 1", actorId: id }]);
  });
  await change(gm, "Loup 1", { "system.ticked": 3 });
  await button(card, "Annuler").click();
  await expectTold(gm, /Loup.*a maintenant un jeton/);
  expect(await worldCounts(gm)).toMatchObject({ actors: 4, folders: 1 });

  await gm.evaluate(async () => void (await game.scenes.active.tokens.getName("Loup 1").delete()));
  await step(card, "Annuler");
  expect(await worldCounts(gm)).toMatchObject({ actors: 3, folders: 1 });
});
