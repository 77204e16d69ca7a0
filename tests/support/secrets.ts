import type { Page } from "@playwright/test";
import { expect, type Table } from "./table";

/** Changes the token of the active scene that has this name. */
export const changeToken = (gm: Page, name: string, changes) =>
  gm.evaluate(
    async ([wanted, update]) =>
      void (await game.scenes.active.tokens.find((token) => token.name === wanted).update(update)),
    [name, changes],
  );

export const OWNER_ONLY = { displayName: 40 };

/** All that a page holds: text, attributes and the values of its fields. */
const wholePage = (page: Page): Promise<string> =>
  page.evaluate(() => {
    const values = [...document.querySelectorAll("input, textarea")].map(({ value }) => value);
    return [document.documentElement.outerHTML, ...values].join("\n");
  });

/** Resolves once the tab has drawn the present state of every card and of the tracker. */
const drawn = (page: Page): Promise<void> =>
  page.evaluate(async () => {
    const messages = game.messages.filter(({ visible }) => visible);
    await Promise.all([ui.combat.render(), ...messages.map((each) => ui.chat.updateMessage(each))]);
  });

const around = (text: string, secrets: RegExp): string[] =>
  text.match(new RegExp(`.{0,60}(${secrets.source}).{0,60}`, "gi")) ?? [];

/** Searches the players' pages alone, for when a card of the GM's holds a whole document so as to undo it. */
export async function expectOffPages(
  table: Table,
  players: Page[],
  secrets: RegExp,
): Promise<void> {
  await table.settle();
  for (const page of players) {
    expect(around(await wholePage(page), secrets), "on a player's page").toEqual([]);
    await drawn(page);
    expect(around(await wholePage(page), secrets), "once it is drawn again").toEqual([]);
  }
}

/** Searches the players' pages, the stored cards and the players' actors. */
export async function expectKept(table: Table, players: Page[], secrets: RegExp): Promise<void> {
  await expectOffPages(table, players, secrets);
  const stored = await players[0].evaluate(() =>
    JSON.stringify(
      [...game.messages, ...game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner)].map(
        (document) => document.toObject(),
      ),
    ),
  );
  expect(around(stored, secrets), "in stored text").toEqual([]);
}
