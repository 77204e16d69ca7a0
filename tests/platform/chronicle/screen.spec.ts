import { expectAccessibleInBothThemes } from "../../support/axe";
import { setTable } from "../../support/metal";
import { expect, test } from "../../support/table";
import { hurt, openEvening } from "./support";

test("the window follows the chat until the GM writes in it, and is accessible", async ({
  table,
}) => {
  const gm = await setTable(table);
  const window = await openEvening(gm);
  const text = window.getByLabel("La chronique");
  await hurt(gm, "Garde 1", 1);
  await expect(text).toHaveValue("Garde 1 encaisse un coup.");
  await text.fill("Il pleut.");
  await window.getByLabel("Titre").focus();
  await hurt(gm, "Garde 2", 1);
  await table.settle();
  await expect(text).toHaveValue("Il pleut.");
  await expectAccessibleInBothThemes(gm, "#bm-evening");
});
