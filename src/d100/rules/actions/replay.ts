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

/** A plain test is no action: anyone may roll one at any time, for nothing. */
export const costsActionPoint = ({ action }: ActionRecord): boolean => action !== "test";

/** A turn holds one proactive action, and the attacks of a Flurry besides. */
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

/** The fighters once an action has used up what it does on being declared. Null if it uses nothing. */
export function spendOnDeclaring(record: ActionRecord, world: World): Resolution | null {
  const { spend } = actionOf(record);
  if (!spend) return null;
  const context = contextOf(record, world);
  spend(context);
  return context.resolution;
}

/** Plays from the start, as far as the record allows. The result holds what is `pending`, or the whole outcome. */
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

/** The record's answers with one adjustment made. Picks rest on the levels that won them, and go if those change. */
export function answersAfterAdjusting(before: Resolution, adjustment: Answer): Answer[] {
  const others = before.record.answers.filter(({ id }) => id !== adjustment.id);
  const answers = [...others, adjustment];
  const after = replay({ ...before.record, answers }, before.world);
  if (contestLevels(after) === contestLevels(before)) return answers;
  return answers.filter((answer) => !isPickChoice(answer));
}
