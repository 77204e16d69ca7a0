/* Every action that a fighter can declare. */
import { refuse } from "../../../platform/core/refusal";
import { measuredBand } from "../attack/circumstances";
import type { Condition, ConditionKind } from "../fighter/condition";
import { findSkill, type Fighter } from "../fighter/fighter";
import { plainAttempt } from "../fighter/rating";
import {
  whyCannotAttack,
  whyCannotChangeRange,
  whyCannotStep,
  type Restriction,
} from "../fighter/restrictions";
import { conditionOf, hasCondition, isClose } from "../fighter/state";
import { hasTrait } from "../fighter/weapon";
import { isUnloaded, whyCannotWield } from "../fighter/wielding";
import { declaredAttack, spendAttack } from "./attack";
import { changeRange } from "./change-range";
import { declaredCondition, declaredWeapon, rollAction, type ActionContext } from "./context";
import { firstAid, isTreatable } from "./first-aid";
import { flurryAttack, spendFlurry } from "./flurry";
import { brace, breakFree, readyWeapon, standUp, tug, workOnWeapon } from "./follow-ups";
import { declaredImpalement, isOutOfReach, pullOut } from "./pull-out";

export const ACTION_IDS = [
  "test",
  "attack",
  "charge",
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
  "brace",
] as const;
export type ActionId = (typeof ACTION_IDS)[number];

export interface Action {
  script: (context: ActionContext) => void;
  /**
   * Why the action is not allowed, which the GM can overrule. An action that makes no sense at all throws a refusal
   * instead.
   */
  whyNot?: (context: ActionContext) => Restriction | undefined;
  /** Applies what the action uses up as soon as it is declared. */
  spend?: (context: ActionContext) => void;
  /** Set on an action that never rolls, and so has no difficulty to choose. */
  isAutomatic?: true;
  /** A `foe` is another fighter, and is required. A `patient` is anyone, by default the fighter itself. */
  target: "foe" | "patient" | "none";
  /** The conditions beside which the action's button is shown. */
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
  return (
    whyCannotAttack(fighter) ??
    whyCannotWield(fighter, weapon) ??
    (isUnloaded(fighter, weapon) ? "reloading" : undefined) ??
    (isOutOfRange(context) ? "outOfRange" : undefined)
  );
}

function isOutOfRange(context: ActionContext): boolean {
  const { resolution, fighter, target } = context;
  const weapon = declaredWeapon(context);
  if (!hasTrait(weapon, "ranged")) return false;
  return measuredBand(weapon, resolution.world.distance(fighter.id, target.id)) === "beyond";
}

/** Why a fighter cannot charge: it must be standing, and not yet engaged with anyone. */
export function whyCannotRun(fighter: Fighter): Restriction | undefined {
  if (hasCondition(fighter, "prone")) return "prone";
  return hasCondition(fighter, "engaged", "close") ? "engaged" : whyCannotChangeRange(fighter);
}

function whyCannotCharge(context: ActionContext): Restriction | undefined {
  if (hasTrait(declaredWeapon(context), "ranged")) refuse("d100.needs.melee");
  return whyCannotStrike(context) ?? whyCannotRun(context.fighter);
}

function whyCannotPullOut(context: ActionContext): Restriction | undefined {
  const { resolution, fighter, target } = context;
  const impaled = declaredImpalement(context);
  const isOwnWeapon = impaled.other === fighter.id && resolution.turn !== "";
  return isOwnWeapon && isOutOfReach(fighter, target) ? "outOfReach" : whyNotYet(context, impaled);
}

function whyCannotFlurry(context: ActionContext): Restriction | undefined {
  if (!conditionOf(context.fighter, context.resolution.record.ref)) refuse("d100.over");
  return whyCannotAttack(context.fighter);
}

function whyCannotReady(context: ActionContext): Restriction | undefined {
  const restriction = whyCannotWield(context.fighter, declaredWeapon(context));
  if (restriction === "stowed" || restriction === "handsFull") return undefined;
  return restriction ?? "inHand";
}

function whyCannotCloseIn({ fighter, target }: ActionContext): Restriction | undefined {
  return whyCannotChangeRange(fighter) ?? (isClose(fighter, target) ? "needs.far" : undefined);
}

/** Forbids a follow-up in the turn of the blow that made it possible. */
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
  attack: {
    script: declaredAttack,
    whyNot: whyCannotStrike,
    spend: spendAttack,
    target: "foe",
    offeredBy: [],
  },
  charge: {
    script: declaredAttack,
    whyNot: whyCannotCharge,
    spend: spendAttack,
    target: "foe",
    offeredBy: [],
  },
  flurry: {
    script: flurryAttack,
    whyNot: whyCannotFlurry,
    spend: spendFlurry,
    target: "foe",
    offeredBy: ["flurry"],
  },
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
    whyNot: whyCannotPullOut,
    target: "patient",
    offeredBy: ["lodged", "impaled"],
  },
  pickUp: { script: workOnWeapon, isAutomatic: true, target: "none", offeredBy: ["dropped"] },
  reload: { script: workOnWeapon, isAutomatic: true, target: "none", offeredBy: ["reloading"] },
  ready: {
    script: readyWeapon,
    whyNot: whyCannotReady,
    isAutomatic: true,
    target: "none",
    offeredBy: [],
  },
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
  brace: {
    script: brace,
    whyNot: ({ fighter }) => whyCannotStep(fighter),
    isAutomatic: true,
    target: "none",
    offeredBy: [],
  },
};

export function findAction(name: string): Action | undefined {
  const id = ACTION_IDS.find((known) => known === name);
  return id && ACTIONS[id];
}
