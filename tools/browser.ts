/** The Chromium that tests and benchmarks drive. */
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";
import { Failure, message } from "./cli/messages.js";

function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell opens a tab in half the time.
  const names = ["chromium-headless-shell", "google-chrome", "chromium", "chromium-browser"];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM || onPath.find((file) => existsSync(file));
}

/** With no Chromium found, Playwright uses the one that it installed itself. */
export const launchOptions = (): LaunchOptions => ({
  executablePath: findChromium(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});

const hasBrowser = (): boolean => existsSync(findChromium() ?? chromium.executablePath());

function installCommands(): string[] {
  if (process.getuid?.() !== 0) return ["npx playwright install chromium"];
  const playwright = "npx playwright install --with-deps chromium";
  // Ubuntu's package of that name is only a pointer to a snap.
  const isDebian =
    existsSync("/etc/os-release") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));
  const apt =
    "apt-get update; DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends chromium-headless-shell";
  return isDebian ? [apt, playwright] : [playwright];
}

export function ensureBrowser(): void {
  if (hasBrowser()) return;
  if (process.env.CHROMIUM) throw new Failure("badBrowser", { file: process.env.CHROMIUM });
  for (const command of installCommands()) {
    console.log(message("installingBrowser", { command }));
    spawnSync(command, { shell: true, stdio: "inherit" });
    if (hasBrowser()) return;
  }
  throw new Failure("noBrowser");
}
