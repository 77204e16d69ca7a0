/** Two players' passe against eight guards and their captain, by real clicks. The benchmark prints the counts, and a test keeps them. */
import type { Locator, Page } from "@playwright/test";
import { countGestures, createCast, PLAYERS } from "./counted-fights";
import { tracker } from "./gestures";
import { expect, type Table } from "./table";

export interface PasseCounts {
  gm: number;
  players: number[];
  /** How many blows have been applied. */
  blows: number;
}

interface Seat {
  page: Page;
  /** Whom this user picks when asked for a target. */
  foe: string;
}

const FOES = [
  { name: "Garde", value: 2, count: 8 },
  { name: "Capitaine", value: 3, count: 1 },
];
const ATTACKS = "[data-do='metal.strike'], [data-do='metal.bandStrike']:not([data-together])";
/** More than the longest passe takes, whatever the settings. */
const MOST_MOVES = 60;

const hasActed = (gm: Page): Promise<boolean> =>
  gm.evaluate("game.combat.combatant.system.spentThisTurn.length > 0");

const inChat = (page: Page, control: string): Locator =>
  page.locator(`#chat [data-do='${control}']:visible`);

const nextButton = (page: Page): Locator => tracker(page).locator("[data-do='nextTurn']:enabled");

/** Clicks the last match of the first locator that has any. */
async function clickFirstOffered(offers: Locator[]): Promise<boolean> {
  for (const offer of offers) {
    if ((await offer.count()) === 0) continue;
    await offer.last().click();
    return true;
  }
  return false;
}

/** Whoever's turn it is strikes, and answers the question of a target if it comes. */
async function attack(table: Table, seats: Seat[]): Promise<void> {
  for (const { page, foe } of seats) {
    const weapon = tracker(page).locator(ATTACKS).first();
    if ((await weapon.count()) === 0) continue;
    const isAimed =
      (await tracker(page).locator("[data-targets]").getAttribute("data-targets")) !== "";
    await weapon.click();
    const answer = page.locator(".bm-actor-picker, .bm-prompt");
    if (!isAimed)
      await answer.getByRole("button", { name: new RegExp(`^(${foe}|Attaquer)`) }).click();
    return table.settle();
  }
}

/**
 * Every die shows 3, so every blow lands, is defended and hurts, and every player could still reroll. Players attack and
 * defend. Unless `playersIdle`, they also press the Apply and the Next that they are offered. The GM does all the rest.
 */
export async function playWholePasse(
  table: Table,
  { playersIdle = false } = {},
): Promise<PasseCounts> {
  const gm = await table.join("gm");
  const party = PLAYERS.slice(0, 2);
  await createCast(gm, party, FOES);
  const players: Page[] = [];
  for (const { key } of party) players.push(await table.join(key));
  await tracker(gm).locator("[data-do='start']").click();
  await expect(tracker(gm).locator("h2")).toContainText("Passe 1");
  await table.forceDice(Array<number>(200).fill(3));
  const counters = await Promise.all([gm, ...players].map(countGestures));

  const seats = [
    ...players.map((page, at) => ({ page, foe: `Garde ${at + 1}` })),
    { page: gm, foe: party[0]?.name ?? "" },
  ];
  const closers = playersIdle ? [gm] : [...players, gm];
  const offers = [
    ...players.map((page) => inChat(page, "metal.defend").first()),
    ...closers.map((page) => inChat(page, "metal.apply")),
    ...closers.map(nextButton),
  ];
  for (
    let move = 0;
    move < MOST_MOVES && (await gm.evaluate("game.combat.round")) === 1;
    move += 1
  ) {
    if (await hasActed(gm)) await clickFirstOffered(offers);
    else await attack(table, seats);
    await table.settle();
  }
  await expect(tracker(gm).locator("h2")).toContainText("Passe 2");

  const [byGm = 0, ...byPlayers] = await Promise.all(counters.map((count) => count()));
  const blows = await gm.evaluate<number>(
    "game.messages.contents.flatMap(({ system }) => system.hits ?? []).filter(({ applied }) => applied).length",
  );
  return { gm: byGm, players: byPlayers, blows };
}
