/* Who reads what happens to a fighter outside any action. */
import { isInAnyCombat } from "../../platform/combat/models";
import type { Phrase } from "../../platform/core/refusal";
import { activeScene } from "../../platform/foundry/scenes";
import type { Concern } from "../../platform/secrecy/notices";
import { wayOfFalling } from "../cards/drama";

export type ConcernOf = (actor: Actor, line: Phrase) => Concern;

const isOnStage = (actor: Actor): boolean =>
  isInAnyCombat(actor) || (activeScene()?.tokens.some((token) => token.actor === actor) ?? false);

/** What happens to one of the GM's fighters that is in no combat and not on the scene is the GM's own affair. */
export const asEvent: ConcernOf = (actor) => ({
  about: [actor],
  tells: isOnStage(actor) ? "event" : "affairs",
});

/** A correction is housekeeping, unless it takes the fighter out of the fight. */
export const asCorrection: ConcernOf = (actor, line) =>
  wayOfFalling(line) ? asEvent(actor, line) : { about: [actor] };
