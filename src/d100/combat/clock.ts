import type { Clock } from "../../platform/actors/clock";
import { modelIn } from "../../platform/models/lookup";
import { FighterModel } from "../models/fighter";

/** Some conditions run out at a world time. */
export const conditionClock: Clock = {
  isTimed(actor) {
    const conditions = modelIn(actor, FighterModel)?.conditions ?? [];
    return conditions.some(({ until }) => until !== null);
  },
  async playWhatIsDue(actors) {
    const { passTimeCommand } = await import("../commands/fighter");
    return passTimeCommand({ actors: actors.map(({ uuid }) => uuid) });
  },
};
