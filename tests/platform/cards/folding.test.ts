import { describe, expect, test } from "vitest";
import { isFolded } from "../../../src/platform/cards/rules/folding";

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
