import { findModel } from "../../platform/models/lookup";
import { MetalActor } from "../actors/metal-actor";
import type { GodWeaponModel } from "./model";

export function bearerOf(weapon: GodWeaponModel): MetalActor | null {
  const bearer = findModel(weapon.bearerUuid, MetalActor);
  return bearer?.borne(weapon.uuid) ? bearer : null;
}
