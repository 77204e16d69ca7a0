import { onDemand } from "../../platform/foundry/on-demand";
import { defineControl } from "../../platform/ui/controls";

// The window brings the simulation with it, so it loads on demand.
export const openForecast = defineControl("metal.forecast", {}, async () => {
  const { ForecastWindow } = await onDemand(() => import("./window"));
  await ForecastWindow.open();
});
