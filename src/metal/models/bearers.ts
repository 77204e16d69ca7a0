import { findModel } from "../../platform/models/lookup";
import type { GodWeaponModel } from "./god-weapon";
import { MetalActor } from "./metal-actor";

export function bearerOf(weapon: GodWeaponModel): MetalActor | null {
  const bearer = findModel(weapon.bearerUuid, MetalActor);
  return bearer?.borne(weapon.uuid) ? bearer : null;
}
