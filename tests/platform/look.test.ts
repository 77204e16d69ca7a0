import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { isFolded } from "../../src/platform/cards/rules/folding";
import { withElision } from "../../src/platform/core/elision";
import { migrateSystem } from "../../src/platform/migrations/migrate";
import { rewordOpeningLine } from "../../src/platform/migrations/steps/opening-line";

const fill = (text, name) =>
  withElision({ name }, (values) => text.replaceAll("{name}", () => values.name));

describe("French elision", () => {
  test.each([
    ["la défense de {name}", "Ysolde", "la défense d’Ysolde"],
    ["De {name}", "Élodie", "D’Élodie"],
    ["tant que {name} tient", "Ismène", "tant qu’Ismène tient"],
    ["la {name}", "Épée", "l’Épée"],
    ["de {name}", "Ragnar", "de Ragnar"],
    ["de {name}", "Hrolf", "de Hrolf"],
    ["de {name}", "Yann", "de Yann"],
    ["de {name}", "11", "de 11"],
    ["garde {name}", "Ysolde", "garde Ysolde"],
    ["évade {name}, donne-le {name}", "Ysolde", "évade Ysolde, donne-le Ysolde"],
    ["{name} frappe", "Ulf de Ys", "Ulf de Ys frappe"],
  ])("« %s » with %s", (text, name, expected) => {
    expect(fill(text, name)).toBe(expected);
  });

  test("no template fills a text that may elide with Foundry's own helper", () => {
    const read = (folder) =>
      readdirSync(folder, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => readFileSync(`${entry.parentPath}/${entry.name}`, "utf8"));
    const files = read("lang/fr").map((json) => JSON.parse(json));
    const textsOf = (key) =>
      files.map((file) => key.split(".").reduce((at, step) => at?.[step], file));
    const mayElide = (text) => fill(text.replace(/\{\w+\}/g, "{name}"), "Ys").includes("’Ys");
    const filled = [
      ...read("templates")
        .join()
        .matchAll(/localize ["']([\w.]+)["'] \w+=/g),
    ];
    const keys = filled.map(([, key]) => key);
    expect(keys).not.toEqual([]);
    // Those want `bmText`.
    expect(keys.filter((key) => textsOf(key).filter(Boolean).some(mayElide))).toEqual([]);
  });
});

describe("a card", () => {
  const folds = (stage, { atHand = false, ...given } = {}) =>
    isFolded({ stage, choice: undefined, foldsByItself: true, isAtHand: () => atHand, ...given });

  test("that waits never folds", () => {
    expect(folds("waiting", { choice: true })).toBe(false);
  });

  test("folds at once when settled, and when it is overtaken if it lingers", () => {
    expect(folds("settled", { atHand: true })).toBe(true);
    expect(folds("lingering", { atHand: true })).toBe(false);
    expect(folds("lingering")).toBe(true);
  });

  test("follows its reader's choice, then their setting", () => {
    expect(folds("settled", { choice: false })).toBe(false);
    expect(folds("settled", { foldsByItself: false })).toBe(false);
    expect(folds("lingering", { atHand: true, foldsByItself: false, choice: true })).toBe(true);
  });
});

test("a format 1 notice that opens a fight reads as a sentence", () => {
  const lines = (key) =>
    JSON.stringify([{ phrase: { key: "BM.Notice.started", data: { mode: { key } } } }]);
  const old = { type: "notice", system: { version: 1, lines: lines("BM.Mode.social") } };
  expect(migrateSystem([rewordOpeningLine], "ChatMessage", old).lines).toBe(
    lines("BM.Fight.social"),
  );
});
