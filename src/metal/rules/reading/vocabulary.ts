/** The words for each field, in French and English, as patterns over folded text. */
export const WORDS = {
  count: "nombre|nbre|nb|quantite|qte|effectif|count|number|quantity|qty",
  value: "valeur|value|val|v",
  dramaticBonus: "bonus dramatique|dramatic bonus|bonus dram|dramatique|dramatic|bonus|bd",
  armour: "armure|armour|armor|protection",
  speciality: "specialites?|specialit(?:y|ies)|specialt(?:y|ies)|spec|spe",
  extra: "extras?",
  weapon: "armes?|weapons?",
  menace: "menace|threat",
  cover: "couverture|couv|cover",
};

/** The labels of a spreadsheet's columns. */
export const COLUMNS = {
  ...WORDS,
  name: "noms?|names?|figurants?|pnj|npc",
  side: "camps?|sides?",
  description: "notes?|descriptions?|commentaires?|comments?|remarques?",
};

export const SIDE_WORDS = {
  party: "(?:alliee?s?|amie?s?)(?: des pj| du groupe)?|amical|ally|allies|allied|friend(?:ly)?",
  foes: "ennemie?s?|adversaires?|hostiles?|enemy|enemies|foes?",
  neutral: "neutres?|neutral",
};

/** The names of conditions that have an icon of their own. */
export const CONDITION_WORDS = {
  poisoned: ".*(?:venin|venim|venom|poison|toxi).*",
  ablaze: ".*(?:\\bfeu\\b|flam|brul|fire|burn).*",
};

export const PASSE = "(?:passe?|tour|round|turn)";

export const BARE_HANDS =
  /^(?:(?:a )?mains? nues?|poings?|sans armes?|desarmee?s?|unarmed|bare ?hand(?:s|ed)|fists?|no weapons?)$/;
export const PROJECTILE =
  /\b(?:arc|arbalete|fronde|sarbacane|(?:long|short|cross)?bow|sling|blowgun)s?\b/;

/** Specialities with which a figurant attacks. */
export const SHOOTING = /\b(?:tir|tireur|archerie|archer|archery|shooting|marksman(?:ship)?)\b/;
export const FIGHTING =
  /\b(?:duel(?:s|liste?|ling)?|combat|melee|escrime|bagarre|lutte|corps a corps|bretteur|fight(?:ing)?|fencing|brawl(?:ing)?|wrestling|swordplay)\b/;

export const ARTICLES = /^(?:le|la|les|l|une?|des|du|sa|son|ses|sans|ni|the|an?|his|her|no)$/;

/** Words of gear's names that name no family. */
export const QUALIFIERS = new RegExp(
  "^(?:|de|d|a|en|of|deu|main|guerre|grande?|petite?|courte?|long|longue|lourde?|leger|legere|ronde?|lestee|chemise|" +
    "two|handed|war|great|short|heavy|light|round|weighted|shirt)$",
);

/** Everyday words for gear, and the families that stand in for them. */
export const SYNONYMS = [
  { said: /^(?:poignard|couteau|coutela)$/, families: ["dague"] },
  { said: /^(?:knife|knive|dirk)$/, families: ["dagger"] },
  { said: /^(?:sabre|saber)$/, families: ["cimeterre", "scimitar"] },
  { said: /^(?:epieu|pique)$/, families: ["lance"] },
  { said: /^(?:gourdin|massue)$/, families: ["masse"] },
  { said: /^(?:club|cudgel)$/, families: ["mace"] },
  { said: /^(?:ecu|rondache)$/, families: ["bouclier"] },
  { said: /^shield$/, families: ["buckler"] },
  { said: /^chain mail$/, families: ["mail"] },
];
