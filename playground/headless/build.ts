/** Builds what a tab with no browser runs, from source: the playground's client and the system, one script each. */
import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, rmSync } from "node:fs";
import { build, type Plugin } from "vite";
import { filesUnder, readJson, writeFile } from "../../tools/files";
import { LANGUAGES, readLanguage } from "../../tools/languages";
import { compilePacks } from "../../tools/packs/compile";
import { loadModels } from "../../tools/packs/models";
import { CLIENT_SOURCE, DISPLAY_RULES, OUTPUT, SYSTEM } from "./paths";
import { readDisplayRules } from "./read-styles";

const SOURCE_FOLDERS = ["src", "templates", "styles", "lang", "packs", "playground", "tools"];
const SOURCE_FILES = ["system.json", "package-lock.json", "vite.config.ts"];
const STAMP = `${OUTPUT}/stamp.txt`;

/** A plain script cannot `import()`, so the tab lends the client a function that runs a file. */
const importThroughTab: Plugin = {
  name: "import-through-tab",
  transform: (code, id) =>
    id.endsWith("client/main.ts") ? code.replace(/\bimport\(/, "importScript(") : null,
};

async function buildClient(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [importThroughTab],
    build: {
      outDir: OUTPUT,
      emptyOutDir: false,
      target: "es2023",
      minify: false,
      lib: {
        entry: `${CLIENT_SOURCE}/main.ts`,
        name: "client",
        formats: ["iife"],
        fileName: () => "client.js",
      },
      rolldownOptions: {
        external: ["handlebars"],
        output: { globals: { handlebars: "tabHandlebars" }, strict: true },
      },
    },
  });
}

async function buildSystem(): Promise<void> {
  await build({
    build: {
      outDir: SYSTEM,
      sourcemap: false,
      minify: false,
      rolldownOptions: {
        output: {
          format: "iife",
          codeSplitting: false,
          minify: false,
          strict: true,
          keepNames: true,
        },
        transform: { define: { "import.meta": "{}" } },
      },
    },
  });
  cpSync("templates", `${SYSTEM}/templates`, { recursive: true });
  for (const language of LANGUAGES)
    writeFile(`${SYSTEM}/lang/${language}.json`, JSON.stringify(readLanguage(language)));
  const models = loadModels(readFileSync(`${SYSTEM}/bloodlust-metal.js`, "utf8"));
  const stage = `${OUTPUT}/packs`;
  const packs = await compilePacks({ sources: "packs", models, stage, out: SYSTEM });
  const { version } = readJson<{ version: string }>("package.json");
  const manifest = { ...readJson<object>("system.json"), version, ...packs };
  writeFile(`${SYSTEM}/system.json`, JSON.stringify(manifest));
}

function digestOfSources(): string {
  const hash = createHash("sha1");
  for (const file of [...SOURCE_FOLDERS.flatMap(filesUnder), ...SOURCE_FILES])
    hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

/** Does nothing if no source has changed since the last build. */
export async function buildHeadless(): Promise<void> {
  const digest = digestOfSources();
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === digest) return;
  rmSync(OUTPUT, { recursive: true, force: true });
  await buildClient();
  await buildSystem();
  const sheets = [`${CLIENT_SOURCE}/styles/index.css`, "styles/index.css"];
  writeFile(DISPLAY_RULES, JSON.stringify(readDisplayRules(sheets)));
  writeFile(STAMP, digest);
}
