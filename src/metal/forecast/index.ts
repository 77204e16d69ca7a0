import type { Feature } from "../../platform/feature";
import { gaugeEncounter, openForecast } from "./controls";

export const forecast: Feature = {
  controls: [openForecast, gaugeEncounter],
};
