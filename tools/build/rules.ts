import { dirname, resolve } from "node:path";
import { build } from "vite";
import { writeFile } from "../files";

const ENTRY = "src/rules.ts";
const OUT = "build/rules";

async function writeTypes(): Promise<void> {
  const { default: ts } = await import("typescript");
  const program = ts.createProgram([ENTRY], {
    target: ts.ScriptTarget.ES2023,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ["lib.es2023.d.ts"],
    types: [],
    strict: true,
    noCheck: true,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: "src",
    outDir: OUT,
  });
  const { emitSkipped } = program.emit(undefined, (file, text, _mark, _onError, [source] = []) => {
    // Node's resolution, unlike a bundler's, wants whole file names.
    const complete = (path: string): string =>
      ts.sys.directoryExists(resolve(dirname(source?.fileName ?? ""), path))
        ? `${path}/index.js`
        : `${path}.js`;
    writeFile(file, text.replace(/(?<=(?:from |import\()")\.[^"]*/g, complete));
  });
  if (emitSkipped)
    throw new Error(`The types of ${ENTRY} cannot be written: run npm run typecheck.`);
}

/** Writes what `import "bloodlust-metal/rules"` loads. */
export async function buildRules(): Promise<void> {
  await build({
    configFile: false,
    logLevel: "warn",
    // Its libraries go in with it, as they do in the system.
    ssr: { noExternal: true },
    build: { ssr: ENTRY, outDir: OUT, target: "node20" },
  });
  await writeTypes();
}
