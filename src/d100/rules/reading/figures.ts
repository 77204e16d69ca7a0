/* Characteristics, attributes and skills, from their labels in French or English. */
import { phrase, refuse } from "../../../platform/core/refusal";
import { labelFinder, labelKey } from "../../../platform/import/rules/words";
import { formatFormula, parseFormula } from "../arithmetic/formula";
import type { Characteristic, Skill } from "../fighter/fighter";
import {
  addNote,
  assume,
  checkRoom,
  readNumber,
  type ReadFighter,
  type ReadStyle,
} from "./creature";

export const CHARACTERISTIC_WORDS: Record<Characteristic, string> = {
  str: "str|strength|for|force",
  con: "con|constitution",
  siz: "siz|size|tai|taille",
  dex: "dex|dexterity|dexterite",
  int: "int|intelligence",
  pow: "pow|power|pou|pouvoir",
  cha: "cha|charisma|charisme",
};

/** The labels of each figure, as patterns. A dot stands for a space or an apostrophe. */
export const FIGURE_WORDS = {
  ...CHARACTERISTIC_WORDS,
  actionPoints: "action points?|points? d.actions?",
  damageModifier:
    "damage (?:modifier|mod|bonus)|(?:modificateur|modif|mod|bonus)\\.? (?:de |aux |des )?(?:degats|dommages)|dm|md",
  initiative: "initiative bonus|bonus d.initiative|initiative|init|strike rank|rang d.action",
  luckPoints: "luck points?|points? de chance",
  movement: "movement rate|movement|move|mouvement|deplacement",
  unmodelled:
    "magic points?|points? de (?:magie|pouvoir)|ins|instinct|healing rate|(?:taux|vitesse) de guerison|armou?r|armure",
};

export type Figure = keyof typeof FIGURE_WORDS;
export const findFigure = labelFinder(FIGURE_WORDS);

const findSkill = labelFinder<Skill>({
  unarmed:
    "unarmed(?: combat)?|brawl(?:ing)?|bagarre|pugilat|(?:combat )?(?:a )?mains? nues?|(?:combat )?sans armes?",
  evade: "evade|evasion|dodge|esquiver?|eviter|evitement",
  brawn: "brawn|might|force(?: brute| physique)?|muscles?|puissance|vigueur",
  endurance: "endurance|resilience|resistance|robustesse",
  willpower: "will ?power|will|persistence|(?:force de )?volonte|tenacite",
  athletics: "athletics?|athletisme|athletique",
  acrobatics: "acrobatics?|acrobaties?",
  firstAid: "first aid|premiers? (?:soins?|secours)|secourisme",
  perception: "perception|vigilance|observation",
});

const isBlank = (typed: string): boolean => /^(?:[-–—]*|n\/a|none|aucune?)$/i.test(typed);

function readModifier(typed: string): string {
  if (isBlank(typed) || /^[+-]?0(?:d0)?$/i.test(typed)) return "0";
  const formula = formatFormula(parseFormula(typed));
  return formula.startsWith("-") ? formula : `+${formula}`;
}

/** The average in `2d6+6 (13)` or `13 (2d6+6)`, and the total in `9 (12-3)`. */
function totalOf(typed: string): string {
  const [, outside = typed, inside = ""] = /^([^()]*)\(([^()]*)\)$/.exec(typed) ?? [];
  return /d/i.test(outside) ? inside || outside : outside;
}

export function setFigure(fighter: ReadFighter, label: string, typed: string): void {
  const figure = findFigure(label) ?? "unmodelled";
  const checkFirst = (earlier: unknown): void => {
    if (earlier !== null && earlier !== undefined) refuse("reading.twice", { field: label });
  };
  if (isBlank(typed) && figure !== "damageModifier") return;
  switch (figure) {
    case "unmodelled":
      return addNote(fighter, `${label}: ${typed}`);
    case "movement":
      fighter.movement = typed;
      return;
    case "damageModifier":
      checkFirst(fighter.damageModifier);
      fighter.damageModifier = readModifier(typed);
      return;
    case "actionPoints":
    case "initiative":
    case "luckPoints":
      checkFirst(fighter[figure]);
      fighter[figure] = readNumber(figure, label, totalOf(typed));
      return;
    default:
      checkFirst(fighter.characteristics[figure]);
      // Mindless and bodiless things are printed with a 0 for what they lack.
      if (typed === "0") return addNote(fighter, `${label}: 0`);
      fighter.characteristics[figure] = readNumber("characteristic", label, totalOf(typed));
  }
}

/** Whether a skill or style is not yet in `list`. One that is printed twice with different values is refused. */
function isNew(list: readonly ReadStyle[], { name, value }: ReadStyle): boolean {
  checkRoom(list);
  const earlier = list.find((each) => each.name.toLowerCase() === name.toLowerCase());
  if (earlier && earlier.value !== value) refuse("reading.twice", { field: name });
  return !earlier;
}

export function addSkill(fighter: ReadFighter, name: string, typed: string): void {
  const skill = {
    name,
    value: readNumber("skill", name, typed),
    id: findSkill(name.replace(/\(.*/, "")) ?? null,
  };
  if (isNew(fighter.skills, skill)) fighter.skills.push(skill);
}

/** The skills that nearly every stat block prints. */
const USUAL_SKILLS: readonly Skill[] = ["brawn", "endurance", "evade", "willpower"];

/** Says which printed skills the rules do not know, and which usual ones are left to their formulas. */
export function noteUnknownSkills(fighter: ReadFighter): void {
  const { line, skills } = fighter;
  const names = skills.flatMap(({ id, name }) => (id ? [] : name)).join(", ");
  if (!names) return;
  assume(fighter, line, "otherSkills", { names });
  for (const skill of USUAL_SKILLS.filter((usual) => !skills.some(({ id }) => id === usual)))
    assume(fighter, line, "formula", { skill: phrase(`BM.D100.Skill.${skill}`) });
}

export function addStyle(fighter: ReadFighter, name: string, typed: string): void {
  const style = { name, value: readNumber("skill", name, typed) };
  if (isNew(fighter.styles, style)) fighter.styles.push(style);
}

/** The one style that names a weapon, as `Spear and Stamp (Beak and Talons)` does; else the only style. */
export function styleNaming({ styles }: ReadFighter, weapon: string): string {
  const key = labelKey(weapon);
  const naming = styles.filter(({ name }) => {
    const words = ` ${labelKey(name)} `;
    return words.includes(` ${key} `) || words.includes(` ${key}s `);
  });
  const [style, rival] = naming.length ? naming : styles;
  return style && !rival ? style.name : "";
}
