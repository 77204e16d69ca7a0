/** Eight brigands ambush three characters, by real clicks, at a table with `automation`. The benchmark prints the counts, and a test bounds them. */
import type { Locator, Page } from "@playwright/test";
import { countGestures, createCast, PLAYERS } from "./counted-fights";
import { targetTokens, tracker } from "./gestures";
import { expect, type JoinOptions, type Table } from "./table";

export interface Ambush {
  gm: Page;
  players: Page[];
}

export interface AmbushCounts {
  gm: number;
  players: number[];
  /** The height of the chat that the passe's attacks leave, on the screen where it is tallest. */
  chatHeight: number;
  blows: number;
}

const press = (scope: Locator, name: string | RegExp): Promise<void> =>
  scope.getByRole("button", { name, exact: true }).click();

const bandCards = (page: Page): Locator => page.locator("#chat .chat-message:has(.bm-band-victim)");

/** Everyone is in the tracker, and the fight is yet to start. */
export async function setAmbush(
  table: Table,
  { players = 3, ...options }: JoinOptions & { players?: number } = {},
): Promise<Ambush> {
  const gm = await table.join("gm", options);
  await createCast(gm, PLAYERS, [{ name: "Brigand", value: 2, count: 8 }]);
  await expect(tracker(gm).getByRole("button", { name: /^Brigand 8/ })).toBeVisible();
  const pages = [];
  for (const { key } of PLAYERS.slice(0, players)) pages.push(await table.join(key, options));
  return { gm, players: pages };
}

const heightOf = (cards: Locator): Promise<number> =>
  cards.evaluateAll((all) => {
    const boxes = all.map((card) => card.getBoundingClientRect());
    return Math.round((boxes.at(-1)?.bottom ?? 0) - (boxes[0]?.top ?? 0));
  });

/** Every die shows 3, so that every blow lands, is defended and hurts: the most work that a passe can be. */
export async function playAmbush(table: Table, { gm, players }: Ambush): Promise<AmbushCounts> {
  for (const { name } of PLAYERS) {
    const mark = tracker(gm).getByRole("button", { name: new RegExp(`^Surprise\\s: ${name}`) });
    await mark.click();
    await expect(mark).toHaveAttribute("aria-pressed", "true");
  }
  await press(tracker(gm), "Commencer");
  await table.forceDice(Array<number>(16 * (3 + 4)).fill(3));
  const counters = await Promise.all([gm, ...players].map(countGestures));

  for (const turn of [0, 1]) {
    await expect(tracker(gm).locator("h2")).toContainText("Passe 1");
    await expect(tracker(gm).locator(".bm-band-row.active .bm-pip.bm-on")).toHaveCount(2 - turn);
    await press(tracker(gm), "Chacun son coup");
    // With no targets yet, the band offers to spread over the characters.
    if (turn === 0) await press(gm.locator(".bm-prompt"), "Attaquer");
    for (const player of players) await press(bandCards(player).nth(turn), /^Défendre · /);
    const card = bandCards(gm).nth(turn);
    await expect(card.locator("[data-do='metal.defend']")).toHaveCount(0);
    await press(card, "Tout appliquer");
    await expect(card.locator("[data-do='metal.apply']")).toHaveCount(0);
    await table.settle();
  }
  await press(tracker(gm), "Suivant");
  await expect(tracker(gm).locator("h2")).toContainText("Passe 2");
  await table.settle();

  const [byGm = 0, ...byPlayers] = await Promise.all(counters.map((count) => count()));
  const heights = await Promise.all([gm, ...players].map((page) => heightOf(bandCards(page))));
  const blows = await bandCards(gm).locator(".bm-blow").count();
  return { gm: byGm, players: byPlayers, chatHeight: Math.max(...heights), blows };
}

/** Hrolf's turn has come: he attacks a brigand once. Returns the gestures that the same attack takes on his next turn. */
export async function repeatAttack(
  table: Table,
  { gm, players: [hrolf] }: Ambush,
): Promise<number> {
  if (!hrolf) throw new Error("Hrolf's player has not joined.");
  const attacks = hrolf.locator("#chat .chat-message", { hasText: "Hrolf → Brigand 1" });
  await table.forceDice(Array<number>(2 * (8 + 3)).fill(3));
  await targetTokens(hrolf, "Brigand 1");
  await press(tracker(hrolf), /^Choisir aspects et risques\s: Hache/);
  const dialog = hrolf.locator(".bm-test-dialog");
  await dialog.getByRole("radiogroup", { name: "Fureur du Nord" }).getByLabel("Rehaut").check();
  await press(dialog, "Lancer");
  await expect(attacks).toHaveCount(1);
  await targetTokens(hrolf);
  // The other characters and the band let their turns go by. Hrolf leaves his blow unapplied, so his turn has waited.
  for (let turn = 0; turn <= PLAYERS.length; turn += 1) {
    const before = await gm.evaluate<string>("game.combat.system.turnId");
    await press(tracker(gm), "Suivant");
    await expect.poll(() => gm.evaluate<string>("game.combat.system.turnId")).not.toBe(before);
    await table.settle();
  }

  const count = await countGestures(hrolf);
  await press(tracker(hrolf), "Hache · 8 dés, Fureur du Nord");
  await expect(attacks).toHaveCount(2);
  return count();
}
