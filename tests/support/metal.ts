/** Gestures and readings at a Métal table. `cast.ts` tells who sits at it. */
import type { Locator, Page } from "@playwright/test";
import { castWorld } from "./cast";
import { button, dialog, posting } from "./metal-clicks";
import { addToCombat, expect, targetTokens, tracker, type Table } from "./table";

export * from "./metal-clicks";
export { tracker };

/** A power's id is its `key`, padded with zeros. */
export const power = (key: string, name: string, system) => ({
  _id: key.padEnd(16, "0"),
  type: "power",
  name,
  system,
});

export const BRAISE = {
  name: "Braise",
  system: { menace: 3, cover: 2, rupture: 2, combatDice: 1, skillDice: 2, skills: ["orator"] },
  items: [
    { type: "aspect", name: "Soif", system: { score: 3, blood: 2 } },
    power("glow", "Lueur", { kind: "instant" }),
    power("veil", "Voile", { kind: "maintained", effort: 1, dice: 2 }),
    power("flame", "Flamme", { kind: "instant", rolled: true, effort: 2, dice: 1, damage: 3 }),
    power("hearth", "Foyer", { kind: "permanent" }),
  ],
};

/** Opens the world of the cast, and joins it as the GM. */
export async function setTable(table: Table, { scene = true, ...options } = {}): Promise<Page> {
  table.load(castWorld({ scene }));
  return table.join("gm", options);
}

/** Runs `action` in the tab, on the actor of the token or of the world that has this name. */
export async function withActor(page: Page, name: string, action, argument?) {
  const actor = await page.evaluateHandle(
    (wanted) =>
      game.scenes.active?.tokens.find((token) => token.name === wanted)?.actor ??
      game.actors.find((each) => each.name === wanted),
    name,
  );
  return actor.evaluate(action, argument);
}

export const change = (page: Page, name: string, update) =>
  withActor(page, name, async (actor, changes) => void (await actor.update(changes)), update);

/** Creates an item as a macro would. */
export async function give(page: Page, name: string, item): Promise<void> {
  await withActor(
    page,
    name,
    async (actor, data) => void (await Item.create(data, { parent: actor })),
    item,
  );
}

/** Creates a god-weapon that this actor already bears, and that its players own. It posts no card. */
export const bear = (gm: Page, name: string, weapon) =>
  withActor(
    gm,
    name,
    async (bearer, { system, items = [], ...data }) => {
      const players = game.users.filter(
        (user) => !user.isGM && bearer.testUserPermission(user, "OWNER"),
      );
      const tenure = { id: "first", actor: bearer.uuid, name: bearer.system.name.publicName };
      const { id } = await Actor.create({
        ...data,
        type: "godWeapon",
        system: { ...system, bearers: [tenure] },
        items: items.map((item, index) => ({ ...item, sort: index + 1 })),
        ownership: Object.fromEntries(players.map((user) => [user.id, 3])),
        flags: { "bloodlust-metal": { granted: players.map((user) => user.id) } },
      });
      await bearer.update({ "system.bonds": [...bearer.toObject().system.bonds, { id }] });
    },
    weapon,
  );

/** The names of the god-weapons that it bears. */
export const borneBy = (page: Page, name: string) =>
  withActor(page, name, ({ system }) => system.godWeapons.map(({ parent }) => parent.name));

export const activePowers = (page: Page, name: string) =>
  withActor(page, name, ({ system }) =>
    system.powers.filter(({ active }) => active).map((power) => power.name),
  );

export const dataOf = (page: Page, name: string) =>
  withActor(page, name, (actor) => ({
    ...actor.toObject().system,
    statuses: [...actor.statuses],
    items: actor.toObject().items,
  }));

/** Waits until the actor's stored data, statuses and items hold `expected`. */
export const expectData = (page: Page, name: string, expected) =>
  expect.poll(() => dataOf(page, name), name).toMatchObject(expected);

export const setSetting = (page: Page, key: string, value) =>
  page.evaluate(
    async ([name, wanted]) => void (await game.settings.set("bloodlust-metal", name, wanted)),
    [key, value],
  );

