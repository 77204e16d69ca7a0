import { defineSetting } from "../platform/foundry/settings";
import { redraw } from "../platform/ui/redraw";
import { DEFAULT_LINES, type Counter } from "./rules/counters";
import { DEFAULT_RANK_COSTS } from "./rules/experience";
import { NO_RECOVERY } from "./rules/recovery";

const ruleset = "metal";

export const autoDefence = defineSetting<boolean>("autoDefence", true, { ruleset });
export const autoUsualDefence = defineSetting<boolean>("autoUsualDefence", false, { ruleset });
export const figurantNumbers = defineSetting<boolean>("figurantNumbers", false, {
  ruleset,
  requiresReload: true,
});
export const coverAlways = defineSetting<boolean>("coverAlways", false, { ruleset });
export const defenceCostsAction = defineSetting<boolean>("defenceCostsAction", false, { ruleset });
export const socialDefeat = defineSetting<boolean>("socialDefeat", true, { ruleset });
export const vortexRepeats = defineSetting<boolean>("vortexRepeats", false, { ruleset });

function redrawSheets(): void {
  for (const actor of game.actors) actor.render();
  redraw();
}

export const worldLines = defineSetting<Record<Counter, readonly number[]>>(
  "counterLines",
  { fatigue: DEFAULT_LINES, weakness: DEFAULT_LINES, tension: DEFAULT_LINES },
  { hidden: true, onChange: redrawSheets },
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
