import { expectAccessibleInBothThemes } from "../../support/axe";
import { createPair, creationCard, goTo } from "../../support/creation";
import { expect, test } from "../../support/table";

test.use({ welcomed: false });

test("the creation's window and its card are accessible", async ({ table }) => {
  const player = await table.join("player1");
  await createPair(player);
  await expect(creationCard(player)).toContainText("Odon et Rancune");
  await expectAccessibleInBothThemes(player, "#bm-creation, #chat .bm-card");
  await goTo(player, "skills");
  await expectAccessibleInBothThemes(player, "#bm-creation");
});
