import { button, lastCard, quick, setTable, step } from "../../support/metal";
import { expect, openSheet, test } from "../../support/table";

test.use({ lag: 150, viewport: { width: 1366, height: 768 } });

test("the chat and its pop-out follow a card that grows, unless they are scrolled up", async ({
  table,
}) => {
  const gm = await setTable(table);
  const [player, reader] = [await table.join("player1"), await table.join("player2")];
  await gm.evaluate(async () => {
    await ChatMessage.createDocuments(Array.from({ length: 30 }, () => ({ content: "…" })));
    await ui.combat.popout.close();
    await ui.chat.renderPopout();
  });
  await table.forceDice([6, 6, 6, 1, 1, 1, 1]);
  await quick(gm, "Garde 1", /^Lance/, "Ragnar");
  await expect(lastCard(reader)).toBeInViewport({ ratio: 0.99 });
  const scroller = reader.locator("#chat .chat-scroll");
  await scroller.evaluate((element) => (element.scrollTop = 0));
  await reader.waitForFunction(() => !ui.chat.isAtBottom);

  await step(lastCard(player), "Défendre");
  for (const log of [gm.locator("#chat"), gm.locator("#chat-popout"), player.locator("#chat")])
    await expect(button(log, "Appliquer")).toBeInViewport({ ratio: 1 });
  await expect(lastCard(reader)).toContainText("dégâts");
  await expect(scroller).toHaveJSProperty("scrollTop", 0);
});

test("a module's icon button keeps its font in a sheet", async ({ table }) => {
  const sheet = await openSheet(await setTable(table), "Ragnar");
  await sheet
    .locator(".bm-head")
    .evaluate((head) =>
      head.insertAdjacentHTML("beforeend", '<button class="fa-solid">x</button>'),
    );
  await expect(sheet.locator(".fa-solid")).toHaveCSS("font-family", /Font Awesome/);
});
