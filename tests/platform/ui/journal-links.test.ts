import { button, expectTold, form, posting, setTable } from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

test("a journal link rolls for a player and asks for the GM; a wrong one tells the GM why", async ({
  table,
}) => {
  const gm = await setTable(table);
  const content =
    "<p>@Test[MEDECIN −2] @Test[ athlète ]{Grimper} @Test[Physician] @Test[cuisine] @Test[larron -13]</p>";
  await gm.evaluate(
    async (html) =>
      void (await JournalEntry.create({
        name: "Notes",
        ownership: { default: 2 },
        pages: [{ name: "Page", text: { content: html } }],
      })),
    content,
  );
  const player = await table.join("player2");
  const journal = await openSheet(player, "Notes");
  await expect(journal.locator(".bm-link")).toHaveText(["Médecin −2", "Grimper", "Médecin"]);
  await expect(
    await posting(player, () => button(journal, "Médecin −2").click({ modifiers: ["Shift"] })),
  ).toContainText("Médecin · 2 dés");

  const notes = await openSheet(gm, "Notes");
  await button(notes, "cuisine").click();
  await expectTold(gm, /cuisine\s» n’est pas une compétence/);
  await button(notes, "larron -13").click();
  await expectTold(gm, "le minimum est -12");
  await button(notes, "Médecin −2").click();
  await expect(await posting(gm, () => button(form(gm), "Demander").click())).toContainText(
    /Médecin −2.*Ragnar.*Ysolde/s,
  );
});
