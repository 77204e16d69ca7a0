/** `npm run pictures` retakes all of docs/images by playing fights in the playground; `npm run pictures -- d100`, one of them. */
import { chromium, type Browser, type Locator, type Page } from "@playwright/test";
import { DEFAULT_OPTIONS } from "../tests/support/base-table";
import { ChromiumTable } from "../tests/support/chromium/table";
import { prompt } from "../tests/support/demo-fight";
import { openImport } from "../tests/support/import";
import { button, close, lastCard } from "../tests/support/metal-clicks";
import {
  addToCombat,
  openSheet,
  openTab,
  openTokenSheet,
  type Table,
  targetTokens,
  tracker,
} from "../tests/support/table";
import { ensureBrowser, launchOptions } from "./browser";
import { runCommand } from "./cli/messages.js";

const SCREEN = { width: 1440, height: 900 };

const LAPTOP = { width: 1366, height: 768 };

async function join(table: Table, user: "gm" | "player1", screen = SCREEN): Promise<Page> {
  const page = await table.join(user);
  await page.setViewportSize(screen);
  // The pop-out takes its place from the size of the screen.
  await page.evaluate(`ui.combat.popout.setPosition({ left: ${screen.width - 654} }), null`);
  return page;
}

/** With no tooltip, focus ring or half-drawn change. */
async function holdStill(table: Table, page: Page): Promise<void> {
  await table.settle();
  await page.mouse.move(0, 0);
  await page.evaluate("document.activeElement?.blur()");
  await page.waitForTimeout(300);
}

const fileOf = (name: string): string => `docs/images/${name}.png`;

async function picture(table: Table, name: string, subject: Locator): Promise<void> {
  await subject.waitFor();
  await holdStill(table, subject.page());
  await subject.screenshot({ path: fileOf(name) });
}

/** The tracker's pop-out and the chat. */
async function pictureOfFight(table: Table, name: string, page: Page): Promise<void> {
  await holdStill(table, page);
  const { x = 0, y = 0 } = (await tracker(page).boundingBox()) ?? {};
  const clip = { x: x - 6, y: y - 6, ...SCREEN };
  await page.screenshot({ path: fileOf(name), clip });
}

/** What `npm start` opens on. */
async function demo(table: Table): Promise<void> {
  const gm = await join(table, "gm", LAPTOP);
  await prompt(gm).waitFor();
  await holdStill(table, gm);
  await gm.screenshot({ path: fileOf("demo"), animations: "disabled" });
}

async function metal(table: Table): Promise<void> {
  const gm = await join(table, "gm");
  const player = await join(table, "player1");
  const bearer = await openSheet(gm, "Ysolde");
  await picture(table, "character", bearer);
  await close(bearer);
  const godWeapon = await openSheet(gm, "Braise");
  await picture(table, "god-weapon", godWeapon);
  await close(godWeapon);
  await addToCombat(gm, "Ragnar", "Ysolde", "Capitaine", "Garde 1", "Garde 2");
  await button(tracker(gm), "Commencer").click();

  await targetTokens(gm, "Garde 1");
  const hero = await openSheet(gm, "Ragnar");
  await button(hero, /^Hache lourde/).click();
  const dialog = gm.locator(".bm-test-dialog");
  await dialog.getByRole("radiogroup", { name: "Force de bûcheron" }).getByLabel("Rehaut").check();
  await picture(table, "dialog", dialog);
  await table.forceDice([2, 4, 5, 3, 6, 4, 1, 1, 4, 5]);
  await button(dialog, "Lancer").click();
  await button(lastCard(gm), "Appliquer").waitFor();
  await holdStill(table, gm);
  await gm.screenshot({ path: fileOf("exchange") });
  await close(hero);
  await button(lastCard(gm), "Appliquer").click();

  const guard = await openTokenSheet(gm, "Garde 1");
  await picture(table, "figurant", guard);
  await targetTokens(gm, "Ragnar");
  await table.forceDice([6, 4, 3, 5, 2, 4]);
  await button(guard, /^Lance/).click({ modifiers: ["Shift"] });
  await close(guard);
  await tracker(player).locator(".bm-owed").waitFor();
  await pictureOfFight(table, "conflict", player);
  await button(tracker(player), "Encaisser").click();
  await button(lastCard(gm), "Appliquer").click();

  await tracker(gm).locator(".bm-exal summary").click();
  await tracker(gm).getByLabel("Dés de l’exal").fill("10");
  await gm.keyboard.press("Enter");
  await table.settle();
  await table.forceDice([2, 4, 6, 2, 4, 1, 3, 3, 5, 1]);
  await tracker(gm).locator('[data-do="metal.endPasse"]').click();
  await lastCard(gm).getByLabel("Centre").selectOption({ label: "Ysolde" });
  await pictureOfFight(table, "exal", gm);
}

