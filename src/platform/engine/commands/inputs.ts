import * as v from "valibot";
import { checkLimits } from "../../core/limits";
import { parseWhole } from "../../core/typed-numbers";
import { phrase, refuse } from "../../core/refusal";

export type Input<Entries extends v.ObjectEntries> = v.InferInput<
  v.ObjectSchema<Entries, undefined>
>;
export type Output<Entries extends v.ObjectEntries> = v.InferOutput<
  v.ObjectSchema<Entries, undefined>
>;

/** A whole number, given as such or as typed. `label` is the language key that names it in a refusal. */
export const wholeInput = (
  label: string,
  min = 0,
  max = 9999,
): v.GenericSchema<string | number, number> =>
  v.pipe(
    v.union([v.string(), v.number()]),
    v.transform((value) => parseWhole(phrase(label), String(value), min, max)),
  );

/** What was typed over a quantity, for `quantityAfter` to read once the command knows what that holds. */
export const entryInput = v.pipe(v.union([v.string(), v.number()]), v.transform(String));

/** True or false, also as a data attribute spells it. False when absent. */
export const booleanInput = v.pipe(
  v.optional(v.union([v.boolean(), v.string()]), false),
  v.transform((value) => value === true || value === "true"),
);

/** Trimmed, as Foundry stores text: an undo compares what it recorded with what was stored. */
export const textInput = v.pipe(
  v.optional(v.string(), ""),
  v.transform((text) => text.trim()),
);

export function parseInput<Entries extends v.ObjectEntries>(
  entries: Entries,
  input: unknown,
): Output<Entries> {
  const result = v.safeParse(v.object(entries), input);
  if (!result.success) refuse("badInput", { field: v.getDotPath(result.issues[0]) ?? "input" });
  checkLimits("input", result.output);
  return result.output;
}
