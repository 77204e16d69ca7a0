/* `metal` in `bloodlust-metal/rules`. In Foundry, what `rules/index.ts` does not list loads after start-up. */
export * from "./rules";
export { readFigurants } from "./rules/reading/read-figurants";
export { writeFigurant } from "./rules/reading/write-figurant";
export { forecast, startForecast } from "./rolling/forecast/forecast";
