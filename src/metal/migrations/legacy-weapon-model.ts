import { boolean, group, list, text, whole, withFields } from "../../platform/models/fields";
import { giftFields, WeaponModel } from "../actors/items";
import { basicPowerFields } from "../god-weapons/powers/model";

/**
 * A god-weapon as an item: that of format 1, or one that a pack's actor carries. In a world, the GM's tab makes it an
 * actor as soon as it can (`commands/awakening.ts`). Until then it is a plain weapon.
 */
export class DormantWeaponModel extends withFields(WeaponModel, {
  ...giftFields,
  aspects: list(group({ id: text(), name: text(), score: whole(1, 1, 5), blood: whole(0, 0, 5) })),
  motivations: text(),
  limitations: text(),
  powers: list(group({ id: text(), name: text(), ...basicPowerFields, active: boolean() })),
  /** The UUID of the god-weapon in a pack that it stands for, if it has no data of its own. */
  original: text(),
}) {}
