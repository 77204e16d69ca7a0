import { readFileSync } from "node:fs";
import ts from "typescript";
import { filesUnder, readJson } from "../../../tools/files";
import { ANY, Code } from "./code";
import { declaredControls, keysInCode, keysInTemplates, pressedControls, type Use } from "./uses";

type Texts = Record<string, string>;

const patternOf = (name: string): RegExp =>
  new RegExp(`^${name.replaceAll(".", "\\.").replaceAll(ANY, "(.+)")}$`);

function unknown(uses: Use[], known: string[]): string[] {
  const strangers = uses.filter(({ name }) => !known.some(RegExp.prototype.test, patternOf(name)));
  return [...new Set(strangers.map(({ name, place }) => `${name} (${place})`))];
}

/** What is amiss between the code, the templates and the texts of the project at `root`. */
export function audit(
  root: string,
  texts: Texts,
): Record<"missing" | "unused" | "unknownControls", string[]> {
  const code = new Code(filesUnder(`${root}/src`).filter((file) => /(?<!\.d)\.ts$/.test(file)));
  const templates = Object.fromEntries(
    filesUnder(`${root}/templates`).map((file) => [file, readFileSync(file, "utf8")]),
  );
  const { documentTypes } = readJson<{ documentTypes: Record<string, object> }>(
    `${root}/system.json`,
  );
  const subtypes = Object.entries(documentTypes).flatMap(([document, types]) =>
    Object.keys(types).map((type) => ({ name: `TYPES.${document}.${type}`, place: "system.json" })),
  );
  const keys = Object.keys(texts);
  // A whole branch may be named, for a helper to complete.
  const widen = (use: Use): Use =>
    keys.some((key) => key.startsWith(`${use.name}.`))
      ? { ...use, name: `${use.name}.${ANY}` }
      : use;
  const uses = [...keysInCode(code), ...keysInTemplates(templates), ...subtypes].map(widen);

  // An open part of a key can only be something that is written somewhere.
  const words = new Set([
    ...code.nodes.flatMap((node) =>
      ts.isLiteralExpression(node) || ts.isIdentifier(node) ? node.text.split(".") : [],
    ),
    ...Object.values(templates).flatMap((text) => text.split(/\W+/)),
  ]);
  const patterns = [...new Set(uses.map(({ name }) => name))].map(patternOf);
  const isUsed = (key: string): boolean =>
    patterns.some((pattern) =>
      pattern
        .exec(key)
        ?.slice(1)
        .every((part) => part.split(".").every((word) => words.has(word))),
    );

  return {
    missing: unknown(uses, keys),
    unused: keys.filter((key) => !isUsed(key)),
    unknownControls: unknown(pressedControls(code, templates), declaredControls(code)),
  };
}

/** The keys that one language lacks, or whose placeholders differ. */
export function disagreements(first: Texts, second: Texts): string[] {
  const placeholders = (text?: string): string =>
    text ? [...new Set(text.match(/\{\w+\}/g))].sort().join() : "absent";
  return Object.keys({ ...first, ...second }).filter(
    (key) => placeholders(first[key]) !== placeholders(second[key]),
  );
}
