/**
 * A Métal table with round numbers, so that tests can work results out by hand.
 *
 * Ragnar (player1): Ferrailleur 4, Hache (menace 3, cover 1), armour 1, so rupture 6.
 * Ysolde (player2): Ferrailleur 3, Orateur 4, Médecin 4, Porteur 3, Épée (menace 2, cover 2), rupture 4.
 * Garde 1 to 4, unlinked: Valeur 2, armour 2, so rupture 4; 3 dice; 4 lines of 5 boxes; Lance (menace 2, cover 1).
 */
import type { Locator, Page } from "@playwright/test";
import { addToCombat, expect, openSheet, openTokenSheet, targetTokens, type Table } from "./table";

const aspect = (name, score, flaw = false) => ({ type: "aspect", name, system: { score, flaw } });
const weapon = (name, menace, cover, more = {}) => ({
  type: "weapon",
  name,
  system: { menace, cover, ...more },
});

const CAST = [
  {
    player: 0,
    type: "character",
    name: "Ragnar",
    system: { skills: { swordsman: 4, athlete: 3, marksman: 3, orator: 2 } },
    items: [
      weapon("Hache", 3, 1),
      weapon("Arc", 1, 0, { skill: "marksman", range: 30, projectile: true }),
      { type: "armour", name: "Cuir", system: { protection: 1 } },
      ...[
        aspect("Force", 3),
        aspect("Tenace", 2),
        aspect("Fleuve", 2),
        aspect("Chance", 1),
        aspect("Genou", 2, true),
      ],
    ],
  },
  {
    player: 1,
    type: "character",
    name: "Ysolde",
    system: { skills: { swordsman: 3, orator: 4, physician: 4, bearer: 3, athlete: 2 } },
    items: [weapon("Épée", 2, 2), aspect("Escrime", 2)],
  },
  {
    type: "figurant",
    name: "Garde",
    system: { value: 2, armour: 2 },
    items: [weapon("Lance", 2, 1)],
  },
];

/** In metres from Ysolde: Ragnar 2, the guards 3, 10, 15 and 16. */
const PLACES = {
  Ragnar: [0, 2],
  Ysolde: [0, 0],
  "Garde 1": [3, 0],
  "Garde 2": [10, 0],
  "Garde 3": [9, 12],
  "Garde 4": [16, 0],
};

export const BRAISE = {
  type: "godWeapon",
  name: "Braise",
  system: {
    ...{ menace: 3, cover: 2, rupture: 2, combatDice: 1, skillDice: 2, skills: ["orator"] },
    aspects: [{ id: "soif", name: "Soif", score: 3, blood: 2 }],
    powers: [
      { id: "glow", name: "Lueur", kind: "instant" },
      { id: "veil", name: "Voile", kind: "maintained", effort: 1, dice: 2 },
      { id: "flame", name: "Flamme", kind: "instant", rolled: true, effort: 2, dice: 1, damage: 3 },
      { id: "hearth", name: "Foyer", kind: "permanent" },
    ],
  },
};

