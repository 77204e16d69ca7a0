import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { gzipSync } from "node:zlib";
import { filesUnder, readJson } from "../tools/files";
import { kilobytes, type Figure } from "./figures";

/** Each file on its own, as a server would send it. */
const weigh = (files: Iterable<string>): number =>
  [...files].reduce((total, file) => total + gzipSync(readFileSync(file), { level: 9 }).length, 0);

const gzipped = (pattern: RegExp): number =>
  weigh(filesUnder("dist").filter((file) => pattern.test(file)));

/** These scripts, and all that the browser must fetch before it runs them. */
function withImports(scripts: string[]): Set<string> {
  const found = new Set(scripts);
  for (const script of found) {
    const imports = readFileSync(script, "utf8").matchAll(/(?:from|import)"(\.[^"]+\.js)"/g);
    for (const [, path = ""] of imports) found.add(posix.join(posix.dirname(script), path));
  }
  return found;
}

const entries = (): string[] =>
  readJson<{ esmodules: string[] }>("dist/system.json").esmodules.map((name) => `dist/${name}`);

const BESIDE = {
  Templates: /\.hbs$/,
  Styles: /\.css$/,
  "French texts": /lang\/fr\.json$/,
  Fonts: /\.woff2$/,
  "Packs, in both languages": /\/packs\//,
};

export function size(): Figure[] {
  const startUp = weigh(withImports(entries()));
  return [
    {
      measure: "JavaScript at start-up, both rulesets, gzipped",
      value: kilobytes(startUp),
    },
    {
      measure: "JavaScript on demand (readers, forecast, self-check), gzipped",
      value: kilobytes(gzipped(/\.js$/) - startUp),
    },
    ...Object.entries(BESIDE).map(([name, pattern]) => ({
      measure: `${name}, gzipped`,
      value: kilobytes(gzipped(pattern)),
    })),
  ];
}
