import { expect, test } from "vitest";
import { START_UP_LIMIT, startUpBytes } from "../../bench/size";

test("the JavaScript that loads at start-up is within its limit, gzipped", () => {
  // Far less would mean that the entry's imports were not found.
  expect(startUpBytes()).toBeGreaterThan(START_UP_LIMIT / 2);
  expect(startUpBytes()).toBeLessThanOrEqual(START_UP_LIMIT);
});
