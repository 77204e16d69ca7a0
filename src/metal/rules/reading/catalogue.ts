/* The weapons and armour that a caller knows, for notes that only name them. */

interface CatalogueEntry {
  name: string;
  /** Other names for the same gear, such as its name in the other language. */
  aliases?: readonly string[];
  /** The caller's id for this gear, such as a UUID. The reader returns it with each figurant that uses the gear. */
  id?: string;
}

export interface CatalogueWeapon extends CatalogueEntry {
  menace: number;
  cover: number;
}

export interface CatalogueArmour extends CatalogueEntry {
  protection: number;
}

export interface Catalogue {
  weapons?: readonly CatalogueWeapon[];
  armours?: readonly CatalogueArmour[];
}

export type Gear = CatalogueWeapon | CatalogueArmour;

export const isWeapon = (gear: Gear): gear is CatalogueWeapon => "menace" in gear;

/** Gear that was not given its whole name. */
export interface Guess {
  typed: string;
  /** The models that it could be. The first was taken. */
  models: Gear[];
  /** What the source gave, and no model changes. */
  keeps: ("name" | "figures")[];
}
