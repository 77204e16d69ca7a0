/** Bundles the playground into `build/playground/`, which then needs only `ws` and `classic-level`. */
import { cp, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const SOURCE = dirname(fileURLToPath(import.meta.url));
const OUTPUT = join(SOURCE, "..", "build", "playground");

/** Foundry's default images and the host's own icons, each drawn with a game-icons.net icon. */
const CORE_ICONS: Record<string, string> = {
  scales: "scales",
  "mystery-man": "cowled",
  "item-bag": "swap-bag",
  "dice-target": "rolling-dices",
  aura: "aura",
  book: "open-book",
  chart: "histogram",
  skull: "death-skull",
  video: "film-strip",
  chat: "chat-bubble",
  combat: "crossed-swords",
  packs: "bookshelf",
  select: "arrow-cursor",
  target: "crosshair",
  hide: "sight-disabled",
  group: "meeple-group",
  drop: "drop",
};

async function writeIcons(folder: string): Promise<void> {
  const file = createRequire(import.meta.url).resolve("@iconify-json/game-icons/icons.json");
  const { icons } = JSON.parse(await readFile(file, "utf8")) as {
    icons: Record<string, { body: string }>;
  };
  await mkdir(folder, { recursive: true });
  for (const [name, source] of Object.entries(CORE_ICONS)) {
    const body = icons[source]?.body;
    if (!body) throw new Error(`game-icons has no "${source}".`);
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" color="#b9b2a4">${body}</svg>`;
    await writeFile(join(folder, `${name}.svg`), svg);
  }
}

export async function buildPlayground(): Promise<void> {
  const common = { configFile: false, logLevel: "warn", publicDir: false } as const;
  await rm(OUTPUT, { recursive: true, force: true });
  await build({
    ...common,
    root: join(SOURCE, "client"),
    build: { outDir: join(OUTPUT, "client"), emptyOutDir: false, target: "es2023", minify: false },
  });
  await build({
    ...common,
    root: SOURCE,
    build: { ssr: "server/server.ts", outDir: OUTPUT, emptyOutDir: false, target: "node20" },
    ssr: { external: ["ws", "classic-level"] },
  });
  await cp(join(SOURCE, "worlds"), join(OUTPUT, "worlds"), { recursive: true });
  await cp(join(SOURCE, "client", "detached.html"), join(OUTPUT, "client", "detached.html"));
  await writeIcons(join(OUTPUT, "client", "icons", "svg"));
}
