import { stableId } from "../../../platform/core/text";
import type { Reins } from "../god-weapon";
import type { Activation } from "./power-effects";

/** What a bearer stores of a god-weapon. It ends when the weapon changes hands. */
export interface Bond {
  /** The id of the weapon's actor. */
  id: string;
  equipped: boolean;
  reins: Reins;
  /** The last triggering of each power. */
  activations: Activation[];
  /** The ids that the weapon and its aspects had on this bearer in format 1. */
  formerItem: string;
  formerAspects: string[];
}

export const newBond = (id: string): Bond => ({
  id,
  equipped: true,
  reins: "bearer",
  activations: [],
  formerItem: "",
  formerAspects: [],
});

/** The same bonds, with every power stopped for good. */
export const withoutPowers = (bonds: readonly Bond[]): Bond[] =>
  bonds.map((bond) => ({ ...bond, activations: [] }));

/** The id of the item that a row of format 1 has become. An aspect and a power may have had the same id. */
export const itemIdOf = (type: "aspect" | "power", row: string): string =>
  stableId(type === "power" ? row : `aspect/${row}`);
