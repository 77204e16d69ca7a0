/* The words of links, in French and English, as patterns over folded text. */
import { labelFinder } from "../../../platform/import/rules/words";
import type { Condition, ConditionIcon } from "../conditions";
import { CONDITION_WORDS, WORDS } from "../reading/vocabulary";
import type { Skill } from "../skills";

/** The names that depend on the language files and on the world. */
export interface Lexicon {
  skill: (name: string) => Skill | undefined;
  /** A condition that the picker offers. */
  condition: (name: string) => Condition | undefined;
}

export const DIFFICULTY_WORDS = {
  verySimple: "tres (?:simple|facile)|very (?:simple|easy)",
  simple: "simple|facile|normale?|easy",
  complicated:
    "(?:legere |slight )?complication|(?:legerement )?compliquee?|(?:slightly )?complicated",
  hard: "difficile|dure?|hard|difficult",
  veryHard: "tres (?:difficile|dure?)|very (?:hard|difficult)",
  extreme: "extreme",
};

export const TERM_WORDS = {
  simple: "(?:test|jet) simple|simple (?:test|roll)",
  alone: "sans aide|seule?|no help|without help|unaided|alone",
  mustRoll:
    "jet obligatoire|(?:sans|pas de) reussite auto(?:matique)?|must roll|no auto(?:matic)? success",
  secret: "secrete?|cachee?|(?:a l'|en )aveugle|hidden|blind roll",
};

export const RANK_WORDS = {
  standard: "standard",
  speciality: WORDS.speciality,
  extra: WORDS.extra,
};

/** Small numbers in letters, from 1. */
export const NUMBER_WORDS = [
  "une?|one",
  "deux|two",
  "trois|three",
  "quatre|four",
  "cinq|five",
  "six",
  "sept|seven",
  "huit|eight",
  "neuf|nine",
  "dix|ten",
];

/** What may come before a cost, as in `subit 2 dégâts` and `état Poison`. */
export const COST_LEAD_IN =
  "(?:(?:subit|subir|perd|prend|gagne|takes?|suffers?|loses?|gains?) )?(?:(?:l'etat|etat|condition)(?: ?: ?| (?!de |d')))?";

export const ANY_TRAIT = "au choix|any skill|any";
export const OR = "ou|or";
export const AND = "et|and";
export const AGAINST = "contre|oppose a|versus|vs|against|opposed by";
export const FAILURE =
  "(?:en cas d'|sur un |si |on a |on |if )?(?:echec|rate|fail(?:ure|ed|s)?)|sinon|otherwise|(?:pour |for )?(?:le |the )?(?:perdant|loser)";
export const DICE = "des?|d|dice|die";
export const DAMAGE =
  "(?:points? de |points? of )?(?:degats?|dommages?|damages?|dmg|pression|pressure)";
/** A debate calls its damage pressure. */
export const SOCIAL = "sociaux|sociale?s?|pression|pressure";
export const TENSION = "(?:(?:points?|cases?|box|boxes) )?(?:de |en |of )?tensions?";
export const NO_EFFECT = "sans effet|no effect";

export const STAT_WORDS = {
  menace: WORDS.menace,
  cover: WORDS.cover,
  rupture: "rupture",
  initiative: "initiative|init",
  actions: "actions?",
};

const THROUGH =
  "(?:(?:pendant|durant|for|jusqu a|until|till|toute?|whole|fin|end|le|la|du|de|the|of|une?|a|1) )*";

export const findEnding = labelFinder({
  hand: "sans limite|no time limit",
  conflict: `${THROUGH}(?:conflit|combat|conflict|fight)(?: ends)?`,
  scene: `${THROUGH}scene(?: ends)?`,
});

/** The ready-made condition that goes by a name. */
export const findReadyMade = labelFinder<Exclude<ConditionIcon, "afflicted">>({
  poisoned: "poison|poisoned|empoisonnee?s?|venin|venom",
  ablaze: "(?:en )?feu|enflammee?s?|(?:on )?fire|ablaze|burning",
  floored: "a terre|au sol|renversee?s?|prone|floored|knocked down",
  sightless: "aveuglement|cecite|aveuglee?s?|blind(?:ed)?",
  bound: "entravee?s?|ligotee?s?|bound|restrained",
  afraid: "effroi|effrayee?s?|apeuree?s?|peur|afraid|frightened|fear",
});

const findIcon = labelFinder(CONDITION_WORDS);

/** The icon that a condition gets from its name alone. */
export const iconFor = (name: string): ConditionIcon =>
  findReadyMade(name) ?? findIcon(name) ?? "afflicted";
