/* A god-weapon's motivations and désirs, which serve as aspects in a struggle for its reins. */
import { signed } from "../../platform/core/numbers";
import { findModel } from "../../platform/models/lookup";
import type { Exchange } from "../rules/rolling/exchange";
import { exchangeAs } from "../rules/rolling/exchange-kinds";
import type { Aspect } from "../rules/rolling/roller";
import { GodWeaponModel } from "./model";

/** The drives of the god-weapon whose reins this card puts at stake. Any other card has none. */
export function drivesAtStake(exchange: Exchange): Aspect[] {
  const stake = exchangeAs(exchange, "opposed")?.stake;
  return stake?.kind === "reins" ? (findModel(stake.weapon, GodWeaponModel)?.drives ?? []) : [];
}

export const driveLabel = ({ name, score }: Aspect): string => `${name} ${signed(score)}`;
