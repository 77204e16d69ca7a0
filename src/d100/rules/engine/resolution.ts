import { sum } from "../../../platform/core/numbers";
import { refuse, type Phrase } from "../../../platform/core/refusal";
import {
  beats,
  excessOf,
  gradedSkill,
  GRADES,
  levelOf,
  succeeds,
  type RollResult,
} from "../arithmetic/rolls";
import { hasSkill, type Fighter } from "../fighter/fighter";
import { rate, type Attempt } from "../fighter/rating";
import { whyCannotPay } from "../fighter/restrictions";
import { isOut, isSenseless } from "../fighter/state";
import { FighterChanges } from "./fighter-changes";
import { purposePhrase, type GradedTest } from "./log";
import {
  AwaitingInput,
  type Adjustment,
  type ChoiceOption,
  type Pending,
  type PendingTest,
} from "./pending";
import type { ActionRecord, Answer, World } from "./record";

/** Takes the excess over 100 of the best skill in a contest off its tests. A roll `kept` from earlier counts, but stands. */
export function deductExcess(tests: GradedTest[], kept?: RollResult): void {
  const excess = excessOf(...tests.map(({ target }) => target), kept?.target ?? 0);
  for (const test of tests) {
    test.target = Math.max(0, test.target - excess);
    test.excess = excess;
    test.level = levelOf(test.target, test.roll);
  }
}

interface TestRequest {
  id: string;
  purpose: Phrase;
  /** The one that gives the best chance is rolled. */
  attempts: Attempt[];
}

interface ResistanceRequest extends TestRequest {
  /** The earlier roll to beat. With none, it is a plain test. */
  against: RollResult | null;
}

interface ChoiceRequest {
  id: string;
  question: Phrase;
  /** The last is to do nothing, which a fighter who is out takes unasked. */
  options: ChoiceOption[];
}

const GRADE_OPTIONS: ChoiceOption[] = GRADES.map((grade) => ({
  value: grade,
  label: { key: `BM.D100.Grade.${grade}` },
}));

/**
 * One reading of an action, from its start, on copies of its fighters. A script asks it for dice and choices,
 * and gets those of the record. So the preview on a card and what Apply writes are the same computation.
 */
export class Resolution extends FighterChanges {
  readonly adjustments: Adjustment[] = [];
  readonly wounds: { actor: string; damage: number; location: string }[] = [];
  /** The circumstances that the record does not hold yet. */
  readonly newCircumstances: Answer[] = [];
  /** Null once the action has run to its end. */
  pending: Pending | null = null;

  constructor(
    readonly record: ActionRecord,
    world: World,
  ) {
    super(world, record.turn);
  }

  #answer(id: string): string | undefined {
    return this.record.answers.find((answer) => answer.id === id)?.value;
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

  /** A circumstance as it was when the action was declared: choices rest on it, so later events must not change it. */
  asDeclared(id: string, present: number): number {
    const recorded = this.#answer(id);
    if (recorded !== undefined) return Number(recorded);
    this.newCircumstances.push({ id, value: String(present) });
    return present;
  }

  /** Offers a figure for adjustment, and gives the value that stands. */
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
    const level = levelOf(target, rolled.roll);
    const test = {
      ...rolled,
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
    // Only the body goes on resisting once the mind is gone.
    if (isSenseless(fighter) && request.attempts[0]?.skill !== "endurance") return false;
    const test = this.test(fighter, request);
    if (!against) return succeeds(test);
    deductExcess([test], against);
    return beats(test, against);
  }
}
