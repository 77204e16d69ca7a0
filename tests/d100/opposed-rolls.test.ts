import { expect, test } from "vitest";
import { strike, Table, testsOf } from "./table";

test.each(["none", "parry sword"])(
  "a style of 120 takes 20 off the roll that resists it, after %s",
  (defence) => {
    const table = new Table({ skills: { style: 120 } }, { skills: { brawn: 45, evade: 30 } });
    const tripped = table.play({ answers: [defence, "trip"] });
    expect(testsOf(tripped)["trip attacker"].target).toBe(25);
  },
);

test("a success that loses to the attack says so", () => {
  const endurance = (roll: number) =>
    testsOf(new Table().play(strike(["none"], { blow: 8, "wound blow": roll })))["wound blow"];
  expect(endurance(30)).toMatchObject({ level: "success", isBeaten: true });
  expect([55, 90].map((roll) => endurance(roll).isBeaten)).toEqual([undefined, undefined]);
  const evaded = new Table().play({ answers: ["evade"], dice: { evade: 30 } });
  expect(testsOf(evaded).evade.isBeaten).toBe(true);
});
