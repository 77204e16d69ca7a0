import type { ActorName } from "../../../platform/core/names";
import { half, sum } from "../../../platform/core/numbers";
import type { Phrase } from "../../../platform/core/refusal";
import { searchKey } from "../../../platform/core/text";
import type { SharesByPath } from "../../../platform/effects/rules/shares";
import { modifierDice, parseFormula, type Formula } from "../arithmetic/formula";
import type { Grade } from "../arithmetic/rolls";
import type { Condition } from "./condition";
import type { Armour, HitLocation } from "./location";
import type { Weapon } from "./weapon";

export const CHARACTERISTICS = ["str", "con", "siz", "dex", "int", "pow", "cha"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

export const SKILLS = [
  "unarmed",
  "evade",
  "brawn",
  "endurance",
  "willpower",
  "athletics",
  "acrobatics",
  "firstAid",
  "perception",
] as const;
export type Skill = (typeof SKILLS)[number];

/** The characteristics whose sum is a skill's base. */
export const SKILL_BASES: Record<Skill | "style", Characteristic[]> = {
  style: ["str", "dex"],
  unarmed: ["str", "dex"],
  evade: ["dex", "dex"],
  brawn: ["str", "siz"],
  endurance: ["con", "con"],
  willpower: ["pow", "pow"],
  athletics: ["str", "dex"],
  acrobatics: ["str", "dex"],
  firstAid: ["int", "dex"],
  perception: ["int", "pow"],
};

export interface CombatStyle {
  id: string;
  name: string;
  training: number;
  /** The style's total as printed; null to use its base plus its training. */
  printed: number | null;
  assassination: boolean;
  daredevil: boolean;
}

/** A skill that the combat rules do not know, and so has no formula. */
export interface OtherSkill {
  id: string;
  name: string;
  value: number;
}

export type AnySkill = Skill | CombatStyle | OtherSkill;

/** Totals that stand in place of their formulas, as a stat block gives them. Null leaves one to its formula. */
export interface Printed {
  skills: Record<Skill, number | null>;
  actionPoints: number | null;
  /** The initiative bonus, with the armour's penalty already counted. */
  initiative: number | null;
  /** The damage modifier as a formula; empty if none is printed. */
  damageModifier: string;
  luckPoints: number | null;
}

/** Since when a wound, fatigue or bleeding has stood at its present level. At any other level, the count is void. */
export interface RestCount {
  id: string;
  level: number;
  /** A world time. */
  since: number;
}

/** All that the rules know of a fighter, as plain data. The rules change this object, never a document. */
export interface Fighter {
  /** The UUID of the fighter's actor. */
  id: string;
  name: ActorName;
  characteristics: Record<Characteristic, number>;
  /** What each skill adds to its base. */
  training: Record<Skill, number>;
  styles: CombatStyle[];
  otherSkills: OtherSkill[];
  printed: Printed;
  /** What Active Effects have already done to the numbers above, for their explanations. */
  effectShares?: SharesByPath;
  /** Whether a player runs the fighter. */
  isPlayerCharacter: boolean;
  luckSpent: number;
  /** Whether the armour points of the fighter's locations are natural, rather than worn. */
  naturalArmour: boolean;
  /** An index into `FATIGUE`. */
  fatigue: number;
  /** How many levels of that fatigue were lost to bleeding. */
  bledLevels: number;
  restCounts: RestCount[];
  locations: HitLocation[];
  conditions: Condition[];
  weapons: Weapon[];
  armours: Armour[];
  /** The action points left this round; infinite outside a combat. */
  actionPointsLeft: number;
  /** Whether the fighter's initiative has come up in this round. */
  hasHadTurn: boolean;
  /** Whether the fighter has taken its one proactive action of the present turn. */
  hasActed: boolean;
}

export const FATIGUE = [
  "fresh",
  "winded",
  "tired",
  "wearied",
  "exhausted",
  "debilitated",
  "incapacitated",
  "semiConscious",
  "comatose",
  "dead",
] as const;

export const FATIGUE_FAINTS = FATIGUE.indexOf("semiConscious");
export const FATIGUE_KILLS = FATIGUE.indexOf("dead");

export const fatigueName = (fatigue: number): Phrase => ({
  key: `BM.D100.Fatigue.${FATIGUE[fatigue]}`,
});

/** The grades that fatigue imposes. Rolls get one grade harder every two levels. */
const FATIGUE_GRADES: Grade[] = ["standard", "hard", "formidable"];

interface FatiguePenalties {
  grade: Grade;
  initiative: number;
  actionPoints: number;
}

export function fatiguePenalties(fatigue: number): FatiguePenalties {
  return {
    grade: FATIGUE_GRADES[half(fatigue)] ?? "herculean",
    initiative: 2 * Math.max(0, fatigue - 2),
    actionPoints: Math.max(0, fatigue - 3),
  };
}

const AVERAGE = 10;

/** Fills in the characteristics that a creature lacks: STR and CON equal its SIZ, and the others are average. */
export function completeCharacteristics(
  given: Record<Characteristic, number | null>,
): Record<Characteristic, number> {
  const siz = given.siz ?? AVERAGE;
  return {
    str: given.str ?? siz,
    con: given.con ?? siz,
    siz,
    dex: given.dex ?? AVERAGE,
    int: given.int ?? AVERAGE,
    pow: given.pow ?? AVERAGE,
    cha: given.cha ?? AVERAGE,
  };
}

export const isStyle = (skill: AnySkill): skill is CombatStyle =>
  typeof skill !== "string" && "training" in skill;

export const isOtherSkill = (skill: AnySkill): skill is OtherSkill =>
  typeof skill !== "string" && "value" in skill;

/** Whether a fighter has a skill. Acrobatics is a professional skill, which takes some training. */
export const hasSkill = (fighter: Fighter, skill: AnySkill): boolean =>
  skill !== "acrobatics" || (fighter.printed.skills[skill] ?? fighter.training[skill]) > 0;

export function skillByFormula(fighter: Fighter, skill: Skill | CombatStyle): number {
  const bases = SKILL_BASES[isStyle(skill) ? "style" : skill];
  const base = sum(bases.map((id) => fighter.characteristics[id]));
  const training = isStyle(skill) ? skill.training : fighter.training[skill];
  return Math.max(0, base + training);
}

export function skillValue(fighter: Fighter, skill: AnySkill): number {
  if (isOtherSkill(skill)) return skill.value;
  const printed = isStyle(skill) ? skill.printed : fighter.printed.skills[skill];
  return printed ?? skillByFormula(fighter, skill);
}

/** Finds a skill by its id, or one of the fighter's own by its name, whatever the case and accents. */
export function findSkill(fighter: Fighter, ref: string): AnySkill | undefined {
  const own = [...fighter.styles, ...fighter.otherSkills];
  return (
    SKILLS.find((id) => id === ref) ??
    own.find(({ id }) => id === ref) ??
    own.find(({ name }) => name !== "" && searchKey(name) === searchKey(ref))
  );
}

export const actionPointsByFormula = ({ characteristics }: Fighter): number =>
  Math.ceil((characteristics.int + characteristics.dex) / 12);

export function actionPoints(fighter: Fighter): number {
  const whenFresh = fighter.printed.actionPoints ?? actionPointsByFormula(fighter);
  return Math.max(0, whenFresh - fatiguePenalties(fighter.fatigue).actionPoints);
}

export const modifierByFormula = ({ characteristics }: Fighter): Formula => ({
  dice: modifierDice(characteristics.str + characteristics.siz),
  bonus: 0,
});

export const damageModifier = (fighter: Fighter): Formula =>
  fighter.printed.damageModifier
    ? parseFormula(fighter.printed.damageModifier)
    : modifierByFormula(fighter);

export const luckByFormula = ({ isPlayerCharacter, characteristics }: Fighter): number =>
  isPlayerCharacter ? Math.ceil(characteristics.pow / 6) : 0;

export const luckPoints = (fighter: Fighter): number =>
  fighter.printed.luckPoints ?? luckByFormula(fighter);

export const luckLeft = (fighter: Fighter): number =>
  Math.max(0, luckPoints(fighter) - fighter.luckSpent);

export const healingRate = ({ characteristics }: Fighter): number =>
  Math.ceil(characteristics.con / 6);
