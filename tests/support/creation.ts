/** The gestures of the guided creation. The benchmark counts those of `createPair`. */
import type { Locator, Page } from "@playwright/test";
import { expect } from "./table";

export const press = (scope: Locator, name: string | RegExp): Promise<void> =>
  scope.getByRole("button", { name }).click();

export const pane = (page: Page): Locator => page.locator("#bm-creation .bm-pane.active");

export const fieldOf = (scope: Locator, name: string): Locator =>
  scope.getByRole("textbox", { name, exact: true });

export async function openCreation(page: Page): Promise<Locator> {
  await page.locator('#chat [data-do="metal.openCreation"]').first().click();
  return page.locator("#bm-creation");
}

export async function goTo(page: Page, step: string): Promise<Locator> {
  await page.locator(`#bm-creation nav [data-step=${step}]`).click();
  await expect(pane(page)).toHaveAttribute("data-key", step);
  return pane(page);
}

export async function addAspect(scope: Locator, name: string, score: number): Promise<void> {
  await fieldOf(scope, "Nouvel aspect").fill(name);
  await fieldOf(scope, "Score du nouvel aspect").fill(`${score}`);
  await fieldOf(scope, "Score du nouvel aspect").press("Enter");
}

export const creationCard = (page: Page): Locator =>
  page.locator("#chat .bm-card[data-kind=creation]");

/** From the welcome to the request: five skills, two aspects, two pieces of gear, and a weapon with an aspect and a power. */
export async function createPair(player: Page): Promise<void> {
  const window = await openCreation(player);
  await fieldOf(pane(player), "Nom").fill("Odon");

  await goTo(player, "skills");
  for (const name of ["Ferrailleur 4", "Athlète 3", "Porteur 2", "Veneur 3", "Orateur 2"])
    await pane(player).getByRole("radio", { name, exact: true }).click();

  await goTo(player, "aspects");
  await addAspect(pane(player), "Enfant du fleuve", 3);
  await addAspect(pane(player), "Ne recule jamais", 2);

  await goTo(player, "gear");
  await press(pane(player), /^Dague/);
  await press(pane(player), /^Chemise de mailles/);

  await goTo(player, "forge");
  await press(pane(player), /^Hache lourde/);
  await fieldOf(pane(player), "Nom de l’Arme-Dieu").fill("Rancune");
  await addAspect(pane(player), "N’oublie rien", 3);
  await fieldOf(pane(player), "Nouveau pouvoir").fill("Morsure du gel");
  await fieldOf(pane(player), "Nouveau pouvoir").press("Enter");
  await pane(player).locator('[name="system.damage"]').fill("4");
  await press(window, "Envoyer au MJ");
}
