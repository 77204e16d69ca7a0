/* Finds the catalogue's models for gear as people name it: whole, by its family, or with an adjective. */
import { labelKey } from "../../../platform/import/rules/words";
import { isWeapon, type Catalogue, type Gear } from "./catalogue";
import { ARTICLES, QUALIFIERS, SYNONYMS, WORDS } from "./vocabulary";

/** A catalogue's gear, by each of its names. */
export type GearIndex = ReadonlyMap<string, readonly Gear[]>;

export interface Models {
  /** The plainest first. */
  models: Gear[];
  /** What named them: a model's whole name, its family, or its family among other words. */
  by: "name" | "family" | "description";
}

const ARMOUR_LABEL = new RegExp(`^(?:${WORDS.armour}) (?:de |d |en |of )?`);
const COMPOUND = /\b(long|short|great|broad|battle|chain)(bow|sword|axe|mail)/g;
const LINK = /^(?:de|d|en|a|of)$/;

/** A name in the singular, with `longbow` as two words. */
const gearKey = (name: string): string =>
  labelKey(name)
    .replace(COMPOUND, "$1 $2")
    .replace(/(?<=\p{L}{3})[sx]\b/gu, "");

export function indexGear({ weapons = [], armours = [] }: Catalogue): GearIndex {
  const index = new Map<string, Gear[]>();
  for (const gear of [...weapons, ...armours]) {
    for (const key of [gear.name, ...(gear.aliases ?? [])].map(gearKey)) {
      index.set(key, [...(index.get(key) ?? []), gear]);
    }
  }
  return index;
}

const strengthOf = (gear: Gear): number => (isWeapon(gear) ? gear.menace : gear.protection);
const coverOf = (gear: Gear): number => (isWeapon(gear) ? gear.cover : 0);

/** The models whose names hold `words`. They are all weapons or all armour, as the plainest is. */
function familyOf(index: GearIndex, words: string): Gear[] {
  if (words.split(" ").every((word) => QUALIFIERS.test(word))) return [];
  const names = [words, ...(SYNONYMS.find(({ said }) => said.test(words))?.families ?? [])];
  const members = [...index].flatMap(([key, gear]) =>
    names.some((name) => ` ${key} `.includes(` ${name} `)) ? gear : [],
  );
  const sorted = [...new Set(members)].sort(
    (a, b) => strengthOf(a) - strengthOf(b) || coverOf(a) - coverOf(b),
  );
  const [plainest] = sorted;
  return sorted.filter((gear) => plainest && isWeapon(gear) === isWeapon(plainest));
}

/** The words that may be the noun of `hache rouillée`, `rusty axe` or `cotte de mailles`. A sentence has none. */
function nounsOf(name: string): string[] {
  const words = labelKey(name).replace(COMPOUND, "$1 $2").split(" ");
  const isLinked = words.length === 3 && LINK.test(words[1] ?? "");
  const isPair = words.length === 2 && !words.some((word) => ARTICLES.test(word));
  const keys = words.map(gearKey);
  const isQualified = keys.filter((word) => !QUALIFIERS.test(word)).length === 1;
  return isLinked || isPair || isQualified ? keys : [];
}

export function modelsNamed(index: GearIndex, name: string): Models {
  const key = gearKey(name);
  const bare = key.replace(ARMOUR_LABEL, "");
  const [exact] = index.get(key) ?? index.get(bare) ?? [];
  if (exact) return { models: [exact], by: "name" };
  const family = familyOf(index, bare);
  if (family.length > 0) return { models: family, by: "family" };
  for (const noun of nounsOf(name)) {
    const models = new Set([...(index.get(noun) ?? []), ...familyOf(index, noun)]);
    if (models.size > 0) return { models: [...models], by: "description" };
  }
  return { models: [], by: "name" };
}
