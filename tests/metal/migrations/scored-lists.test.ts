import { describe, expect, test } from "vitest";
import { scoredRowsFrom } from "../../../src/metal/migrations/scored-lists";
import { metalMigrations } from "../../../src/metal/migrations/steps";
import { migrateOverrides, migrateSystem } from "../../../src/platform/migrations/migrate";

describe("motivations and reputations of format 1", () => {
  test("each line becomes a row, and only a score that is set apart is read as one", () => {
    const rows = scoredRowsFrom(
      "Cruel (3)\r\n\n Fidèle : 2 \nLa légion 3\n(4)\nÀ 12:30\n<b>Or</b>",
    );
    expect(rows.map(({ text, score }) => [text, score])).toEqual([
      ["Cruel", 3],
      ["Fidèle", 2],
      ["La légion 3", 0],
      ["(4)", 0],
      ["À 12:30", 0],
      ["<b>Or</b>", 0],
    ]);
    expect(new Set(rows.map(({ id }) => id)).size).toBe(6);
  });

  test("a character keeps its texts and its experience", () => {
    const system = { version: 1, motivations: "Voir la mer.", reputations: "", experience: 12 };
    expect(migrateSystem(metalMigrations, "Actor", { type: "character", system })).toMatchObject({
      motivations: [{ text: "Voir la mer.", score: 0 }],
      reputations: [],
      experience: 12,
    });
  });

  test("a token gains no list that it did not override", () => {
    const delta = { system: { reputations: "Boucher (2)" } };
    expect(migrateOverrides(metalMigrations, 1, delta, { type: "character" })).toEqual({
      reputations: [{ id: "line1", text: "Boucher", score: 2 }],
    });
  });
});
