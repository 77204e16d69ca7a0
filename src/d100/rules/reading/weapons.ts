/* A weapon: its size, reach and damage as printed, and its traits from its effects or its name. */
import { phrase } from "../../../platform/core/refusal";
import { fold, labelFinder, labelKey } from "../../../platform/import/rules/words";
import type { Size } from "../arithmetic/damage";
import { formatFormula, parseFormula } from "../arithmetic/formula";
import { TRAITS, type Reach, type Trait } from "../fighter/weapon";
import { addNote, assume, checkRoom, readNumber, type ReadFighter } from "./creature";

export interface PrintedWeapon {
  line: number;
  name: string;
  damage: string;
  /** Whether the damage modifier is within `damage`, is to be added to it, or does not apply. */
  modifier: "included" | "added" | "none";
  size: string;
  reach: string;
  armourPoints: string;
  hitPoints: string;
  range: string;
  /** The generator's type of weapon: `1h-melee`, `2h-melee`, `shield` or `ranged`. */
  type: string;
  /** The weapon's effects, and any other remark. */
  remarks: string;
  style: string;
  isFrench: boolean;
}

export const SIZE_WORDS = {
  small: "small|petite?|s|p",
  medium: "medium|moyen(?:ne)?|m",
  large: "large|grande?|l|g",
  huge: "huge|colossale|tres grande?|tg|h",
  enormous: "enormous|enorme|e",
  beyond: "beyond enormous|colossal|gigantic|be|c",
};
const findSize = labelFinder(SIZE_WORDS);

export const REACH_WORDS: Record<Reach, string> = {
  veryLong: "very long|tres longue|vl|tl",
  touch: "touch|contact|t",
  short: "short|courte?|s",
  medium: "medium|moyen(?:ne)?|m",
  long: "longue|long|l",
};
const findReach = labelFinder(REACH_WORDS);

type TraitWords = Partial<Record<Trait, string>>;

/** The traits that a weapon's remarks give: the manoeuvres that it allows, and traits named outright. */
const BY_REMARK: TraitWords = {
  cutting: "bleed|saigner|saignement|cutting|tranchante?",
  bludgeoning: "bash|stun loc(?:ation)?|etourdir|repousser|bludgeoning|contondante?",
  impaling: "impale|empaler?|impaling|empalante?",
  barbed: "barbed|barbelee?",
  entangling: "entangle|emmeler|entangling",
  gripping: "grip|gripping|saisir|saisit",
  shield: "shield|passive block|blocage passif",
  twoHanded: "2h|two handed|two hands|deux mains",
  ranged: "ranged",
  thrown: "thrown",
};

/** The traits that a weapon's name gives, whatever its effects. */
const KIND_BY_NAME: TraitWords = {
  natural:
    "bite|beak|claw|talon|fang|tusk|horn|gore|hoof|hooves|kick|fist|tail|sting(?:er)?|pincer|tentacle|mandible|jaw|unarmed|" +
    "morsure|bec|griffe|serre|croc|corne|sabot|ruade|poing|queue|dard|pince|tentacule|mandibule|machoire",
  shield: "shield|buckler|aspis|bouclier|ecu|rondache",
  twoHanded:
    "2h|two handed|two hands|deux mains|great ?(?:sword|axe|club)|halberd|espadon|hallebarde|" +
    "long ?spear|pike|sarissa|quarterstaff|poleaxe|lance longue|longue lance|pique|sarisse|grande (?:hache|epee|massue)",
  ranged: "(?:long|short|cross)?bow|sling|javelin|arc|arbalete|fronde|javelot|javeline",
  thrown: "javelin|thrown|throwing|javelot|javeline|de jet",
  barbed: "barbed|barbelee?",
};

/** The way of wounding that a weapon's name suggests, used when its effects give none. */
const EDGE_BY_NAME: TraitWords = {
  cutting:
    "(?:broad|short|long|great)?sword|scimitar|dagger|(?:battle|great)?axe|hatchet|epee|espadon|cimeterre|dague|hache|hachette",
  bludgeoning:
    "mace|club|(?:war)?hammer|sling|shield|buckler|masse|massue|gourdin|marteau|fronde|bouclier|ecu|rondache",
  impaling:
    "(?:broad|short|long|great)?sword|dagger|(?:short|long)?spear|lance|pike|trident|javelin|(?:long|short|cross)?bow|" +
    "epee|espadon|dague|epieu|pique|javelot|javeline|arc|arbalete",
  entangling: "net|whip|bolas|lasso|filet|fouet",
};

const EDGES: readonly Trait[] = ["cutting", "bludgeoning", "impaling", "entangling", "gripping"];

function traitsIn(text: string, table: TraitWords): Trait[] {
  const key = labelKey(text);
  return TRAITS.filter((trait) => {
    const words = table[trait];
    return words !== undefined && new RegExp(`\\b(?:${words})s?\\b`).test(key);
  });
}

function traitsOf(fighter: ReadFighter, printed: PrintedWeapon): Trait[] {
  const { line, name } = printed;
  const stated = traitsIn(`${printed.type} ${printed.remarks}`, BY_REMARK);
  const byName = traitsIn(name, KIND_BY_NAME);
  const hasEdge = (traits: Trait[]): boolean => traits.some((trait) => EDGES.includes(trait));
  // A name with several matches is not a natural weapon: a horn bow is a bow.
  const kinds = byName.length > 1 ? byName.filter((trait) => trait !== "natural") : byName;
  const edges = hasEdge(stated) ? [] : traitsIn(name, EDGE_BY_NAME);
  // A range on what is no known hand weapon, such as a spit, makes it a ranged one.
  const shoots =
    rangeOf(printed) && !labelKey(printed.reach) && !traitsIn(name, EDGE_BY_NAME).length;
  if (shoots && !kinds.includes("ranged")) kinds.push("ranged");
  const assumed = [...kinds, ...edges].filter((trait) => !stated.includes(trait));
  for (const trait of assumed)
    assume(fighter, line, "trait", { name, trait: phrase(`BM.D100.Trait.${trait}`) });
  if (!hasEdge([...stated, ...assumed])) assume(fighter, line, "noTraits", { name });
  return [...stated, ...assumed];
}

