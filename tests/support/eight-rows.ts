/** A fight of eight rows in a demo world, some with conditions. A test and the benchmark count those in view. */
import type { Locator, Page } from "@playwright/test";
import { tracker } from "./gestures";
import { addCopies } from "./no-map";
import { expect, type Table } from "./table";

interface Fighter {
  id: string;
  name: string;
  toObject(): object;
  toggleStatusEffect(status: string): Promise<unknown>;
}
declare const game: {
  actors: Fighter[];
  packs: { get(id: string): { getDocuments(): Promise<Fighter[]> } };
  scenes: { active: { setFlag(scope: string, key: string, value: object): Promise<unknown> } };
  combat: { combatant: { name: string }; nextTurn(): Promise<unknown> };
};
declare const Actor: { create(data: object): Promise<Fighter> };
declare const Combat: { create(data: object): Promise<unknown> };

export const LAPTOP = { width: 1366, height: 768 };

/** Each foe is a pack's entry, a name and a status. `current` is a player's character. */
const FIGHTS = {
  metal: {
    pack: "metal-figurants-fr",
    current: "Ysolde",
    party: ["Ragnar", "Ysolde"],
    foes: [
      ["Capitaine", "Capitaine", "poisoned"],
      ["Arbalétrier", "Arbalétrier", ""],
      ["Ours", "Ours", "ablaze"],
      ["Prêcheur", "Prêcheur", ""],
      ["Mercenaire", "Mercenaire", ""],
    ],
  },
  d100: {
    pack: "d100-opponents-fr",
    current: "Ismène",
    party: ["Ismène", "Corvin"],
    foes: [
      ["Pillard", "Brann", "prone"],
      ["Pillard", "Sigrun", ""],
      ["Pillard", "Orm le Borgne", "bleeding"],
      ["Rétiaire", "Rétiaire", ""],
      ["Centaure", "Centaure", "blinded"],
      ["Centaure", "Éclaireuse", ""],
    ],
  },
};

/** In Métal, the eighth row is a band of six guards, and the scene has an aspect. */
export async function startEightRows(
  table: Table,
  gm: Page,
  ruleset: keyof typeof FIGHTS,
): Promise<void> {
  const fight = FIGHTS[ruleset];
  await gm.evaluate(async ({ pack, party, foes }) => {
    const entries = await game.packs.get(`bloodlust-metal.${pack}`).getDocuments();
    const actors = game.actors.filter(({ name }) => party.includes(name));
    for (const [model, name, status] of foes) {
      const data = entries.find((entry) => entry.name === model)?.toObject();
      const actor = await Actor.create({ ...data, name, "prototypeToken.name": name });
      if (status) await actor.toggleStatusEffect(status);
      actors.push(actor);
    }
    await Combat.create({ active: true, combatants: actors.map(({ id }) => ({ actorId: id })) });
  }, fight);
  if (ruleset === "metal") {
    await addCopies(gm, "Garde", 6);
    await gm.evaluate(async () => {
      const list = [{ id: "gloom", name: "Pénombre", score: 2, flaw: false }];
      await game.scenes.active.setFlag("bloodlust-metal", "aspects", { list });
    });
  }
  await tracker(gm).locator("[data-do=start]").click();
  await expect(tracker(gm).locator("[aria-current]")).toHaveCount(1);
  await gm.evaluate(async (name) => {
    while (game.combat.combatant.name !== name) await game.combat.nextTurn();
  }, fight.current);
  await table.settle();
}

/** How many rows of a tracker are wholly in view, from the first. */
export const wholeRows = (scope: Locator): Promise<number> =>
  scope.locator(".bm-tracker-body").evaluate((body) => {
    const room = body.getBoundingClientRect();
    const rows = [...body.querySelectorAll(".combat-tracker > li")];
    const boxes = rows.map((row) => row.getBoundingClientRect());
    const end = Math.min(room.bottom, window.innerHeight);
    return boxes.filter(({ top, bottom }) => top >= room.top && bottom <= end).length;
  });
