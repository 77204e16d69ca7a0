/** The playground must be as harsh as Foundry, or the other tests prove little. Its tests run it with a bare system. */
import { fileURLToPath } from "node:url";
import type { Page } from "@playwright/test";
import { tracker, type Table, type UserKey } from "../support/table";

export const BARE_SYSTEM = fileURLToPath(new URL("../../playground/bare-system", import.meta.url));

/** Runs a script in a tab, as a macro would. */
export const run = (page: Page, script: string): Promise<unknown> =>
  page.evaluate(`(async () => { ${script} })()`);

export const REGISTER = `
  const { SchemaField, NumberField, HTMLField } = foundry.data.fields;
  const { api, sheets, apps } = foundry.applications;
  const points = () => new NumberField({ required: true, nullable: false, integer: true, min: 0, max: 10, initial: 10 });
  CONFIG.Actor.dataModels.hero = class extends foundry.abstract.TypeDataModel {
    static defineSchema = () => ({ life: new SchemaField({ value: points(), max: points() }), notes: new HTMLField() });
  };
  apps.DocumentSheetConfig.registerSheet(Actor, "bare", class extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
    static DEFAULT_OPTIONS = { form: { submitOnChange: true } };
    static PARTS = { body: { template: "systems/bare/sheet.hbs" } };
  });
  globalThis.actorOf = (name) => canvas.scene.tokens.getName(name).actor;`;

export const TWO_GUARDS = `
  const guard = await Actor.create({ name: "Guard", type: "hero", items: [{ name: "Sword", type: "sword" }] });
  const tokens = ["A", "B"].map((name, index) => ({ name, actorId: guard.id, x: 200 + index * 300, y: 200, displayBars: 40, level: "defaultLevel0000" }));
  await Scene.create({ name: "Gate", tokens });`;

export const FIGHT = `${TWO_GUARDS}
  const combatants = canvas.scene.tokens.map(({ id, actorId }, index) => ({ tokenId: id, actorId, initiative: 9 - index }));
  await Combat.create({ scene: canvas.scene.id, active: true, round: 1, turn: 1, combatants });`;

export const rows = (page: Page) => tracker(page).locator(".combatant");

export async function join(table: Table, user: UserKey): Promise<Page> {
  const page = await table.join(user);
  await run(page, REGISTER);
  return page;
}
