import type { Data } from "../../platform/core/data";
import { refuse } from "../../platform/core/refusal";
import { t } from "../../platform/foundry/i18n";
import { requireModel } from "../../platform/models/lookup";
import { prompt, type PromptField } from "../../platform/ui/prompt";
import { labelText } from "../cards/labels";
import { wardCommand } from "../commands/fighter";
import { FighterModel } from "../models/fighter";
import { locationsInD20Order } from "../rules/fighter/body";
import type { Fighter } from "../rules/fighter/fighter";
import { locationName } from "../rules/fighter/location";
import { locationsCovered, weaponsThatMayWard } from "../rules/fighter/warding";
import { hasTrait, type Weapon } from "../rules/fighter/weapon";

const boxName = (weapon: Weapon, location: string): string => `${weapon.id}-${location}`;

/** A list for a weapon that covers one location, else a box for each. A shield is offered where it last was. */
function fieldsFor(fighter: Fighter, weapon: Weapon): PromptField[] {
  const warded = weapon.warding || hasTrait(weapon, "shield") ? weapon.wards : [];
  const locations = locationsInD20Order(fighter).map((location) => ({
    id: location.id,
    label: labelText(locationName(location)),
  }));
  const max = locationsCovered(weapon);
  if (max === 1) {
    const options: Record<string, string> = { "": t("BM.D100.Ward.nothing") };
    for (const { id, label } of locations) options[id] = label;
    return [{ name: weapon.id, label: weapon.name, value: warded[0] ?? "", options }];
  }
  return locations.map(({ id, label }, index) => ({
    name: boxName(weapon, id),
    label,
    value: warded.includes(id),
    ...(index === 0 && { heading: t("BM.D100.Ward.upTo", { name: weapon.name, max }) }),
  }));
}

const chosenFor = (fighter: Fighter, weapon: Weapon, values: Data): string[] =>
  fighter.locations
    .map(({ id }) => id)
    .filter((id) => values[weapon.id] === id || values[boxName(weapon, id)] === true);

export async function promptWards(actor: string): Promise<void> {
  const fighter = requireModel(actor, FighterModel).asFighter();
  // Lists first, as they have no heading to set them apart from a shield's boxes.
  const weapons = weaponsThatMayWard(fighter).sort(
    (a, b) => locationsCovered(a) - locationsCovered(b),
  );
  if (weapons.length === 0) refuse("d100.cannotWard");
  await prompt({
    title: t("BM.D100.Ward.title"),
    hint: t("BM.D100.Ward.hint"),
    action: t("BM.D100.Ward.title"),
    fields: weapons.flatMap((weapon) => fieldsFor(fighter, weapon)),
    submit(values) {
      const wards = weapons.map((weapon) => ({
        weapon: weapon.id,
        locations: chosenFor(fighter, weapon, values),
      }));
      return wardCommand({ actor, wards });
    },
  });
}
