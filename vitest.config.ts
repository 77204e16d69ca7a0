import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const HEADLESS_HOST = fileURLToPath(new URL("tests/support/headless/host.ts", import.meta.url));
/** These replace modules, which a shared process would pass on to the next file. */
const ISOLATED = ["tests/tools/**/*.test.ts"];
const setupFiles = ["tests/support/seed.ts"];

export default defineConfig({
  test: {
    maxWorkers: "100%",
    globalSetup: "tests/support/set-up.ts",
    projects: [
      {
        // The helpers of tests/support/ take their `test` and `expect` from "./host", which is Chromium's.
        resolve: { alias: [{ find: /^\.\/host$/, replacement: HEADLESS_HOST }] },
        // Files share a process, and with it the compiled system and templates.
        test: {
          name: "game",
          setupFiles,
          include: ["tests/**/*.test.ts"],
          exclude: ISOLATED,
          isolate: false,
          tags: [{ name: "full", description: "Left out of npm run test:quick." }],
          // Only a guard against a hang: a property may take several seconds on a busy machine.
          testTimeout: 60_000,
          // A tab makes many short-lived nodes.
          execArgv: ["--max-semi-space-size=64"],
        },
      },
      { test: { name: "tools", setupFiles, include: ISOLATED } },
    ],
  },
});
