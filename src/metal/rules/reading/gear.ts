/* Gives a figurant the weapons and armour that its notes name. */
import { labelKey } from "../../../platform/import/rules/words";
import { isWeapon, type CatalogueWeapon, type Gear, type Guess } from "./catalogue";
import type { FigurantDraft, FigurantEntry, FigurantWeapon } from "./figurant";
import { modelsNamed, type GearIndex } from "./models";
import { PROJECTILE } from "./vocabulary";

function fitWeapon(weapon: FigurantWeapon, model: CatalogueWeapon): void {
  if (model.id) weapon.catalogueId = model.id;
  if (!weapon.guess?.keeps.includes("name")) weapon.name = model.name;
  if (weapon.guess?.keeps.includes("figures")) return;
  weapon.menace = model.menace;
  weapon.cover = model.cover;
}

function fitArmour(figurant: FigurantDraft, model: Gear): void {
  if (isWeapon(model)) return;
  figurant.armour = model.protection;
  if (model.id) figurant.armourId = model.id;
}

function newWeapon(name: string, menace: number, cover: number): FigurantWeapon {
  return { name, menace, cover, ...(PROJECTILE.test(labelKey(name)) && { projectile: true }) };
}

/** Adds gear that has no figures. Returns false if the catalogue has none such, or if it is a second armour. */
export function addNamedGear(draft: FigurantDraft, index: GearIndex, typed: string): boolean {
  const { models, by } = modelsNamed(index, typed);
  const [model] = models;
  if (!model) return false;
  const guess: Guess = { typed, models, keeps: by === "description" ? ["name"] : [] };
  if (isWeapon(model)) {
    const weapon = newWeapon(typed, model.menace, model.cover);
    if (by !== "name") weapon.guess = guess;
    fitWeapon(weapon, model);
    draft.weapons.push(weapon);
    return true;
  }
  if (draft.armour !== undefined) return false;
  if (by !== "name") draft.armourGuess = guess;
  fitArmour(draft, model);
  return true;
}

/** Adds a weapon whose figures are written. They win over its model's, which gives its skill and its range. */
export function addWeapon(
  draft: FigurantDraft,
  index: GearIndex,
  { name, menace, cover }: FigurantWeapon,
): void {
  const weapon = newWeapon(name, menace, cover);
  const found = modelsNamed(index, name);
  const distance = (model: CatalogueWeapon): number =>
    Math.abs(model.menace - menace) + Math.abs(model.cover - cover);
  const models = found.models.filter(isWeapon).sort((a, b) => distance(a) - distance(b));
  const [model] = models;
  if (model?.id) weapon.catalogueId = model.id;
  if (model && found.by !== "name")
    weapon.guess = { typed: name, models, keeps: ["name", "figures"] };
  draft.weapons.push(weapon);
}

/** A figurant with other models than those that were guessed. `pick` returns nothing to leave one as it is. */
export function withModels<Figurant extends FigurantEntry>(
  figurant: Figurant,
  pick: (guess: Guess) => Gear | undefined,
): Figurant {
  const fitted = { ...figurant, weapons: figurant.weapons.map((weapon) => ({ ...weapon })) };
  for (const weapon of fitted.weapons) {
    const model = weapon.guess && pick(weapon.guess);
    if (model && isWeapon(model)) fitWeapon(weapon, model);
  }
  const armour = fitted.armourGuess && pick(fitted.armourGuess);
  if (armour) fitArmour(fitted, armour);
  return fitted;
}
