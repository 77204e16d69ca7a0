import { sum } from "../../platform/core/numbers";
import { refuse, type Phrase, type PhraseData } from "../../platform/core/refusal";
import { rate, type Attempt } from "./abilities";
import { Cast } from "./cast";
import { isOut, isSenseless } from "./conditions";
import { knows, type Fighter } from "./fighter";
import type { Graded, Need, Option, Play, Tweak, World } from "./play";
import { beats, excessOf, gradedSkill, GRADES, levelOf, succeeds, type Result } from "./rolls";

/** Thrown to stop a script where it needs something that the play does not hold yet. */
export class Halt extends Error {
  constructor(readonly need: Need) {
    super(need.id);
  }
}

export const purpose = (key: string, data: PhraseData = {}): Phrase => ({
  key: `BM.D100.Purpose.${key}`,
  data,
});

/** Takes the excess of the best skill in a contest off these rolls. */
export function weigh(rolls: Graded[], ...others: Result[]): void {
  const excess = excessOf(...[...rolls, ...others].map(({ target }) => target));
  for (const test of rolls) {
    const target = Math.max(0, test.target - excess);
    Object.assign(test, { target, excess, level: levelOf(target, test.roll) });
  }
}

/**
 * One reading of a play, from its start, on copies of its fighters. A script asks it for dice and choices, and gets
 * those that the play has recorded. So the preview on a card and what Apply writes are the same computation.
 */
export class Run extends Cast {
  readonly tweaks: Tweak[] = [];
  readonly wounds: { actor: string; damage: number; location: string }[] = [];
  /** What it has `settled` that the play does not hold yet. */
  readonly facts: Play["answers"] = [];
  need: Need | null = null;

  constructor(
    readonly play: Play,
    world: World,
  ) {
    super(world, play.turn);
  }

  #answer(id: string): string | undefined {
    return this.play.answers.find((answer) => answer.id === id)?.value;
  }

  /** The total of these dice, given by their faces and negative if subtracted. */
  roll(name: string, ...dice: number[]): number {
    // Other dice under the same name, as after a weapon is edited, are another roll.
    const id = [name, ...dice].join(" ");
    const faces = dice.length ? this.play.dice.find((rolled) => rolled.id === id)?.faces : [];
    if (!faces) throw new Halt({ kind: "dice", id, dice: dice.map(Math.abs) });
    return sum(faces.map((face, at) => face * Math.sign(dice[at] ?? 0)));
  }

  /** The last option is to do nothing, which a fighter who is out takes unasked. */
  choose(id: string, fighter: Fighter, question: Phrase, offered: Option[]): string {
    const answer = this.#answer(id) ?? (isOut(fighter) ? offered.at(-1)?.value : undefined);
    if (answer !== undefined) return answer;
    const spent = fighter.pointsLeft < 1 ? "noPoints" : undefined;
    const options = offered.map((option) =>
      option.costs ? { ...option, bar: option.bar ?? spent } : option,
    );
    throw new Halt({ kind: "choice", id, actor: fighter.id, question, options });
  }

  /** A circumstance as it was when the play was declared: choices rest on it, so later events must not change it. */
  settled(id: string, now: number): number {
    const before = this.#answer(id);
    if (before === undefined) this.facts.push({ id, value: `${now}` });
    return Number(before ?? now);
  }

  tweak(tweak: Tweak): string {
    const given = this.#answer(tweak.id);
    // The options may have changed since one of them was taken.
    const value =
      (tweak.options ? tweak.options.find((option) => option.value === given)?.value : given) ??
      tweak.value;
    this.tweaks.push({ ...tweak, value });
    return value;
  }

  chance(fighter: Fighter, attempt: Attempt): number {
    const { base, grade } = rate(fighter, attempt);
    return gradedSkill(base, grade, this.world.tenth);
  }

  /** A d100 roll, by whichever of `attempts` gives the best chance. */
  test(id: string, fighter: Fighter, why: Phrase, attempts: Attempt[]): Graded {
    const rolled = this.play.tests.find((test) => test.id === id);
    if (!rolled) {
      const known = attempts.filter(
        ({ skill }) => typeof skill !== "string" || knows(fighter, skill),
      );
      const best =
        known.sort((a, b) => this.chance(fighter, b) - this.chance(fighter, a))[0] ??
        refuse("d100.untrained");
      const chance = this.chance(fighter, best);
      throw new Halt({
        kind: "test",
        id,
        actor: fighter.id,
        purpose: why,
        rating: rate(fighter, best),
        chance,
      });
    }
    const options = GRADES.map((value) => ({ value, label: { key: `BM.D100.Grade.${value}` } }));
    const chosen = this.tweak({ id: `grade ${id}`, label: why, value: rolled.grade, options });
    const grade = GRADES.find((known) => known === chosen) ?? rolled.grade;
    const target = gradedSkill(rolled.base, grade, this.world.tenth);
    const level = levelOf(target, rolled.roll);
    const test = { ...rolled, grade, target, level, excess: 0, name: fighter.name, purpose: why };
    this.lines.push({ test });
    return test;
  }

  /** Whether a fighter beats a roll that is kept from earlier, or with none, passes a plain test. */
  resists(
    id: string,
    fighter: Fighter,
    why: Phrase,
    attempts: Attempt[],
    origin: Result | null,
  ): boolean {
    // Only the body goes on resisting once the mind is gone.
    if (isSenseless(fighter) && attempts[0]?.skill !== "endurance") return false;
    const test = this.test(id, fighter, why, attempts);
    if (origin) weigh([test], origin);
    return origin ? beats(test, origin) : succeeds(test);
  }
}
