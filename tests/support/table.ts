/** What a test of the game imports. The same test runs with no browser as `*.test.ts`, and in Chromium as `*.spec.ts`. */
export type { UserKey, WorldData, WorldPack, Write } from "../../playground/shared/protocol";
export type { ForcedDie, JoinOptions, Layout, Table, TableOptions } from "./base-table";
export * from "./gestures";
export { expect, test } from "./host";
