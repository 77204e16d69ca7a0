import { dirname } from "node:path";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { build } from "vite";
import { readJson, writeFile } from "../files";
import { LANGUAGES, readLanguage } from "../languages";
import { compilePacks } from "../packs/compile";
import { loadModels } from "../packs/models";
import { writeIcons } from "./icons";

const STAGE = "build/packs";

/** The packages whose code or fonts end up in `dist/`. */
const SHIPPED = {
  cinzel: "@fontsource/cinzel/LICENSE",
  idiomorph: "idiomorph/LICENSE",
  papaparse: "papaparse/LICENSE",
  "source-sans-3": "@fontsource/source-sans-3/LICENSE",
  valibot: "valibot/LICENSE.md",
};

function writeLicences(): void {
  for (const file of ["LICENSE", "NOTICE"]) cpSync(file, `dist/${file}`);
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

/** Bundles the scripts, the styles and the fonts. */
export async function buildBundle(): Promise<void> {
  rmSync("dist/chunks", { recursive: true, force: true });
  await build({ build: { emptyOutDir: false } });
}

export function copyTemplates(): void {
  rmSync("dist/templates", { recursive: true, force: true });
  cpSync("templates", "dist/templates", { recursive: true });
}

export function mergeTexts(): void {
  for (const language of LANGUAGES)
    writeFile(`dist/lang/${language}.json`, JSON.stringify(readLanguage(language)));
}

/** Compiles the packs, and writes the manifest that lists them. */
export async function buildPacks(): Promise<void> {
  const models = loadModels(await buildSingleScript());
  const packs = await compilePacks({ sources: "packs", models, stage: STAGE, out: "dist" });
  const { version } = readJson<{ version: string }>("package.json");
  writeFile(
    "dist/system.json",
    JSON.stringify({ ...readJson<object>("system.json"), version, ...packs }, null, 2),
  );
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
  writeLicences();
}
