import { defineSetting } from "../platform/foundry/settings";
import { redraw } from "../platform/ui/redraw";
import { DEFAULT_LINES, type Counter } from "./rules/counters";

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

export const worldLines = defineSetting<Record<Counter, readonly number[]>>(
  "counterLines",
  { fatigue: DEFAULT_LINES, weakness: DEFAULT_LINES, tension: DEFAULT_LINES },
  {
    hidden: true,
    onChange() {
      for (const actor of game.actors) actor.render();
      redraw();
    },
  },
);
