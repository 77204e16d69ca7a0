/*
 * `metal` in `bloodlust-metal/rules`: `rules/index.ts`, and the reader and the forecast, which load on demand in
 * Foundry.
 */
import { publicRule } from "../platform/core/public";
import * as forecasting from "./rules/forecast/forecast";
import * as reading from "./rules/reading/read-figurants";
import * as writing from "./rules/reading/write-figurant";

export * from "./rules";

export const readFigurants: typeof reading.readFigurants = publicRule(reading.readFigurants);
export const writeFigurant: typeof writing.writeFigurant = publicRule(writing.writeFigurant);
export const forecast: typeof forecasting.forecast = publicRule(forecasting.forecast);
export const startForecast: typeof forecasting.startForecast = publicRule(
  forecasting.startForecast,
);
