/* A god-weapon as it travels with its bearer: an actor cannot hold another, so an item carries it in a flag. */
import * as v from "valibot";
import { isData, isSame, valueAt, type Data } from "../../../platform/core/data";
import { SYSTEM_ID } from "../../../platform/core/system";
import { buildDocument, dataOf, findDocument, sourceOf } from "../../../platform/foundry/adapter";
import { modelIn } from "../../../platform/models/lookup";
import { GodWeaponModel, type Tenure } from "../model";

export const PARCEL_FLAG = "parcel";

const data = v.custom<Data>(isData);

export const parcelSchema = v.object({
  /** The id of the weapon's actor, which it keeps from world to world. */
  id: v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/)),
  weapon: data,
  bond: data,
});
export type Parcel = v.InferOutput<typeof parcelSchema>;

/** What an item's flag holds, unchecked. Null for an item that carries no god-weapon. */
export const storedParcelOf = (item: Item): unknown =>
  valueAt(sourceOf(item), ["flags", SYSTEM_ID, PARCEL_FLAG]) ?? null;

/** A parcel's god-weapon, built in memory in today's format. Foundry throws if its data is invalid. */
export const weaponIn = ({ weapon }: Parcel): GodWeaponModel | null =>
  modelIn(buildDocument("Actor", structuredClone(weapon), null), GodWeaponModel);

/** A god-weapon's `system` data, less what ties it to one world. */
export function ownFieldsOf({ _source }: GodWeaponModel): Data {
  const ties = ["bearers", "player", "formerItem"];
  return Object.fromEntries(Object.entries(_source).filter(([field]) => !ties.includes(field)));
}

function natureOf(weapon: GodWeaponModel): unknown {
  const { name, items } = weapon.parent;
  const byId = items.map((item) => [item.id, [item.name, sourceOf(item).system]]);
  return [name, ownFieldsOf(weapon), Object.fromEntries(byId)];
}

export const areAlike = (one: GodWeaponModel, other: GodWeaponModel): boolean =>
  isSame(natureOf(one), natureOf(other));

/** The data from which to create a parcel's god-weapon in this world. `tenure` replaces the one that it left with. */
export function arrivalData(weapon: GodWeaponModel, tenure: Tenure | null): Data {
  const { player, bearers } = weapon._source;
  const past = bearers.filter(({ actor, to }) => actor === "" || to !== null);
  const hasItsPlayer = player === "gm" || findDocument(`User.${player}`) !== null;
  const { name, type, img, items, effects, flags, prototypeToken } = dataOf(weapon.parent);
  const system = {
    ...weapon._source,
    player: hasItsPlayer ? player : "bearer",
    bearers: tenure ? [...past, tenure] : past,
  };
  return { name, type, img, system, items, effects, flags, prototypeToken };
}
