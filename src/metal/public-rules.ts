/* `metal` in `bloodlust-metal/rules`. In Foundry, what `rules/index.ts` does not list loads after start-up. */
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
