import type { Feature } from "../../platform/feature";
import { openForecast } from "./controls";

export const forecast: Feature = {
  controls: [openForecast],
};
