import { actorsInPlay } from "../platform/actors/in-play";
import { updateStatusesAfter } from "../platform/actors/statuses";
import { defineSetting } from "../platform/foundry/settings";
import { distinctActors } from "../platform/models/lookup";
import { redraw } from "../platform/ui/redraw";
import { DEFAULT_LINES, type Counter } from "./rules/counters";
import { DEFAULT_RANK_COSTS } from "./rules/experience";
import { figurantProfile } from "./rules/figurant";
import { NO_RECOVERY } from "./rules/recovery";

const ruleset = "metal";
const RULING = { ruleset, ruling: true };

export const autoDefence = defineSetting<boolean>("autoDefence", true, { ruleset });
export const autoUsualDefence = defineSetting<boolean>("autoUsualDefence", false, { ruleset });
export const figurantNumbers = defineSetting<boolean>("figurantNumbers", false, {
  ruleset,
  requiresReload: true,
});
export const coverAlways = defineSetting<boolean>("coverAlways", false, RULING);
export const defenceCostsAction = defineSetting<boolean>("defenceCostsAction", false, RULING);
export const socialDefeat = defineSetting<boolean>("socialDefeat", true, RULING);
export const vortexRepeats = defineSetting<boolean>("vortexRepeats", false, RULING);

function redrawSheets(): void {
  for (const actor of game.actors) actor.render();
  redraw();
}

/** A counter of another size changes token bars, and who is exhausted. */
function resizeCounters(): void {
  const onMap = canvas.tokens?.placeables.map(({ actor }) => actor) ?? [];
  for (const actor of distinctActors([...actorsInPlay(), ...onMap])) {
    actor.reset();
    actor.render();
    updateStatusesAfter(actor, {}, game.user.id);
  }
  redraw();
}

/** The book's counters, from Valeur 1. An empty one is left to our ruling. */
export const figurantLines = defineSetting<{ byValue: number[][] }>(
  "figurantLines",
  { byValue: [[], [], [], [], []] },
  { hidden: true, onChange: resizeCounters },
);

/** The lines of boxes of a figurant of this Valeur that has none of its own. */
export function linesAtValue(value: number): readonly number[] {
  const entered = figurantLines.get().byValue[value - 1];
  return entered?.length ? entered : figurantProfile({ value }).lines;
}

/** Whether a god-weapon's player acts for its bearer while it holds the reins. */
export const weaponActs = defineSetting<boolean>("weaponActs", false, {
  ...RULING,
  onChange: redrawSheets,
});

export const worldLines = defineSetting<Record<Counter, readonly number[]>>(
  "counterLines",
  { fatigue: DEFAULT_LINES, weakness: DEFAULT_LINES, tension: DEFAULT_LINES },
  { hidden: true, onChange: resizeCounters },
);

/** The name of each coin. A coin with no name is not in use. */
export const coinNames = defineSetting<Record<string, string>>(
  "coinNames",
  {},
  { hidden: true, onChange: redrawSheets },
);
export const rankCosts = defineSetting(
  "rankCosts",
  { ranks: DEFAULT_RANK_COSTS },
  { hidden: true },
);
/** The rates of recovery with which the GM last let time pass. */
export const recoveryRates = defineSetting("recoveryRates", NO_RECOVERY, { hidden: true });
