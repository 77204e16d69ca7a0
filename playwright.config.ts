import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";
import type { TableOptions } from "./tests/browser/support/table";

/** With none found, Playwright uses the browser that it installed itself. */
function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
}

export default defineConfig<TableOptions>({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 10_000,
    launchOptions: {
      executablePath: findChromium(),
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 }, grep: /@both/ },
  ],
});
