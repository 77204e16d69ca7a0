import { checkWhole } from "../../../platform/core/numbers";
import { phrase, refuse, type Phrase } from "../../../platform/core/refusal";
import { SIMPLE_THRESHOLD } from "../counters";
import { aspectsCost, cooperationBonus } from "../pool";
import { splitPool, type PoolPart, type PoolSplit, type TestAspect } from "../rolled-test";
import type { Skill } from "../skills";
import { MAIN_TEST, type TestData } from "./exchange";
import { defaultChoices, type Choices } from "./order";
import { storedPurpose, targetOf } from "./refs";
import { paymentOf, thresholdOf, type Reserves } from "./reserves";
import { answersTo, bonusesOf, highest, lendingPowers, preparedDice, type Roller } from "./roller";
import type { Situation } from "./situation";

/** A test that is ready to roll. */
export interface AssembledTest {
  test: TestData;
  split: PoolSplit;
  /** The Fatigue boxes that paying for it would tick. */
  boxes: number;
}

/** The box that a figurant ticks to use its extra. */
export const EXTRA_COST = 1;

function baseOf(
  { roller: { traits }, stance }: Situation,
  skill: Skill | "",
  choices: Choices,
): Pick<TestData, "base" | "rank"> {
  if (traits.kind === "character") {
    if (!skill) refuse("noSkill");
    return { base: traits.skills[skill], rank: "" };
  }
  const rank = choices.rank ?? stance?.rank ?? "standard";
  const [low, high] = traits.pools[rank];
  const dice = choices.dice ?? (stance?.high ? high : low);
  return { base: checkWhole(phrase("BM.Dialog.dice"), dice, low, high), rank };
}

function chosenAspects(roller: Roller, choices: Choices): TestAspect[] {
  const aspects: TestAspect[] = [];
  for (const { id, use } of choices.aspects) {
    const { name, score, blood } =
      roller.aspects.find((aspect) => aspect.id === id) ?? refuse("aspectGone");
    if (aspects.some((aspect) => aspect.id === id)) refuse("aspectInUse", { name });
    aspects.push({ id, name, score, blood, use, spent: false });
  }
  return aspects;
}

/** A character's skill, or a figurant's pool. */
type Trait = { skill: string; rank: string };

export const traitOf = ({ skill, rank }: Trait): string => rank || skill;

const traitName = ({ skill, rank }: Trait): Phrase =>
  phrase(rank ? `BM.Rank.${rank}` : `BM.Skill.${skill}`);

function preparationPart(roller: Roller, trait: Trait, aspects: TestAspect[]): PoolPart {
  const preparation = roller.preparation ?? refuse("preparationGone");
  const reused = aspects.find(({ id }) => preparation.aspects.includes(id));
  if (traitOf(trait) === preparation.skill) refuse("preparedWith", { name: traitName(trait) });
  if (reused) refuse("preparedWith", { name: reused.name });
  return { source: "preparation", dice: preparedDice(roller) };
}

/**
 * Puts a test together from what the situation imposes and what the player picks, and changes nothing. The pool starts
 * from a skill or a figurant's rank, and every other source of dice is a part. The cost comes next, since the threshold
 * is read from the counters as paying would leave them. It refuses any choice that the rules forbid, so the roll window
 * calls it to preview and the command to roll.
 */
