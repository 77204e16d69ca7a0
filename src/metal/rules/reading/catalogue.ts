/* Gear that is named with no figures. */
import { refuse } from "../../../platform/core/refusal";
import { excerpt } from "../../../platform/import/rules/problems";
import { labelKey } from "../../../platform/import/rules/words";
import { readNumber, setOnce, type FigurantDraft } from "./figurant";
import { WORDS } from "./vocabulary";

interface CatalogueEntry {
  name: string;
  /** Its other names, such as that in the other language. */
  aliases?: readonly string[];
  /** Handed back with what it gave: its UUID, say. */
  id?: string;
}

export interface CatalogueWeapon extends CatalogueEntry {
  menace: number;
  cover: number;
}

export interface CatalogueArmour extends CatalogueEntry {
  protection: number;
}

export interface Catalogue {
  weapons?: readonly CatalogueWeapon[];
  armours?: readonly CatalogueArmour[];
}

type Gear = CatalogueWeapon | CatalogueArmour;

/** A catalogue's gear, by each of its names. */
export type GearIndex = ReadonlyMap<string, readonly Gear[]>;

const MAX_SUGGESTIONS = 4;
const ARMOUR_LABEL = new RegExp(`^(?:${WORDS.armour}) (?:de |d |en |of )?`);

export function indexGear({ weapons = [], armours = [] }: Catalogue): GearIndex {
  const index = new Map<string, Gear[]>();
  for (const gear of [...weapons, ...armours]) {
    for (const key of [gear.name, ...(gear.aliases ?? [])].map(labelKey)) {
      index.set(key, [...(index.get(key) ?? []), gear]);
    }
  }
  return index;
}

const isWeapon = (gear: Gear): gear is CatalogueWeapon => "menace" in gear;

const figuresOf = (gear: Gear): string =>
  isWeapon(gear) ? `${gear.menace}/${gear.cover}` : `${gear.protection}`;

/** Only a whole name will do. Part of one is refused, with the names that hold it. */
function gearNamed(index: GearIndex, name: string): Gear {
  const key = labelKey(name);
  const bare = key.replace(ARMOUR_LABEL, "");
  const exact = index.get(key) ?? index.get(bare) ?? [];
  const [first] = exact;
  if (first && exact.every((gear) => figuresOf(gear) === figuresOf(first))) return first;

  const near = [...index].filter(([known]) => ` ${known} `.includes(` ${bare} `));
  const candidates = first ? exact : near.flatMap(([, gear]) => gear);
  if (!candidates.length) refuse("reading.unknownGear", { text: excerpt(name) });
  const choices = new Set(candidates.map((gear) => `${gear.name} ${figuresOf(gear)}`));
  refuse("reading.whichGear", {
    text: excerpt(name),
    choices: [...choices].slice(0, MAX_SUGGESTIONS).join(", "),
  });
}

export function addNamedGear(draft: FigurantDraft, index: GearIndex, name: string): void {
  const gear = gearNamed(index, name);
  if (isWeapon(gear)) {
    const { menace, cover, id } = gear;
    draft.weapons.push({ name: gear.name, menace, cover, ...(id ? { catalogueId: id } : {}) });
    return;
  }
  setOnce(draft, "armour", gear.protection);
  if (gear.id) draft.armourId = gear.id;
}

/** The figures that are written win over the catalogue's. */
export function addWeapon(
  draft: FigurantDraft,
  index: GearIndex,
  { name, menace, cover }: Record<"name" | "menace" | "cover", string>,
): void {
  if (!name) refuse("reading.noWeaponName");
  const id = index.get(labelKey(name))?.find(isWeapon)?.id;
  draft.weapons.push({
    name,
    menace: readNumber("menace", menace),
    cover: readNumber("cover", cover),
    ...(id ? { catalogueId: id } : {}),
  });
}
