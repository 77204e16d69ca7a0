import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { gzipSync } from "node:zlib";
import { filesUnder } from "../tools/files";
import { atMost, kilobytes, type Figure } from "./figures";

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

export const START_UP_LIMIT = 100_000;

const ENTRY = "dist/bloodlust-metal.js";

export const startUpBytes = (): number => weigh(withImports([ENTRY]));

/** The largest parts that load later, by the name of their chunk. */
const LATER = {
  "metal-commands": "Métal's commands, at the first one",
  "d100-play": "d100's commands and replay, at its first card, row or sheet",
  rules: "the readers and the forecast, for macros, once the world is ready",
};

function bytesAddedBy(chunk: string): number {
  const pattern = new RegExp(`/chunks/${chunk}-.{8}\\.js$`);
  const files = filesUnder("dist").filter((file) => pattern.test(file));
  return weigh(withImports([ENTRY, ...files])) - startUpBytes();
}

const BESIDE = {
  Templates: /\.hbs$/,
  Styles: /\.css$/,
  "French texts": /lang\/fr\.json$/,
  Fonts: /\.woff2$/,
  "Packs, in both languages": /\/packs\//,
};

export function size(): Figure[] {
  const startUp = startUpBytes();
  return [
    {
      measure: "JavaScript at start-up, both rulesets, gzipped",
      value: kilobytes(startUp),
      target: atMost(START_UP_LIMIT / 1000, startUp / 1000, " KB"),
    },
    {
      measure: "JavaScript loaded on demand, gzipped",
      value: kilobytes(gzipped(/\.js$/) - startUp),
    },
    ...Object.entries(LATER).map(([chunk, name]) => ({
      measure: `Of that, ${name}`,
      value: kilobytes(bytesAddedBy(chunk)),
    })),
    ...Object.entries(BESIDE).map(([name, pattern]) => ({
      measure: `${name}, gzipped`,
      value: kilobytes(gzipped(pattern)),
    })),
  ];
}
