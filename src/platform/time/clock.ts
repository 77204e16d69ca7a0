import { actorsInPlay } from "../actors/in-play";
import { noteChanged } from "../cards/recent";
import { refuse } from "../core/refusal";
import { wholeInput } from "../engine/commands/inputs";
import { isLeader, onTakingLead } from "../engine/relay/leader";
import { defineControl } from "../ui/controls";
import { redraw } from "../ui/redraw";
import { MINUTE } from "./rules/hours";

/** How a ruleset follows the world's time. */
export interface Clock {
  /** Whether something on this actor counts time, so that its cards follow the clock. */
  isTimed(actor: Actor): boolean;
  /** Sends the command that plays out what is due for these actors. */
  playWhatIsDue(actors: Actor[]): Promise<unknown>;
}

export function followClock(clock: Clock): void {
  const timedActors = (): Actor[] => actorsInPlay().filter((actor) => clock.isTimed(actor));

  async function catchUp(): Promise<void> {
    const actors = timedActors();
    if (actors.length > 0) await clock.playWhatIsDue(actors);
  }

  onTakingLead(catchUp);
  Hooks.on("updateWorldTime", () => {
    for (const actor of actorsInPlay()) {
      // Any open sheet may show the hour.
      actor.render();
      if (clock.isTimed(actor)) noteChanged(actor);
    }
    redraw();
    if (isLeader()) void catchUp();
  });
}

/** Moves the clock alone, with no card: the opposite button takes it back. */
export const advanceTime = defineControl(
  "advanceTime",
  { minutes: wholeInput("BM.Clock.title", -9999) },
  async ({ minutes }) => {
    if (!game.user.isGM) refuse("gmOnly");
    await game.time.advance(minutes * MINUTE);
  },
);
