import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { withElision } from "../../../src/platform/core/elision";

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
