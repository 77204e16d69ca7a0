/* All that a fighter can declare. */
import { refuse } from "../../../platform/core/refusal";
import type { Condition, ConditionKind } from "../fighter/condition";
import { findSkill } from "../fighter/fighter";
import { plainAttempt } from "../fighter/rating";
import {
  whyCannotAttack,
  whyCannotChangeRange,
  whyCannotStep,
  type Restriction,
} from "../fighter/restrictions";
import { conditionOf, conditionsOf, isClose } from "../fighter/state";
import { whyCannotWield } from "../fighter/wielding";
import { declaredAttack, flurryAttack } from "./attack";
import { changeRange } from "./change-range";
import { declaredCondition, declaredWeapon, rollAction, type ActionContext } from "./context";
import { firstAid, isTreatable } from "./first-aid";
import { breakFree, readyWeapon, standUp, tug, workOnWeapon } from "./follow-ups";
import { declaredImpalement, pullOut } from "./pull-out";

export const ACTION_IDS = [
  "test",
  "attack",
  "flurry",
  "stand",
  "breakFree",
  "tug",
  "pullOut",
  "pickUp",
  "reload",
  "ready",
  "closeIn",
  "backOff",
  "disengage",
  "firstAid",
] as const;
export type ActionId = (typeof ACTION_IDS)[number];

export interface Action {
  script: (context: ActionContext) => void;
  /** Why it is not allowed, which the GM can overrule. What makes no sense at all is refused instead. */
  whyNot?: (context: ActionContext) => Restriction | undefined;
  /** A `foe` is another fighter, and is required. A `patient` is anyone, by default the fighter itself. */
  target: "foe" | "patient" | "none";
  /** The conditions that offer it to their bearer. */
  offeredBy: ConditionKind[];
}

function plainTest(context: ActionContext): void {
  const { fighter, resolution } = context;
  const { ref } = resolution.record;
  const skill =
    findSkill(fighter, ref) ?? refuse("d100.unknownSkill", { name: fighter.name, text: ref });
  rollAction(context, [plainAttempt(skill)]);
}

function whyCannotStrike(context: ActionContext): Restriction | undefined {
  const { fighter } = context;
  const weapon = declaredWeapon(context);
  const isUnloaded = conditionsOf(fighter, "reloading").some((task) => task.weapon === weapon.id);
  return (
    whyCannotAttack(fighter) ??
    whyCannotWield(fighter, weapon) ??
    (isUnloaded ? "reloading" : undefined)
  );
}

function whyCannotFlurry(context: ActionContext): Restriction | undefined {
  if (!conditionOf(context.fighter, context.resolution.record.ref)) refuse("d100.over");
  return whyCannotAttack(context.fighter);
}

function whyCannotReady(context: ActionContext): Restriction | undefined {
  const restriction = whyCannotWield(context.fighter, declaredWeapon(context));
  if (restriction === "stowed") return undefined;
  return restriction ?? "inHand";
}

function whyCannotCloseIn({ fighter, target }: ActionContext): Restriction | undefined {
  return whyCannotChangeRange(fighter) ?? (isClose(fighter, target) ? "needs.far" : undefined);
}

/** What a blow has just made possible waits for its author's next turn. */
function whyNotYet(
  { resolution, fighter }: ActionContext,
  tie: Condition,
): Restriction | undefined {
  const isInCombat = resolution.turn !== "";
  return isInCombat && conditionOf(fighter, tie.id)?.since === resolution.turn
    ? "nextTurn"
    : undefined;
}

export const ACTIONS: Record<ActionId, Action> = {
  test: { script: plainTest, target: "none", offeredBy: [] },
  attack: { script: declaredAttack, whyNot: whyCannotStrike, target: "foe", offeredBy: [] },
  flurry: { script: flurryAttack, whyNot: whyCannotFlurry, target: "foe", offeredBy: ["flurry"] },
  stand: {
    script: standUp,
    whyNot: ({ fighter }) => whyCannotStep(fighter),
    target: "none",
    offeredBy: ["prone"],
  },
  breakFree: { script: breakFree, target: "none", offeredBy: ["entangled", "gripped", "pinned"] },
  tug: {
    script: tug,
    whyNot: (context) =>
      whyCannotAttack(context.fighter) ?? whyNotYet(context, declaredCondition(context)),
    target: "foe",
    offeredBy: ["entangling"],
  },
  pullOut: {
    script: pullOut,
    whyNot: (context) => whyNotYet(context, declaredImpalement(context)),
    target: "patient",
    offeredBy: ["lodged", "impaled"],
  },
  pickUp: { script: workOnWeapon, target: "none", offeredBy: ["dropped"] },
  reload: { script: workOnWeapon, target: "none", offeredBy: ["reloading"] },
  ready: { script: readyWeapon, whyNot: whyCannotReady, target: "none", offeredBy: [] },
  closeIn: {
    script: (context) => changeRange(context, "close"),
    whyNot: whyCannotCloseIn,
    target: "foe",
    offeredBy: ["engaged"],
  },
  backOff: {
    script: (context) => changeRange(context, "engaged"),
    whyNot: ({ fighter }) => whyCannotChangeRange(fighter),
    target: "foe",
    offeredBy: ["close"],
  },
  disengage: {
    script: (context) => changeRange(context, "apart"),
    whyNot: ({ fighter }) => whyCannotChangeRange(fighter),
    target: "foe",
    offeredBy: ["engaged", "close"],
  },
  firstAid: {
    script: firstAid,
    whyNot: ({ target }) => (isTreatable(target) ? undefined : "nothingToTreat"),
    target: "patient",
    offeredBy: ["bleeding"],
  },
};

export function findAction(name: string): Action | undefined {
  const id = ACTION_IDS.find((known) => known === name);
  return id && ACTIONS[id];
}
