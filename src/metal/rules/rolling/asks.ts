/* What the answers to a card's asks come to. */
import { SIMPLE_THRESHOLD } from "../counters";
import { opposedOutcome, type OpposedOutcome, type Showing } from "../opposed";
import { resultOf } from "../rolled-test";
import { findSkill, type Skill } from "../skills";
import { testOf, type Ask, type Exchange, type GivenPool, type TestData } from "./exchange";
import { exchangeAs } from "./exchange-kinds";
import { storedPurpose } from "./refs";

/** The skills that may answer an ask. With none, any may. */
export const skillsAsked = ({ skill, otherSkills }: Ask): Skill[] =>
  [skill, ...otherSkills].flatMap((name) => findSkill(name) ?? []);

/** Whether an ask has been neither rolled nor declined. */
export const isUnanswered = (exchange: Exchange, ask: Ask): boolean =>
  !ask.declined && !testOf(exchange, ask.id);

/** Whether an ask is answered as a defence, as by the target of a stunt. */
export const isDefence = ({ purpose }: Ask): boolean => purpose === "defence";

/** How the asked actor has done, or null until they answer. Declining counts as a failure. */
export function showingFor(exchange: Exchange, ask: Ask): Showing | null {
  const test = testOf(exchange, ask.id);
  if (test) return resultOf(test);
  return ask.declined ? { success: false, qualities: 0 } : null;
}

/** Null until both sides have answered, and for a card that is no opposed test. */
export function oppositionOutcome(exchange: Exchange): OpposedOutcome | null {
  const sides = exchangeAs(exchange, "opposed")?.sides ?? [];
  const [first, second] = sides.map((ask) => showingFor(exchange, ask));
  return first && second ? opposedOutcome(first, second) : null;
}

/** Whether the ask with this id has been failed or declined. A side of an opposed test fails by losing, and not by a tie. */
export function hasFailed(exchange: Exchange, id: string): boolean {
  if (exchange.opposition) {
    const winner = oppositionOutcome(exchange)?.winner ?? null;
    return winner !== null && exchange.asks[winner]?.id !== id;
  }
  const ask = exchange.asks.find((each) => each.id === id);
  return ask !== undefined && showingFor(exchange, ask)?.success === false;
}

/** The pool that the test or ask of this id was given, in place of its actor's own. */
export const givenPoolOf = ({ asks }: Exchange, id: string): GivenPool | null =>
  asks.find((ask) => ask.id === id)?.pool ?? null;

/** The test of a given pool. It costs its actor nothing, and may use none of `aspectIds`, which are theirs. */
export function givenPoolTest(ask: Ask, pool: GivenPool, aspectIds: string[]): TestData {
  const { id, actor, name, difficulty } = ask;
  return {
    id,
    actor,
    name,
    skill: "",
    rank: "",
    ...storedPurpose({ kind: "plain" }),
    target: "",
    entries: [],
    base: pool.dice,
    baseShares: [],
    aspects: [],
    parts: [],
    blood: 0,
    automatic: false,
    dice: [],
    facilities: 0,
    threshold: SIMPLE_THRESHOLD,
    difficulty,
    risks: 0,
    simple: true,
    barred: aspectIds,
    paid: 0,
    rolledAt: null,
    grantedQualities: 0,
    reasons: [],
  };
}
