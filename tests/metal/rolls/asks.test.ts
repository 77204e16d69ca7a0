import { describe, expect, test } from "vitest";
import { groupTotal } from "../../../src/metal/rules/opposed";
import { assembleTest } from "../../../src/metal/rules/rolling/assemble";
import { newAsk } from "../../../src/metal/rules/rolling/exchange";
import { defaultChoices } from "../../../src/metal/rules/rolling/order";
import { situationOf } from "../../../src/metal/rules/rolling/situation";
import { character, refusalOf } from "../builders";

const success = (qualities) => ({ success: true, qualities });
const failure = { success: false, qualities: 0 };
const ask = (id, given = {}) =>
  newAsk(id, { name: { actor: "Actor.a", publicName: "A" }, isUnseen: false }, given);

describe("a request", () => {
  const swordsman = character();
  swordsman.traits.skills.swordsman = 5;
  const asked = (given) =>
    situationOf(swordsman, { kind: "ask", ask: ask("one", given), secret: false });

  test("starts from the best skill offered, and refuses any other", () => {
    const situation = asked({ skill: "artist", otherSkills: ["swordsman"] });
    const roll = (skill) => assembleTest(situation, { ...defaultChoices(), skill }).test.skill;
    expect(roll(undefined)).toBe("swordsman");
    expect(roll("artist")).toBe("artist");
    expect(refusalOf(() => roll("orator"))).toBe("skillNotAsked");
  });

  test("allows help and automatic success, unless the GM says not", () => {
    expect(asked({ skill: "artist" }).modes).toEqual(["roll", "automatic", "cooperate"]);
    expect(asked({ skill: "artist", alone: true, mustRoll: true }).modes).toEqual(["roll"]);
    expect(asked({ skill: "bearer", purpose: "backwash" }).modes).toEqual(["roll"]);
  });

  test("totals the successes and their qualities", () => {
    expect(groupTotal([success(2), failure, success(3)])).toEqual({ successes: 2, qualities: 5 });
  });
});