const STATED_LOAD = /\b(?:load|reload|recharge(?:ment)?|rearmement) (\d+)\b/;
const STATED_BLOCKS = /\b(?:blocks?|blocking|blocage passif) (\d+)\b/;

/** The Load that a weapon's name suggests. The first entry that matches wins. */
const LOAD_BY_NAME = [
  { words: /\b(?:crossbow|arbalest|arbalete)s?\b/, load: 4 },
  { words: /\b(?:sling|fronde)s?\b/, load: 2 },
  { words: /\b(?:(?:long|short)?bow|arc)s?\b/, load: 1 },
];

/**
 * A weapon's Load, from its remarks or else its name. Stat blocks seldom give it, and with none a crossbow would shoot
 * every turn.
 */
function loadOf(fighter: ReadFighter, { line, name, remarks }: PrintedWeapon): number {
  const stated = STATED_LOAD.exec(labelKey(remarks))?.[1];
  if (stated) return readNumber("load", name, stated);
  const load = LOAD_BY_NAME.find(({ words }) => words.test(labelKey(name)))?.load ?? 0;
  if (load > 0) assume(fighter, line, "load", { name, load });
  return load;
}

function blocksOf({ name, remarks }: PrintedWeapon): number | null {
  const stated = STATED_BLOCKS.exec(labelKey(remarks))?.[1];
  return stated ? readNumber("blocks", name, stated) : null;
}

function sizeOf(fighter: ReadFighter, { line, name, size, isFrench }: PrintedWeapon): Size {
  // In French, C is Colossale, which is Huge. In English it is Colossal, which is beyond Enormous.
  if (isFrench && labelKey(size) === "c") return "huge";
  const found = findSize(size);
  if (!found) {
    assume(fighter, line, "size", { name });
    if (labelKey(size)) addNote(fighter, `${name}: ${size}`);
    return "medium";
  }
  if (found !== "beyond") return found;
  assume(fighter, line, "largestSize", { name });
  return "enormous";
}

function reachOf(fighter: ReadFighter, { line, name, reach }: PrintedWeapon): Reach | null {
  if (!labelKey(reach)) return null;
  // A French C could be Contact or Courte, so it is not found.
  const found = findReach(reach);
  if (!found) assume(fighter, line, "reach", { name, text: reach });
  return found ?? null;
}

const RANGE_BANDS = /(?<![\d/])(\d+) ?m? ?\/ ?(\d+) ?m? ?\/ ?(\d+)(?![\d/])/;

/** A weapon's range, which a table prints among its effects. */
const rangeOf = ({ range, remarks }: PrintedWeapon): string =>
  range || (RANGE_BANDS.exec(fold(remarks))?.slice(1).join("/") ?? "");

const termsOf = (formula: string): string[] =>
  formula.split(/(?=[+\-−–])/).map((term) => formatFormula(parseFormula(term)));

/**
 * A damage formula with the damage modifier removed. Null unless the modifier is written out after the weapon's own
 * dice.
 */
function withoutModifier(damage: string, modifier: string): string | null {
  const terms = termsOf(damage);
  for (const term of termsOf(modifier)) {
    const at = terms.lastIndexOf(term);
    if (at < 1) return null;
    terms.splice(at, 1);
  }
  return terms.join("+").replaceAll("+-", "-");
}

function damageOf(
  fighter: ReadFighter,
  { line, name, damage, modifier }: PrintedWeapon,
): { damage: string; addsModifier: boolean } {
  const whole = formatFormula(parseFormula(damage));
  if (modifier !== "included") return { damage: whole, addsModifier: modifier === "added" };
  if (fighter.damageModifier === "0") return { damage: whole, addsModifier: true };
  const own = fighter.damageModifier && withoutModifier(damage, fighter.damageModifier);
  if (own) return { damage: formatFormula(parseFormula(own)), addsModifier: true };
  assume(fighter, line, "wholeDamage", { name, damage: whole });
  return { damage: whole, addsModifier: false };
}

/** Adds a printed weapon to a fighter. Call it once the fighter's damage modifier is known. */
export function addWeapon(fighter: ReadFighter, printed: PrintedWeapon): void {
  const { line, name, remarks, style } = printed;
  checkRoom(fighter.weapons);
  if (!/[1-9]/.test(printed.damage)) {
    assume(fighter, line, "noDice", { name });
    return addNote(fighter, `${name}: ${[printed.damage, remarks].filter(Boolean).join(", ")}`);
  }
  const { damage, addsModifier } = damageOf(fighter, printed);
  const traits = traitsOf(fighter, printed);
  if (!addsModifier) traits.push("noModifier");
  const { armourPoints, hitPoints } = printed;
  fighter.weapons.push({
    name,
    damage,
    size: sizeOf(fighter, printed),
    reach: reachOf(fighter, printed),
    traits: TRAITS.filter((trait) => traits.includes(trait)),
    armourPoints: armourPoints ? readNumber("armour", name, armourPoints) : null,
    hitPoints: hitPoints ? readNumber("weaponHitPoints", name, hitPoints) : null,
    range: rangeOf(printed),
    load: traits.includes("ranged") ? loadOf(fighter, printed) : 0,
    blocks: blocksOf(printed),
    style,
  });
  if (remarks) addNote(fighter, `${name}: ${remarks}`);
}
