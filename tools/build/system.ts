import { dirname } from "node:path";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { build } from "vite";
import { readJson, writeFile } from "../files";
import { LANGUAGES, readLanguage } from "../languages";
import { compilePacks } from "../packs/compile";
import { loadModels } from "../packs/models";
import { writeIcons } from "./icons";

const STAGE = "build/packs";
const MANIFEST = "dist/system.json";

/** The packages whose code or fonts end up in `dist/`. */
const SHIPPED = {
  cinzel: "@fontsource/cinzel/LICENSE",
  idiomorph: "idiomorph/LICENSE",
  jschardet: "jschardet/LICENSE",
  papaparse: "papaparse/LICENSE",
  "source-sans-3": "@fontsource/source-sans-3/LICENSE",
  valibot: "valibot/LICENSE.md",
};

function writeNotices(): void {
  for (const file of ["LICENSE", "NOTICE", "README.md"]) cpSync(file, `dist/${file}`);
  for (const [name, file] of Object.entries(SHIPPED))
    cpSync(`node_modules/${file}`, `dist/licences/${name}.txt`);
}

/** The whole system as one plain script, which Node can run to get its data models. */
export async function buildSingleScript(): Promise<string> {
  const file = "build/models/bloodlust-metal.js";
  const output = { format: "iife", codeSplitting: false } as const;
  await build({
    build: {
      outDir: dirname(file),
      sourcemap: false,
      rolldownOptions: { output, transform: { define: { "import.meta": "{}" } } },
    },
  });
  return readFileSync(file, "utf8");
}

/** Sets some keys of the built manifest, which starts as a copy of the source's. */
function updateManifest(keys: object): void {
  const manifest = readJson<object>(existsSync(MANIFEST) ? MANIFEST : "system.json");
  writeFile(MANIFEST, JSON.stringify({ ...manifest, ...keys }, null, 2));
}

const bundled = (extension: string): string[] =>
  readdirSync("dist").filter(
    (name) => name.startsWith("bloodlust-metal") && name.endsWith(extension),
  );

/**
 * Bundles the scripts, the styles and the fonts. The entry and the style sheet are named by their content: after an
 * update, a proxy could otherwise serve an old entry, which asks for chunks that are gone.
 */
export async function buildBundle(): Promise<void> {
  mkdirSync("dist", { recursive: true });
  for (const old of ["chunks", ...bundled("")])
    rmSync(`dist/${old}`, { recursive: true, force: true });
  const output = {
    entryFileNames: "bloodlust-metal-[hash].js",
    assetFileNames: ({ names }: { names: string[] }) =>
      names[0]?.endsWith(".css") ? "bloodlust-metal-[hash].css" : "fonts/[name][extname]",
  };
  await build({ build: { emptyOutDir: false, rolldownOptions: { output } } });
  updateManifest({
    esmodules: bundled(".js"),
    styles: bundled(".css").map((src) => ({ src, layer: "system" })),
  });
}

export function copyTemplates(): void {
  rmSync("dist/templates", { recursive: true, force: true });
  cpSync("templates", "dist/templates", { recursive: true });
}

export function mergeTexts(): void {
  for (const language of LANGUAGES)
    writeFile(`dist/lang/${language}.json`, JSON.stringify(readLanguage(language)));
}

/** Compiles the packs, and lists them in the manifest. */
export async function buildPacks(): Promise<void> {
  const models = loadModels(await buildSingleScript());
  const packs = await compilePacks({ sources: "packs", models, stage: STAGE, out: "dist" });
  const { version } = readJson<{ version: string }>("package.json");
  updateManifest({ version, ...packs });
}

/** Writes the icons that the code, the templates and the packs name. The packs must be built first. */
export const buildIcons = (): void => writeIcons(["src", "templates", STAGE], "dist");

/** Writes `dist/`: the folder that Foundry loads. */
export async function buildSystem(): Promise<void> {
  rmSync("dist", { recursive: true, force: true });
  await buildBundle();
  copyTemplates();
  mergeTexts();
  await buildPacks();
  buildIcons();
  cpSync("art/cover.svg", "dist/cover.svg");
  writeNotices();
}
