import { modelIn } from "../../platform/models/lookup";
import type { Clock } from "../../platform/time/clock";
import { passTimeCommand } from "../commands/fighter";
import { FighterModel } from "../models/fighter";

/** Ends the conditions that run out as world time passes. */
export const conditionClock: Clock = {
  isTimed(actor) {
    const conditions = modelIn(actor, FighterModel)?.conditions ?? [];
    return conditions.some(({ until }) => until !== null);
  },
  async playWhatIsDue(actors) {
    return passTimeCommand({ actors: actors.map(({ uuid }) => uuid) });
  },
};
