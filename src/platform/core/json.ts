import * as v from "valibot";
import type { Phrase } from "./refusal";

/** Parses `text` as JSON. Null if that fails, or if the result does not match `schema`. */
export function parseJson<T>(schema: v.GenericSchema<unknown, T>, text: string): T | null {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : null;
}

const actorNameSchema = v.object({ actor: v.string(), publicName: v.string() });

export const phraseSchema: v.GenericSchema<Phrase> = v.object({
  key: v.string(),
  data: v.optional(
    v.record(
      v.string(),
      v.union([v.string(), v.number(), actorNameSchema, v.lazy(() => phraseSchema)]),
    ),
  ),
});
