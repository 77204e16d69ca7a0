import fc from "fast-check";
import { expect, test } from "vitest";
import { hitCharacter, hitFigurant } from "../../../src/metal/rules/damage";
import { rectifyCharacter, rectifyFigurant } from "../../../src/metal/rules/rolling/rectifying";

const RUNS = { seed: 22, numRuns: 300 };
const amount = fc.integer({ min: 0, max: 18 });
const firstAmount = fc.integer({ min: 1, max: 18 });

const blank = (conflict = "") => ({
  ...{ id: "hit", overrun: 0, social: false, bloodless: false, cause: "", conflict, at: 0 },
  ...{ hours: 0, heldUntil: null, lapsed: false, treated: false, sequel: null },
});

/** A character of rupture 6 who has just taken this damage, and the hit. */
function struck(effort, damage, conflict = "") {
  const blow = hitCharacter({ effort, fatigue: 0, rupture: 6, damage });
  const { overrun, fatigue, notedLoss, state } = blow;
  const patient = {
    effort: blow.effort,
    counters: { fatigue, weakness: conflict ? 0 : notedLoss, tension: 0 },
    wounds: overrun ? [{ ...blank(conflict), overrun }] : [],
    state,
  };
  const report = {
    ...{ damage, rupture: 6, overrun, noted: conflict ? notedLoss : 0 },
    status: state === "standing" ? "" : state,
    shifts: [{ field: "effort", from: effort, to: blow.effort }],
  };
  return { patient, hit: { report, stateBefore: "standing", tension: 0 } };
}

const rectify = ({ patient, hit }, damage, { conflict = "", isEffortRenewed = false } = {}) =>
  (hit.report = rectifyCharacter(patient, hit, {
    damage,
    blankWound: blank(conflict),
    isEffortRenewed,
  }));

test("with nothing since, a character ends as if the right amount had been dealt, however often it changes", () => {
  const conflicts = fc.constantFrom("", "fight");
  fc.assert(
    fc.property(
      amount,
      firstAmount,
      fc.array(amount, { minLength: 1 }),
      conflicts,
      (effort, first, amounts, conflict) => {
        const wrong = struck(effort, first, conflict);
        for (const damage of amounts) rectify(wrong, damage, { conflict });
        const right = struck(effort, amounts.at(-1), conflict);
        expect(wrong.patient).toEqual(right.patient);
        expect({ ...wrong.hit.report, shifts: [] }).toEqual({ ...right.hit.report, shifts: [] });
      },
    ),
    RUNS,
  );
});

test("Effort that was bought for the wrong amount, and spent since, is bought again", () => {
  const wrong = struck(2, 6);
  wrong.patient.effort = 0;
  rectify(wrong, 1);
  expect(wrong.patient).toMatchObject({ effort: 5, counters: { fatigue: 1 } });
});

test("someone who has got up since stays up, and a later wound keeps its patient down", () => {
  const woken = struck(20, 11);
  woken.patient.state = "standing";
  rectify(woken, 10);
  expect(woken.patient.state).toBe("standing");

  const twice = struck(20, 10);
  twice.patient.wounds.push({ ...blank(), id: "later", overrun: 4 });
  rectify(twice, 3);
  expect(twice.patient).toMatchObject({ state: "unconscious", wounds: [{ id: "later" }] });
});

test("a wound that has healed or been tended keeps its severity", () => {
  const tended = struck(20, 11);
  tended.patient.wounds[0].hours = 2;
  expect(rectify(tended, 12).overrun).toBe(6);
  expect(() => rectify(tended, 8)).toThrow(/rectifyTended/);
  tended.patient.wounds = [];
  expect(() => rectify(tended, 11)).toThrow(/rectifyHealed/);
});

const lines = [5, 5, 5, 5];

function struckFigurant(from, damage) {
  const { ticked, overrun, down } = hitFigurant({ lines, ticked: from, rupture: 4, damage });
  const shifts = [{ field: "ticked", from, to: ticked }];
  const report = { damage, rupture: 4, overrun, status: down ? "dead" : "", noted: 0, shifts };
  const figurant = { ticked, state: down ? "dead" : "standing" };
  return { figurant, hit: { report, stateBefore: "standing", tension: 0 } };
}

test("with nothing since, a figurant ends as if the right amount had been dealt", () => {
  fc.assert(
    fc.property(amount, firstAmount, amount, (from, first, damage) => {
      const { figurant, hit } = struckFigurant(from, first);
      const report = rectifyFigurant(figurant, hit, { damage, lines, fall: "dead" });
      const right = struckFigurant(from, damage);
      expect({ figurant, report }).toEqual({ figurant: right.figurant, report: right.hit.report });
    }),
    RUNS,
  );
});

test("a figurant that a later hit has felled gets no box back", () => {
  const { hit } = struckFigurant(0, 3);
  const fallen = { ticked: 20, state: "dead" };
  expect(() => rectifyFigurant(fallen, hit, { damage: 1, lines, fall: "dead" })).toThrow(
    /rectifyFallen/,
  );
});
