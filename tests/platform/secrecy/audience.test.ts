import { expect, test } from "vitest";
import { mayRead } from "../../../src/platform/secrecy/rules/audience";

test.each([
  ["public", [], false, ["gm", "author", "other"]],
  ["private", ["gm"], false, ["gm", "author"]],
  ["blind", ["gm"], true, ["gm"]],
  ["personal", ["author"], false, ["author"]],
])("who reads a %s card", (_mode, whisper, blind, readers) => {
  const reads = (user: string) => mayRead({ whisper, blind, author: "author" }, user);
  expect(["gm", "author", "other"].filter(reads)).toEqual(readers);
});
