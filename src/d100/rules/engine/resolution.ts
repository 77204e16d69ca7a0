import { sum } from "../../../platform/core/numbers";
import { refuse, type Phrase, type PhraseData } from "../../../platform/core/refusal";
import {
  beats,
  excessOf,
  gradedSkill,
  GRADES,
  lessExcess,
  levelOf,
  succeeds,
  swapDigits,
  type RollResult,
} from "../arithmetic/rolls";
import { hasSkill, type Fighter } from "../fighter/fighter";
import { rate, type Attempt } from "../fighter/rating";
import { whyCannotPay } from "../fighter/restrictions";
import { isOut, isSenseless } from "../fighter/state";
import { FighterChanges } from "./fighter-changes";
import { purposePhrase, type GradedTest } from "./log";
import { luckSpentIn, type LuckKind, type LuckOffer, type LuckUse } from "./luck";
import {
  AwaitingInput,
  type Adjustment,
  type ChoiceOption,
  type Pending,
  type PendingTest,
} from "./pending";
import { answerIn, type ActionRecord, type Answer, type RolledTest, type World } from "./record";

/**
 * Lowers the skill of each test by the best skill's excess over 100. A `kept` roll can be the best, but is not lowered.
 */
export function deductExcess(tests: GradedTest[], kept?: KeptRoll): void {
  const excess = excessOf(...tests.map(({ target }) => target), kept ? fullTarget(kept) : 0);
  for (const test of tests) Object.assign(test, lessExcess(test, excess), { excess });
}

/** A roll from an earlier contest, with what that contest took off its skill. */
export interface KeptRoll extends RollResult {
  excess?: number;
}

export const fullTarget = ({ target, excess = 0 }: KeptRoll): number => target + excess;

/** Whether `test` wins outright. A success that loses is marked `isBeaten`, as its level alone would mislead. */
export function winsAgainst(test: GradedTest, opposed: RollResult): boolean {
  const wins = beats(test, opposed);
  if (!wins && succeeds(test)) test.isBeaten = true;
  return wins;
}

interface TestRequest {
  id: string;
  purpose: Phrase;
  /** The ways to make the roll. The one with the best chance is used. */
  attempts: Attempt[];
}

interface ResistanceRequest extends TestRequest {
  /** The earlier roll to beat. If null, this is a plain test. */
  against: KeptRoll | null;
}

interface ChoiceRequest {
  id: string;
  question: Phrase;
  /** The last option is to do nothing. A fighter who is out takes it without being asked. */
  options: ChoiceOption[];
}

interface OwnRollRequest {
  name: string;
  dice: number[];
  purpose: Phrase;
  /** The total that the roller hopes for. No reroll is offered once it is rolled. */
  best?: number;
}

const GRADE_OPTIONS: ChoiceOption[] = GRADES.map((grade) => ({
  value: grade,
  label: { key: `BM.D100.Grade.${grade}` },
}));

/**
 * One run of an action's script, on copies of its fighters. The script asks this object for dice and choices, and gets
 * those of the record. So the preview on a card and what Apply writes are the same computation.
 */
export class Resolution extends FighterChanges {
  readonly adjustments: Adjustment[] = [];
  readonly wounds: { actor: string; damage: number; location: string }[] = [];
  /** The dice and major wounds that luck could still change, and for whom. */
  readonly luckOpenings: LuckOffer[] = [];
  /** The circumstances that the record does not hold yet. */
  readonly newCircumstances: Answer[] = [];
  /** What the action waits for; null once it has run to its end. */
  pending: Pending | null = null;

  constructor(
    readonly record: ActionRecord,
    world: World,
  ) {
    super(world, record.turn);
  }

