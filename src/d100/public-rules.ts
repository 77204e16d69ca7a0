/* `d100` in `bloodlust-metal/rules`. In Foundry, what `rules/index.ts` does not list loads after start-up. */
export * from "./rules";
export { readFighters } from "./rules/reading/read-fighters";
