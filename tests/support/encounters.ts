/** Gestures around an encounter's link. */
import type { Locator, Page } from "@playwright/test";
import { openSheet } from "./table";

/** Opens a journal that everyone may read, with this text. */
export async function openPage(gm: Page, text: string): Promise<Locator> {
  await gm.evaluate(
    async (content) =>
      void (await JournalEntry.create({
        name: "Scénario",
        ownership: { default: 2 },
        pages: [{ name: "Page", text: { content } }],
      })),
    `<p>${text}</p>`,
  );
  return openSheet(gm, "Scénario");
}

/** Each row of the combat in view, with what sets it apart. */
export const rowsOf = (page: Page): Promise<string[]> =>
  page.evaluate(() =>
    (game.combat?.turns ?? [])
      .map(({ name, token, hidden, system, actor }) =>
        [
          name,
          system.side,
          token && "token",
          hidden && "hidden",
          (system.surprised || actor.statuses.has("surprised")) && "surprised",
        ]
          .filter(Boolean)
          .join(" "),
      )
      .sort(),
  );
