import { chmodSync } from "node:fs";
import { build } from "vite";

/** Writes what `npx bloodlust-metal` runs. */
export async function buildCli(): Promise<void> {
  const options = { ssr: "tools/cli/main.ts", outDir: "build/cli", target: "node20" };
  await build({ configFile: false, logLevel: "warn", build: options });
  chmodSync("build/cli/main.js", 0o755);
}
