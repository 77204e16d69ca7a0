import { expect, test } from "vitest";
import { sharesAt, splitDifference } from "../../../src/platform/effects/rules/shares";

const adds = (label, added) => ({ label, added });

test("an addition counts for what it adds, and any other change for the rest", () => {
  expect(splitDifference([adds("Élan", 1), adds("Géant", null), adds("Élan", 1)], 5)).toEqual([
    { label: "Élan", value: 2 },
    { label: "Géant", value: 3 },
  ]);
});

test("additions that Foundry has capped share what came of them", () => {
  expect(splitDifference([adds("Élan", 1), adds("Rage", 2)], 1)).toEqual([
    { label: "Élan & Rage", value: 1 },
  ]);
  expect(splitDifference([adds("Élan", 1)], 0)).toEqual([]);
});

test("a field that a number counts twice gives a double share", () => {
  const shares = { dex: [{ label: "Grâce", value: 2 }] };
  expect(sharesAt(shares, ["dex", "dex", "str"])).toEqual([{ label: "Grâce", value: 4 }]);
});
