import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { filesUnder } from "../tools/files";
import { atMost, kilobytes, type Figure } from "./figures";

/** Each file on its own, as a server would send it. */
const gzipped = (pattern: RegExp): number =>
  filesUnder("dist")
    .filter((file) => pattern.test(file))
    .reduce((total, file) => total + gzipSync(readFileSync(file), { level: 9 }).length, 0);

const BESIDE = {
  Templates: /\.hbs$/,
  Styles: /\.css$/,
  "French texts": /lang\/fr\.json$/,
  Fonts: /\.woff2$/,
  "Packs, in both languages": /\/packs\//,
};

export function size(): Figure[] {
  const startUp = gzipped(/bloodlust-metal\.js$|\/start-up-.*\.js$/);
  return [
    {
      measure: "JavaScript at start-up, both rulesets, gzipped",
      value: kilobytes(startUp),
      target: atMost(100, startUp / 1000, " KB"),
    },
    {
      measure: "JavaScript loaded on demand, gzipped",
      value: kilobytes(gzipped(/\.js$/) - startUp),
    },
    ...Object.entries(BESIDE).map(([name, pattern]) => ({
      measure: `${name}, gzipped`,
      value: kilobytes(gzipped(pattern)),
    })),
  ];
}
