import { linkInput } from "../../platform/encounters/link";
import { encounterIn, importMembers } from "../../platform/encounters/members";
import { onDemand } from "../../platform/foundry/on-demand";
import { defineControl } from "../../platform/ui/controls";
import type { NamedEncounter } from "./window";

// The window brings the simulation with it, so it loads on demand.
async function gauge(encounter: NamedEncounter | null): Promise<void> {
  const { ForecastWindow } = await onDemand(() => import("./window"));
  await ForecastWindow.gauge(encounter);
}

export const openForecast = defineControl("metal.forecast", {}, () => gauge(null));

export const gaugeEncounter = defineControl(
  "metal.gaugeEncounter",
  linkInput,
  async ({ text, name }) => {
    const encounter = encounterIn(text);
    // A bearer has its god-weapon only once it is in the world.
    await importMembers(encounter);
    await gauge({ ...encounter, name });
  },
);
