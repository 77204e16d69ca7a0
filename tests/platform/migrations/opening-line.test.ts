import { expect, test } from "vitest";
import { migrateSystem } from "../../../src/platform/migrations/migrate";
import { rewordOpeningLine } from "../../../src/platform/migrations/steps/opening-line";

test("a format 1 notice that opens a fight reads as a sentence", () => {
  const lines = (key) =>
    JSON.stringify([{ phrase: { key: "BM.Notice.started", data: { mode: { key } } } }]);
  const old = { type: "notice", system: { version: 1, lines: lines("BM.Mode.social") } };
  expect(migrateSystem([rewordOpeningLine], "ChatMessage", old).lines).toBe(
    lines("BM.Fight.social"),
  );
});
