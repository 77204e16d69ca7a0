/* What an actor chose last time, for each weapon and for defence, and what that comes to now. */
import { orRefusal, Refusal } from "../../../platform/core/refusal";
import { idOf } from "../../../platform/core/uuid";
import { RANKS } from "../figurant";
import { ownStrengths } from "../scene-aspects";
import { findSkill } from "../skills";
import { assembleTest, type AssembledTest } from "./assemble";
import { defaultChoices, type Choices, type UsualChoices } from "./order";
import { paymentOf } from "./reserves";
import { answersTo, lendingPowers, type Power } from "./roller";
import type { Situation } from "./situation";

/** The id of choices for any arm that has none of its own, words aside. Ready-made characters come with these. */
const ANY_ARM = "anyArm";

/** The ids of usual choices that belong to no weapon. Choices for a weapon are forgotten once it is gone. */
const ALWAYS_THERE = [ANY_ARM, "unarmed", "social", "defence", "socialDefence"];

/** What the sheet says of this test. Once that changes, it wins over a skill or a pool that was remembered. */
function basisOf({ skill, stance }: Situation): string {
  return stance ? [stance.rank, stance.high ? "high" : "low", stance.risks].join(" ") : skill;
}

/** The actor's usual choices, once these have been made. Flaws and difficulty belong to the moment, and are left out. */
export function usualAfter(situation: Situation, choices: Choices): UsualChoices[] {
  const { roller, usualId: id, stance } = situation;
  if (!id) return [...roller.usual];
  const lasting = roller.powers.filter(({ kind }) => kind !== "instant").map((power) => power.id);
  const made: UsualChoices = {
    id,
    basis: basisOf(situation),
    skill: stance ? "" : (choices.skill ?? ""),
    rank: stance ? (choices.rank ?? "") : "",
    dice: stance ? (choices.dice ?? 0) : 0,
    aspects: choices.aspects.filter(({ use }) => use !== "flaw"),
    powers: choices.powers.filter((power) => lasting.includes(power)),
    risks: choices.risks ?? stance?.risks ?? 0,
    blood: choices.blood,
    thrown: choices.thrown,
  };
  const inUse = [...ALWAYS_THERE, ...roller.weapons.map(({ uuid }) => idOf(uuid))];
  const kept = roller.usual.filter((usual) => inUse.includes(usual.id));
  const isKnown = kept.some((usual) => usual.id === id);
  return isKnown ? kept.map((usual) => (usual.id === id ? made : usual)) : [...kept, made];
}

export function usualChoicesOf({ roller, usualId, purpose }: Situation): UsualChoices | undefined {
  const named = (wanted: string): UsualChoices | undefined =>
    roller.usual.find(({ id }) => id === wanted);
  const isArmed = purpose.kind === "attack" && usualId !== "social";
  return named(usualId) ?? (isArmed ? named(ANY_ARM) : undefined);
}

/** Whether rolling at once would waste a free aspect, as the roller has never said which it takes for this test. */
export const hasYetToChoose = (situation: Situation): boolean =>
  !usualChoicesOf(situation) && ownStrengths(situation.roller.aspects).length > 0;

/** What is remembered and can still be chosen, whatever it costs. */
function rememberedPicks(situation: Situation): Partial<Choices> {
  const { roller } = situation;
  const usual = usualChoicesOf(situation);
  if (!usual) return {};
  const strengths = roller.aspects.filter(({ flaw }) => !flaw).map(({ id }) => id);
  const isUsual = (power: Power): boolean => usual.powers.some((ref) => answersTo(power, ref));
  const picks: Partial<Choices> = {
    aspects: usual.aspects.filter(({ id }) => strengths.includes(id)),
    powers: lendingPowers(roller)
      .filter(isUsual)
      .map(({ id }) => id),
    blood: usual.blood,
    thrown: usual.thrown,
  };
  const isSameBasis = usual.basis === basisOf(situation);
  if (isSameBasis || !situation.stance) picks.risks = usual.risks;
  if (!isSameBasis) return picks;
  const skill = findSkill(usual.skill);
  const rank = RANKS.find((each) => each === usual.rank);
  if (skill) picks.skill = skill;
  if (rank) picks.rank = rank;
  if (rank && usual.dice > 0) picks.dice = usual.dice;
  return picks;
}

/** The picks, then ever cheaper versions of them: with fewer aspects, the last chosen dropped first, then no other pool. */
function cheaperAndCheaper(picks: Partial<Choices>): Partial<Choices>[] {
  const { aspects = [], rank } = picks;
  const trimmed = aspects.map((_, dropped) => ({
    ...picks,
    aspects: aspects.slice(0, aspects.length - dropped),
  }));
  const fallback = rank ? [{ aspects: aspects.slice(0, 1) }] : [];
  return [picks, ...trimmed.slice(1), ...fallback];
}

/** The usual way to roll a test. */
export interface UsualRoll extends AssembledTest {
  /** What differs from the situation's defaults. */
  picks: Partial<Choices>;
  choices: Choices;
}

function rollWith(situation: Situation, given: Partial<Choices>): UsualRoll {
  const { pool } = assembleTest(situation, { ...defaultChoices(), ...given, risks: 0 }).split;
  const picks = { ...given };
  if (picks.risks !== undefined) picks.risks = Math.max(0, Math.min(picks.risks, pool - 1));
  const choices = { ...defaultChoices(), ...picks };
  return { ...assembleTest(situation, choices), picks, choices };
}

/**
 * The remembered choices, less those that would cost more than `effort` or tick Fatigue. What they leave out
 * is as the sheet has it.
 */
export function usualPicks(situation: Situation, effort = Infinity): Partial<Choices> {
  for (const picks of cheaperAndCheaper(rememberedPicks(situation))) {
    const roll = orRefusal(() => rollWith(situation, picks));
    if (!(roll instanceof Refusal) && roll.test.paid <= effort && roll.boxes === 0)
      return roll.picks;
  }
  return {};
}

export const usualRoll = (situation: Situation, effort = Infinity): UsualRoll =>
  rollWith(situation, usualPicks(situation, effort));

/** The Effort that `count` such rolls in a row would take, as long as it lasts. */
export function usualCost(situation: Situation, count: number): number {
  let { reserves } = situation.roller;
  let total = 0;
  for (let done = 0; done < count; done += 1) {
    const now = { ...situation, roller: { ...situation.roller, reserves } };
    const roll = orRefusal(() => usualRoll(now));
    if (roll instanceof Refusal) break;
    total += roll.test.paid;
    reserves = paymentOf(reserves, roll.test.paid)?.left ?? reserves;
  }
  return total;
}
