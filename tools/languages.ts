import { filesUnder, readJson } from "./files";

export const LANGUAGES = ["fr", "en"] as const;
export type Language = (typeof LANGUAGES)[number];

interface Tree {
  [key: string]: Tree | string;
}

function entries(tree: Tree, prefix = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]): [string, string][] =>
    typeof value === "string" ? [[prefix + key, value]] : entries(value, `${prefix}${key}.`),
  );
}

/** All the texts of a language, by dotted key. The sources are one file per feature, under `lang/<language>/`. */
export function readLanguage(language: string): Record<string, string> {
  const texts: Record<string, string> = {};
  for (const file of filesUnder(`lang/${language}`)) {
    for (const [key, text] of entries(readJson<Tree>(file))) {
      if (key in texts) throw new Error(`${file}: ${key} is defined twice.`);
      texts[key] = text;
    }
  }
  return texts;
}
