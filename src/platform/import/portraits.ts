/* A portrait for a pasted actor, so that a lady, a worm and a horse can be told apart. */
import { iconPath } from "../core/system";
import { labelKey } from "./rules/words";

type Portraits = [words: string, img: string][];

const BEASTS: Portraits = [
  ["ver|larve|sangsue|worm|leech", iconPath("worm-mouth")],
  [
    "cheval|chevaux|destrier|jument|etalon|monture|mule|(?:war)?horse|steed|mare",
    iconPath("horse-head"),
  ],
  [
    "loup|louve|chien|molosse|hyene|chacal|wolf|wolves|dog|hound|hyena|jackal",
    iconPath("wolf-head"),
  ],
  ["ours|ourse|bear", iconPath("bear-head")],
  ["lion|lionne|tigre|panthere|fauve|tiger|panther", iconPath("lion")],
  ["sanglier|boar", iconPath("boar")],
  ["rat", iconPath("rat")],
  ["araignee|spider", iconPath("hanging-spider")],
  ["scorpion", iconPath("scorpion")],
  ["serpent|vipere|snake|viper", iconPath("snake")],
  ["aigle|faucon|vautour|corbeau|oiseau|eagle|hawk|vulture|raven|bird", iconPath("eagle-head")],
  ["dragon|lezard|crocodile|drake|lizard", iconPath("dragon-head")],
  ["spectre|fantome|ghost|wraith", iconPath("ghost")],
  ["zombie|goule|squelette|ghoul|skeleton", iconPath("shambling-zombie")],
];

const PEOPLE: Portraits = [
  [
    "dame|reine|princesse|comtesse|duchesse|baronne|veuve|courtisane|lady|queen|princess|widow",
    iconPath("tiara"),
  ],
  ["roi|prince|seigneur|baron|comte|duc|noble|king|lord|duke", iconPath("crown")],
  ["pretre|pretresse|moine|priest|priestess|monk", iconPath("monk-face")],
  ["sorcier|sorciere|mage|chamane?|sorcerer|witch|wizard|shaman", iconPath("wizard-face")],
  ["cultiste?|fanatique|zealot", iconPath("cultist")],
  ["assassin|voleur|voleuse|espion|espionne|thief|thieves|spy", iconPath("hood")],
  ["brigand|bandit|pillard|pillarde|raider|outlaw", iconPath("bandit")],
  ["pirate|naufrageur|marin|wrecker|sailor", iconPath("pirate-captain")],
  ["chevalier|knight", iconPath("black-knight-helm")],
  ["archer|archere|arbaletrier|chasseur|hunter", iconPath("bowman")],
  ["paysan|paysanne|villageois|fermier|peasant|villager|farmer", iconPath("farmer")],
  ["ivrogne|aubergiste|tavernier|drunk|drunkard|innkeeper", iconPath("beer-stein")],
  ["guerriere|amazone|amazon", iconPath("swordwoman")],
  ["garde|soldat|sentinelle|guard|soldier|sentry", iconPath("pikeman")],
];

const BY_WEAPON: Portraits = [
  [
    "croc|griffe|morsure|mandibule|machoire|bec|dard|fang|claw|bite|mandible|jaw|beak|sting",
    iconPath("bestial-fangs"),
  ],
  ["arc|arbalete|fronde|(?:long|short|cross)?bow|sling", iconPath("bowman")],
  ["hache|masse|marteau|axe|mace|hammer", iconPath("barbarian")],
  ["lance|epieu|hallebarde|spear|halberd", iconPath("pikeman")],
  ["epee|glaive|cimeterre|sabre|sword|scimitar", iconPath("swordman")],
  ["dague|poignard|dagger|knife", iconPath("hood")],
];

function finderOf(portraits: Portraits): (text: string) => string | undefined {
  const patterns = portraits.map(([words, img]) => ({
    pattern: new RegExp(`\\b(?:${words})[sx]?\\b`),
    img,
  }));
  return (text) => {
    const key = labelKey(text);
    return patterns.find(({ pattern }) => pattern.test(key))?.img;
  };
}

// People come first: a wolf hunter is no wolf.
const byName = finderOf([...PEOPLE, ...BEASTS]);
const byWeapon = finderOf(BY_WEAPON);

/** The portrait that a name suggests, or else the first weapon that suggests one. */
export const guessPortrait = (
  name: string,
  weapons: readonly { name: string }[],
): string | undefined =>
  byName(name) ?? weapons.map((weapon) => byWeapon(weapon.name)).find(Boolean);
