/* A condition in words. */
import { signed } from "../../platform/core/numbers";
import { iconPath } from "../../platform/core/system";
import { plural, t } from "../../platform/foundry/i18n";
import { HOUR } from "../../platform/time/rules/hours";
import {
  CONDITION_STATS,
  isCounted,
  passesLeft,
  secondsLeft,
  type Condition,
  type ConditionIcon,
  type HeldCondition,
} from "../rules/conditions";

export const CONDITION_IMAGES: Record<ConditionIcon, string> = {
  afflicted: iconPath("hazard-sign"),
  poisoned: iconPath("poison-bottle"),
  ablaze: iconPath("flame"),
  floored: iconPath("falling"),
  sightless: iconPath("blindfold"),
  bound: iconPath("manacles"),
  afraid: iconPath("screaming"),
};

function diceLabel({ dice, skills }: Condition): string {
  const change = `${dice < 0 ? "−" : "+"}${plural("BM.Count.dice", Math.abs(dice))}`;
  const names = skills.map((skill) => t(`BM.Skill.${skill}`)).join(", ");
  return names ? `${change} (${names})` : change;
}

function changeLabels(condition: Condition): string[] {
  const labels = CONDITION_STATS.filter((stat) => condition[stat] !== 0).map(
    (stat) => `${t(`BM.Condition.Figure.${stat}`)} ${signed(condition[stat])}`,
  );
  if (condition.dice !== 0) labels.unshift(diceLabel(condition));
  if (condition.damage > 0) labels.push(plural("BM.Condition.eachPasse", condition.damage));
  return labels;
}

function durationLabel({ ends, count }: Condition): string {
  if (!isCounted(ends)) return t(`BM.Condition.Until.${ends}`);
  return plural(ends === "passes" ? "BM.Condition.passes" : "BM.Condition.hours", count);
}

/** What a condition does and how long it lasts, such as `−3 dés · 2 passes`. */
export const conditionSummary = (condition: Condition): string =>
  [...changeLabels(condition), durationLabel(condition)].join(" · ");

/** A held condition, with what it has yet to last as its `count`. An hour that has begun counts. */
export function remainderOf(held: HeldCondition): Condition {
  if (held.ends === "passes") return { ...held, count: passesLeft(held) };
  const hours = Math.ceil(secondsLeft(held, game.time.worldTime) / HOUR);
  return held.ends === "hours" ? { ...held, count: Math.max(0, hours) } : held;
}

/** For the `condition` partial. */
export interface ConditionView {
  name: string;
  img: string;
  /** Empty for a viewer who may not know its figures. */
  summary: string;
}

export const conditionView = (condition: Condition, showsFigures = true): ConditionView => ({
  name: condition.name,
  img: CONDITION_IMAGES[condition.icon],
  summary: showsFigures ? conditionSummary(condition) : "",
});
