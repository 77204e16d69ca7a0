import { refuse } from "../../../platform/core/refusal";
import { isPickChoice } from "../attack/picks";
import { testsIn } from "../engine/log";
import { AwaitingInput } from "../engine/pending";
import type { ActionRecord, Answer, World } from "../engine/record";
import { Resolution } from "../engine/resolution";
import { whyCannotAct, whyCannotPay, type Restriction } from "../fighter/restrictions";
import { conditionOf } from "../fighter/state";
import type { ActionContext } from "./context";
import { findAction, type Action } from "./table";

const actionOf = (record: ActionRecord): Action =>
  findAction(record.action) ?? refuse("badInput", { field: "action" });

function contextOf(record: ActionRecord, world: World): ActionContext {
  const resolution = new Resolution(record, world);
  const fighter = resolution.fighter(record.actor);
  const target = record.target ? resolution.fighter(record.target) : fighter;
  if (actionOf(record).target === "foe" && target === fighter) refuse("noTarget");
  return { resolution, fighter, target };
}

/** Whether an action costs an action point. A plain test does not: anyone may roll one at any time. */
export const costsActionPoint = ({ action }: ActionRecord): boolean => action !== "test";

/** Whether an action is the turn's one proactive action. A Flurry's further attacks are not. */
export const takesTheTurn = (record: ActionRecord): boolean =>
  costsActionPoint(record) && record.action !== "flurry";

export function whyCannotDeclare(record: ActionRecord, world: World): Restriction | undefined {
  const action = actionOf(record);
  const context = contextOf(record, world);
  const { fighter } = context;
  const condition = conditionOf(fighter, record.ref);
  if (condition && !action.offeredBy.includes(condition.kind)) refuse("badInput", { field: "ref" });
  if (!costsActionPoint(record)) return undefined;
  const restriction = whyCannotAct(fighter) ?? action.whyNot?.(context) ?? whyCannotPay(fighter);
  return restriction ?? (fighter.hasActed && takesTheTurn(record) ? "hasActed" : undefined);
}

/**
 * Applies what an action uses up as soon as it is declared, and returns the changed fighters. Null if it uses nothing.
 */
export function spendOnDeclaring(record: ActionRecord, world: World): Resolution | null {
  const { spend } = actionOf(record);
  if (!spend) return null;
  const context = contextOf(record, world);
  spend(context);
  return context.resolution;
}

/**
 * Runs an action's script from its start, on fresh copies of the fighters. The script reads each die and choice from
 * `record`. At the first one that is missing it throws `AwaitingInput`, which is caught here and becomes the result's
 * `pending`. The caller adds that input to the record and replays, until `pending` is null and the result holds the
 * whole outcome. Nothing is rolled or stored here, so the same record and world always give the same result.
 */
export function replay(record: ActionRecord, world: World): Resolution {
  const action = actionOf(record);
  const context = contextOf(record, world);
  const { resolution } = context;
  for (const use of resolution.luckSpentOn("", "action")) resolution.logLuck(use);
  try {
    action.script(context);
    resolution.disengageTheFallen();
  } catch (error) {
    if (!(error instanceof AwaitingInput)) throw error;
    resolution.pending = error.pending;
  }
  return resolution;
}

/** The tests of an attack and its defence. One who changes range evades with the roll of their `action`. */
export const CONTEST_TESTS = ["attack", "parry", "evade", "action"];

function contestLevels({ entries }: Resolution): string {
  const tests = testsIn(entries).filter(({ id }) => CONTEST_TESTS.includes(id));
  return tests.map(({ level }) => level).join();
}

/**
 * The record's answers with one adjustment made. If that changes the level of the attack or the defence, the manoeuvres
 * picked are dropped.
 */
export function answersAfterAdjusting(before: Resolution, adjustment: Answer): Answer[] {
  const others = before.record.answers.filter(({ id }) => id !== adjustment.id);
  const answers = [...others, adjustment];
  const after = replay({ ...before.record, answers }, before.world);
  if (contestLevels(after) === contestLevels(before)) return answers;
  return answers.filter((answer) => !isPickChoice(answer));
}
