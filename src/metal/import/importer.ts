/* « Figurant express », and the way back from a sheet to a line of notes. */
import { isData } from "../../platform/core/data";
import { iconPath } from "../../platform/core/system";
import { dataOf } from "../../platform/foundry/adapter";
import { t } from "../../platform/foundry/i18n";
import type { ImportEntry, Importer, NewItem, Picks } from "../../platform/import/importer";
import { guessPortrait } from "../../platform/import/portraits";
import { openImport } from "../../platform/import/window";
import { itemsOf, modelsIn, requireModel } from "../../platform/models/lookup";
import { packLanguage } from "../../platform/packs/names";
import { copyLine } from "../../platform/ui/clipboard";
import { FigurantModel } from "../actors/figurant";
import { ArmourModel, WeaponModel } from "../actors/items";
import type { Catalogue } from "../rules/reading/catalogue";
import type { FigurantWeapon, ReadFigurant } from "../rules/reading/figurant";
import { readFigurants } from "../rules/reading/read-figurants";
import { attacksWithSpeciality } from "../rules/reading/stance";
import { writeFigurant } from "../rules/reading/write-figurant";
import { assumptionsOf, choicesOf, factsOf, withPicks } from "./preview";

/** The packs' weapons and armour, by UUID. */
type Gear = ReadonlyMap<string, Item>;

const isGear = (entry: object): boolean =>
  "type" in entry && (entry.type === "weapon" || entry.type === "armour");

/** Loads the packs' gear. Packs in the user's language come first, and so win where both languages use one name. */
async function loadGear(): Promise<Gear> {
  const isOwnLanguage = ({ collection }: { collection: string }): number =>
    Number(collection.endsWith(`-${packLanguage()}`));
  const packs = game.packs
    .filter((pack) => pack.documentName === "Item" && pack.index.some(isGear))
    .sort((a, b) => isOwnLanguage(b) - isOwnLanguage(a));
  const documents: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments()));
  const items = documents.flat().filter((each) => each instanceof Item);
  return new Map(items.filter(isGear).map((item) => [item.uuid, item]));
}

function catalogueOf(gear: Gear): Catalogue {
  const items = [...gear.values()];
  const named = ({ name, uuid }: Item): { name: string; id: string } => ({ name, id: uuid });
  return {
    weapons: modelsIn(items, WeaponModel).map(({ parent, menace, cover }) => ({
      ...named(parent),
      menace,
      cover,
    })),
    armours: modelsIn(items, ArmourModel).map(({ parent, protection }) => ({
      ...named(parent),
      protection,
    })),
  };
}

function packItem(gear: Gear, uuid = ""): NewItem | null {
  const item = gear.get(uuid);
  if (!item) return null;
  const { system } = dataOf(item);
  const { type, name, img } = item;
  return { type, name, ...(img && { img }), system: isData(system) ? system : {} };
}

/** What a projectile weapon is when the packs have no model for it. */
const PLAIN_PROJECTILE = { skill: "marksman", projectile: true, range: 20 };

function weaponItem(gear: Gear, weapon: FigurantWeapon): NewItem {
  const { name, menace, cover, inflicts } = weapon;
  const model = packItem(gear, weapon.catalogueId);
  const usual = model?.system ?? (weapon.projectile ? PLAIN_PROJECTILE : {});
  const system = { ...usual, menace, cover, ...(inflicts && { inflicts }) };
  return { ...model, type: "weapon", name, system };
}

function entryOf(gear: Gear, read: ReadFigurant, picks: Picks): ImportEntry {
  const figurant = withPicks(read, picks);
  const { line, count, name, value, dramaticBonus, speciality, extra, description = "" } = figurant;
  const worn = packItem(gear, figurant.armourId);
  const weapons = figurant.weapons.map((weapon) => weaponItem(gear, weapon));
  const armour = worn ? 0 : figurant.armour;
  const attack = { rank: attacksWithSpeciality(figurant) ? "speciality" : "standard" };
  return {
    line,
    count,
    actor: {
      type: "figurant",
      name,
      img: guessPortrait(name, weapons) ?? iconPath("person"),
      ...(figurant.side && { side: figurant.side }),
      system: { value, dramaticBonus, armour, speciality, extra, description, attack },
      items: worn ? [...weapons, worn] : weapons,
    },
    facts: factsOf(figurant, worn?.name),
    assumptions: assumptionsOf(figurant),
    choices: choicesOf(figurant, picks),
    unread: figurant.unread ?? [],
  };
}

async function figurantImporter(): Promise<Importer> {
  const gear = await loadGear();
  const catalogue = catalogueOf(gear);
  return {
    texts: {
      title: t("BM.Tool.figurant"),
      hint: t("BM.Import.Figurants.hint"),
      example: t("BM.Import.Figurants.example"),
      folder: t("BM.Import.Figurants.folder"),
    },
    read(text, picks) {
      const { figurants, problems } = readFigurants({ text, catalogue });
      return { entries: figurants.map((figurant) => entryOf(gear, figurant, picks)), problems };
    },
  };
}

export const openFigurantImport = (): Promise<void> => openImport(figurantImporter);

export function copyFigurant(uuid: string): Promise<void> {
  const { parent, protection, _source: stored } = requireModel(uuid, FigurantModel);
  const { value, dramaticBonus, speciality, extra } = stored;
  const weapons = itemsOf(parent, WeaponModel).map(({ parent: { name }, menace, cover }) => ({
    name,
    menace,
    cover,
  }));
  const language = packLanguage();
  const figures = { value, dramaticBonus, armour: protection, speciality, extra };
  return copyLine(writeFigurant({ name: parent.name, ...figures, weapons, language }));
}
