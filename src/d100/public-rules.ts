/* `d100` in `bloodlust-metal/rules`: `rules/index.ts` and the reader. In Foundry, the reader loads on demand. */
export * from "./rules";
export { readFighters } from "./rules/reading/read-fighters";
