/** `npm run dev`: the playground, with `dist/` rebuilt and the open tabs reloaded as the sources change. */
import { once } from "node:events";
import { sep } from "node:path";
import { watch } from "chokidar";
import { buildBundle, buildIcons, buildPacks, copyTemplates, mergeTexts } from "./build/system";
import { message, runCommand } from "./cli/messages.js";
import { play } from "./cli/play";
import { rebuilder, type BuildStep } from "./dev/rebuilder";

const STEPS: BuildStep[] = [
  // The bundle holds the list of the partials.
  { folders: ["src", "styles", "templates"], run: buildBundle },
  { folders: ["templates"], run: copyTemplates },
  { folders: ["lang"], run: mergeTexts },
  { folders: ["packs"], run: buildPacks },
  { folders: ["src", "templates", "packs"], run: buildIcons },
];

await runCommand(async () => {
  const playground = await play(process.cwd(), process.argv[2]);
  const changed = rebuilder(STEPS, {
    async built(seconds) {
      await playground.reloadSystem();
      console.log(message("rebuilt", { seconds: seconds.toFixed(1) }));
    },
    failed(error) {
      console.error(error instanceof Error ? error.message : error);
      console.error(message("rebuildFailed"));
    },
  });
  const folders = [...new Set(STEPS.flatMap((step) => step.folders))];
  const watcher = watch(folders, { ignoreInitial: true });
  watcher.on("all", (_event, path) => changed(path.split(sep)[0] ?? ""));
  await once(watcher, "ready");
  console.log(message("watching", { folders: folders.join(", ") }));
});
