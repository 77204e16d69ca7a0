import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ACTIONS } from "../../src/d100/rules/actions/table";
import { CONDITION_KINDS } from "../../src/d100/rules/fighter/condition";
import { manoeuvres } from "../../src/d100/rules/manoeuvres/table";
import { LANGUAGES, readLanguage } from "../../tools/languages";

describe.each(LANGUAGES)("in %s", (language) => {
  const texts = readLanguage(language);

  test("every condition, action and reason for a refusal has its words", () => {
    const keys = [
      ...CONDITION_KINDS.filter((kind) => kind !== "fatigued").map(
        (kind) => `BM.D100.Effect.${kind}`,
      ),
      ...Object.keys(ACTIONS).map((action) => `BM.D100.Action.${action}`),
      ...manoeuvres.flatMap(({ needs }) =>
        needs.map((requirement) => `BM.Error.d100.needs.${requirement}`),
      ),
    ];
    expect(keys.filter((key) => !texts[key])).toEqual([]);
  });

  test("the journal describes each manoeuvre as the picker does", () => {
    const journal = readFileSync("packs/d100/manoeuvres.yaml", "utf8").replace(/\n +/g, " ");
    const described = manoeuvres.flatMap(({ id }) =>
      ["name", "text"].map((key) => texts[`BM.D100.Manoeuvre.${id}.${key}`]),
    );
    expect(described.filter((text) => !text || !journal.includes(`>${text}<`))).toEqual([]);
  });
});
