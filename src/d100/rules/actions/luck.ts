/* What a luck point could still change in an action. */
import { LEVELS, levelOf, succeeds, swapDigits } from "../arithmetic/rolls";
import { DEFENCE } from "../attack/defence";
import { isPickChoice } from "../attack/picks";
import { testsIn, type GradedTest } from "../engine/log";
import { hasSpentLuck, writeLuck, type LuckOffer, type LuckUse } from "../engine/luck";
import { DECLINE } from "../engine/pending";
import type { Answer } from "../engine/record";
import type { Resolution } from "../engine/resolution";
import { luckLeft } from "../fighter/fighter";
import { PULL_DAMAGE } from "./pull-out";
import { answersAfterAdjusting } from "./replay";

/** The rolls in which a better level wins manoeuvres, so that a plain success is worth improving. */
const EXCHANGE_TESTS = ["attack", "parry", "evade"];

const isLost = (test: GradedTest): boolean => !succeeds(test) || test.isBeaten === true;

function swapHelps(test: GradedTest): boolean {
  const swapped = swapDigits(test.roll);
  const gain = LEVELS.indexOf(levelOf(test.target, swapped)) - LEVELS.indexOf(test.level);
  return gain > 0 || (gain === 0 && test.isBeaten === true && swapped > test.roll);
}

function onOwnTest(test: GradedTest): LuckOffer[] {
  const { id: subject, actor, purpose, level, roll } = test;
  if (!isLost(test) && (level === "critical" || !EXCHANGE_TESTS.includes(subject))) return [];
  const offers: LuckOffer[] = [
    { actor, subject, kind: "reroll", label: { key: "BM.D100.Luck.reroll", data: { purpose } } },
  ];
  if (swapHelps(test)) {
    const digits = (value: number): string => String(value).padStart(2, "0");
    const data = { from: digits(roll), to: digits(swapDigits(roll)) };
    offers.push({ actor, subject, kind: "swap", label: { key: "BM.D100.Luck.swap", data } });
  }
  return offers;
}

function onFoeAttack({ record }: Resolution, test: GradedTest): LuckOffer[] {
  if (test.id !== "attack" || isLost(test)) return [];
  // A fighter who changes range is struck by the target of their own action.
  const actor = test.actor === record.actor ? record.target : record.actor;
  return [{ actor, subject: test.id, kind: "reroll", label: { key: "BM.D100.Luck.foeAttack" } }];
}

function onLackOfPoints({ pending }: Resolution): LuckOffer[] {
  if (pending?.kind !== "choice") return [];
  if (!pending.options.some(({ restriction }) => restriction === "noPoints")) return [];
  const label = { key: "BM.D100.Luck.action" };
  return [{ actor: pending.actor, subject: "", kind: "action", label }];
}

/** Each use that could help a fighter who has a point left, and has spent none on this action. */
export function luckOffers(resolution: Resolution): LuckOffer[] {
  const tests = testsIn(resolution.entries);
  const offers = [
    ...tests.flatMap((test) => [...onOwnTest(test), ...onFoeAttack(resolution, test)]),
    ...resolution.luckOpenings,
    ...onLackOfPoints(resolution),
  ];
  return offers.filter(
    ({ actor }) =>
      luckLeft(resolution.fighter(actor)) > 0 && !hasSpentLuck(resolution.record, actor),
  );
}

/** The offers on the roll with which the action's author has failed. */
export function secondChances(resolution: Resolution): LuckOffer[] {
  const { actor } = resolution.record;
  const [opening] = testsIn(resolution.entries);
  if (opening?.actor !== actor || !isLost(opening)) return [];
  return luckOffers(resolution).filter(
    (offer) => offer.actor === actor && offer.subject === opening.id,
  );
}

/**
 * The record's answers with a luck point spent. If the attacker changes their roll, a defender who had not reacted is
 * asked again.
 */
export function answersAfterLuck(before: Resolution, use: LuckUse): Answer[] {
  const answers = answersAfterAdjusting(before, writeLuck(use));
  // A figure that the GM had set by hand gives way to the new dice.
  if (use.kind === "damage")
    return answers.filter(({ id }) => id !== `damage ${use.subject}` && id !== PULL_DAMAGE);
  if (use.kind === "dice") return answers.filter(({ id }) => id !== use.subject);
  if (use.subject !== "attack" || use.actor !== before.record.actor) return answers;
  const isUndefended = answers.some(({ id, value }) => id === DEFENCE && value === DECLINE);
  return isUndefended
    ? answers.filter((answer) => answer.id !== DEFENCE && !isPickChoice(answer))
    : answers;
}
