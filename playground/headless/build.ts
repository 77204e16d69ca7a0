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

/** The tab lends the client its own ways to run a file and to compile a macro, so that both see the tab's globals. */
const runThroughTab: Plugin = {
  name: "run-through-tab",
  transform(code, id) {
    if (id.endsWith("client/main.ts")) return code.replace(/\bimport\(/, "importScript(");
    return id.endsWith("documents/minor.ts")
      ? code.replace("new AsyncFunction(", "compileMacro(")
      : null;
  },
};

async function buildClient(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    plugins: [runThroughTab],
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
