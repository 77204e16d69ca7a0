/** The kinds of fault that a reader of French stumbles on, and that a pattern can find. */
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { filesUnder } from "../../tools/files";
import { LANGUAGES, readLanguage } from "../../tools/languages";

const french = readLanguage("fr");

/** The French of a pack's source, at any depth. */
function frenchIn(value, place) {
  if (typeof value !== "object" || value === null) return [];
  if (typeof value.fr === "string") return [[place, value.fr]];
  return Object.entries(value).flatMap(([key, inner]) =>
    frenchIn(inner, `${place}/${inner?.key ?? key}`),
  );
}

const packTexts = filesUnder("packs")
  .filter((file) => file.endsWith(".yaml"))
  .flatMap((file) => frenchIn(parse(readFileSync(file, "utf8")), file));

// An example shows what people type, and so does the inside of a link.
const prose = [...Object.entries(french), ...packTexts]
  .filter(([key]) => !key.endsWith(".example"))
  .map(([key, text]) => [key, text.replace(/<[^>]*>|(?<=@\p{L}+)\[[^\]]*\]|&\w+;/gu, "")]);

const breaking = (pattern, texts = prose) =>
  texts.filter(([, text]) => pattern.test(text)).map(([key, text]) => `${key}: ${text}`);

describe("French texts", () => {
  test.each([
    [
      "have a no-break space before : ; ? ! % and inside « »",
      /[^\u00a0][:;?!%»]|«[^\u00a0]/,
      "Qui ?",
    ],
    ["use ’, « » and …", /['"“”]|\.\.\./, "l'arme"],
    ["say vous", /^(tu|toi)\b|\btu (es|as|peux|dois|veux)\b/i, "Si tu peux"],
    ["write no (s) or (e)", /\p{L}\((s|e|es)\)/u, "2 dé(s)"],
  ])("%s", (_rule, pattern, fault) => {
    expect(fault).toMatch(pattern);
    expect(breaking(pattern)).toEqual([]);
  });

  test("name a state with no participle or adjective, which would agree with its actor", () => {
    const states = Object.entries(french).filter(([key]) =>
      /^BM\.(Status|D100\.(Effect|Fatigue|States\.Kind))\.|\.tag$/.test(key),
    );
    // A first word that ends as a masculine participle or adjective does, and is none of these.
    const agreeing =
      /^(?!(Au|Doit|Effroi|Incapacité|Semi|Tient)(?!\p{L}))\p{L}+(é|i|u|is|it|ant|ient|sent|eux)(?!\p{L})/u;
    expect("Mourant (Tête)").toMatch(agreeing);
    expect(breaking(agreeing, states)).toEqual([]);
  });
});

describe("numbers", () => {
  /** The texts whose number is never 1. */
  const ALWAYS_SEVERAL = [
    "BM.Drama.crowd",
    "BM.Band.arrived",
    "BM.Chronicle.earn",
    "BM.Chronicle.earns",
    "BM.D100.Chronicle.night",
    "BM.D100.Line.winsMany",
    "BM.Error.forecast.crowd",
    "BM.Error.import.crowd",
    "BM.Error.import.tooMuch",
    "BM.Error.ledgerFull",
    "BM.Error.reading.longList",
    "BM.Error.tooManyDice",
    "BM.Exal.testedAt",
    "BM.GodWeapon.mightWhy",
    "BM.Notice.effortBought",
    "BM.Rounds.d100.kept",
    "BM.Rounds.metal.kept",
    "BM.Warning.exalFull",
  ];

  test("a number before a plural noun has a text for `one` too", () => {
    const counted =
      /\} (action|case|combattant|copie|coup|dé|dégât|fiche|heure|jeton|jour|ligne|localisation|manœuvre|passe|point|qualité|risque|round|tour)s(?!\p{L})/u;
    const alone = Object.entries(french).filter(
      ([key]) => !key.endsWith(".many") && !ALWAYS_SEVERAL.includes(key),
    );
    expect("{count} dés").toMatch(counted);
    expect(breaking(counted, alone)).toEqual([]);
  });

  test.each(LANGUAGES)("`one` and `many` come in pairs, in %s", (language) => {
    const keys = Object.keys(readLanguage(language));
    const stems = (form) =>
      keys.filter((key) => key.endsWith(form)).map((key) => key.slice(0, -form.length));
    expect(stems(".one").sort()).toEqual(stems(".many").sort());
  });

  test("no template fills such a pair with Foundry's own helper", () => {
    const templates = filesUnder("templates").map((file) => readFileSync(file, "utf8"));
    const keys = [...templates.join().matchAll(/localize ["']([\w.]+)["']/g)].map(([, key]) => key);
    expect(keys).not.toEqual([]);
    // Those want `bmText`.
    expect(keys.filter((key) => `${key}.many` in french)).toEqual([]);
  });
});

test("the pack of example powers says that they are invented, and no power repeats it", () => {
  const { label } = parse(readFileSync("packs/metal/powers.yaml", "utf8"));
  expect(label).toEqual({
    fr: expect.stringContaining("invention"),
    en: expect.stringContaining("invention"),
  });
  const described = packTexts.filter(([place]) => place.endsWith("/description"));
  expect(described).not.toEqual([]);
  expect(breaking(/invention/, described)).toEqual([]);
});
