import { modelIn } from "../../platform/models/lookup";
import type { Clock } from "../../platform/time/clock";
import { passTimeCommand } from "../commands/fighter";
import { FighterModel } from "../models/fighter";
import { ROUND_SECONDS } from "../rules/fighter/state";

/** Ends the conditions that run out as world time passes. */
export const conditionClock: Clock = {
  isTimed(actor) {
    const conditions = modelIn(actor, FighterModel)?.conditions ?? [];
    return conditions.some(({ until }) => until !== null);
  },
  isDue(actor) {
    const conditions = modelIn(actor, FighterModel)?.conditions ?? [];
    return conditions.some(({ until }) => until !== null && until <= game.time.worldTime);
  },
  grain: ROUND_SECONDS,
  async playWhatIsDue(actors) {
    return passTimeCommand({ actors: actors.map(({ uuid }) => uuid) });
  },
};
