import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import type { TableOptions } from "./tests/support/table";
import { launchOptions } from "./tools/browser";

export default defineConfig<TableOptions>({
  testDir: "tests",
  testMatch: "*.spec.ts",
  globalSetup: "./tests/support/set-up.ts",
  fullyParallel: true,
  // A test often waits for a frame or for its next poll, so one worker more than there are cores keeps them busy.
  workers: Math.min(availableParallelism() + 1, 6),
  // A test that passes only when tried again is still listed, as flaky.
  retries: 1,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    launchOptions: launchOptions(),
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 }, grep: /@both/ },
  ],
});
