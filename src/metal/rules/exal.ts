import { checkChoice, checkList, range, sum } from "../../platform/core/numbers";
import { refuse } from "../../platform/core/refusal";
import {
  effectOf,
  FLUID_EFFECTS,
  FLUID_RULES,
  isLasting,
  LASTING,
  lastingRules,
  type FluidEffect,
  type Lasting,
} from "./fluid";
import { qualityOdds } from "./odds";
import { checkDice, MAX_DICE } from "./pool";
import { checkFaces, resolveTest } from "./test";

export const EXAL_THRESHOLD = 12;
/** The most dice that an exal holds without being tested. */
export const CALM_EXAL = 4;
export const CRITICAL_EXAL = 3;

export interface ExalPool {
  dice: number;
  lasting: Lasting[];
}

function checkLasting(lasting: readonly Lasting[]): Lasting[] {
  const effects = checkList("lasting", lasting).map((effect) =>
    checkChoice("lasting", effect, LASTING),
  );
  return new Set(effects).size < effects.length ? refuse("repeatedEffect") : effects;
}

/** An exal of `dice`, within its bounds. With none left it dissipates, and its effects end. */
export function exalOf(dice: number, lasting: readonly Lasting[]): ExalPool {
  return dice > 0
    ? { dice: Math.min(dice, MAX_DICE), lasting: [...lasting] }
    : { dice: 0, lasting: [] };
}

export interface DecayInput {
  dice: number;
  lasting: readonly Lasting[];
  powerActive: boolean;
  pole?: boolean;
}

/** Applies the exal's loss at the end of a passe, and says whether it must then be tested. */
export function exalDecay(input: DecayInput): ExalPool & { testDue: boolean } {
  const lasting = checkLasting(input.lasting);
  const powerActive = checkChoice("powerActive", input.powerActive, [true, false]);
  const holds = powerActive || lastingRules(lasting).some((rule) => rule.stopsDecay);
  const dice = checkDice("dice", input.dice) - (holds ? 0 : 1);
  const testDue = dice > CALM_EXAL;
  return { ...exalOf(input.pole && !testDue ? 0 : dice, lasting), testDue };
}

export interface ExalTestInput {
  faces: readonly number[];
  lasting: readonly Lasting[];
  pole?: boolean;
  /** Whether a lasting Vortex doubles the pool at every successful test. */
  vortexRepeats?: boolean;
}

/** Whether a test that brings `effect` doubles the pool. */
export function doublesExal(
  effect: FluidEffect,
  lasting: readonly Lasting[],
  vortexRepeats = false,
): boolean {
  const atWork = vortexRepeats ? [effect, ...lasting] : [effect];
  return atWork.some((working) => FLUID_RULES[working].doublesExal);
}

export function exalTest({
  faces,
  pole,
  vortexRepeats,
  ...input
}: ExalTestInput): ExalPool & { effect: number | null } {
  const lasting = checkLasting(input.lasting);
  if (checkFaces("faces", faces).length <= CALM_EXAL) refuse("exalTooSmall");
  const { success, qualities } = resolveTest({ dice: faces, threshold: EXAL_THRESHOLD });
  if (!success) return { effect: null, ...exalOf(pole ? 0 : faces.length, lasting) };

  const effect = Math.min(qualities, FLUID_EFFECTS.length - 1);
  const name = effectOf(effect);
  if (isLasting(name) && !lasting.includes(name)) lasting.push(name);
  if (pole) return { effect, ...exalOf(0, lasting) };

  const doubles = doublesExal(name, lasting, vortexRepeats);
  const swollen = Math.min(MAX_DICE, faces.length * (doubles ? 2 : 1));
  const spent = lastingRules(lasting).some((rule) => rule.keepsDice) ? 0 : qualities;
  return { effect, ...exalOf(swollen - spent, lasting) };
}

/** The exact chance of each fluid effect at the end of this passe. */
export function exalOdds(input: DecayInput): number[] {
  const { dice, testDue } = exalDecay(input);
  const chances = testDue ? qualityOdds({ pool: dice, threshold: EXAL_THRESHOLD }).byQualities : [];
  const last = FLUID_EFFECTS.length - 1;
  return range(0, last).map((effect) =>
    sum(chances.slice(effect, effect === last ? undefined : effect + 1)),
  );
}

/** The exal after some days. It dissipates unless a Renforcement lasts, and then loses one die a day. */
export const exalAfterDays = ({ dice, lasting }: ExalPool, days: number): ExalPool =>
  exalOf(lastingRules(lasting).some((rule) => rule.survivesDays) ? dice - days : 0, lasting);
