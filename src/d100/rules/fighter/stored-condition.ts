/* An actor stores every kind of condition in one flat shape. The rules see the `Condition` union. */
import { IMPALEMENTS } from "../arithmetic/damage";
import type { RollResult } from "../arithmetic/rolls";
import type { Condition, ConditionBase, ConditionKind } from "./condition";

export interface StoredCondition extends ConditionBase {
  kind: ConditionKind;
  /** The condition's one number, whose meaning depends on its kind: see `amountOf`. */
  amount: number;
  damage: string;
  barbed: boolean;
  origin: RollResult | null;
}

export function readCondition(stored: StoredCondition): Condition {
  const { kind, amount, damage, barbed, origin, ...base } = stored;
  switch (kind) {
    case "pushed":
      return { ...base, kind, metres: amount };
    case "dropped":
    case "reloading":
      return { ...base, kind, actionsLeft: amount };
    case "flurry":
      return { ...base, kind, attacksLeft: amount };
    case "surprised":
      return { ...base, kind, attacksSuffered: amount };
    case "fatigued":
      return { ...base, kind, fatigue: amount };
    case "impaled":
      return { ...base, kind, penalty: IMPALEMENTS[amount] ?? "none", damage, barbed };
    case "entangling":
      return { ...base, kind, origin };
    default:
      return { ...base, kind };
  }
}

/** The number that is stored for a condition, and that its text shows as `{amount}`. */
export function amountOf(condition: Condition): number {
  switch (condition.kind) {
    case "pushed":
      return condition.metres;
    case "dropped":
    case "reloading":
      return condition.actionsLeft;
    case "flurry":
      return condition.attacksLeft;
    case "surprised":
      return condition.attacksSuffered;
    case "fatigued":
      return condition.fatigue;
    case "impaled":
      return IMPALEMENTS.indexOf(condition.penalty);
    default:
      return 0;
  }
}

export function writeCondition(condition: Condition): StoredCondition {
  const { id, kind, other, name, location, weapon, turns, since, until } = condition;
  return {
    id,
    kind,
    other,
    name,
    location,
    weapon,
    amount: amountOf(condition),
    turns,
    since,
    until,
    damage: condition.kind === "impaled" ? condition.damage : "",
    barbed: condition.kind === "impaled" && condition.barbed,
    origin: condition.kind === "entangling" ? condition.origin : null,
  };
}
