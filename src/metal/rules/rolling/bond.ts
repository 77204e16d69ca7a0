import { noLegacyIds, type LegacyBondIds } from "../../migrations/rules/legacy-ids";
import type { Reins } from "../god-weapon";
import { storedPlace, type StoredPlace } from "../weapon-place";
import type { Activation } from "./power-effects";

/** What a bearer stores of a god-weapon. It ends when the weapon changes hands. */
export interface Bond extends LegacyBondIds, StoredPlace {
  /** The id of the weapon's actor. */
  id: string;
  reins: Reins;
  /** The last triggering of each power. */
  activations: Activation[];
}

export const newBond = (id: string): Bond => ({
  id,
  ...storedPlace("hand"),
  reins: "bearer",
  activations: [],
  ...noLegacyIds(),
});

/** These bonds with every power stopped for good. */
export const withoutPowers = (bonds: readonly Bond[]): Bond[] =>
  bonds.map((bond) => ({ ...bond, activations: [] }));