async function ambush(table: Table): Promise<void> {
  const gm = await join(table, "gm");
  await addToCombat(gm, "Ragnar", "Ysolde");
  const notes = await openImport(gm, "Figurant express");
  const wreckers = "Naufrageur ×6, V4, armure 1, gaffe 3/1";
  await notes.getByLabel("Texte").fill(`${wreckers}\nLa Veuve, V4, dague\n3 Molosses ; crocs 2/0`);
  await notes.locator(".bm-import-problems li").waitFor();
  await picture(table, "import", notes);
  await notes.getByLabel("Texte").fill(wreckers);
  await notes.locator(".bm-import-problems li").waitFor({ state: "detached" });
  await button(notes, "Créer et mettre au combat").click();
  await notes.waitFor({ state: "detached" });
  await openTab(gm, "chat");

  await button(tracker(gm), "Jauger").click();
  const forecast = gm.locator("#bm-forecast");
  await forecast.locator('[aria-busy="false"]').waitFor();
  await picture(table, "forecast", forecast);
  await close(forecast);

  await button(tracker(gm), "Commencer").click();
  for (const name of ["Ragnar", "Ysolde"]) {
    await tracker(gm).locator("[aria-current]", { hasText: name }).waitFor();
    await button(tracker(gm), "Suivant").click();
  }
  await table.forceDice(Array.from({ length: 60 }, (_, index) => ((index * index) % 6) + 1));
  await targetTokens(gm, "Ragnar", "Ysolde");
  await button(tracker(gm), "Chacun son coup").click();
  await lastCard(gm).locator(".bm-band-victim").first().waitFor();
  await pictureOfFight(table, "band", gm);
}

async function d100(table: Table): Promise<void> {
  const gm = await join(table, "gm");
  const die = (faces: number, face: number): { faces: number; face: number } => ({ faces, face });
  await addToCombat(gm, "Ismène", "Corvin", "Pillard 1");
  await table.settle();
  const listed = await gm.evaluate<string[]>("game.combat.turns.map(({ name }) => name)");
  await table.forceDice(listed.map((name) => die(10, name === "Ismène" ? 10 : 2)));
  await button(tracker(gm), "Commencer").click();
  await table.settle();

  const rolls = [die(100, 30), die(100, 80)];
  const blow = [die(8, 3), die(8, 5), die(2, 1), die(20, 11)];
  await table.forceDice([...rolls, ...blow, die(100, 20), die(3, 2)]);
  await targetTokens(gm, "Pillard 1");
  await button(tracker(gm), "Lance courte").click();
  await button(lastCard(gm), /Rondache/).waitFor();
  await picture(table, "d100-defence", lastCard(gm));
  await button(lastCard(gm), /Rondache/).click();
  await picture(table, "d100-picks", lastCard(gm));
  await button(lastCard(gm), "Les 33 manœuvres").click();
  const picker = gm.locator(".bm-picker");
  await picture(table, "d100-picker", picker);
  await button(picker, /^Empaler/).click();
  await picture(table, "d100-outcome", lastCard(gm));
  await button(lastCard(gm), "Appliquer").click();
  await picture(table, "d100-tracker", tracker(gm));
  await picture(table, "d100-sheet", await openTokenSheet(gm, "Pillard 1"));
}

const FIGHTS: Record<string, (table: Table) => Promise<void>> = { demo, metal, ambush, d100 };

async function play(browser: Browser, name: string): Promise<void> {
  const fight = FIGHTS[name];
  if (!fight)
    throw new Error(`There is no fight "${name}". Choose among ${Object.keys(FIGHTS).join(", ")}.`);
  const world = fight === d100 ? "d100" : "metal";
  const options = { ...DEFAULT_OPTIONS, system: "dist", world, folding: true };
  const opening = fight === demo && { demo: true, welcomed: false, automation: true };
  const table = await ChromiumTable.open(browser, { ...options, ...opening });
  try {
    await fight(table);
  } finally {
    await table.finish();
  }
}

await runCommand(async () => {
  const named = process.argv.slice(2);
  ensureBrowser();
  const browser = await chromium.launch(launchOptions());
  try {
    for (const name of named.length ? named : Object.keys(FIGHTS)) await play(browser, name);
  } finally {
    await browser.close();
  }
});
