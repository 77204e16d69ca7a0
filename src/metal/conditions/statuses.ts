/* Conditions as token statuses: shown on the token, and toggled from its HUD. */
import type { Data } from "../../platform/core/data";
import type { TokenStatus } from "../../platform/models/rulesets";
import { CONDITION_ICONS, withCondition, type HeldCondition } from "../rules/conditions";
import { knownConditions } from "./known";
import { CONDITION_IMAGES } from "./labels";

export const conditionStatuses: TokenStatus[] = CONDITION_ICONS.map((id) => ({
  id,
  img: CONDITION_IMAGES[id],
  ...(id === "afflicted" && { hud: false }),
}));

/** The update that toggling a status asks of an actor's conditions. Null if no condition of the pack has that status. */
export function conditionsUpdate(
  held: readonly HeldCondition[],
  status: string,
  active: boolean,
): Data | null {
  const known = knownConditions().find(({ icon }) => icon === status && icon !== "afflicted");
  if (!known) return null;
  const others = held.filter(({ icon }) => icon !== status);
  if (!active) return { "system.conditions": others };
  const isShown = others.length < held.length;
  return { "system.conditions": isShown ? held : withCondition(held, known, game.time.worldTime) };
}
