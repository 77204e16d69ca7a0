/* Looks up the figures of weapons and armour that the notes only name. */
import { refuse } from "../../../platform/core/refusal";
import { excerpt } from "../../../platform/import/rules/problems";
import { labelKey } from "../../../platform/import/rules/words";
import { readNumber, setOnce, type FigurantDraft } from "./figurant";
import { WORDS } from "./vocabulary";

interface CatalogueEntry {
  name: string;
  /** Other names for the same gear, such as its name in the other language. */
  aliases?: readonly string[];
  /** The caller's id for this gear, such as a UUID. The reader returns it with each figurant that uses the gear. */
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

/** The gear with exactly this name. A partial name is refused, with a list of the names that contain it. */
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

/** Adds a weapon to a figurant. Figures written in the source win over the catalogue's. */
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