/** Joins as the GM and creates the cast. */
export async function setTable(table: Table, { scene = true, ...options } = {}): Promise<Page> {
  const gm = await table.join("gm", options);
  await gm.evaluate(
    async ([cast, places]) => {
      const players = game.users.filter((user) => !user.isGM);
      for (const { player, ...data } of cast) {
        const user = players[player];
        const actor = await Actor.create({
          ...data,
          ...(user && { ownership: { default: 1, [user.id]: 3 } }),
        });
        await user?.update({ character: actor.id });
      }
      if (!places) return;
      const tokens = Object.entries(places).map(([name, [x, y]]) => {
        const actor = game.actors.find((candidate) => name.startsWith(candidate.name));
        return {
          ...actor.toObject().prototypeToken,
          name,
          actorId: actor.id,
          level: "defaultLevel0000",
          x: x * 100,
          y: y * 100,
        };
      });
      await Scene.create({
        name: "Cour",
        active: true,
        grid: { size: 100, distance: 1, units: "m" },
        tokens,
      });
    },
    [CAST, scene && PLACES],
  );
  return gm;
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

/** Creates an item as a macro would. For a god-weapon, it waits until that has become an actor. */
export async function give(page: Page, name: string, item): Promise<void> {
  await withActor(
    page,
    name,
    async (actor, data) => void (await Item.create(data, { parent: actor })),
    item,
  );
  await untilMigrated(page);
}

/** Waits until the world holds no god-weapon as an item. */
export const untilMigrated = (page: Page) =>
  page.waitForFunction(() => {
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    const actors = [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
    const items = [...game.items, ...actors.flatMap((actor) => actor.items.contents)];
    return items.every(({ type }) => type !== "godWeapon");
  });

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

export const cards = (page: Page): Locator => page.locator("#chat .bm-card");
export const lastCard = (page: Page): Locator => cards(page).last();
export const dialog = (page: Page): Locator => page.locator(".bm-test-dialog");
export const form = (page: Page): Locator => page.locator(".bm-prompt");
export const tracker = (page: Page): Locator => page.locator("#combat-popout");
export const row = (page: Page, name: string): Locator =>
  tracker(page)
    .locator(".combatant")
    .filter({ has: page.getByRole("button", { name, exact: true }) });
/** That button goes on to say what it rolls. */
const DEFEND = /^Défendre · /;
export const button = (scope: Page | Locator, name: string | RegExp): Locator =>
  scope.getByRole("button", { name: name === "Défendre" ? DEFEND : name, exact: true });
export const bandRows = (page: Page): Locator => tracker(page).locator(".bm-band-row");
export const expectTold = (page: Page, text: string | RegExp) =>
  expect(page.locator("#notifications")).toContainText(text);

/** Clicks, and waits for the card that this posts. The locator stays on that card. */
export async function posting(page: Page, action: () => Promise<unknown>): Promise<Locator> {
  const count = await cards(page).count();
  await action();
  await expect(cards(page).nth(count)).toBeVisible();
  return cards(page).nth(count);
}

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

export const useAspect = (page: Page, name: string, use: string) =>
  dialog(page).getByRole("radiogroup", { name }).getByLabel(use).check();

export const rollDialog = (page: Page): Promise<Locator> =>
  posting(page, () => button(dialog(page), "Lancer").click());

export async function close(window: Locator): Promise<void> {
  await window.locator(".window-header [data-action=close]").click();
  await expect(window).toHaveCount(0);
}

export const sheetOf = (page: Page, name: string): Promise<Locator> =>
  /\d$/.test(name) ? openTokenSheet(page, name) : openSheet(page, name);

/** Shift-clicks a weapon, skill or power on a sheet, which it then closes. */
export async function quick(
  page: Page,
  actor: string,
  what: string | RegExp,
  ...targets: string[]
): Promise<Locator> {
  await targetTokens(page, ...targets);
  const sheet = await sheetOf(page, actor);
  const card = await posting(page, () => button(sheet, what).click({ modifiers: ["Shift"] }));
  await close(sheet);
  return card;
}

export async function startConflict(gm: Page, names: string[], mode?: string): Promise<void> {
  await addToCombat(gm, ...names);
  const shown = tracker(gm).locator(".combatant, .bm-health");
  await expect(shown).toHaveCount(names.length);
  if (mode) {
    await tracker(gm).getByLabel("Nature du conflit").selectOption(mode);
    await gm.waitForFunction((wanted) => game.combat.system.mode === wanted, mode);
  }
  await posting(gm, () => button(tracker(gm), "Commencer").click());
  await expect(tracker(gm)).toContainText("Passe 1");
}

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

/** The GM's form for damage with no roll. */
export async function dealDamage(gm: Page, damage: number, ...targets: string[]): Promise<Locator> {
  await targetTokens(gm, ...targets);
  await button(tracker(gm), "Dégâts").click();
  await form(gm).getByLabel("Dégâts").fill(`${damage}`);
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
