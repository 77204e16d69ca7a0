/* Following the world's time. A calendar module may move it every second, so a tick that changes nothing does nothing. */
import { actorsInPlay, onActorsInPlayChanged } from "../actors/in-play";
import { noteChanged } from "../cards/recent";
import { refuse } from "../core/refusal";
import { wholeInput } from "../engine/commands/inputs";
import { isLeader, onTakingLead } from "../engine/relay/leader";
import { defineControl } from "../ui/controls";
import { redraw } from "../ui/redraw";
import { SystemWindow } from "../ui/window";
import { sayMoment } from "./calendar";
import { MINUTE } from "./rules/hours";

/** How a ruleset follows the world's time. */
export interface Clock {
  /** Whether something on this actor counts time, so that its sheet and cards follow the clock. It reads only the actor. */
  isTimed(actor: Actor): boolean;
  /** Whether something on a timed actor has run out, now that the clock has come from the world time `from`. */
  isDue(actor: Actor, from: number): boolean;
  /** Sends the command that plays out what is due for these actors. */
  playWhatIsDue(actors: Actor[], from: number): Promise<unknown>;
  /** The smallest span that its countdowns show, in seconds: timed actors are drawn again that often. By default a minute. */
  grain?: number;
}

/** Several clocks as one, which counts by the minute. Each plays what is due for its own actors, in this order. */
export function combineClocks(clocks: readonly Clock[]): Clock {
  return {
    isTimed: (actor) => clocks.some((clock) => clock.isTimed(actor)),
    isDue: (actor, from) => clocks.some((clock) => clock.isDue(actor, from)),
    async playWhatIsDue(actors, from) {
      for (const clock of clocks) {
        const due = actors.filter((actor) => clock.isDue(actor, from));
        if (due.length > 0) await clock.playWhatIsDue(due, from);
      }
    },
  };
}

/** The text of the partial `platform.now`. */
const CLOCK_TEXT = "[data-clock]";

/** Sets the text of every clock in view. A window that shows one is drawn again, as what it previews follows the hour. */
function showMoment(moment: string): void {
  const apps = [...foundry.applications.instances.values()].filter(({ rendered }) => rendered);
  // A detached window has a document of its own.
  for (const page of new Set(apps.map(({ element }) => element.ownerDocument)))
    for (const text of page.querySelectorAll(CLOCK_TEXT)) text.textContent = moment;
  for (const app of apps)
    if (app instanceof SystemWindow && app.element.querySelector(CLOCK_TEXT)) void app.render();
}

function redrawCountdowns(actors: Actor[]): void {
  for (const actor of actors) {
    actor.render();
    noteChanged(actor);
  }
  if (actors.length > 0) redraw();
}

export function followClock(clock: Clock): void {
  let timed: Actor[] | undefined;
  const timedActors = (): Actor[] =>
    (timed ??= actorsInPlay().filter((actor) => clock.isTimed(actor)));
  onActorsInPlayChanged(() => (timed = undefined));

  let isPlaying = false;
  /** One command at a time: what is due stays so until it has landed, however many ticks that takes. */
  async function playWhatIsDue(from: number): Promise<void> {
    const due = isPlaying ? [] : timedActors().filter((actor) => clock.isDue(actor, from));
    if (due.length === 0) return;
    const { worldTime } = game.time;
    isPlaying = true;
    await clock.playWhatIsDue(due, from).finally(() => (isPlaying = false));
    if (game.time.worldTime !== worldTime && isLeader()) await playWhatIsDue(worldTime);
  }

  /** Those for whom a tick made something due that no leader has played. What was played and then undone waits for the next tick. */
  let overdue: Actor[] = [];
  const isOverdue = (actor: Actor): boolean => clock.isDue(actor, game.time.worldTime);
  onActorsInPlayChanged(() => (overdue = overdue.filter(isOverdue)));
  onTakingLead(async () => {
    if (overdue.length > 0) await playWhatIsDue(game.time.worldTime);
  });

  let shown: { moment: string; grains: number } | undefined;
  Hooks.on("updateWorldTime", (_now, delta) => {
    const { worldTime } = game.time;
    const moment = sayMoment(worldTime);
    const grains = Math.floor(worldTime / (clock.grain ?? MINUTE));
    if (moment !== shown?.moment) showMoment(moment);
    if (grains !== shown?.grains) redrawCountdowns(timedActors());
    shown = { moment, grains };
    if (game.user.isGM) overdue = timedActors().filter(isOverdue);
    if (isLeader()) void playWhatIsDue(worldTime - delta);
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
