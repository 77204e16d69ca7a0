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
  description: "notes?|descriptions?|commentaires?|comments?|remarques?",
};