  #answer(id: string): string | undefined {
    return answerIn(this.record, id);
  }

  /** The total of these dice, given by their faces and negative if subtracted. */
  roll(name: string, dice: number[]): number {
    if (dice.length === 0) return 0;
    // Other dice under the same name, as after a weapon is edited, are another roll.
    const id = [name, ...dice].join(" ");
    const rolled = this.record.dice.find((each) => each.id === id);
    if (!rolled) throw new AwaitingInput({ kind: "dice", id, dice: dice.map(Math.abs) });
    return sum(rolled.faces.map((face, index) => face * Math.sign(dice[index] ?? 0)));
  }

  /** Like `roll`, for dice that a fighter rolls itself and so may reroll with luck. */
  rollOwn({ id: actor }: Fighter, { name, dice, purpose, best }: OwnRollRequest): number {
    const [reroll] = this.luckSpentOn(name, "dice");
    if (reroll) {
      this.logLuck(reroll, { purpose });
      return this.roll(`${name} anew`, dice);
    }
    const total = this.roll(name, dice);
    const label = { key: "BM.D100.Luck.reroll", data: { purpose } };
    if (total !== best) this.luckOpenings.push({ actor, kind: "dice", subject: name, label });
    return total;
  }

  choose(fighter: Fighter, { id, question, options }: ChoiceRequest): string {
    const answer = this.#answer(id);
    if (answer !== undefined) return answer;
    const doNothing = options.at(-1);
    if (doNothing && isOut(fighter)) return doNothing.value;
    const priced = options.map((option) =>
      option.costsActionPoint
        ? { ...option, restriction: option.restriction ?? whyCannotPay(fighter) }
        : option,
    );
    throw new AwaitingInput({ kind: "choice", id, actor: fighter.id, question, options: priced });
  }

  /**
   * A circumstance as it was when the action was declared. The first run records `present`, since later choices depend
   * on it.
   */
  asDeclared(id: string, present: number): number {
    return Number(this.textAsDeclared(id, String(present)));
  }

  textAsDeclared(id: string, present: string): string {
    const recorded = this.#answer(id);
    if (recorded === undefined) this.newCircumstances.push({ id, value: present });
    return recorded ?? present;
  }

  luckSpentOn(subject: string, ...kinds: LuckKind[]): LuckUse[] {
    return luckSpentIn(this.record).filter(
      (use) => use.subject === subject && kinds.includes(use.kind),
    );
  }

  logLuck({ actor, kind }: LuckUse, data: PhraseData = {}): void {
    this.log(`luck.${kind}`, { name: this.fighter(actor).name, ...data }, { mark: "luck" });
  }

  #afterLuck({ id, roll }: RolledTest): number {
    let standing = roll;
    for (const use of this.luckSpentOn(id, "reroll", "swap")) {
      this.logLuck(use, { roll: String(standing).padStart(2, "0") });
      standing = use.kind === "swap" ? swapDigits(standing) : (use.roll ?? standing);
    }
    return standing;
  }

  /** Offers a figure for adjustment, and returns the adjusted value or else the default. */
  adjustable(adjustment: Adjustment): string {
    const given = this.#answer(adjustment.id);
    // The options may have changed since one of them was taken.
    const isOffered = adjustment.options?.some((option) => option.value === given) ?? true;
    const value = given !== undefined && isOffered ? given : adjustment.value;
    this.adjustments.push({ ...adjustment, value });
    return value;
  }

  adjustableDamage(id: string, rolled: number): number {
    return Number(this.adjustable({ id, label: purposePhrase("damage"), value: String(rolled) }));
  }

  chance(fighter: Fighter, attempt: Attempt): number {
    const { base, grade } = rate(fighter, attempt);
    return gradedSkill(base, grade, this.world.herculeanIsTenth);
  }

  #pendingTest(fighter: Fighter, { id, purpose, attempts }: TestRequest): PendingTest {
    const [best] = attempts
      .filter(({ skill }) => hasSkill(fighter, skill))
      .sort((a, b) => this.chance(fighter, b) - this.chance(fighter, a));
    if (!best) refuse("d100.untrained");
    return {
      kind: "test",
      id,
      actor: fighter.id,
      purpose,
      rating: rate(fighter, best),
      chance: this.chance(fighter, best),
    };
  }

  /** A d100 roll. */
  test(fighter: Fighter, request: TestRequest): GradedTest {
    const { id, purpose } = request;
    const rolled = this.record.tests.find((test) => test.id === id);
    if (!rolled) throw new AwaitingInput(this.#pendingTest(fighter, request));
    const adjusted = this.adjustable({
      id: `grade ${id}`,
      label: purpose,
      value: rolled.grade,
      options: GRADE_OPTIONS,
    });
    const grade = GRADES.find((known) => known === adjusted) ?? rolled.grade;
    const target = gradedSkill(rolled.base, grade, this.world.herculeanIsTenth);
    const roll = this.#afterLuck(rolled);
    const level = levelOf(target, roll);
    const test = {
      ...rolled,
      roll,
      grade,
      target,
      level,
      excess: 0,
      name: fighter.name.publicName,
      purpose,
    };
    this.entries.push({ test });
    return test;
  }

  resists(fighter: Fighter, { against, ...request }: ResistanceRequest): boolean {
    // A senseless fighter resists only with Endurance.
    if (isSenseless(fighter) && request.attempts[0]?.skill !== "endurance") return false;
    const test = this.test(fighter, request);
    if (!against) return succeeds(test);
    deductExcess([test], against);
    return winsAgainst(test, against);
  }
}
