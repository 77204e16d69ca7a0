export const WEAPON_PLACES = ["hand", "sheath", "ground"] as const;
export type WeaponPlace = (typeof WEAPON_PLACES)[number];

/** How a weapon's place is stored: on its item, or on the bond of a god-weapon's bearer. */
export interface StoredPlace {
  equipped: boolean;
  /** A dropped weapon stays on the sheet of its last holder until someone picks it up. */
  dropped: boolean;
}

export function placeOf({ equipped, dropped }: StoredPlace): WeaponPlace {
  if (dropped) return "ground";
  return equipped ? "hand" : "sheath";
}

export const storedPlace = (place: WeaponPlace): StoredPlace => ({
  equipped: place === "hand",
  dropped: place === "ground",
});
