import { modelIn, modelsIn } from "../../platform/models/lookup";
import type { Clock } from "../../platform/time/clock";
import { passTimeCommand } from "../commands/time";
import { FighterModel } from "../models/fighter";
import { countsTime, whatTimeDoes } from "../models/passing-time";
import { ROUND_SECONDS } from "../rules/fighter/state";

/** Ends the conditions that run out as world time passes, and lets fighters heal, rest and bleed. */
export const conditionClock: Clock = {
  grain: ROUND_SECONDS,
  isTimed(actor) {
    const model = modelIn(actor, FighterModel);
    return model !== null && countsTime(model);
  },
  isDue(actor, from) {
    const model = modelIn(actor, FighterModel);
    return model !== null && whatTimeDoes(model, { from, now: game.time.worldTime }) !== "nothing";
  },
  async playWhatIsDue(actors, from) {
    const move = { from, now: game.time.worldTime };
    const models = modelsIn(actors, FighterModel);
    const uuids = models.map(({ parent }) => parent.uuid);
    const hasNews = models.some((model) => whatTimeDoes(model, move) === "news");
    // Several writes would need a card. With nothing to say, each fighter goes alone and none is posted.
    const batches = hasNews ? [uuids] : uuids.map((uuid) => [uuid]);
    return Promise.all(batches.map((batch) => passTimeCommand({ actors: batch, from })));
  },
};
