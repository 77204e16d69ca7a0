import { describe, expect, test } from "vitest";
import { forecast, startForecast } from "../../../src/metal/rules/forecast/forecast";

const HERO = { skill: 4, aspect: 2, menace: 2, cover: 2, armour: 1 };
const THUG = { value: 4, menace: 4, cover: 1 };
const BRAWL = { party: [HERO, HERO], foes: [{ ...THUG, count: 3 }], runs: 200 };

/** Thirty dice, of which ten are risked: it cannot fail, and fells anyone. */
const SLAYER = { skill: 30, risks: 10, menace: 20, cover: 0, actions: 1 };
/** Its attacks cannot fail either, and kill. */
const OGRE = { value: 5, menace: 60, cover: 0, attack: { rank: "speciality" }, actions: 1 };

describe("a duel small enough to enumerate", () => {
  /** The chance of each number of qualities, face by face; a failure is -1. */
  function outcomes(dice: number, threshold: number): [number, number][] {
    const chances = new Map<number, number>();
    for (let roll = 0; roll < 6 ** dice; roll++) {
      const faces = Array.from({ length: dice }, (_, at) => (Math.floor(roll / 6 ** at) % 6) + 1);
      const passes = faces.reduce((a, b) => a + b) >= threshold;
      const qualities = passes ? faces.filter((face) => face % 2 === 0).length : -1;
      chances.set(qualities, (chances.get(qualities) ?? 0) + 6 ** -dice);
    }
    return [...chances];
  }

  /** The chance of each damage, from 0, with a cover of 1. */
  function damages(attack: [number, number][], menace: number, defence: [number, number][]) {
    const chances = Array<number>(12).fill(0);
    for (const [hit, hitChance] of attack) {
      for (const [parry, parryChance] of defence) {
        const damage = hit < 0 ? 0 : Math.max(0, hit + menace - (parry < 0 ? 0 : parry + 1));
        chances[damage] += hitChance * parryChance;
      }
    }
    return chances;
  }

  // The character rolls 3 dice at threshold 9, acts first, and has no Effort and one box: any damage fells them.
  // The figurant rolls 2 dice at threshold 6, and has 3 boxes. Each has one action.
  const duel = {
    party: [
      {
        skill: 2,
        aspect: 1,
        menace: 1,
        cover: 1,
        effort: 0,
        counters: { fatigue: 1 },
        lines: { fatigue: [0, 2] },
      },
    ],
    foes: [{ value: 1, menace: 3, cover: 1, armour: 9, lines: [3] }],
  };
  const dealt = damages(outcomes(3, 9), 1, outcomes(2, 6));
  const taken = damages(outcomes(2, 6), 3, outcomes(3, 9));
  const takenAbove = (least: number) => taken.slice(least + 1).reduce((a, b) => a + b);

  /** From the start of a passe. One in which nobody is hurt starts again, hence the division. */
  function exact(boxes: number): { victory: number; passes: number } {
    let victory = 0;
    let passes = 1;
    dealt.forEach((chance, damage) => {
      if (damage >= boxes) victory += chance;
      else if (damage > 0) {
        const later = exact(boxes - damage);
        victory += chance * taken[0] * later.victory;
        passes += chance * taken[0] * later.passes;
      }
    });
    const moves = 1 - dealt[0] * taken[0];
    return { victory: victory / moves, passes: passes / moves };
  }

  test("ends as the exact odds say, within the margins", () => {
    const { victory, passes } = exact(3);
    const result = forecast({ ...duel, runs: 10_000, seed: 15 });
    const [fates] = result.party;
    expect(result.margins.victory).toBeLessThan(0.01);
    expect(Math.abs(result.victory - victory)).toBeLessThan(result.margins.victory);
    expect(Math.abs(result.passes - passes)).toBeLessThan(result.margins.passes);
    expect(fates.down).toBeCloseTo(1 - result.victory, 12);
    // The blow that fells the character wounds them if it passes their rupture of 3.
    const wounded = ((1 - victory) * takenAbove(3)) / takenAbove(0);
    expect(Math.abs(fates.wounded - wounded)).toBeLessThan(result.margins.party[0].wounded);
    expect(fates.dead).toBe(0);
  });

  test("has margins that hold 19 times out of 20", () => {
    const { victory } = exact(3);
    const misses = Array.from({ length: 200 }, (_, seed) =>
      forecast({ ...duel, runs: 100, seed }),
    ).filter((result) => Math.abs(result.victory - victory) > result.margins.victory);
    expect(misses.length).toBeGreaterThan(1);
    expect(misses.length).toBeLessThan(20);
  });
});

