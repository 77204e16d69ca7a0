import { onTakingLead } from "../../platform/engine/relay/leader";
import type { Feature } from "../../platform/feature";
import { modelIn } from "../../platform/models/lookup";
import type { Clock } from "../../platform/time/clock";
import { CharacterModel } from "../actors/character";
import { CareCard } from "./care-card";
import {
  answerLapse,
  checkClock,
  closeWound,
  hasWoundsDue,
  showWounds,
  wakeActor,
} from "./commands";
import { landOrphanWounds, watchInheritedWounds } from "./orphan-wounds";

/** Wounds count hours. */
export const woundClock: Clock = {
  isTimed: (actor) => Boolean(modelIn(actor, CharacterModel)?.wounds.length),
  isDue(actor) {
    const character = modelIn(actor, CharacterModel);
    return character !== null && hasWoundsDue(character, game.time.worldTime);
  },
  playWhatIsDue: (actors) => checkClock({ patients: actors.map(({ uuid }) => uuid) }),
};
import { dramatic } from "./falls";

export const wounds: Feature = {
  dramatic,
  cards: { care: CareCard },
  commands: [checkClock, answerLapse, showWounds, wakeActor, closeWound],
  offer() {
    onTakingLead(landOrphanWounds);
    watchInheritedWounds();
  },
};
