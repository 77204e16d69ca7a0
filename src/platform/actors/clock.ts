import { noteChanged } from "../cards/recent";
import { isLeader, onTakingLead } from "../commands/leader";
import { actorsInPlay } from "../models/lookup";
import { redraw } from "../ui/redraw";

/** How a ruleset follows the world's time. */
export interface Clock {
  /** Whether something on this actor counts time, so that its sheet and cards follow the clock. */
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
    for (const actor of timedActors()) {
      actor.render();
      noteChanged(actor);
    }
    redraw();
    if (isLeader()) void catchUp();
  });
}
