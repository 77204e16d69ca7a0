import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Server from "../../playground/server/server";
import { Failure, message } from "./messages.js";

/** Next to Foundry's own, so that both can run. */
const DEFAULT_PORT = 30001;

function chosenPort(): number {
  const given = process.env.PORT?.trim() || String(DEFAULT_PORT);
  if (!/^\d+$/.test(given) || Number(given) > 65535) throw new Failure("badPort", { port: given });
  return Number(given);
}

function openBrowser(url: string): void {
  const openers: Record<string, string> = { darwin: "open", win32: "explorer" };
  const opener = spawn(openers[process.platform] ?? "xdg-open", [url], {
    stdio: "ignore",
    detached: true,
  });
  // With no desktop, the printed address is enough.
  opener.on("error", () => undefined).unref();
}

/** Starts the playground of the package at `root`. */
export async function play(root: string, world = "metal"): Promise<Server.Playground> {
  const folder = join(root, "build", "playground");
  const worlds = [
    ...readdirSync(join(folder, "worlds")).map((file) => basename(file, ".json")),
    "empty",
  ];
  if (!worlds.includes(world)) throw new Failure("badWorld", { world, worlds: worlds.join(", ") });
  const port = chosenPort();
  const { startPlayground }: typeof Server = await import(
    pathToFileURL(join(folder, "server.js")).href
  );
  const playground = await startPlayground({
    system: join(root, "dist"),
    port,
    world,
    demo: true,
  }).catch((error: Error & { cause?: NodeJS.ErrnoException }) => {
    throw error.cause?.code === "EADDRINUSE" ? new Failure("portTaken", { port }) : error;
  });
  const { url } = playground;
  console.log(message("playing", { url }));
  if (process.stdout.isTTY) openBrowser(url);
  return playground;
}
