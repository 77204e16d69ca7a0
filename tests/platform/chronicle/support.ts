import type { Locator, Page } from "@playwright/test";
import { button } from "../../support/metal";
import { tracker } from "../../support/table";

export const eveningWindow = (page: Page): Locator => page.locator("#bm-evening");

export async function openEvening(gm: Page): Promise<Locator> {
  await button(tracker(gm), /groupe$/i).click();
  await button(gm, "Fin de soirée").click();
  return eveningWindow(gm);
}

export const endEvening = (page: Page, input?) =>
  page.evaluate((input) => game.system.api.metal.endEvening(input), input);

/** The paragraphs of each page that this user may read, by journal and title. */
export const journals = (page: Page) =>
  page.evaluate(() => {
    const paragraphsOf = ({ text }) =>
      [...new DOMParser().parseFromString(text.content, "text/html").body.children].map((each) =>
        each.textContent.replace(/\s/g, " "),
      );
    const pagesOf = ({ pages }) =>
      Object.fromEntries(pages.map((each) => [each.name, paragraphsOf(each)]));
    const readable = game.journal.filter(({ visible }) => visible);
    return Object.fromEntries(readable.map((journal) => [journal.name, pagesOf(journal)]));
  });

/** Direct damage to the actor of a token. */
export const hurt = (gm: Page, name: string, damage: number, label = "") =>
  gm.evaluate(
    ([name, damage, label]) => {
      const targets = [game.scenes.active.tokens.getName(name).actor.uuid];
      return game.system.api.metal.damage({ targets, damage, label });
    },
    [name, damage, label],
  );

/** A card as the chat's export gives it: by default, the last. */
export const exported = (page: Page, id = ""): Promise<string> =>
  page.evaluate((id) => {
    const message = game.messages.get(id) ?? game.messages.contents.at(-1);
    return message.export().replace(/[^\S\n]/g, " ");
  }, id);
