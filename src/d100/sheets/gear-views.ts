/* The rows of weapons and armour on a fighter's sheet. */
import { t } from "../../platform/foundry/i18n";
import { macroData } from "../../platform/ui/hotbar";
import { labelText, restrictionText } from "../cards/labels";
import type { Fighter } from "../rules/fighter/fighter";
import type { Armour } from "../rules/fighter/location";
import { FIST, hasTrait, weaponName, type Hand, type Weapon } from "../rules/fighter/weapon";
import { skillWith, whyCannotWield } from "../rules/fighter/wielding";
import { chanceView, type ChanceView } from "./skill-views";

export interface WeaponView extends ChanceView {
  id: string;
  /** The weapon's UUID; null for the fists, which are not an item. */
  uuid: string | null;
  name: string;
  img: string;
  damage: string;
  hand: Hand;
  natural: boolean;
  /** Whether the weapon has to be readied. */
  stowed: boolean;
  grip: string;
  facts: string;
  /** The weapon's points, as text; null if it cannot be damaged. */
  points: string | null;
  /** Why the weapon cannot be used, unless it is merely stowed. */
  reason: string;
  macro: string;
}

export interface ArmourView extends Armour {
  uuid: string;
  img: string;
  facts: string;
}

const itemUuid = (fighter: Fighter, id: string): string => `${fighter.id}.Item.${id}`;

function weaponFacts(weapon: Weapon): string {
  const facts = [t(`BM.D100.Size.${weapon.size}`)];
  if (!hasTrait(weapon, "ranged")) facts.push(t(`BM.D100.Reach.${weapon.reach}`));
  else if (weapon.range) facts.push(weapon.range);
  facts.push(...weapon.traits.map((trait) => t(`BM.D100.Trait.${trait}`)));
  return facts.join(" · ");
}

export function weaponView(fighter: Fighter, weapon: Weapon, img: string): WeaponView {
  const { id, damage, hand, armourPoints, hitPoints: max, wear } = weapon;
  const restriction = whyCannotWield(fighter, weapon);
  const stowed = restriction === "stowed" || restriction === "handsFull";
  const name = labelText(weaponName(weapon));
  const uuid = weapon === FIST ? null : itemUuid(fighter, id);
  const left = Math.max(0, max - wear);
  const natural = hasTrait(weapon, "natural");
  return {
    ...chanceView(fighter, {
      skill: skillWith(fighter, weapon),
      use: hasTrait(weapon, "ranged") ? "ranged" : "melee",
    }),
    id,
    uuid,
    name,
    img,
    damage,
    hand,
    natural,
    stowed,
    grip: t(`BM.D100.Hand.${hasTrait(weapon, "twoHanded") ? "both" : hand}`),
    facts: weaponFacts(weapon),
    points:
      max > 0 && !natural ? t("BM.D100.Line.weaponPoints", { armourPoints, left, max }) : null,
    reason: restriction === "stowed" ? "" : restrictionText(restriction),
    macro: macroData({
      call: "d100.attack",
      input: { weapon: weapon.name || id, defaultActor: fighter.id, dialog: true },
      name,
      img,
    }),
  };
}

export const armourView = (fighter: Fighter, armour: Armour, img: string): ArmourView => ({
  ...armour,
  img,
  uuid: itemUuid(fighter, armour.id),
  facts: armour.covers.map((part) => t(`BM.D100.Part.${part}`)).join(", "),
});