export function assembleTest(
  situation: Situation,
  choices: Choices,
  helperPools: readonly number[] = [],
): AssembledTest {
  const { roller, fixed, purpose } = situation;
  const skill = fixed.skill ? situation.skill : (choices.skill ?? situation.skill);
  if (skill && !situation.skills.includes(skill))
    refuse("skillNotAsked", { name: phrase(`BM.Skill.${skill}`) });
  const { base, rank } = baseOf(situation, skill, choices);
  const { helpedWith } = fixed;
  if (helpedWith && traitOf(helpedWith) !== traitOf({ skill, rank }))
    refuse("helpedWith", { name: traitName(helpedWith) });
  const aspects = chosenAspects(roller, choices);
  if (situation.secret && aspects.some(({ use }) => use === "reroll")) refuse("noSecretReroll");
  const gifted = roller.godWeapons.filter(({ skills }) =>
    skills.some((listed) => listed === skill),
  );
  const powers = lendingPowers(roller).filter((power) =>
    choices.powers.some((ref) => answersTo(power, ref)),
  );
  const pools = [
    ...helperPools,
    ...situation.helpers.map((help) => assembleTest(help, defaultChoices()).split.pool),
  ];
  const parts = [
    ...situation.parts,
    { source: "godWeapon", dice: highest(gifted.map(({ skillDice }) => skillDice)) },
    ...powers.map(({ name, dice }) => ({ source: "power", label: name, dice })),
    ...bonusesOf(roller, "skill", skill).map(({ label, value }) => ({
      source: "skillPower",
      label,
      dice: value,
    })),
    ...(choices.prepared ? [preparationPart(roller, { skill, rank }, aspects)] : []),
    { source: "help", dice: cooperationBonus({ skill: base, helperPools: pools }) },
    { source: "bonus", dice: choices.bonus },
  ].filter(({ dice }) => dice !== 0);

  const test: TestData = {
    id: MAIN_TEST,
    actor: roller.uuid,
    name: roller.name.publicName,
    skill,
    rank,
    ...storedPurpose(purpose),
    target: targetOf(purpose),
    entries: [],
    rolledAt: null,
    grantedQualities: 0,
    reasons: [],
    base,
    baseShares: roller.traitShares?.[rank || skill] ?? [],
    aspects,
    // As a card stores them: an undo compares what it recorded with what was stored.
    parts: parts.map((part) => ({ label: "", ...part })),
    blood: choices.blood,
    automatic: false,
    dice: [],
    facilities: 0,
    threshold: SIMPLE_THRESHOLD,
    difficulty: fixed.difficulty ?? choices.difficulty ?? 0,
    risks: choices.risks ?? situation.stance?.risks ?? 0,
    simple: fixed.simple ?? choices.simple ?? false,
    barred: choices.prepared ? [...(roller.preparation?.aspects ?? [])] : [],
    paid: situation.cost + aspectsCost(aspects) + (rank === "extra" ? EXTRA_COST : 0),
  };
  const { pool } = splitPool(test);
  if (pool > 0 && (choices.risks ?? 0) >= pool) refuse("tooManyRisks");

  // The threshold is read after paying.
  const { left, boxes } =
    paymentOf(roller.reserves, test.paid) ?? refuse("tooExhausted", { name: roller.name });
  if (!test.simple) test.threshold = thresholdOf(left);
  return { test, split: splitPool(test), boxes };
}

/** The choices, with no more risks than leave one die to roll. */
export function withFittingRisks(
  situation: Situation,
  choices: Choices,
  helperPools: readonly number[] = [],
): Choices {
  const { pool } = assembleTest(situation, { ...choices, risks: 0 }, helperPools).split;
  const most = Math.max(0, pool - 1);
  return (choices.risks ?? 0) > most ? { ...choices, risks: most } : choices;
}

/** The next test of a long stabilisation. Help lasts for the whole run; a preparation or a power serves once. */
export function repeatedTest(first: TestData, id: string, reserves: Reserves): TestData {
  const parts = first.parts.filter(({ source }) => source !== "preparation" && source !== "power");
  const threshold = first.simple ? first.threshold : thresholdOf(reserves);
  return structuredClone({ ...first, id, parts, threshold });
}

/** A rolled test's threshold once more is paid for it. What else has befallen the roller since does not count. */
export function thresholdAfterPaying(test: TestData, before: Reserves, after: Reserves): number {
  const raised = thresholdOf(after) > thresholdOf(before);
  return raised && !test.simple ? Math.max(thresholdOf(after), test.threshold) : test.threshold;
}
