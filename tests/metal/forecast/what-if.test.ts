import { describe, expect, test } from "vitest";
import { figurantProfile } from "../../../src/metal/rules/figurant";
import { bandAt } from "../../../src/metal/rules/forecast/what-if";

const THUG = { value: 2, menace: 2, cover: 1 };

describe("what if", () => {
  const hurt = { ...THUG, ticked: 7, rupture: 5, initiative: 3, actions: 2, actionsLeft: 1 };

  test("the last members leave first, and new ones come unhurt", () => {
    const band = [hurt, { ...hurt, ticked: 2 }];
    const ticked = (size) => bandAt(band, { size, value: 2 }).map((member) => member.ticked);
    expect([0, 1, 2, 4].map(ticked)).toEqual([[], [7], [7, 2], [7, 2, 0, 0]]);
  });

  test("another Valeur brings its figures, and keeps armour, wounds and spent actions", () => {
    const { lines } = figurantProfile({ value: 4 });
    expect(bandAt([hurt], { size: 1, value: 4 })).toEqual([
      { ...hurt, value: 4, rupture: 7, initiative: 6, actions: 3, actionsLeft: 2, lines },
    ]);
  });
});