describe("a forecast", () => {
  test("gives one result for one seed, in slices or not, and leaves its input alone", () => {
    const input = structuredClone({ ...BRAWL, seed: 7 });
    const run = startForecast(input);
    const slices = [];
    while (!run.isDone()) slices.push(run.playSlice());
    expect(slices.length).toBeGreaterThan(3);
    expect(slices.at(-1)).toEqual(forecast(input));
    expect(slices.at(-1)).not.toEqual(forecast({ ...input, seed: 8 }));
    expect(input).toEqual({ ...BRAWL, seed: 7 });
  });

  test("gives up on a fight that nobody can win", () => {
    const wall = { menace: 0, cover: 20 };
    const input = {
      party: [{ ...HERO, ...wall }],
      foes: [{ ...THUG, ...wall }],
      coverAlways: true,
      runs: 3,
    };
    expect(forecast(input)).toMatchObject({ victory: 0, stalemate: 1, passes: 100 });
  });

  test.each([
    ["initiative", {}, {}, 1],
    ["a higher initiative", {}, { initiative: 31 }, 0],
    ["a tie, which goes to the character", {}, { initiative: 30 }, 1],
    ["the turn under way", {}, { hasTurn: true }, 0],
    ["actions that are spent", { actionsLeft: 0 }, {}, 0],
    ["a foe who has fled", { actionsLeft: 0 }, { state: "fled" }, 1],
    ["a foe whose counter is full", { actionsLeft: 0 }, { ticked: 32 }, 1],
    ["a character who is exhausted", { counters: { tension: 25 } }, {}, 0],
  ])("lets the first blow be decided by %s", (_, character, foe, victory) => {
    const input = { party: [{ ...SLAYER, ...character }], foes: [{ ...OGRE, ...foe }], runs: 20 };
    expect(forecast(input).victory).toBe(victory);
  });

  test("tells the dead from the defeated, the fled and those already wounded", () => {
    const party = [
      { ...HERO, initiative: 0 },
      { ...HERO, state: "fled", wounds: 1 },
    ];
    const input = { party, foes: [OGRE], runs: 20 };
    expect(forecast(input).party).toEqual([
      { wounded: 1, down: 1, dying: 0, dead: 1 },
      { wounded: 1, down: 0, dying: 0, dead: 0 },
    ]);
    expect(forecast({ ...input, social: true }).party[0]).toMatchObject({ down: 1, dead: 0 });
  });

  test.each([
    ["weakness", { counters: { weakness: 21 } }, {}, {}],
    ["Fatigue", { counters: { fatigue: 18 } }, {}, {}],
    ["no aspect in defence", { defence: { aspects: [] } }, {}, {}],
    ["no aspect in attack", { attack: { aspects: [] } }, {}, {}],
    ["too many risks", { risks: 5 }, {}, {}],
    ["more foes", {}, { count: 6 }, {}],
    ["foes who use their speciality", {}, { attack: { rank: "speciality" } }, {}],
    ["foes who shoot", {}, { projectile: true }, {}],
    ["defences that cost an action", {}, {}, { defenceCostsAction: true }],
  ])("is worse with %s", (_, character, foe, settings) => {
    const usual = forecast(BRAWL);
    const worse = forecast({
      party: BRAWL.party.map((each) => ({ ...each, ...character })),
      foes: [{ ...BRAWL.foes[0], ...foe }],
      runs: BRAWL.runs,
      ...settings,
    });
    expect(worse.victory).toBeLessThan(usual.victory - usual.margins.victory);
  });

  test("buys a second aspect only with Effort to spare", () => {
    const withAspects = (aspects: number[], effort: number) =>
      forecast({
        party: [{ ...SLAYER, effort, attack: { aspects } }, HERO],
        foes: [{ ...THUG, menace: 0, count: 9, initiative: 0, actions: 0 }],
        runs: 20,
      });
    expect(withAspects([1, 5], 2)).toEqual(withAspects([5], 2));
    expect(withAspects([1, 5], 30)).not.toEqual(withAspects([5], 30));
  });

  test.each([
    [{ party: [] }, "forecast.emptySide"],
    [{ foes: [{ ...THUG, count: 0 }] }, "forecast.emptySide"],
    [{ foes: [{ ...THUG, count: 1e9 }] }, "forecast.crowd"],
    [{ foes: [{ ...THUG, value: 6 }] }, "tooLarge"],
    [{ foes: [null] }, "notWhole"],
    [{ foes: undefined }, "notList"],
    [{ party: [{ ...HERO, skill: NaN }] }, "notWhole"],
    [{ party: [{ ...HERO, skill: 300 }] }, "tooManyDice"],
    [{ party: [{ ...HERO, attack: { aspects: [1, 1, 1, 1] } }] }, "fourthAspect"],
    [{ runs: 0 }, "tooSmall"],
    [{ seed: 0.5 }, "notWhole"],
  ])("refuses %j", (change, code) => {
    expect(() => startForecast({ ...BRAWL, ...change })).toThrow(expect.objectContaining({ code }));
  });
});
