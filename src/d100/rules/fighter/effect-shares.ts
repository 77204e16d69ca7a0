/* Which Active Effects count in each of a fighter's numbers. */
import { sharesAt, type Share } from "../../../platform/effects/rules/shares";
import {
  isOtherSkill,
  isStyle,
  SKILL_BASES,
  type AnySkill,
  type Characteristic,
  type Fighter,
} from "./fighter";
import type { HitLocation } from "./location";

const pathsOf = (ids: readonly Characteristic[]): string[] =>
  ids.map((id) => `characteristics.${id}`);

export const characteristicShares = (fighter: Fighter, ...ids: Characteristic[]): Share[] =>
  sharesAt(fighter.effectShares, pathsOf(ids));

/** The fields that a skill is the sum of. Effects reach a row of a list by its index. */
function skillPaths(fighter: Fighter, skill: AnySkill): string[] {
  if (isOtherSkill(skill))
    return [`otherSkills.${fighter.otherSkills.findIndex(({ id }) => id === skill.id)}.value`];
  if (isStyle(skill)) {
    const row = `styles.${fighter.styles.findIndex(({ id }) => id === skill.id)}`;
    if (skill.printed !== null) return [`${row}.printed`];
    return [...pathsOf(SKILL_BASES.style), `${row}.training`];
  }
  if (fighter.printed.skills[skill] !== null) return [`printed.skills.${skill}`];
  return [...pathsOf(SKILL_BASES[skill]), `training.${skill}`];
}

export const skillShares = (fighter: Fighter, skill: AnySkill): Share[] =>
  sharesAt(fighter.effectShares, skillPaths(fighter, skill));

export type Figure = "actionPoints" | "modifier" | "initiative" | "luck" | "healingRate";

/** The effects on what a figure is worked out from: its printed total if it has one, or else its characteristics. */
export function figureShares({ printed, effectShares }: Fighter, figure: Figure): Share[] {
  const paths: Record<Figure, string[]> = {
    actionPoints: printed.actionPoints === null ? pathsOf(["int", "dex"]) : ["actionPoints"],
    modifier: printed.damageModifier ? ["printed.damageModifier"] : pathsOf(["str", "siz"]),
    initiative: printed.initiative === null ? pathsOf(["dex", "int"]) : ["printed.initiative"],
    luck: printed.luckPoints === null ? pathsOf(["pow"]) : ["printed.luckPoints"],
    healingRate: pathsOf(["con"]),
  };
  return sharesAt(effectShares, paths[figure]);
}

export const hitPointShares = (fighter: Fighter, { printed }: HitLocation): Share[] =>
  printed === null ? characteristicShares(fighter, "con", "siz") : [];
