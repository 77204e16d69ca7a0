/** Reads pack sources and checks their outline. What goes in `system` is checked against the models, later. */
import { readFileSync } from "node:fs";
import * as v from "valibot";
import { parse } from "yaml";
import { isData } from "../../playground/shared/data";
import { isIcon } from "../build/icons";
import { LANGUAGES, type Language } from "../languages";

/** A fault in a source, which its author can fix from the message alone. */
export class SourceError extends Error {
  constructor(place: string, fault: string) {
    super(`${place}: ${fault}`);
  }
}

export const text = v.string();
export const key = v.pipe(
  v.string(),
  v.regex(/^[a-z][a-zA-Z0-9-]*$/, "a key holds letters, digits and hyphens"),
);
const icon = v.pipe(
  v.string(),
  v.check(isIcon, ({ input }) => `game-icons.net has no icon named ${input}`),
);
export const data = v.optional(v.record(v.string(), v.unknown()), {});
const thing = { type: v.string(), name: text, icon, system: data };

/** An entry of another pack, as `<pack>/<key>`, with what differs from it. */
const copy = v.strictObject({
  from: v.string(),
  id: v.optional(key),
  name: v.optional(text),
  icon: v.optional(icon),
  system: data,
});
const named = v.pipe(
  v.string(),
  v.transform((from): v.InferOutput<typeof copy> => ({ from, system: {} })),
);
const own = v.strictObject({ ...thing, key: v.optional(key) });
const item = v.lazy((input) => (!isData(input) ? named : "from" in input ? copy : own));

const pack = <Name extends string, Entries extends v.ObjectEntries>(
  document: Name,
  entries: Entries,
) =>
  v.strictObject({
    document: v.literal(document),
    label: text,
    hidden: v.optional(v.boolean(), false),
    entries: v.array(v.strictObject({ key, ...entries })),
  });

export const packSource = v.variant("document", [
  pack("Item", thing),
  pack("Actor", { ...thing, items: v.optional(v.array(item), []), token: data }),
  pack("JournalEntry", { name: text, pages: v.array(v.strictObject({ key, name: text, text })) }),
]);

export type PackSource = v.InferOutput<typeof packSource>;
export type EntryOf<Name> = Extract<PackSource, { document: Name }>["entries"][number];
export type Thing = v.InferOutput<typeof own>;

/** Two words in a row are prose, and these fields are read by people: either needs every language. */
const PROSE = /\p{L}{2}\s+\p{L}{2}/u;
const TEXT_FIELD = /\.(name|label|text|notes|description)$/;

/** Replaces each `{ fr, en }` by its text in one language. */
function translate(value: unknown, language: Language, place: string): unknown {
  if (typeof value === "string" && value && (PROSE.test(value) || TEXT_FIELD.test(place))) {
    throw new SourceError(place, `write this text as { ${LANGUAGES.join(", ")} }`);
  }
  if (Array.isArray(value)) {
    return value.map((entry, index) =>
      translate(entry, language, `${place}.${(isData(entry) && entry.key) || index}`),
    );
  }
  if (!isData(value)) return value;
  if (!LANGUAGES.some((name) => name in value)) {
    const entries = Object.entries(value);
    return Object.fromEntries(
      entries.map(([name, entry]) => [name, translate(entry, language, `${place}.${name}`)]),
    );
  }
  const stray = Object.keys(value).find((name) => !LANGUAGES.some((known) => known === name));
  if (stray)
    throw new SourceError(place, `"${stray}" is not a language; quote a text that holds a comma`);
  const translation = value[language];
  if (typeof translation === "string" && translation.trim()) return translation.trim();
  throw new SourceError(place, `the "${language}" text is missing`);
}

function readYaml(file: string): unknown {
  try {
    return parse(readFileSync(file, "utf8"), { merge: true });
  } catch (error) {
    throw new SourceError(file, String(error));
  }
}

export function readSource<T>(
  file: string,
  schema: v.GenericSchema<unknown, T>,
  language: Language,
): T {
  const result = v.safeParse(schema, translate(readYaml(file), language, `${file} `));
  if (result.success) return result.output;
  const [{ path = [], message, expected }] = result.issues;
  const steps = path.map(({ key, value }) => String((isData(value) && value.key) || key));
  throw new SourceError(
    `${file} .${steps.join(".")}`,
    expected === "never" ? "there is no such field" : message,
  );
}

export function requireDistinct(entries: readonly { key: string }[], place: string): void {
  const twice = entries.find(
    ({ key }, index) => entries.findIndex((other) => other.key === key) !== index,
  );
  if (twice) throw new SourceError(place, `the key "${twice.key}" is used twice`);
}
