/** `npm run build` builds every part; `npm run build -- system` only those named. */
import { buildPlayground } from "../playground/build";
import { buildCli } from "./build/cli";
import { buildRules } from "./build/rules";
import { buildSystem } from "./build/system";
import { SourceError } from "./packs/sources";

const PARTS: Record<string, () => Promise<void>> = {
  system: buildSystem,
  playground: buildPlayground,
  rules: buildRules,
  cli: buildCli,
};

const named = process.argv.slice(2);
try {
  for (const name of named.length ? named : Object.keys(PARTS)) {
    const build = PARTS[name];
    if (!build)
      throw new Error(`There is no part "${name}". Choose among ${Object.keys(PARTS).join(", ")}.`);
    await build();
  }
} catch (error) {
  console.error(error instanceof SourceError ? error.message : error);
  process.exitCode = 1;
}
