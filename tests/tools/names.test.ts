import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { filesUnder, readJson } from "../../tools/files";
import { readLanguage } from "../../tools/languages";
import { audit, disagreements } from "./names/faults";
import { scratch } from "./support";

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

describe("the system", () => {
  let faults: ReturnType<typeof audit>;
  beforeAll(() => void (faults = audit(".", readLanguage("fr"))));

  test("has every language key that it uses", () => expect(faults.missing).toEqual([]));
  test("uses every language key that it has", () => expect(faults.unused).toEqual([]));
  test("declares every control that it presses", () => expect(faults.unknownControls).toEqual([]));
  test("has the same keys and placeholders in French and English", () => {
    expect(disagreements(readLanguage("fr"), readLanguage("en"))).toEqual([]);
  });
});

describe("the command line", () => {
  const read = (language: string): Record<string, string> =>
    Object.fromEntries(
      Object.entries(readJson<object>(`lang/cli/${language}.json`)).map(([key, lines]) => [
        key,
        String(lines),
      ]),
    );

  test("has the same keys and placeholders in French and English", () => {
    expect(disagreements(read("fr"), read("en"))).toEqual([]);
  });

  // The compiler finds the missing ones.
  test("uses every message that it has", () => {
    const code = filesUnder("tools")
      .map((file) => readFileSync(file, "utf8"))
      .join("");
    expect(
      Object.keys(read("fr")).filter((key) => !new RegExp(`\\(\\s*"${key}"`).test(code)),
    ).toEqual([]);
  });
});

describe("the check itself", () => {
  const project = {
    "system.json": '{ "documentTypes": { "Actor": { "hero": {} } } }',
    "src/main.ts": `
      declare const side: "left" | "right";
      declare const anything: string;
      function refuse(code: string) { throw new Refusal(code); }
      const onCard = (name: string) => defineCardCommand(name);
      t("BM.Plain", \`BM.Side.\${side}\`, \`BM.Open.\${anything}\`, "known");
      plural("BM.Dice", 2);
      labelled("BM.Mode", ["calm"]);
      refuse(side === "left" ? "early" : "late");
      defineSetting("shown", 1);
      defineSetting("kept", 1, { hidden: true });
      onCard("apply");`,
    "templates/card.hbs": `<a data-do="apply">{{localize "BM.Button"}} {{localize (concat "BM.Tab." id ".title")}}</a>
      <a data-do="{{#if known}}apply{{else}}aply{{/if}}">{{bmPlural "BM.Boxes" 2}}</a>`,
  };
  const used = [
    ...[
      "Plain",
      "Side.left",
      "Side.right",
      "Open.known",
      "Dice.one",
      "Dice.many",
      "Mode.calm",
      "Error.early",
      "Error.late",
    ],
    ...[
      "Setting.shown.name",
      "Setting.shown.hint",
      "Step.apply",
      "Button",
      "Tab.known.title",
      "Boxes.one",
      "Boxes.many",
    ],
  ].map((key) => `BM.${key}`);
  const withKeys = (keys: string[]) =>
    audit(scratch(project), Object.fromEntries(keys.map((key) => [key, "text"])));
  const names = (faults: string[]): string[] => faults.map((fault) => fault.split(" ")[0]);

  test("finds each way of using a key, and a misspelt control", () => {
    const { missing, unknownControls } = withKeys([]);
    const expected = [...used.map((key) => key.replace("known", "*")), "TYPES.Actor.hero"];
    expect(names(missing).sort()).toEqual(expected.sort());
    expect(names(unknownControls)).toEqual(["aply"]);
  });

  test("finds unused keys, even beside used ones", () => {
    const spare = [
      "Spare",
      "Side.known",
      "Open.stranger",
      "Mode.known",
      "Error.known",
      "Setting.kept.name",
      "Step.known",
    ];
    const unused = spare.map((key) => `BM.${key}`);
    expect(withKeys([...used, ...unused, "TYPES.Actor.hero"])).toMatchObject({
      missing: [],
      unused,
    });
  });

  test("finds keys and placeholders that differ", () => {
    const french = { same: "{a} et {b}", renamed: "{nom}", alone: "seul" };
    expect(disagreements(french, { same: "{b}, {a}", renamed: "{name}", extra: "x" })).toEqual([
      "renamed",
      "alone",
      "extra",
    ]);
  });
});