export const form = (page: Page): Locator => page.locator(".bm-prompt");
export const row = (page: Page, name: string): Locator =>
  tracker(page)
    .locator(".combatant")
    .filter({ has: page.getByRole("button", { name, exact: true }) });
export const bandRows = (page: Page): Locator => tracker(page).locator(".bm-band-row");
export const expectTold = (page: Page, text: string | RegExp) =>
  expect(page.locator("#notifications")).toContainText(text);

/** Clicks a card's button, and waits until the card has finished that step. */
export async function step(card: Locator, name: string | RegExp): Promise<void> {
  const id = await card.evaluate(
    (element) => element.closest("[data-message-id]").dataset.messageId,
  );
  const before = await card
    .page()
    .evaluate((key) => JSON.stringify(game.messages.get(key).flags), id);
  await button(card, name).click();
  await card.page().waitForFunction(
    ([key, old]) => {
      const { flags, system } = game.messages.get(key);
      return JSON.stringify(flags) !== old && !system.pending;
    },
    [id, before],
  );
}

export const rollDialog = (page: Page): Promise<Locator> =>
  posting(page, () => button(dialog(page), "Lancer").click());

/** The same, with a row and a turn for each token of one figurant. */
export async function startApart(gm: Page, names: string[]): Promise<void> {
  await addToCombat(gm, ...names);
  await gm.waitForFunction((count) => game.combat?.combatants.size === count, names.length);
  await gm.evaluate(async () => {
    const updates = game.combat.combatants.map(({ id }) => ({ _id: id, "system.band": id }));
    await game.combat.updateEmbeddedDocuments("Combatant", updates);
  });
  await posting(gm, () => button(tracker(gm), "Commencer").click());
  await expect(tracker(gm)).toContainText("Passe 1");
}

const ORDEAL_ACTIONS = { Test: "Demander", Opposition: "Opposer", "Sans test": "Appliquer" };

/** Opens the GM's form for an ordeal of one kind. With `victims`, they alone are ticked. */
export async function openOrdeal(
  gm: Page,
  kind: "Test" | "Opposition" | "Sans test",
  ...victims: string[]
): Promise<Locator> {
  await button(tracker(gm), "Épreuve").click();
  await form(gm).getByRole("radio", { name: kind, exact: true }).check();
  await expect(button(form(gm), ORDEAL_ACTIONS[kind])).toBeVisible();
  if (victims.length === 0) return form(gm);
  const ticked = form(gm).locator(".bm-candidate input:checked");
  while ((await ticked.count()) > 0) await ticked.first().click();
  for (const name of victims) await form(gm).getByRole("checkbox", { name }).check();
  return form(gm);
}

/** The GM's form for damage with no roll. */
export async function dealDamage(gm: Page, damage: number, ...targets: string[]): Promise<Locator> {
  await targetTokens(gm, ...targets);
  await openOrdeal(gm, "Sans test");
  await form(gm).locator("[name=damage]").fill(`${damage}`);
  const card = await posting(gm, () => button(form(gm), "Appliquer").click());
  await expect(form(gm)).toHaveCount(0);
  return card;
}

export const exalOf = (page: Page) => page.evaluate(() => game.system.api.metal.exal());

export const setExal = (gm: Page, exal) =>
  gm.evaluate(
    async (value) =>
      void (await game.scenes.active.update({ "flags.bloodlust-metal.exal": value })),
    exal,
  );

export async function openExal(page: Page): Promise<Locator> {
  const panel = tracker(page).locator(".bm-exal");
  if ((await panel.getAttribute("open")) === null) await panel.locator("summary").click();
  return panel;
}

export const GUARDS = ["Garde 1", "Garde 2", "Garde 3", "Garde 4"];

/** 2 evens + menace 3 against a failed defence: 5 damage, which ticks 10 boxes. */
export const HIT = [2, 4, 3, 3, 1, 1, 3];

export const rollTest = (page) =>
  page.evaluate(() =>
    game.system.api.metal.test({
      actor: game.actors.find(({ name }) => name === "Ragnar").uuid,
      skill: "athlete",
      quick: true,
    }),
  );

export const speakerOf = (page) => page.evaluate(() => game.messages.contents.at(-1).speaker.alias);
