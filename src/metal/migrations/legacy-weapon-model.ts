import { boolean, group, list, text, whole, withFields } from "../../platform/models/fields";
import { giftFields, WeaponModel } from "../actors/items";
import { powerFields } from "../god-weapons/powers/model";

const { description, kind, rolled, skill, effort, dice, damage } = powerFields;

/** The fields that a power had already as a row. */
const powerRowFields = { description, kind, rolled, skill, effort, dice, damage };

/**
 * A god-weapon as an item: that of format 1, or one that an actor carries in a pack or a file. In a world, the GM's tab makes it an
 * actor as soon as it can (`legacy-weapons.ts`). Until then it is a plain weapon.
 */
export class LegacyWeaponModel extends withFields(WeaponModel, {
  ...giftFields,
  aspects: list(group({ id: text(), name: text(), score: whole(1, 1, 5), blood: whole(0, 0, 5) })),
  motivations: text(),
  limitations: text(),
  powers: list(group({ id: text(), name: text(), ...powerRowFields, active: boolean() })),
  /** The UUID of the god-weapon in a pack that it stands for, if it has no data of its own. */
  original: text(),
}) {}
