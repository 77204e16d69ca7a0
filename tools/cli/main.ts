#!/usr/bin/env node
/** `npx bloodlust-metal`. It runs from `build/cli/`. */
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readJson } from "../files";
import { systemsFolderIn, usualDataFolder } from "./data-folder";
import { install } from "./install";
import { Failure, message, runCommand } from "./messages.js";
import { play } from "./play";

const ROOT = join(fileURLToPath(import.meta.url), "..", "..", "..");
const { version } = readJson<{ version: string }>(join(ROOT, "package.json"));
const words = process.argv.slice(2);
const [command = "help", argument] = words;

await runCommand(async () => {
  if (command === "help" || words.includes("--help") || words.includes("-h"))
    return console.log(message("usage"));
  if (command === "--version") return console.log(version);
  if (words.length > 2 || !["install", "play"].includes(command)) {
    throw new Failure("badCommand", { command: words.join(" "), usage: message("usage") });
  }
  if (command === "play") return void (await play(ROOT, argument));
  const folder = install(join(ROOT, "dist"), systemsFolderIn(argument ?? usualDataFolder()));
  console.log(message("installed", { version, folder }));
});
