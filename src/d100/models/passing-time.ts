/* What a move of the clock would do to a fighter, worked out with no draft. */
import { isSame } from "../../platform/core/data";
import { dayLength } from "../../platform/time/calendar";
import { expire } from "../rules/engine/clock";
import { FighterChanges } from "../rules/engine/fighter-changes";
import { isRecovering, recover } from "../rules/engine/recovery";
import type { FighterModel } from "./fighter";
import { worldOf } from "./world";

/** World times. */
export interface ClockMove {
  from: number;
  now: number;
}

export const countsTime = (model: FighterModel): boolean =>
  model.conditions.some(({ until }) => until !== null) || isRecovering(model.asFighter());

/** With `bookkeeping`, a count starts or ends and there is nothing to say. */
export function whatTimeDoes(
  model: FighterModel,
  { from, now }: ClockMove,
): "nothing" | "bookkeeping" | "news" {
  const { uuid } = model.parent;
  const changes = new FighterChanges(worldOf({ seed: "", now }));
  const fighter = changes.fighter(uuid);
  const before = structuredClone(fighter);
  expire(changes, fighter);
  const asksGm = recover(changes, fighter, { from, day: dayLength() });
  if (asksGm || changes.entries.length > 0) return "news";
  return isSame(before, fighter) ? "nothing" : "bookkeeping";
}
