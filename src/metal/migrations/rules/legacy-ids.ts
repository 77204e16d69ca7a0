/* In format 1 a god-weapon was an item, and its aspects and powers were rows of it. Old cards and macros use those ids. */
import { stableId } from "../../../platform/core/text";

/** What a bond remembers of the item that its weapon was on this bearer. Both are empty for a later bond. */
export interface LegacyBondIds {
  formerItem: string;
  formerAspects: string[];
}

export const noLegacyIds = (): LegacyBondIds => ({ formerItem: "", formerAspects: [] });

/** The id of the item that a god-weapon was. An ordinary weapon has none. */
export interface LegacyWeaponId {
  formerItem?: string;
}

export const legacyWeaponId = ({ formerItem }: LegacyWeaponId): LegacyWeaponId => ({ formerItem });

/** The id of the item that a row has become. An aspect and a power may have had the same row id. */
export const itemIdOfRow = (type: "aspect" | "power", row: string): string =>
  stableId(type === "power" ? row : `aspect/${row}`);

/** Whether `ref` is a UUID that this weapon had as an item. */
export const isLegacyWeaponRef = ({ formerItem }: LegacyWeaponId, ref: string): boolean =>
  Boolean(formerItem) && ref.endsWith(`Item.${formerItem}`);

/** Whether `ref` is the row id that the power with this id had. */
export const isLegacyPowerRef = (powerId: string, ref: string): boolean =>
  powerId.endsWith(`-${itemIdOfRow("power", ref)}`);

/** The id by which old cards, preparations and combatants name the aspect that became this item, or null if none does. */
export function legacyAspectId(bond: LegacyBondIds, itemId: string | null): string | null {
  const row = bond.formerAspects.find((id) => itemIdOfRow("aspect", id) === itemId);
  return row === undefined ? null : `${bond.formerItem}-${row}`;
}
