import { searchKey } from "../../platform/core/text";
import { findModel, modelsIn } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import { GodWeaponModel } from "./model";

export function bearerOf(weapon: GodWeaponModel): MetalActor | null {
  const bearer = findModel(weapon.bearerUuid, MetalActor);
  return bearer?.borne(weapon.uuid) ? bearer : null;
}

/** The world's god-weapon of this name. One that was exported alone has another id here, but is the same person. */
export const weaponNamed = (name: string): GodWeaponModel | null =>
  modelsIn(game.actors, GodWeaponModel).find(
    ({ parent }) => searchKey(parent.name) === searchKey(name),
  ) ?? null;
