/* The GM's correction of a test that is rolled. */
import { refuse } from "../../platform/core/refusal";
import type { AspectUse } from "./pool";
import {
  missingDice,
  NOT_REROLLED,
  resultOf,
  wasRerolled,
  withAspect,
  withoutLostAutomatic,
  type RolledTest,
  type TestAspect,
} from "./rolled-test";

/** The source of the part of a pool that holds the GM's dice. */
const GRANTED = "granted";

export interface Amendment {
  difficulty: number;
  /** All the dice and all the qualities that the GM adds to this test, or takes from it if negative. */
  dice: number;
  qualities: number;
  /** Another use for aspects that are active. Null removes one. */
  uses: { id: string; use: AspectUse | null }[];
  added: TestAspect[];
}

export const grantedDice = ({ parts }: RolledTest): number =>
  parts.find(({ source }) => source === GRANTED)?.dice ?? 0;

function withGrantedDice<T extends RolledTest>(test: T, dice: number): T {
  const others = test.parts.filter(({ source }) => source !== GRANTED);
  return { ...test, parts: dice ? [...others, { source: GRANTED, dice, label: "" }] : others };
}

/** Removes an aspect. The dice that it has rerolled show their first faces again. */
function withoutAspect<T extends RolledTest>(test: T, aspect: TestAspect): T {
  const aspects = test.aspects.filter(({ id }) => id !== aspect.id);
  if (!aspect.spent) return { ...test, aspects };
  // A die does not record which aspect rerolled it.
  if (aspects.some(({ spent }) => spent)) refuse("rerollsMixed", { name: aspect.name });
  const dice = test.dice.map((die) =>
    wasRerolled(die) ? { face: die.was, was: NOT_REROLLED } : die,
  );
  return { ...test, aspects, dice };
}

/** The test as the GM corrects it. Its dice have yet to be fitted to its new pool, and its aspects to be paid for. */
export function amended<T extends RolledTest>(rolled: T, amendment: Amendment): T {
  const { difficulty, dice, qualities, uses, added } = amendment;
  let test = withGrantedDice({ ...rolled, difficulty, grantedQualities: qualities }, dice);
  const reused: TestAspect[] = [];
  for (const { id, use } of uses) {
    const aspect = rolled.aspects.find((each) => each.id === id) ?? refuse("cardMovedOn");
    if (use === aspect.use) continue;
    test = withoutAspect(test, aspect);
    if (use) reused.push({ ...aspect, use, spent: false });
  }
  for (const aspect of [...reused, ...added]) test = withAspect(test, aspect).test;
  test = withoutLostAutomatic(test);

  const grantsQualities = qualities !== 0 && qualities !== rolled.grantedQualities;
  if (grantsQualities && !resultOf(rolled).success && missingDice(test) === 0)
    refuse("qualitiesNeedSuccess");
  return test;
}
