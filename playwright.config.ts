import { defineConfig } from "@playwright/test";
import type { TableOptions } from "./tests/browser/support/table";
import { launchOptions } from "./tools/browser";

// With lag, every step of a test takes a few round trips longer.
const lag = Number(process.env.LAG ?? 0);

export default defineConfig<TableOptions>({
  testDir: "tests/browser",
  fullyParallel: true,
  // With lag, a test spends much of its time waiting.
  workers: lag > 0 ? 3 : 2,
  // A test that passes only when tried again is still listed, as flaky.
  retries: process.env.CI ? 2 : 0,
  timeout: 30_000 + 1200 * lag,
  expect: { timeout: 5000 + 100 * lag },
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 10_000 + 100 * lag,
    launchOptions: launchOptions(),
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 }, grep: /@both/ },
  ],
});
